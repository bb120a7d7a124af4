package org.tercet.age;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.interfaces.RSAPrivateCrtKey;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.format.internal.DerWriter;
import org.tercet.format.internal.FoundKeys;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.text.Pem;

/** The library's own reading of OpenSSH keys, identity files and lists. */
class KeyFilesForAgeTest {
    private static final String SSH_KEY = """
            -----BEGIN OPENSSH PRIVATE KEY-----
            b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAaAAAABNlY2RzYS
            1zaGEyLW5pc3RwMjU2AAAACG5pc3RwMjU2AAAAQQT8OPCVOQGc5Uo2UCbcDukiC5Cq6Mey
            Xhe6R+lbqWPz37REWEHrHQGxqWtx2XVDxHMz2/k83EGpenJUuxIyczalAAAAmG64xUZuuM
            VGAAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPw48JU5AZzlSjZQ
            JtwO6SILkKrox7JeF7pH6VupY/PftERYQesdAbGpa3HZdUPEczPb+TzcQal6clS7EjJzNq
            UAAAAgKlhNTPurGXLy1km3ldmp17DnqplDC5wbHbEXetUu+a0AAAAA
            -----END OPENSSH PRIVATE KEY-----
            """;
    private static final String SSH_LINE =
            "ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPw48JU5AZzlSjZQJtwO6SILkKrox7JeF7pH6VupY/PftERYQesdAbGpa3HZdUPEczPb+TzcQal6clS7EjJzNqU=";

    /** Release 1.1 made this for that line. */
    private static final String OLD_MESSAGE = """
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHRlcmNldC1ocGtlIFAtMjU2IEJQUUZo
            bDZON2gyQSt2ek9OaU9MUWM4UjEwZmhJSzk4UTQvSEQxTmFBOGU1b3RCOEFMc2Qw
            RXRLV3lheTU5V0hheFpPM2xQU2w5NXkwS2tMYmZwTitpWQozVkdHcENHaUFucjdu
            UVFKalZ5R01KU3lzMm5rT21VbXVIdUpaOW5NZFVnCi0tLSA4K2FuZFdocUloUTN0
            dFhHTlE0RnZXSDNlc3UydW9KSVNERWRGZUwrQUhJChz/sHUZ3aMAnu3re61GKgSu
            7g/R3K5gTYk8uwp1hDl/BoIvFbs=
            -----END AGE ENCRYPTED FILE-----
            """;

    private static final byte[] FILE_KEY = new byte[16];

    static Stream<Identity> sshIdentities() throws GeneralSecurityException {
        return Stream.of(Identity.ofSsh(Ed25519PrivateKey.generate()), Identity.ofSsh(rsa()));
    }

    @Test
    void anOldMessageToAnEcdsaKeyOpens() {
        assertThat(Age.decryptor(Identity.readAll(bytes(SSH_KEY), null)).decrypt(bytes(OLD_MESSAGE)))
                .isEqualTo(bytes("hello"));
        assertThat(KeyFiles.readPrivateKey(bytes(SSH_KEY)).publicKey())
                .isEqualTo(KeyFiles.readPublicKey(bytes(SSH_LINE)));
    }

    @Test
    void theLibraryChoosesNoKeyAmongRivalsAndNamesJson() {
        Ed25519PrivateKey signer = Ed25519PrivateKey.generate();
        String line = Recipient.ofSsh(signer.publicKey()) + "\n";
        assertThat(KeyFiles.reader().readPublicKey(bytes(line), Ed25519PublicKey.class))
                .isEqualTo(signer.publicKey());
        assertThat(KeyFiles.readPublicKey(bytes(line + SSH_LINE))).isEqualTo(KeyFiles.readPublicKey(bytes(SSH_KEY)));
        assertThatThrownBy(() -> KeyFiles.reader().readPublicKey(bytes(line + SSH_LINE), AnyPublicKey.class))
                .hasMessageContaining("several");
        String pem = KeyFiles.toPem(EcPrivateKey.generate(Curve.defaultCurve()));
        assertThatThrownBy(() -> KeyFiles.readPrivateKey(bytes(pem + SSH_KEY))).hasMessageContaining("several");
        assertThatThrownBy(() -> Recipient.readAll(bytes("{\"kty\":\"EC\"}"))).hasMessageContaining("JWK");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DEPLOY-KEY-2", "CERTIFICATE-HOST", "BACK-END-KEY-1"})
    void aCommentIsNotTakenForTheLabelOfABlock(String comment) {
        byte[] line = bytes(SSH_LINE + " " + comment + "\n");
        assertThat(KeyFiles.readPublicKey(line)).isEqualTo(KeyFiles.readPublicKey(bytes(SSH_KEY)));
        assertThat(Recipient.readAll(line)).hasSize(1);
    }

    @Test
    void parsingOneRecipientLeavesNoOtherOut() {
        assertThatThrownBy(() ->
                        Recipient.parse(SSH_LINE + "\n" + Identity.generate().recipient()))
                .hasMessageContaining("Recipient.readAll");
    }

    /** Each store chooses its cost, so opening all that stand beside a key would take as long as the file likes. */
    @Test
    void noKeyStoreBesideTheKeyIsOpened() {
        String pastTheLimit = Pem.encode("PUBLIC KEY", emptyStore(6_000_000));
        FoundKeys found = new FoundKeys(bytes(SSH_KEY + pastTheLimit), null);
        assertThat(found.beside(found.form().publicKey(null)))
                .as("it counts as locked")
                .isEmpty();
        assertThatThrownBy(() -> KeyFiles.readPublicKey(bytes(pastTheLimit))).hasMessageContaining("past the limit");
    }

    private static byte[] emptyStore(int rounds) {
        byte[] data = DerWriter.sequence(
                DerWriter.oid("1.2.840.113549.1.7.1"), DerWriter.explicit(0, DerWriter.octets(DerWriter.sequence())));
        byte[] sha1 = DerWriter.sequence(DerWriter.oid("1.3.14.3.2.26"));
        byte[] mac = DerWriter.sequence(
                DerWriter.sequence(sha1, DerWriter.octets(new byte[20])),
                DerWriter.octets(new byte[8]),
                DerWriter.integer(rounds));
        return DerWriter.sequence(DerWriter.integer(3), data, mac);
    }

    @Test
    void anIdentityFileReadsPlainOrLocked() {
        List<String> secrets =
                List.of(Identity.generate().encode(), Identity.generate().encode());
        byte[] plain = bytes("# created: today\r\n" + String.join("\r\n", secrets));
        char[] passphrase = "sesame".toCharArray();
        byte[] locked =
                Age.encryptor(List.of(Recipient.ofPassphrase(passphrase, 2))).encrypt(plain);
        assertThat(Identity.readAll(plain, null)).map(Identity::encode).isEqualTo(secrets);
        assertThat(Identity.readAll(locked, passphrase)).map(Identity::encode).isEqualTo(secrets);
        assertThatThrownBy(() -> Identity.readAll(locked, null)).isInstanceOf(PassphraseException.class);
    }

    @ParameterizedTest
    @MethodSource("sshIdentities")
    void aLineThatWasCutShortIsNeverMadeUpFromWhatFollows(Identity identity) {
        String line = identity.recipient().toString();
        assertThat(Recipient.readAll(bytes(line + " me\n" + SSH_LINE)))
                .hasSize(2)
                .first()
                .hasToString(line);
        assertThatThrownBy(() -> Recipient.readAll(bytes(line + "\nbob"))).hasMessageContaining("Line 2");
        String cut = line.substring(0, line.length() - 5);
        assertThatThrownBy(() -> Recipient.parse(cut + " alice laptop"))
                .hasMessageContaining("followed by its comment");
        for (int lost = 1; lost < 40; lost++) {
            for (String after : List.of("", " me", " me\n", " alice laptop\n", " me@example.org", "\n" + line)) {
                byte[] list = bytes(line.substring(0, line.length() - lost) + after);
                assertThatThrownBy(() -> Recipient.readAll(list), "%d, %s", lost, after)
                        .isInstanceOf(InvalidInputException.class);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("sshIdentities")
    void aChangedStanzaGivesNoKey(Identity identity) {
        Stanza good = identity.recipient().wrap(FILE_KEY);
        assertThat(identity.unwrap(good)).contains(FILE_KEY);
        assertThatThrownBy(() -> identity.unwrap(new Stanza(good.type(), List.of(), good.body())))
                .hasMessageContaining("damaged");
        good.body()[9] ^= 1;
        assertThat(identity.unwrap(good)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("sshIdentities")
    void sshKeysSerialize(Identity identity) throws Exception {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(stored)) {
            out.writeObject(identity.recipient());
            out.writeObject(identity);
        }
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray()));
        assertThat(identity.unwrap(((Recipient) in.readObject()).wrap(FILE_KEY)))
                .contains(FILE_KEY);
        assertThat(((Identity) in.readObject()).unwrap(identity.recipient().wrap(FILE_KEY)))
                .contains(FILE_KEY);
    }

    @Test
    void aDamagedRsaKeyIsRefused() throws GeneralSecurityException {
        RSAPrivateCrtKey key = rsa();
        assertThatThrownBy(() -> new SshRsaRecipient(key.getModulus(), BigInteger.ONE))
                .hasMessageContaining("damaged");
        byte[] der = key.getEncoded();
        der[der.length - 1] ^= 1;
        assertThatThrownBy(() -> Identity.readAll(bytes(Pem.encode("PRIVATE KEY", der)), null))
                .hasMessageContaining("damaged");
    }

    private static RSAPrivateCrtKey rsa() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(2048);
        return (RSAPrivateCrtKey) generator.generateKeyPair().getPrivate();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}

package org.tercet.age;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.age.Messages.AGE_PUBLIC;
import static org.tercet.age.Messages.AGE_SECRET;
import static org.tercet.age.Messages.CHUNK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.hpke.HPKE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

/** The container against the age tool, and our stanza against BouncyCastle's HPKE. */
class AgeInteropTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 257 * CHUNK + 5})
    void ageOpensOursAndPassesOverOurStanzas(int length) throws IOException {
        String age = Outside.program("age");
        Path identity = Files.writeString(folder.resolve("identity"), AGE_SECRET);
        byte[] content = Messages.content(length);
        Encryptor binary = Age.encryptor(List.of(Recipient.of(Messages.KEY.publicKey()), Recipient.parse(AGE_PUBLIC)));

        for (Encryptor encryptor : List.of(binary, binary.armored())) {
            Path message = Files.write(folder.resolve("message"), encryptor.encrypt(content));
            assertThat(Outside.run(age, "-d", "-i", identity, message)).isEqualTo(content);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 3 * CHUNK + 5})
    void weOpenAges(int length) throws IOException {
        String age = Outside.program("age");
        byte[] content = Messages.content(length);
        Path file = Files.write(folder.resolve("content"), content);

        assertThat(Messages.DECRYPTOR.decrypt(Outside.run(age, "-r", AGE_PUBLIC, file)))
                .isEqualTo(content);
        assertThat(Messages.DECRYPTOR.decrypt(Outside.run(age, "-a", "-r", AGE_PUBLIC, file)))
                .isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource({"P-256, 16, 1", "P-384, 17, 2", "P-521, 18, 3"})
    void stanzaIsHpkeSealBaseBothWays(String curve, short kem, short kdf) throws Exception {
        EcPrivateKey key = Messages.key(Curve.named(curve), 1);
        HPKE hpke = new HPKE(HPKE.mode_base, kem, kdf, HPKE.aead_CHACHA20_POLY1305);
        AsymmetricCipherKeyPair pair = hpke.deserializePrivateKey(
                key.scalar().toBytes(), key.publicKey().encode());
        byte[] info = ("tercet-hpke/v1/" + curve).getBytes(US_ASCII);
        byte[] fileKey = Messages.content(16);

        Stanza ours = Recipient.of(key.publicKey()).wrap(fileKey);
        assertThat(ours.type()).isEqualTo("tercet-hpke");
        assertThat(ours.arguments()).hasSize(2).startsWith(curve);
        byte[] encapsulation = Base64.getDecoder().decode(ours.arguments().get(1));
        assertThat(hpke.setupBaseR(encapsulation, pair, info).open(new byte[0], ours.body()))
                .isEqualTo(fileKey);

        var sender = hpke.setupBaseS(pair.getPublic(), info);
        List<String> arguments = List.of(curve, RawBase64.encode(sender.getEncapsulation()));
        Stanza theirs = new Stanza("tercet-hpke", arguments, sender.seal(new byte[0], fileKey));
        assertThat(Identity.of(key).unwrap(theirs).orElseThrow()).isEqualTo(fileKey);
    }
}

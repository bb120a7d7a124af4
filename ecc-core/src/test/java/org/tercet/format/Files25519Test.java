package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.testing.Outside;

/** Ed25519 and X25519 keys, signatures and secrets cross to OpenSSL and back. */
class Files25519Test {
    private static final HexFormat HEX = HexFormat.of();
    private static final KeyReader READER = KeyFiles.reader();
    private static final String SEED = "5a".repeat(32);
    private static final Ed25519PrivateKey KEY = Ed25519PrivateKey.fromBytes(HEX.parseHex(SEED));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "X25519"})
    void keysAreWrittenByteForByteAsOpenSslWritesThem(String algorithm) throws IOException {
        openssl("genpkey -algorithm " + algorithm + " -out KEY");
        AnyPrivateKey key = READER.readPrivateKey(folder.resolve("KEY"), AnyPrivateKey.class);
        assertThat(key.algorithm()).isEqualTo(algorithm);
        assertThat(folder.resolve("KEY")).hasContent(KeyFiles.toPem(key));
        assertThat(openssl("pkey -in KEY -outform DER")).isEqualTo(KeyFiles.toPkcs8(key));
        assertThat(openssl("pkey -in KEY -pubout")).asString(UTF_8).isEqualTo(KeyFiles.toPem(key.publicKey()));
        assertThat(READER.readPublicKey(openssl("pkey -in KEY -pubout -outform DER"), AnyPublicKey.class))
                .isEqualTo(key.publicKey());
        byte[] locked = openssl("pkey -in KEY -aes256 -passout pass:sesame");
        assertThat(READER.withPassphrase("sesame".toCharArray()).readPrivateKey(locked, AnyPrivateKey.class))
                .isEqualTo(key);
    }

    @Test
    void opensslOpensOurEncryptedKey() throws IOException {
        Files.writeString(folder.resolve("KEY"), KeyFiles.toPem(KEY, "sesame".toCharArray()));
        assertThat(openssl("pkey -in KEY -passin pass:sesame")).asString(UTF_8).isEqualTo(KeyFiles.toPem(KEY));
    }

    @Test
    void signaturesCrossBothWays() throws IOException {
        byte[] message = "pay 10".repeat(5000).getBytes(UTF_8);
        Files.write(folder.resolve("MESSAGE"), message);
        openssl("genpkey -algorithm Ed25519 -out KEY");
        byte[] certificate = openssl("req -new -x509 -key KEY -subj /CN=signer");
        byte[] theirs = openssl("pkeyutl -sign -rawin -inkey KEY -in MESSAGE");
        assertThat(READER.readPublicKey(certificate, Ed25519PublicKey.class).verify(message, theirs))
                .isTrue();

        Files.writeString(folder.resolve("PUB"), KeyFiles.toPem(KEY.publicKey()));
        Files.write(folder.resolve("SIGNATURE"), KEY.sign(message));
        assertThat(openssl("pkeyutl -verify -rawin -pubin -inkey PUB -in MESSAGE -sigfile SIGNATURE"))
                .asString(UTF_8)
                .contains("Verified Successfully");
    }

    @Test
    void bothSidesDeriveOneSecret() throws IOException {
        X25519PrivateKey ours = X25519PrivateKey.generate();
        Files.writeString(folder.resolve("PUB"), KeyFiles.toPem(ours.publicKey()));
        openssl("genpkey -algorithm X25519 -out KEY");
        X25519PublicKey theirs = READER.readPublicKey(openssl("pkey -in KEY -pubout"), X25519PublicKey.class);
        assertThat(openssl("pkeyutl -derive -inkey KEY -peerkey PUB")).isEqualTo(ours.agree(theirs));
    }

    @Test
    void aStatedPublicHalfMustMatchAndANullParameterIsLetPass() {
        String point = HEX.formatHex(KEY.publicKey().encode());
        String body = "020101300506032b657004220420" + SEED;
        for (String start : List.of("3051" + body + "812100", "3053" + body + "a123032100")) {
            assertThat(read(start + point)).isEqualTo(KEY);
            assertThatThrownBy(() -> read(start + SEED)).hasMessageContaining("does not match");
        }
        assertThat(read("3030020100300706032b6570050004220420" + SEED)).isEqualTo(KEY);
        assertThatThrownBy(() -> read("302c020100300506032b65700420" + SEED)).hasMessageContaining("32 bytes");
        assertThatThrownBy(() -> read("302e020102300506032b657004220420" + SEED))
                .hasMessageContaining("version");
    }

    @Test
    void aChangedByteGivesAnotherKeyOrARefusal() {
        for (byte[] der : List.of(KeyFiles.toPkcs8(KEY), KeyFiles.toSpki(KEY.publicKey()))) {
            for (int i = 0; i < der.length; i++) {
                byte[] changed = der.clone();
                changed[i] ^= 0x22;
                try {
                    assertThat(READER.readPublicKey(changed, AnyPublicKey.class))
                            .isNotEqualTo(KEY.publicKey());
                } catch (InvalidInputException refused) {
                    assertThat(refused).message().endsWith(".");
                }
            }
        }
    }

    private static AnyPrivateKey read(String hex) {
        return READER.readPrivateKey(HEX.parseHex(hex), AnyPrivateKey.class);
    }

    /** A word in capitals is a file in the folder. */
    private byte[] openssl(String arguments) {
        List<Object> command = new ArrayList<>(List.of(Outside.program("openssl")));
        for (String word : arguments.split(" ", -1)) {
            command.add(word.matches("KEY|PUB|MESSAGE|SIGNATURE") ? folder.resolve(word) : word);
        }
        return Outside.run(command.toArray());
    }

    @Test
    void whatIsWrittenIsReadAsStrictly() {
        for (AnyPrivateKey key : List.of(
                Ed25519PrivateKey.generate(),
                X25519PrivateKey.generate(),
                EcPrivateKey.generate(Curve.named("P-256")))) {
            byte[] spki = KeyFiles.toSpki(key.publicKey());
            assertThat(KeyFiles.fromSpki(spki, key.publicKey().getClass())).isEqualTo(key.publicKey());
            assertThat(KeyFiles.fromPkcs8(KeyFiles.toPkcs8(key), AnyPrivateKey.class))
                    .isEqualTo(key);
            for (byte[] other : List.of(Arrays.copyOf(spki, spki.length + 1), KeyFiles.toPkcs8(key))) {
                assertThatThrownBy(() -> KeyFiles.fromSpki(other, AnyPublicKey.class))
                        .isInstanceOf(InvalidInputException.class);
            }
        }
        byte[] x25519 = KeyFiles.toSpki(X25519PrivateKey.generate().publicKey());
        assertThatThrownBy(() -> KeyFiles.fromSpki(x25519, Ed25519PublicKey.class))
                .hasMessageContaining("type is X25519");
    }
}

package org.tercet.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.tercet.InvalidInputException;
import org.tercet.testing.Outside;

class Keys25519Test {
    private static final HexFormat HEX = HexFormat.of();
    private static final byte[] SECRET = HEX.parseHex("c7".repeat(32));

    private static List<String[]> table(String name, int rows) throws IOException {
        List<String> lines = Files.readAllLines(Outside.file("vectors/rfc/" + name));
        assertThat(lines).hasSize(1 + rows);
        return lines.stream().skip(1).map(line -> line.split("\t", -1)).toList();
    }

    @Test
    void rfc8032() throws IOException {
        for (String[] row : table("rfc8032-ed25519.tsv", 5)) {
            Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(HEX.parseHex(row[0]));
            Ed25519PublicKey publicKey = Ed25519PublicKey.decode(HEX.parseHex(row[1]));
            byte[] message = HEX.parseHex(row[2]);
            byte[] signature = HEX.parseHex(row[3]);
            assertThat(key.publicKey()).isEqualTo(publicKey);
            assertThat(key.sign(message)).isEqualTo(signature);
            assertThat(key.sign(() -> new ByteArrayInputStream(message))).isEqualTo(signature);
            for (Ed25519PublicKey verifier : List.of(publicKey, key.publicKey(), publicKey.prepare())) {
                assertThat(verifier.verify(message, signature)).isTrue();
                assertThat(verifier.verify(new ByteArrayInputStream(message), signature))
                        .isTrue();
                assertThat(verifier.verify(Arrays.copyOf(message, message.length + 1), signature))
                        .isFalse();
            }
        }
    }

    @Test
    void rfc7748() throws IOException {
        for (String[] row : table("rfc7748-x25519.tsv", 7)) {
            byte[] k = HEX.parseHex(row[0]);
            byte[] u = HEX.parseHex(row[1]);
            if (row[1].matches("090*") && row[2].equals("1")) {
                assertThat(X25519PrivateKey.fromBytes(k).publicKey().encode()).isEqualTo(HEX.parseHex(row[3]));
            }
            for (int i = Integer.parseInt(row[2]); i > 0; i--) {
                byte[] result = X25519PrivateKey.fromBytes(k).agree(X25519PublicKey.decode(u));
                u = k;
                k = result;
            }
            assertThat(k).isEqualTo(HEX.parseHex(row[3]));
        }
    }

    @Test
    void noChangedOrResizedSignatureVerifies() {
        Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(SECRET);
        byte[] signature = key.sign(SECRET);
        for (Ed25519PublicKey verifier :
                List.of(key.publicKey(), key.publicKey().prepare())) {
            for (int bit = 0; bit < 8 * signature.length; bit++) {
                byte[] changed = signature.clone();
                changed[bit / 8] ^= (byte) (1 << bit % 8);
                assertThat(verifier.verify(SECRET, changed)).as("bit %d", bit).isFalse();
            }
            for (int length : new int[] {0, 31, 32, 63, 65}) {
                assertThat(verifier.verify(SECRET, Arrays.copyOf(signature, length)))
                        .isFalse();
            }
        }
    }

    /** S + L meets the equation too, so only the check of S's range refuses it. */
    @Test
    void aSignatureHasNoSecondForm() {
        Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(SECRET);
        byte[] signature = key.sign(SECRET);
        byte[] larger = Edwards.bytes(
                Edwards.number(Arrays.copyOfRange(signature, 32, 64)).add(Edwards.L));
        System.arraycopy(larger, 0, signature, 32, 32);
        assertThat(key.publicKey().verify(SECRET, signature)).isFalse();
        assertThat(key.publicKey().prepare().verify(SECRET, signature)).isFalse();
    }

    @Test
    void aChangedStreamDoesNotVerify() throws IOException {
        Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(SECRET);
        byte[] signature = key.sign(SECRET);
        assertThat(key.publicKey().verify(new ByteArrayInputStream(SECRET), signature))
                .isTrue();
        assertThat(key.publicKey().verify(new ByteArrayInputStream(SECRET, 0, 31), signature))
                .isFalse();
    }

    @Test
    void generatedKeysDifferAndNameTheirType() {
        Map<String, Supplier<AnyPrivateKey>> generators =
                Map.of("Ed25519", Ed25519PrivateKey::generate, "X25519", X25519PrivateKey::generate);
        generators.forEach((algorithm, generator) -> {
            AnyPrivateKey key = generator.get();
            AnyPublicKey open = key.publicKey();
            assertThat(List.of(key.algorithm(), open.algorithm())).containsOnly(algorithm);
            assertThat(open)
                    .isNotEqualTo(generator.get().publicKey())
                    .hasToString(algorithm + "PublicKey[" + open.fingerprint() + "]");
            byte[] encoded = open.encode();
            AnyPublicKey decoded =
                    algorithm.equals("Ed25519") ? Ed25519PublicKey.decode(encoded) : X25519PublicKey.decode(encoded);
            assertThat(decoded).isEqualTo(open).hasSameHashCodeAs(open);
        });
    }

    @Test
    void aMessageThatChangesBetweenItsTwoReadingsIsNotSigned() throws IOException {
        byte[] message = new byte[100_000];
        new Random(1).nextBytes(message);
        Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(SECRET);
        assertThat(key.sign(() -> new ByteArrayInputStream(message))).isEqualTo(key.sign(message));

        byte[] changed = message.clone();
        changed[changed.length - 1]++;
        Iterator<byte[]> readings = List.of(message, changed).iterator();
        assertThatIOException()
                .isThrownBy(() -> key.sign(() -> new ByteArrayInputStream(readings.next())))
                .withMessageContaining("changed");
    }

    @Test
    void badKeysAreRefusedWithTheCause() {
        assertThatThrownBy(() -> Ed25519PrivateKey.fromBytes(new byte[64]))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("An Ed25519 private key has 32 bytes, but this has 64.");
        assertThatThrownBy(() -> Ed25519PublicKey.decode(new byte[33])).hasMessageContaining("this has 33");
        assertThatThrownBy(() -> X25519PrivateKey.fromBytes(new byte[31])).hasMessageContaining("this has 31");
        assertThatThrownBy(() -> X25519PublicKey.decode(new byte[0])).hasMessageContaining("this has 0");
        assertThatThrownBy(() -> Ed25519PublicKey.decode(Arrays.copyOf(new byte[] {2}, 32)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("not a point");
        assertThatThrownBy(() -> X25519PrivateKey.generate().agree(X25519PublicKey.decode(new byte[32])))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("small order");
    }

    @Test
    void noPointOfSmallOrderIsAKey() {
        for (Edwards point : Edwards.SMALL) {
            assertThatThrownBy(() -> Ed25519PublicKey.decode(point.encode()))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("small order");
        }
    }

    @Test
    void keysAreValuesThatKeepTheirSecrets() throws Exception {
        byte[] given = SECRET.clone();
        Ed25519PrivateKey signer = Ed25519PrivateKey.fromBytes(given);
        X25519PrivateKey agreer = X25519PrivateKey.fromBytes(given);
        for (byte[] exposed : List.of(given, signer.toBytes(), agreer.toBytes())) {
            exposed[5]++;
        }
        assertThat(signer)
                .isEqualTo(Ed25519PrivateKey.fromBytes(SECRET))
                .hasSameHashCodeAs(Ed25519PrivateKey.fromBytes(SECRET))
                .isNotEqualTo(Ed25519PrivateKey.generate())
                .hasToString("Ed25519PrivateKey");
        assertThat(agreer)
                .isEqualTo(X25519PrivateKey.fromBytes(SECRET))
                .hasSameHashCodeAs(X25519PrivateKey.fromBytes(SECRET))
                .isNotEqualTo(X25519PrivateKey.generate())
                .hasToString("X25519PrivateKey");
        for (AnyPublicKey key : List.of(signer.publicKey(), agreer.publicKey())) {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            sha256.update(("tercet-key/v1/" + key.algorithm() + "\0").getBytes(StandardCharsets.US_ASCII));
            assertThat(key.fingerprint()).isEqualTo(HEX.formatHex(sha256.digest(key.encode()), 0, 20));
        }
    }
}

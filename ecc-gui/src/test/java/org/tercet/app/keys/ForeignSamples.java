package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.text.Pem;

/** P-256 keys from fixed seeds, as JWK and in OpenSSH's forms. */
final class ForeignSamples {
    static final EcPrivateKey KEY = key(1);
    static final EcPrivateKey OTHER = key(2);

    private static final String TYPE = "ecdsa-sha2-nistp256";

    private ForeignSamples() {}

    static String jwk(EcPrivateKey key) {
        return jwk(key, key);
    }

    static String jwk(EcPrivateKey pointFrom, EcPrivateKey scalarFrom) {
        byte[] point = pointFrom.publicKey().encode();
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        return """
                {
                  "kty": "EC",
                  "crv": "P-256",
                  "x": "%s",
                  "y": "%s",
                  "d": "%s"
                }
                """.formatted(
                        base64.encodeToString(Arrays.copyOfRange(point, 1, 33)),
                        base64.encodeToString(Arrays.copyOfRange(point, 33, 65)),
                        base64.encodeToString(scalarFrom.scalar().toBytes()));
    }

    static String sshLine(EcPrivateKey key) {
        return TYPE + " " + Base64.getEncoder().encodeToString(blob(key)) + " me@example.org\n";
    }

    static String sshArmor(byte[] file) {
        return Pem.encode("OPENSSH PRIVATE KEY", file);
    }

    static byte[] sshFile(EcPrivateKey key) {
        byte[] secret = wire(
                7, 7, TYPE, "nistp256", key.publicKey().encode(), key.scalar().toBytes(), "");
        return withMagic(wire("none", "none", "", 1, blob(key), secret));
    }

    /** Its private section is all zeros, which no passphrase opens. */
    static byte[] lockedSshFile(String cipher, int rounds) {
        return withMagic(wire(cipher, "bcrypt", wire(new byte[16], rounds), 1, blob(KEY), new byte[160]));
    }

    private static EcPrivateKey key(long seed) {
        byte[] scalar = new byte[31];
        new Random(seed).nextBytes(scalar);
        return EcPrivateKey.fromBytes(Curve.named("P-256"), scalar);
    }

    private static byte[] blob(EcPrivateKey key) {
        return wire(TYPE, "nistp256", key.publicKey().encode());
    }

    private static byte[] withMagic(byte[] rest) {
        byte[] magic = "openssh-key-v1\0".getBytes(US_ASCII);
        return ByteBuffer.allocate(magic.length + rest.length)
                .put(magic)
                .put(rest)
                .array();
    }

    private static byte[] wire(Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Object value : values) {
            if (value instanceof Integer number) {
                out.writeBytes(ByteBuffer.allocate(4).putInt(number).array());
            } else {
                byte[] bytes = value instanceof String text ? text.getBytes(US_ASCII) : (byte[]) value;
                out.writeBytes(wire(bytes.length));
                out.writeBytes(bytes);
            }
        }
        return out.toByteArray();
    }
}

package org.tercet.key;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.tercet.InvalidInputException;

/** What the types of key share: where their bytes come from, and how they are hashed. */
final class KeyBytes {
    /** The length of every Ed25519 and X25519 key. */
    static final int LENGTH_25519 = 32;

    private static final int FINGERPRINT_BYTES = 20;

    private KeyBytes() {}

    static SecureRandom defaultRandom() {
        return DefaultRandom.INSTANCE;
    }

    static byte[] random25519(SecureRandom random) {
        byte[] bytes = new byte[LENGTH_25519];
        random.nextBytes(bytes);
        return bytes;
    }

    static byte[] copy25519(byte[] bytes, String what) {
        if (bytes.length != LENGTH_25519) {
            throw new InvalidInputException(
                    "An " + what + " has " + LENGTH_25519 + " bytes, but this has " + bytes.length + ".");
        }
        return bytes.clone();
    }

    static String fingerprint(String curveName, byte[] point) {
        MessageDigest sha256 = sha256();
        sha256.update(("tercet-key/v1/" + curveName + "\0").getBytes(StandardCharsets.US_ASCII));
        return HexFormat.of().formatHex(sha256.digest(point), 0, FINGERPRINT_BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java runtime has no SHA-256.", e);
        }
    }

    /** A holder, so that a program which only reads keys never seeds a generator. */
    private static final class DefaultRandom {
        static final SecureRandom INSTANCE = new SecureRandom();
    }
}

package org.tercet.scheme;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.tercet.curve.Curve;

/** The hash functions that the schemes take. The JDK implements them. */
public enum Hash {
    /** SHA-1. Collisions are known: use it only for study and to check old signatures. */
    SHA_1("SHA-1", 20),
    /** SHA-224. */
    SHA_224("SHA-224", 28),
    /** SHA-256. */
    SHA_256("SHA-256", 32),
    /** SHA-384. */
    SHA_384("SHA-384", 48),
    /** SHA-512. */
    SHA_512("SHA-512", 64);

    private static final int READ_BUFFER_BYTES = 1 << 15;

    private final String standardName;
    private final int length;

    Hash(String standardName, int length) {
        this.standardName = standardName;
        this.length = length;
    }

    /** Returns the hash that matches a curve's strength: SHA-256, or SHA-384 from 383 bits, or SHA-512 from 512. */
    public static Hash forCurve(Curve curve) {
        int bits = curve.p().bitLength();
        if (bits >= 512) {
            return SHA_512;
        }
        return bits >= 383 ? SHA_384 : SHA_256;
    }

    /** Returns the length of a digest in bytes. */
    public int length() {
        return length;
    }

    /** Returns a new digest, to hash a message that arrives in pieces. */
    public MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance(standardName);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java runtime has no " + standardName + ".", e);
        }
    }

    byte[] digest(byte[] message) {
        return newDigest().digest(message);
    }

    byte[] digest(InputStream message) throws IOException {
        MessageDigest digest = newDigest();
        byte[] buffer = new byte[READ_BUFFER_BYTES];
        for (int count = message.read(buffer); count >= 0; count = message.read(buffer)) {
            digest.update(buffer, 0, count);
        }
        return digest.digest();
    }

    /** Returns the JDK's name for the hash, such as {@code SHA-256}. */
    @Override
    public String toString() {
        return standardName;
    }
}

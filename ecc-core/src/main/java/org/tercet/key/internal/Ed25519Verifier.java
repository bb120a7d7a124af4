package org.tercet.key.internal;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.tuned.edwards.Equation;
import org.tercet.tuned.edwards.PublicPoint;
import org.tercet.tuned.edwards.Scalars25519;

/**
 * Verifies Ed25519 by the JDK's rules, which let points of small order pass. The provider uses it as it is, and the
 * library's key refuses those points first. Immutable.
 */
public final class Ed25519Verifier {
    private static final int HALF = 32;

    /** The y of the points of order 1, 2, 4 and 8. */
    private static final List<byte[]> SMALL_ORDER = Stream.of(
                    "0100000000000000000000000000000000000000000000000000000000000000",
                    "ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
                    "0000000000000000000000000000000000000000000000000000000000000000",
                    "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
                    "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a")
            .map(HexFormat.of()::parseHex)
            .toList();

    private final byte[] encoded;
    private final PublicPoint point;
    private final boolean prepared;

    private Ed25519Verifier(byte[] encoded, PublicPoint point, boolean prepared) {
        this.encoded = encoded;
        this.point = point;
        this.prepared = prepared;
    }

    /**
     * Decodes a key of 32 bytes, and keeps the array.
     *
     * @throws InvalidInputException if they are not the canonical encoding of a point
     */
    public static Ed25519Verifier decodeVarTime(byte[] encoded) {
        PublicPoint known = KeyCache.SHARED.find(PublicPoint.class, encoded, PublicPoint.class);
        PublicPoint point = known != null
                ? known
                : PublicPoint.decodeVarTime(encoded)
                        .orElseThrow(
                                () -> new InvalidInputException("The Ed25519 public key is not a point of the curve."));
        return new Ed25519Verifier(encoded, point, false);
    }

    /** Tells whether the first 32 bytes, if they are a canonical encoding, are one of the eight points of small order. */
    public static boolean hasSmallOrderVarTime(byte[] encoded) {
        byte[] y = Arrays.copyOf(encoded, HALF);
        y[HALF - 1] &= 0x7f;
        for (byte[] small : SMALL_ORDER) {
            if (Arrays.equals(y, small)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the same key with a table of its multiples. */
    public Ed25519Verifier prepare() {
        return new Ed25519Verifier(encoded, point.prepare(), true);
    }

    /** Returns the hash that gives k, once the message has been added to it. R is the start of the signature. */
    public static MessageDigest challenge(byte[] signature, byte[] key) {
        MessageDigest digest = sha512();
        digest.update(signature, 0, HALF);
        digest.update(key);
        return digest;
    }

    public static MessageDigest sha512() {
        try {
            return MessageDigest.getInstance("SHA-512");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java runtime has no SHA-512.", e);
        }
    }

    /** Returns null for a signature of the wrong length, or whose R has small order. */
    public static byte @Nullable [] admissibleCopyVarTime(byte[] signature) {
        if (signature.length != 2 * HALF) {
            return null;
        }
        byte[] copy = signature.clone();
        return hasSmallOrderVarTime(copy) ? null : copy;
    }

    /** Verifies a signature of 64 bytes, in an array that nobody else holds. */
    public boolean verifyVarTime(byte[] message, byte[] signature) {
        Equation equation = equationOfMessage(message, signature);
        return equation != null && equation.holdsVarTime();
    }

    /** The same, given the finished {@link #challenge}. */
    public boolean holdsVarTime(byte[] signature, byte[] challenge) {
        Equation equation = equation(signature, challenge);
        return equation != null && equation.holdsVarTime();
    }

    /** Returns what is left to check, or null if S is not below L. It counts as one use of the key. */
    public @Nullable Equation equationOfMessage(byte[] message, byte[] signature) {
        return equation(signature, challenge(signature, encoded).digest(message));
    }

    private @Nullable Equation equation(byte[] signature, byte[] challenge) {
        byte[] s = Arrays.copyOfRange(signature, HALF, 2 * HALF);
        if (!Scalars25519.isReduced(s)) {
            return null;
        }
        byte[] r = Arrays.copyOf(signature, HALF);
        return new Equation(pointForOneUse(), r, Scalars25519.reduce(s), Scalars25519.reduce(challenge));
    }

    private PublicPoint pointForOneUse() {
        return prepared ? point : KeyCache.SHARED.use(PublicPoint.class, encoded, point, PublicPoint::prepare);
    }
}

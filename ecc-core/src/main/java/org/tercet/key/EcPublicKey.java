package org.tercet.key;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.curve.Point;

/** A finite point of a curve's prime-order subgroup, used as a key. Immutable and thread-safe. */
public final class EcPublicKey {
    private static final int FINGERPRINT_BYTES = 20;

    private final Point point;

    private EcPublicKey(Point point) {
        this.point = point;
    }

    /**
     * Returns the key with this point.
     *
     * @throws InvalidInputException if the point is the identity
     */
    public static EcPublicKey of(Point point) {
        if (point.isInfinity()) {
            throw new InvalidInputException("The point at infinity cannot be a public key.");
        }
        return new EcPublicKey(point);
    }

    /**
     * Decodes and validates a SEC 1 point, compressed or not.
     *
     * @throws InvalidInputException if it is no valid key on this curve
     */
    public static EcPublicKey decode(Curve curve, byte[] encoded) {
        return of(curve.decodePoint(encoded));
    }

    /** Returns the key's curve. */
    public Curve curve() {
        return point.curve();
    }

    /** Returns the key's point. */
    public Point point() {
        return point;
    }

    /** Returns the uncompressed SEC 1 encoding. */
    public byte[] encode() {
        return point.encode();
    }

    /**
     * Returns an equal key that verifies, and is encrypted to, several times as fast. It pays after about fifteen
     * uses: see {@link Point#prepare}.
     */
    public EcPublicKey prepare() {
        return new EcPublicKey(point.prepare());
    }

    /**
     * Returns 40 lower-case hex digits for people to compare: the first 160 bits of SHA-256 over
     * {@code tercet-key/v1/CURVE}, a zero byte and the uncompressed point. CURVE is {@code custom} for a user's own.
     */
    public String fingerprint() {
        String curveName = curve().isNamed() ? curve().name() : CurveParameters.UNNAMED;
        try {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            sha256.update(("tercet-key/v1/" + curveName + "\0").getBytes(StandardCharsets.US_ASCII));
            return HexFormat.of().formatHex(sha256.digest(encode()), 0, FINGERPRINT_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EcPublicKey key && point.equals(key.point);
    }

    @Override
    public int hashCode() {
        return point.hashCode();
    }

    @Override
    public String toString() {
        return "EcPublicKey[" + curve() + ", " + fingerprint() + "]";
    }
}

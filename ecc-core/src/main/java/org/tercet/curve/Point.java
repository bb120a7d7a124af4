package org.tercet.curve;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.multiply.FixedBase;

/**
 * A multiple of a curve's generator, possibly the identity. Immutable and thread-safe. Get one from {@link Curve}.
 *
 * <p>Arithmetic, encoding and comparison take the same time for all finite points. The {@code BigInteger} views and
 * {@code toString} do not, and are meant for public points. Asking the identity for a coordinate throws
 * {@link IllegalStateException}, and mixing curves {@link org.tercet.InvalidInputException}.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Point implements Serializable {
    private final Curve curve;
    private final byte[] encoded;
    private final boolean prepared;
    private volatile @Nullable FixedBase table;

    Point(Curve curve, byte[] encoded) {
        this(curve, encoded, false);
    }

    Point(Curve curve, byte[] encoded, boolean prepared) {
        this.curve = curve;
        this.encoded = encoded;
        this.prepared = prepared;
    }

    /** Returns the curve that this point is on. */
    public Curve curve() {
        return curve;
    }

    /** Tells whether this is the identity, which has no coordinates. */
    public boolean isInfinity() {
        return encoded.length == 1;
    }

    /** Returns the native x of a finite point. */
    public BigInteger x() {
        return weierstrassX().subtract(curve.parameters().shift()).mod(curve.p());
    }

    /** Returns the y of a finite point. */
    public BigInteger y() {
        return new BigInteger(1, finite(), 1 + curve.fieldBytes(), curve.fieldBytes());
    }

    /** Returns the u of a finite point: x + a on a 3DIK curve, otherwise x. */
    public BigInteger weierstrassX() {
        return new BigInteger(1, encodeX());
    }

    /** Returns the uncompressed SEC 1 encoding; for the identity, one zero byte. */
    public byte[] encode() {
        return encoded.clone();
    }

    /** Returns the compressed SEC 1 encoding; for the identity, one zero byte. */
    public byte[] encodeCompressed() {
        return isInfinity() ? encode() : Sec1.compress(encoded);
    }

    /** Returns the u of a finite point, big-endian at the field's full width. This is the ECDH secret. */
    public byte[] encodeX() {
        return Arrays.copyOfRange(finite(), 1, 1 + curve.fieldBytes());
    }

    /** Returns this + other. */
    public Point add(Point other) {
        curve.requireSame(other.curve);
        if (isInfinity() || other.isInfinity()) {
            return isInfinity() ? other : this;
        }
        return new Point(curve, curve.tuned().add(encoded, other.encoded));
    }

    /** Returns this − other. */
    public Point subtract(Point other) {
        return add(other.negate());
    }

    /** Returns −this. */
    public Point negate() {
        return isInfinity() ? this : new Point(curve, curve.tuned().negate(encoded));
    }

    /** Returns k·this on the tuned engine, with no branch or index that depends on k. */
    public Point multiply(Scalar k) {
        return Multiplier.tuned().multiply(this, k);
    }

    /**
     * Returns an equal point that keeps a table of its multiples, and so multiplies several times as fast on a
     * named curve. The table is built on first use, costs about ten plain multiplications, and takes 108 KiB for 256
     * bits.
     */
    public Point prepare() {
        return prepared || isInfinity() ? this : new Point(curve, encoded, true);
    }

    /** The encoding itself, which the caller must not change. */
    byte[] bytes() {
        return encoded;
    }

    /** The table of a prepared point; otherwise null. */
    @Nullable
    FixedBase table() {
        FixedBase known = table;
        if (known == null && prepared) {
            // A race builds it twice, and either copy serves.
            known = curve.tuned().prepare(encoded);
            table = known;
        }
        return known;
    }

    private byte[] finite() {
        if (isInfinity()) {
            throw new IllegalStateException("The point at infinity has no coordinates.");
        }
        return encoded;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point
                && curve.equals(point.curve)
                && MessageDigest.isEqual(encoded, point.encoded);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }

    /** Returns {@code x,y} in native decimal coordinates, or {@code infinity}. */
    @Override
    public String toString() {
        return isInfinity() ? "infinity" : x() + "," + y();
    }

    private Object writeReplace() {
        return new CurveForm("Point", curve, encoded);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}

package org.tercet.curve;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.field.Octets;

/** An integer modulo a curve's order n. Immutable and thread-safe. */
public final class Scalar {
    private final Curve curve;
    private final BigInteger value;

    private Scalar(Curve curve, BigInteger value) {
        this.curve = curve;
        this.value = value.mod(curve.order());
    }

    /** Returns value mod n, for any integer. The conversion from {@code BigInteger} takes variable time. */
    public static Scalar of(Curve curve, BigInteger value) {
        return new Scalar(curve, value);
    }

    /** Returns the unsigned big-endian number in these bytes, of any length, mod n. */
    public static Scalar reduce(Curve curve, byte[] bytes) {
        return new Scalar(curve, new BigInteger(1, bytes));
    }

    /** Returns the unsigned big-endian number in these bytes, of any length, if it is from 1 to n − 1. */
    public static Optional<Scalar> fromBytes(Curve curve, byte[] bytes) {
        BigInteger v = new BigInteger(1, bytes);
        return v.signum() > 0 && v.compareTo(curve.order()) < 0 ? Optional.of(new Scalar(curve, v)) : Optional.empty();
    }

    /** Returns a uniformly random scalar from 1 to n − 1. */
    public static Scalar random(Curve curve, SecureRandom random) {
        return new Scalar(
                curve,
                new BigInteger(curve.order().bitLength() + 128, random)
                        .mod(curve.order().subtract(BigInteger.ONE))
                        .add(BigInteger.ONE));
    }

    /** Inverts scalars of one curve for the price of one inversion and three products each. Zero gives zero. */
    public static List<Scalar> invertAll(List<Scalar> scalars) {
        return scalars.stream().map(Scalar::invert).toList();
    }

    public Curve curve() {
        return curve;
    }

    public Scalar add(Scalar other) {
        return new Scalar(curve, value.add(other.value));
    }

    public Scalar subtract(Scalar other) {
        return new Scalar(curve, value.subtract(other.value));
    }

    public Scalar multiply(Scalar other) {
        return new Scalar(curve, value.multiply(other.value));
    }

    public Scalar negate() {
        return new Scalar(curve, value.negate());
    }
    /** Returns 1/this. Zero gives zero. */
    public Scalar invert() {
        return isZero() ? this : new Scalar(curve, value.modInverse(curve.order()));
    }

    public Scalar invertVarTime() {
        return invert();
    }

    public boolean isZero() {
        return value.signum() == 0;
    }
    /** Returns the value, big-endian, in {@link Curve#scalarBytes} bytes. */
    public byte[] toBytes() {
        return Octets.fromVarTime(value, curve.scalarBytes());
    }

    public BigInteger toBigIntegerVarTime() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scalar s && curve.equals(s.curve) && value.equals(s.value);
    }

    @Override
    public int hashCode() {
        return curve.hashCode();
    }

    @Override
    public String toString() {
        return "Scalar[" + curve + "]";
    }
}

package org.tercet.curve;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.field.ConstantTime;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.field.Words;

/**
 * An integer modulo a curve's order n. Immutable and thread-safe. Scalars are often secret: but for the conversions
 * to and from {@code BigInteger}, no branch or index depends on the value, and {@code toString} hides it.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Scalar implements Serializable {
    /** Reducing this many more random bytes than n has leaves a bias below 2^−128. */
    private static final int EXTRA_RANDOM_BYTES = 16;

    /** Even if n is 3, a working source gives this many zeros in a row with a chance below 2^−128. */
    private static final int MAX_DRAWS = 100;

    private final Curve curve;
    private final long[] words;

    private Scalar(Curve curve, long[] words) {
        this.curve = curve;
        this.words = words;
    }

    /** Returns value mod n, for any integer. Like all that {@code BigInteger} does, this takes variable time. */
    public static Scalar ofVarTime(Curve curve, BigInteger value) {
        return new Scalar(curve, order(curve).ofVarTime(value));
    }

    /**
     * Returns the scalar whose {@link #toBytes} these are, zero included.
     *
     * @throws InvalidInputException unless they are {@link Curve#scalarBytes} bytes, and a number below n
     */
    public static Scalar decode(Curve curve, byte[] bytes) {
        Modulus n = order(curve);
        if (bytes.length != n.bytes()) {
            throw new InvalidInputException(
                    "A scalar of " + curve + " has " + n.bytes() + " bytes, but this has " + bytes.length + ".");
        }
        long[] words = n.read(bytes, 0);
        if (n.reducedMask(words) == 0) {
            throw new InvalidInputException("The scalar is out of range: it must be below the order of " + curve + ".");
        }
        return new Scalar(curve, words);
    }

    /** Returns the unsigned big-endian number in these bytes, of any length, mod n. */
    public static Scalar reduce(Curve curve, byte[] bytes) {
        return new Scalar(curve, order(curve).reduce(bytes));
    }

    /**
     * Returns the unsigned big-endian number in these bytes, of any length, if it is from 1 to n − 1, as a key must be.
     * The inverse of {@link #toBytes} is {@link #decode}.
     */
    public static Optional<Scalar> fromBytes(Curve curve, byte[] bytes) {
        Modulus n = order(curve);
        byte[] padded = new byte[Math.max(bytes.length, n.bytes())];
        System.arraycopy(bytes, 0, padded, padded.length - bytes.length, bytes.length);
        int start = padded.length - n.bytes();
        long excess = 0;
        for (int i = 0; i < start; i++) {
            excess |= padded[i] & 0xff;
        }
        long[] words = n.read(padded, start);
        Arrays.fill(padded, (byte) 0);
        long valid = ConstantTime.zeroMask(excess) & n.reducedMask(words) & ~Words.zeroMask(words);
        return valid != 0 ? Optional.of(new Scalar(curve, words)) : Optional.empty();
    }

    /**
     * Returns a random scalar from 1 to n − 1.
     *
     * @throws IllegalStateException if the source gives nothing but zeros
     */
    public static Scalar random(Curve curve, SecureRandom random) {
        byte[] bytes = new byte[curve.scalarBytes() + EXTRA_RANDOM_BYTES];
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            random.nextBytes(bytes);
            Scalar scalar = reduce(curve, bytes);
            Arrays.fill(bytes, (byte) 0);
            if (!scalar.isZero()) {
                return scalar;
            }
        }
        throw new IllegalStateException("The random source is broken: it gives nothing but zeros.");
    }

    /** Inverts scalars of one curve for the price of one inversion and three products each. Zero gives zero. */
    public static List<Scalar> invertAll(List<Scalar> scalars) {
        if (scalars.isEmpty()) {
            return List.of();
        }
        Scalar first = scalars.get(0);
        long[][] words = order(first.curve)
                .invertAll(scalars.stream()
                        .map(each -> first.wordsOf(each.orOne()))
                        .toArray(long[][]::new));
        long[] zero = new long[first.words.length];
        List<Scalar> inverses = new ArrayList<>(words.length);
        for (Scalar scalar : scalars) {
            long[] inverse = words[inverses.size()];
            ConstantTime.copyIf(inverse, zero, Words.zeroMask(scalar.words));
            inverses.add(new Scalar(first.curve, inverse));
        }
        return List.copyOf(inverses);
    }

    /** Returns the curve whose order this is reduced by. */
    public Curve curve() {
        return curve;
    }

    /** Returns this + other. */
    public Scalar add(Scalar other) {
        long[] sum = new long[words.length];
        order(curve).add(sum, words, wordsOf(other));
        return new Scalar(curve, sum);
    }

    /** Returns this − other. */
    public Scalar subtract(Scalar other) {
        long[] difference = new long[words.length];
        order(curve).subtract(difference, words, wordsOf(other));
        return new Scalar(curve, difference);
    }

    /** Returns this · other. */
    public Scalar multiply(Scalar other) {
        return new Scalar(curve, order(curve).multiply(words, wordsOf(other)));
    }

    /** Returns −this. */
    public Scalar negate() {
        return new Scalar(curve, new long[words.length]).subtract(this);
    }

    /** Returns 1/this. Zero gives zero. */
    public Scalar invert() {
        return new Scalar(curve, order(curve).invert(words));
    }

    /** Tells whether this is zero. */
    public boolean isZero() {
        return Words.zeroMask(words) != 0;
    }

    /** Returns the value, big-endian, in {@link Curve#scalarBytes} bytes. */
    public byte[] toBytes() {
        byte[] bytes = new byte[curve.scalarBytes()];
        Words.write(words, bytes, 0, bytes.length);
        return bytes;
    }

    /** Returns the value, from 0 to n − 1. */
    public BigInteger toBigIntegerVarTime() {
        return new BigInteger(1, toBytes());
    }

    /** The words themselves, which the caller must not change. */
    long[] words() {
        return words;
    }

    private Scalar orOne() {
        long[] nonZero = words.clone();
        nonZero[0] -= Words.zeroMask(words);
        return new Scalar(curve, nonZero);
    }

    private long[] wordsOf(Scalar other) {
        curve.requireSame(other.curve);
        return other.words;
    }

    private static Modulus order(Curve curve) {
        return curve.tuned().order();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scalar scalar
                && curve.equals(scalar.curve)
                && subtract(scalar).isZero();
    }

    /** Depends on the curve alone, since a hash code would give away bits of a secret. */
    @Override
    public int hashCode() {
        return curve.hashCode();
    }

    @Override
    public String toString() {
        return "Scalar[" + curve + "]";
    }

    private Object writeReplace() {
        return new CurveForm("Scalar", curve, toBytes());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}

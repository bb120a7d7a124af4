package org.tercet.build;

import java.math.BigInteger;

/** The integers from low to high: all that a value can be, whatever the inputs. */
record Range(BigInteger low, BigInteger high) {
    static Range of(BigInteger value) {
        return new Range(value, value);
    }

    static Range within(BigInteger magnitude) {
        return new Range(magnitude.negate(), magnitude);
    }

    static BigInteger twoTo(int exponent) {
        return BigInteger.ONE.shiftLeft(exponent);
    }

    Range plus(Range other) {
        return new Range(low.add(other.low), high.add(other.high));
    }

    Range minus(Range other) {
        return new Range(low.subtract(other.high), high.subtract(other.low));
    }

    Range times(Range other) {
        BigInteger a = low.multiply(other.low);
        BigInteger b = low.multiply(other.high);
        BigInteger c = high.multiply(other.low);
        BigInteger d = high.multiply(other.high);
        return new Range(a.min(b).min(c).min(d), a.max(b).max(c).max(d));
    }

    /** The least range that holds both. */
    Range or(Range other) {
        return new Range(low.min(other.low), high.max(other.high));
    }

    Range shiftRight(int bits) {
        return new Range(low.shiftRight(bits), high.shiftRight(bits));
    }

    BigInteger magnitude() {
        return low.abs().max(high.abs());
    }

    boolean contains(Range other) {
        return low.compareTo(other.low) <= 0 && high.compareTo(other.high) >= 0;
    }
}

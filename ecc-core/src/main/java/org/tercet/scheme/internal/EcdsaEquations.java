package org.tercet.scheme.internal;

import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;

/** ECDSA's arithmetic modulo n, for the scheme and for the Lab, which shows each value and takes a chosen nonce. */
public final class EcdsaEquations {
    private EcdsaEquations() {}

    /** The factors of G and of the public key in the point whose x must be r. */
    public record Factors(Scalar u1, Scalar u2) {}

    /** Returns the digest's first bits, no more than n has, modulo n. */
    public static Scalar e(Curve curve, byte[] digest) {
        return Scalar.reduce(curve, leftmostBits(digest, curve.order().bitLength()));
    }

    /** Returns the Weierstrass x of a point, modulo n. */
    public static Scalar r(Point point) {
        return Scalar.reduce(point.curve(), point.encodeX());
    }

    public static Scalar s(Scalar inverseOfK, Scalar e, Scalar r, Scalar d) {
        return inverseOfK.multiply(e.add(r.multiply(d)));
    }

    public static Factors factors(Scalar inverseOfS, Scalar e, Scalar r) {
        return new Factors(e.multiply(inverseOfS), r.multiply(inverseOfS));
    }

    /**
     * Returns the number in the first {@code bits} bits, big-endian in just enough bytes for that many: bits2int of RFC
     * 6979. A shorter input keeps its value. Only the lengths choose branches.
     */
    public static byte[] leftmostBits(byte[] input, int bits) {
        byte[] number = new byte[(bits + 7) / 8];
        if (input.length < number.length) {
            System.arraycopy(input, 0, number, number.length - input.length, input.length);
            return number;
        }
        int shift = 8 * number.length - bits;
        int window = 0;
        for (int i = 0; i < number.length; i++) {
            window = window << 8 | (input[i] & 0xff);
            number[i] = (byte) (window >>> shift);
        }
        return number;
    }
}

package org.tercet.build;

import java.math.BigInteger;

/** Where the limbs of a field element lie, how large they may be, and how products are brought back to them. */
record Layout(BigInteger p, int limbs, Reduction reduction) {
    /** A limb may stray this many bits below its width, to either side: one pass of carries leaves that much. */
    private static final int SLACK_BITS = 6;

    /** Montgomery's R exceeds p by this many bits, so that the quotient of a sum of products stays near p. */
    private static final int MONTGOMERY_HEADROOM = 4;

    /** The ways to reduce a product, fastest first. */
    enum Reduction {
        /** For p = 2^bits − c with a tiny c: a product that passes the top comes back at the bottom, times c. */
        WRAP,
        /** For a sparse p: the high columns are summed first, then multiplied into the low ones. */
        FOLD,
        /** For any p: multiples of p clear the low columns. Elements carry a factor R. */
        MONTGOMERY
    }

    /** The weight of limb i, as an exponent. Limbs may differ by a bit under WRAP, so that they end where p does. */
    int offset(int i) {
        int bits = p.bitLength();
        return switch (reduction) {
            case WRAP -> ceilDiv(bits * i, limbs);
            case FOLD -> ceilDiv(bits, limbs) * i;
            case MONTGOMERY -> ceilDiv(bits + MONTGOMERY_HEADROOM, limbs) * i;
        };
    }

    int width(int i) {
        return offset(i + 1) - offset(i);
    }

    int top() {
        return limbs - 1;
    }

    /** How many bits of p lie in the top limb. */
    int topWidth() {
        return p.bitLength() - offset(top());
    }

    /** The one invariant: every operation takes limbs in these ranges, and is proved to return such limbs. */
    Range bound(int i) {
        BigInteger full = Range.twoTo(i == top() ? topWidth() : width(i));
        if (i == top() && reduction == Reduction.MONTGOMERY) {
            return new Range(full.shiftRight(1).negate(), full.add(full.shiftRight(1)));
        }
        return new Range(full.shiftRight(SLACK_BITS).negate(), full.add(full.shiftRight(SLACK_BITS)));
    }

    /** Writes a value in limbs of either sign, so that runs of ones become zeros. The top limb takes the rest. */
    BigInteger[] signedLimbs(BigInteger value) {
        BigInteger[] digits = new BigInteger[limbs];
        BigInteger rest = value;
        for (int i = 0; i < top(); i++) {
            BigInteger above = rest.add(Range.twoTo(width(i) - 1)).shiftRight(width(i));
            digits[i] = rest.subtract(above.shiftLeft(width(i)));
            rest = above;
        }
        digits[top()] = rest;
        return digits;
    }

    static int ceilDiv(int a, int b) {
        return (a + b - 1) / b;
    }
}

package org.tercet.tuned.edwards;

import org.tercet.tuned.field.Words;

/**
 * A scalar k as numerator/denominator mod 8L, the order of the whole curve. Both are signed {@link Words}, usually of
 * about 128 bits. The denominator is odd and far below L, so multiplying by it sends no point to the identity.
 */
final class Fraction {
    private static final long[] CURVE_ORDER =
            Words.ofVarTime(Scalars25519.ORDER.value().shiftLeft(3), Scalars25519.ORDER.length());
    private static final double SHORT_ENOUGH = 0x1p128;
    private static final double WORD = 1L << Words.BITS;

    final long[] numerator;
    final long[] denominator;

    private Fraction(long[] numerator, long[] denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /**
     * Runs Euclid's algorithm on 8L and k, with the nearest quotients, and stops half way. Every step keeps
     * numerator ≡ k·denominator exactly, so a quotient that was rounded wrongly costs only time.
     */
    static Fraction ofVarTime(long[] k) {
        Fraction previous = new Fraction(CURVE_ORDER.clone(), new long[k.length]);
        Fraction current = new Fraction(k.clone(), new long[k.length]);
        current.denominator[0] = 1;
        double dividend = estimate(previous.numerator);
        double divisor = estimate(current.numerator);
        // A quotient beyond a word comes about once in ten million scalars, and leaves a longer numerator.
        while (Math.abs(divisor) > SHORT_ENOUGH && Math.abs(dividend) < WORD * Math.abs(divisor)) {
            long quotient = (long) Math.rint(dividend / divisor);
            Fraction next = previous;
            Words.addMultiple(next.numerator, current.numerator, -quotient);
            Words.addMultiple(next.denominator, current.denominator, -quotient);
            previous = current;
            current = next;
            dividend = divisor;
            divisor = estimate(next.numerator);
        }
        // Successive denominators have no common factor, so one of them is odd.
        return (current.denominator[0] & 1) == 1 ? current : previous;
    }

    /** Returns denominator·s mod L. */
    long[] denominatorTimes(long[] s) {
        long[] residue = denominator.clone();
        Scalars25519.ORDER.addMultiple(residue, -Words.signMask(residue));
        return Scalars25519.ORDER.multiply(residue, s);
    }

    /** Works from the top, where the words of a small negative number cancel exactly. */
    private static double estimate(long[] words) {
        int i = words.length - 1;
        long top = words[i];
        while (i > 0 && top == (int) top) {
            top = (top << Words.BITS) + words[--i];
        }
        return Math.scalb(i > 0 ? top * WORD + words[i - 1] : top * WORD, Words.BITS * (i - 1));
    }
}

package org.tercet.tuned.multiply;

import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.field.Words;

/** Signed digits of a scalar, least significant first. */
public final class Digits {
    private Digits() {}

    /** Returns k or k − n, whichever is odd. Either multiplies alike. */
    static long[] madeOdd(long[] k, Modulus n) {
        long[] odd = k.clone();
        n.addMultiple(odd, (k[0] & 1) - 1);
        return odd;
    }

    /**
     * Writes an odd k of either sign, with |k| &lt; 2^bits, in base 2^width with odd digits below the base in size
     * (Joye and Tunstall, "Exponent recoding and regular exponentiation algorithms"). No digit is zero, so every window
     * does the same work and no sum starts from the identity.
     */
    static int[] regular(long[] k, int bits, int width) {
        int[] digits = new int[count(bits, width)];
        // The bits that have been read and not used. The top word is signed, so shifting brings in the sign.
        long pending = 0;
        int pendingBits = 0;
        int used = 0;
        for (int i = 0; i < digits.length; i++) {
            if (pendingBits <= width && used < k.length) {
                pending += k[used++] << pendingBits;
                pendingBits += Words.BITS;
            }
            digits[i] = (((int) pending & ((2 << width) - 1)) | 1) - (1 << width);
            pending >>= width;
            pendingBits -= width;
        }
        // The top window's upper bit is the sign, which weighs −2^width.
        int top = digits.length - 1;
        digits[top] = ((digits[top] + (1 << width)) ^ (1 << width)) - (1 << width);
        return digits;
    }

    static int count(int bits, int width) {
        return (bits + width - 1) / width;
    }

    /** The windowed NAF of a k of either sign with |k| &lt; 2^bits: odd digits below 2^(width − 1), mostly zeros. */
    public static short[] nafVarTime(long[] k, int bits, int width) {
        short[] digits = new short[bits + 1];
        int carry = 0;
        int i = 0;
        while (i <= bits) {
            // A run of bits that equal the carry gives zeros and leaves the carry as it is.
            int zeros = Long.numberOfTrailingZeros((Words.bits(k, i, Words.BITS) ^ -carry) | 1L << Words.BITS);
            i += zeros;
            if (zeros < Words.BITS && i <= bits) {
                int window = (int) Words.bits(k, i, width) + carry;
                carry = window >> (width - 1);
                digits[i] = (short) (window - (carry << width));
                i += width;
            }
        }
        return digits;
    }
}

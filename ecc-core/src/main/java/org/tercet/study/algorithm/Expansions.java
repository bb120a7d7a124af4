package org.tercet.study.algorithm;

import java.math.BigInteger;
import java.util.Arrays;

/** Base-2 expansions of a non-negative scalar, least significant digit first, with no leading zero. */
public final class Expansions {
    private Expansions() {}

    public static int[] binary(BigInteger k) {
        int[] digits = new int[k.bitLength()];
        Arrays.setAll(digits, i -> k.testBit(i) ? 1 : 0);
        return digits;
    }

    /** The non-adjacent form: digits of 0 and ±1, of which a third are non-zero on average. */
    public static int[] naf(BigInteger k) {
        return windowedNaf(k, 2);
    }

    /** Each digit is zero, or odd and below 2^(width − 1) in size. Of any width in a row, at most one is not zero. */
    public static int[] windowedNaf(BigInteger k, int width) {
        int[] digits = new int[k.bitLength() + 1];
        int length = 0;
        int position = 0;
        BigInteger rest = k;
        while (rest.signum() > 0) {
            int zeros = rest.getLowestSetBit();
            rest = rest.shiftRight(zeros);
            position += zeros;
            int digit = rest.intValue() << (Integer.SIZE - width) >> (Integer.SIZE - width);
            digits[position] = digit;
            length = position + 1;
            rest = rest.subtract(BigInteger.valueOf(digit));
        }
        return Arrays.copyOf(digits, length);
    }
}

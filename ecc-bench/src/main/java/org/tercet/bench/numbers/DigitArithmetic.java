package org.tercet.bench.numbers;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Schoolbook arithmetic on natural numbers held as one byte for each digit, lowest first, with no leading zero. Radix
 * 10 gives the paper's character arrays, and radix 2 its bit arrays.
 */
record DigitArithmetic(int radix) {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Division(byte[] quotient, byte[] remainder) {}

    byte[] fromBigInteger(BigInteger value) {
        String text = value.toString(radix);
        byte[] digits = new byte[text.length()];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) (text.charAt(digits.length - 1 - i) - '0');
        }
        return trim(digits);
    }

    BigInteger toBigInteger(byte[] digits) {
        StringBuilder text = new StringBuilder("0");
        for (int i = digits.length - 1; i >= 0; i--) {
            text.append(digits[i]);
        }
        return new BigInteger(text.toString(), radix);
    }

    boolean isAtLeast(byte[] a, byte[] b) {
        return a.length > b.length || fits(a, b, 0);
    }

    byte[] add(byte[] a, byte[] b) {
        byte[] sum = new byte[Math.max(a.length, b.length) + 1];
        int carry = 0;
        for (int i = 0; i < sum.length; i++) {
            int column = digit(a, i) + digit(b, i) + carry;
            carry = column >= radix ? 1 : 0;
            sum[i] = (byte) (column - carry * radix);
        }
        return trim(sum);
    }

    /** Needs a ≥ b. */
    byte[] subtract(byte[] a, byte[] b) {
        byte[] difference = a.clone();
        subtractInPlace(difference, b, 0);
        return trim(difference);
    }

    byte[] multiply(byte[] a, byte[] b) {
        int[] columns = new int[a.length + b.length];
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < b.length; j++) {
                columns[i + j] += a[i] * b[j];
            }
        }
        byte[] product = new byte[columns.length];
        int carry = 0;
        for (int i = 0; i < columns.length; i++) {
            carry += columns[i];
            product[i] = (byte) (carry % radix);
            carry /= radix;
        }
        return trim(product);
    }

    /** Long division, which finds each digit of the quotient by subtracting. Needs b > 0. */
    Division divide(byte[] a, byte[] b) {
        byte[] remainder = a.clone();
        byte[] quotient = new byte[Math.max(0, a.length - b.length + 1)];
        for (int place = quotient.length - 1; place >= 0; place--) {
            while (fits(remainder, b, place)) {
                subtractInPlace(remainder, b, place);
                quotient[place]++;
            }
        }
        return new Division(trim(quotient), trim(remainder));
    }

    /** Whether b, moved up to {@code place}, fits into a, which reaches at most one digit higher. */
    private static boolean fits(byte[] a, byte[] b, int place) {
        for (int i = b.length; i >= 0; i--) {
            int difference = digit(a, place + i) - digit(b, i);
            if (difference != 0) {
                return difference > 0;
            }
        }
        return true;
    }

    private void subtractInPlace(byte[] a, byte[] b, int place) {
        int borrow = 0;
        for (int i = 0; i < b.length || borrow != 0; i++) {
            int column = a[place + i] - digit(b, i) - borrow;
            borrow = column >>> 31;
            a[place + i] = (byte) (column + borrow * radix);
        }
    }

    private static int digit(byte[] digits, int place) {
        return place < digits.length ? digits[place] : 0;
    }

    private static byte[] trim(byte[] digits) {
        int length = digits.length;
        while (length > 0 && digits[length - 1] == 0) {
            length--;
        }
        return length == digits.length ? digits : Arrays.copyOf(digits, length);
    }
}

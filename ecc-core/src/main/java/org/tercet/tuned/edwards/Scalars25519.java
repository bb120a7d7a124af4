package org.tercet.tuned.edwards;

import java.math.BigInteger;
import java.util.Arrays;
import org.tercet.number.Octets;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.field.Words;

/** Integers mod L, the prime order of the base point, as {@link Words}. No branch or index depends on a value. */
public final class Scalars25519 {
    static final int BITS = 253;
    static final Modulus ORDER =
            new Modulus(new BigInteger("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed", 16));

    private Scalars25519() {}

    /** Returns the first 32 bytes as a multiple of 8 from 2^254 to 2^255, the form of both kinds of secret. */
    public static byte[] clamped(byte[] secret) {
        byte[] k = Arrays.copyOf(secret, Field25519.BYTES);
        k[0] &= (byte) 0xf8;
        k[k.length - 1] = (byte) ((k[k.length - 1] & 0x7f) | 0x40);
        return k;
    }

    /** Returns a number of any length, mod L. */
    public static long[] reduce(byte[] number) {
        byte[] bigEndian = Octets.reversed(number);
        long[] words = ORDER.reduce(bigEndian);
        Arrays.fill(bigEndian, (byte) 0);
        return words;
    }

    /** Tells whether a number of 32 bytes is below L. */
    public static boolean isReduced(byte[] number) {
        return ORDER.reducedMask(ORDER.read(Octets.reversed(number), 0)) != 0;
    }

    /** Writes k in base 2^width, with digits from −2^(width − 1) up. They must span two bits more than |k| has. */
    static int[] digits(long[] k, int width, int count) {
        int[] digits = new int[count];
        int carry = 0;
        for (int i = 0; i < count; i++) {
            int window = (int) Words.bits(k, width * i, width) + carry;
            carry = (window + (1 << (width - 1))) >> width;
            digits[i] = window - (carry << width);
        }
        return digits;
    }

    /** Returns a·b + c in 32 bytes. */
    public static byte[] multiplyAdd(long[] a, long[] b, long[] c) {
        long[] sum = ORDER.multiply(a, b);
        ORDER.add(sum, sum, c);
        byte[] bigEndian = new byte[Field25519.BYTES];
        Words.write(sum, bigEndian, 0, bigEndian.length);
        return Octets.reversed(bigEndian);
    }
}

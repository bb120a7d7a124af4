package org.tercet.tuned.edwards;

import java.math.BigInteger;
import org.tercet.number.Octets;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LimbField;

/** The field of 2^255 − 19, which 3dik-255 has too, with the encoding of RFC 7748 and RFC 8032. */
final class Field25519 {
    static final int BYTES = 32;
    static final BigInteger P = BigInteger.ONE.shiftLeft(255).subtract(BigInteger.valueOf(19));
    static final FusedField FIELD = LimbField.generated(P).orElseThrow();

    private Field25519() {}

    static long[] constant(String hex) {
        return FIELD.elementVarTime(new BigInteger(hex, 16));
    }

    /** Reads the low 255 bits, mod p. */
    static long[] decode(byte[] bytes) {
        byte[] bigEndian = Octets.reversed(bytes);
        bigEndian[0] &= 0x7f;
        return FIELD.fromWords(FIELD.modulus().reduce(bigEndian));
    }

    static byte[] encode(long[] a) {
        byte[] bigEndian = new byte[BYTES];
        FIELD.encode(a, bigEndian, 0);
        return Octets.reversed(bigEndian);
    }

    /** Returns the low bit of the value from 0 to p − 1, which RFC 8032 calls its sign. */
    static int sign(long[] a) {
        return encode(a)[0] & 1;
    }

    static long[] product(long[] a, long[] b) {
        long[] product = FIELD.element();
        FIELD.multiply(product, a, b);
        return product;
    }

    /** Returns the same field. Until lanes run, the JIT sees a constant here, which makes verifying some 3% faster. */
    @SuppressWarnings("ReferenceEquality") // There is one scalar field.
    static FusedField constantIfScalar(FusedField field) {
        return field == FIELD ? FIELD : field;
    }

    /** Returns a^((p − 5)/8), that is a^(2^252 − 3). Each onesN is a to the power of N ones in binary. */
    static long[] rootPower(FusedField field, long[] a) {
        long[] ones2 = shiftedTimes(field, a, 1, a);
        long[] ones4 = shiftedTimes(field, ones2, 2, ones2);
        long[] ones5 = shiftedTimes(field, ones4, 1, a);
        long[] ones10 = shiftedTimes(field, ones5, 5, ones5);
        long[] ones20 = shiftedTimes(field, ones10, 10, ones10);
        long[] ones40 = shiftedTimes(field, ones20, 20, ones20);
        long[] ones50 = shiftedTimes(field, ones40, 10, ones10);
        long[] ones100 = shiftedTimes(field, ones50, 50, ones50);
        long[] ones200 = shiftedTimes(field, ones100, 100, ones100);
        long[] ones250 = shiftedTimes(field, ones200, 50, ones50);
        return shiftedTimes(field, ones250, 2, a);
    }

    /** Returns a^(2^squarings)·b. */
    private static long[] shiftedTimes(FusedField anyField, long[] a, int squarings, long[] b) {
        FusedField field = constantIfScalar(anyField);
        long[] power = a.clone();
        for (int i = 0; i < squarings; i++) {
            field.square(power, power);
        }
        field.multiply(power, power, b);
        return power;
    }
}

package org.tercet.scheme;

import java.nio.charset.StandardCharsets;

/** Byte strings as the specifications write them. */
final class Bytes {
    static final byte[] EMPTY = {};

    private Bytes() {}

    static byte[] concat(byte[]... parts) {
        int length = 0;
        for (byte[] part : parts) {
            length = Math.addExact(length, part.length);
        }
        byte[] whole = new byte[length];
        int offset = 0;
        for (byte[] part : parts) {
            System.arraycopy(part, 0, whole, offset, part.length);
            offset += part.length;
        }
        return whole;
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    static byte[] uint16(int value) {
        return new byte[] {(byte) (value >>> 8), (byte) value};
    }

    /**
     * Returns the number in the first {@code bits} bits, big-endian in just enough bytes for that many: bits2int of RFC
     * 6979. A shorter input keeps its value. Only the lengths choose branches.
     */
    static byte[] leftmostBits(byte[] input, int bits) {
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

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

    /** The compressed point of SEC 1 with this x, and a y whose lowest bit is given. */
    static byte[] compressedPoint(byte[] x, int lowBitOfY) {
        return concat(new byte[] {(byte) (2 | lowBitOfY)}, x);
    }

    static byte[] uint16(int value) {
        return new byte[] {(byte) (value >>> 8), (byte) value};
    }
}

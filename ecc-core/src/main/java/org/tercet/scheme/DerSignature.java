package org.tercet.scheme;

import java.util.Arrays;

/**
 * {@code SEQUENCE { r INTEGER, s INTEGER }} in DER, between bytes and bytes.
 *
 * <p>A general ASN.1 parser would go through {@code BigInteger} and accept BER. Signatures are public, so branches here
 * may depend on them.
 */
final class DerSignature {
    private static final byte SEQUENCE = 0x30;
    private static final byte INTEGER = 0x02;
    private static final int LONG_FORM = 0x80;

    private final byte[] der;
    private int position;

    private DerSignature(byte[] der) {
        this.der = der;
    }

    /** Encodes two unsigned big-endian numbers. */
    static byte[] encode(byte[] r, byte[] s) {
        int rLength = contentLength(r);
        int sLength = contentLength(s);
        int bodyLength = headerLength(rLength) + rLength + headerLength(sLength) + sLength;
        DerSignature writer = new DerSignature(new byte[headerLength(bodyLength) + bodyLength]);
        writer.writeHeader(SEQUENCE, bodyLength);
        writer.writeInteger(r, rLength);
        writer.writeInteger(s, sLength);
        return writer.der;
    }

    /** Fills the zeroed arrays {@code r} and {@code s}; returns false unless both fit and the encoding is canonical. */
    static boolean decode(byte[] der, byte[] r, byte[] s) {
        DerSignature reader = new DerSignature(der);
        // Whatever the reader lets pass (other tags, padding, negatives, trailing bytes) does not encode back.
        return reader.readHeader() >= 0
                && reader.readInteger(r)
                && reader.readInteger(s)
                && Arrays.equals(der, encode(r, s));
    }

    private static int contentLength(byte[] number) {
        int first = 0;
        while (first < number.length - 1 && number[first] == 0) {
            first++;
        }
        int signByte = number[first] < 0 ? 1 : 0;
        return number.length - first + signByte;
    }

    private static int headerLength(int contentLength) {
        if (contentLength < LONG_FORM) {
            return 2;
        }
        return contentLength < 0x100 ? 3 : 4;
    }

    private void writeHeader(byte tag, int contentLength) {
        der[position++] = tag;
        int lengthBytes = headerLength(contentLength) - 2;
        if (lengthBytes > 0) {
            der[position++] = (byte) (LONG_FORM | lengthBytes);
        }
        if (lengthBytes > 1) {
            der[position++] = (byte) (contentLength >>> 8);
        }
        der[position++] = (byte) contentLength;
    }

    private void writeInteger(byte[] number, int contentLength) {
        writeHeader(INTEGER, contentLength);
        position += contentLength;
        int count = Math.min(contentLength, number.length);
        System.arraycopy(number, number.length - count, der, position - count, count);
    }

    /** Skips a tag and returns the length after it, or -1 if the input does not hold that much. */
    private int readHeader() {
        if (der.length - position < 2) {
            return -1;
        }
        int length = der[position + 1] & 0xff;
        position += 2;
        if (length >= LONG_FORM) {
            int lengthBytes = length - LONG_FORM;
            if (lengthBytes > Math.min(2, der.length - position)) {
                return -1;
            }
            length = 0;
            for (int i = 0; i < lengthBytes; i++) {
                length = length << 8 | (der[position++] & 0xff);
            }
        }
        return length <= der.length - position ? length : -1;
    }

    private boolean readInteger(byte[] number) {
        int length = readHeader();
        if (length < 0) {
            return false;
        }
        position += length;
        int count = Math.min(length, number.length);
        System.arraycopy(der, position - count, number, number.length - count, count);
        return true;
    }
}

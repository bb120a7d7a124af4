package org.tercet.format.internal;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.tercet.InvalidInputException;

/** Reads the data types of RFC 4251, section 5. */
final class SshBuffer {
    private final ByteBuffer buffer;

    SshBuffer(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes);
    }

    long uint32() {
        require(Integer.BYTES);
        return Integer.toUnsignedLong(buffer.getInt());
    }

    byte[] bytes(long length) {
        require(length);
        byte[] bytes = new byte[(int) length];
        buffer.get(bytes);
        return bytes;
    }

    byte[] string() {
        return bytes(uint32());
    }

    BigInteger number() {
        return new BigInteger(1, string());
    }

    String name() {
        return new String(string(), StandardCharsets.ISO_8859_1);
    }

    private void require(long length) {
        if (length > buffer.remaining()) {
            throw new InvalidInputException("The OpenSSH key is damaged or truncated. Copy it again.");
        }
    }
}

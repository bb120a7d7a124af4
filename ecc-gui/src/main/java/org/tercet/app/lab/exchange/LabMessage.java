package org.tercet.app.lab.exchange;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.Experiment;

/**
 * What one Lab frame of the link holds. Big-endian: a version byte, a type byte, the exchange's 8-byte id, a 2-byte
 * count of parts, and each part behind its 2-byte length. The first ten bytes keep their meaning in every version.
 */
record LabMessage(Type type, long exchange, List<byte[]> parts) {
    static final int VERSION = 1;
    static final int MAX_PARTS = 2 * Experiment.MAX_PAIRS;

    private static final int HEADER_BYTES = 12;

    enum Type {
        PROPOSAL(1),
        AGREEMENT(2),
        PAYLOAD(3),
        RECEIPT(4),
        REFUSAL(5);

        private final int code;

        Type(int code) {
            this.code = code;
        }

        private static Type withCode(int code) {
            for (Type type : values()) {
                if (type.code == code) {
                    return type;
                }
            }
            throw malformed();
        }
    }

    /** A message of a version that this program does not speak. */
    static final class OtherVersionException extends Exception {
        final boolean proposal;
        final long exchange;

        private OtherVersionException(boolean proposal, long exchange) {
            this.proposal = proposal;
            this.exchange = exchange;
        }
    }

    byte[] encode() {
        ByteBuffer out = ByteBuffer.allocate(
                HEADER_BYTES + parts.stream().mapToInt(part -> 2 + part.length).sum());
        out.put((byte) VERSION).put((byte) type.code).putLong(exchange);
        out.putShort((short) parts.size());
        parts.forEach(part -> out.putShort((short) part.length).put(part));
        return out.array();
    }

    /** Throws {@link InvalidInputException} unless the bytes are exactly one message. */
    static LabMessage decode(byte[] bytes) throws OtherVersionException {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            int version = in.get();
            int type = in.get();
            long exchange = in.getLong();
            if (version != VERSION) {
                throw new OtherVersionException(type == Type.PROPOSAL.code, exchange);
            }
            int count = in.getChar();
            if (count > MAX_PARTS) {
                throw malformed();
            }
            List<byte[]> parts = new ArrayList<>();
            while (parts.size() < count) {
                byte[] part = new byte[in.getChar()];
                in.get(part);
                parts.add(part);
            }
            if (in.hasRemaining()) {
                throw malformed();
            }
            return new LabMessage(Type.withCode(type), exchange, parts);
        } catch (BufferUnderflowException e) {
            throw malformed();
        }
    }

    static InvalidInputException malformed() {
        return new InvalidInputException("The peer sent a malformed Lab message.");
    }
}

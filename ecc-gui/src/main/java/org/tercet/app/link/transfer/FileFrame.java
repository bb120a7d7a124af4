package org.tercet.app.link.transfer;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Message;

/** A frame about a transfer: a type byte, an id, a number if the type has one, then a body. */
public final class FileFrame implements Message {
    /** The most that one frame carries of a file. */
    public static final int MAX_BODY_BYTES = 32 * 1024;

    public static final int MAX_NAME_BYTES = 1024;

    private static final int ID_BYTES = 16;
    private static final UUID NO_ID = new UUID(0, 0);
    private static final byte[] NO_BODY = {};

    /** The frame types, each with its code and layout. */
    public enum Type {
        FILE_ACCEPT(23, ID_BYTES, 0, 0),
        FILE_CHUNK(24, ID_BYTES, 0, MAX_BODY_BYTES),
        FILE_END(25, ID_BYTES, 0, 0),
        FILE_RECEIPT(26, ID_BYTES, 0, 0),
        /** The number is a {@link StopReason}. */
        FILE_STOP(27, ID_BYTES, 1, 0),
        /** An {@link Offer}. */
        OFFER(31, ID_BYTES, 8, 8 + 19 + MAX_NAME_BYTES),
        /** Accepts an OFFER. The number is the length of the receiver's draft, and the body its SHA-256. */
        FILE_RESUME(32, ID_BYTES, 8, 32),
        /** Answers FILE_RESUME. The number is where the data starts: the draft's length, or 0. */
        FILE_FROM(33, ID_BYTES, 8, 0),
        /** The {@link Renames} of an OFFER, just before its receipt. */
        FILE_RENAMED(34, ID_BYTES, 4, MAX_BODY_BYTES);

        private final int code;
        private final int idBytes;
        private final int numberBytes;
        private final int maxBodyBytes;

        Type(int code, int idBytes, int numberBytes, int maxBodyBytes) {
            this.code = code;
            this.idBytes = idBytes;
            this.numberBytes = numberBytes;
            this.maxBodyBytes = maxBodyBytes;
        }

        private int headerBytes() {
            return 1 + idBytes + numberBytes;
        }

        private static Type withCode(int code) {
            for (Type type : values()) {
                if (type.code == code) {
                    return type;
                }
            }
            throw new InvalidInputException("a frame has the unknown type " + code);
        }
    }

    private final Type type;
    private final UUID id;
    private final long number;
    private final byte[] body;

    private FileFrame(Type type, UUID id, long number, byte[] body) {
        this.type = type;
        this.id = id;
        this.number = number;
        this.body = body;
    }

    public static FileFrame of(Type type, UUID id) {
        return new FileFrame(type, id, 0, NO_BODY);
    }

    public FileFrame withNumber(long value) {
        return new FileFrame(type, id, value, body);
    }

    /** Shares the array with the caller, as {@link #body()} does: frames carry bulk data. */
    public FileFrame withBody(byte[] bytes) {
        if (bytes.length > type.maxBodyBytes) {
            throw new IllegalArgumentException(type + " cannot carry " + bytes.length + " bytes");
        }
        return new FileFrame(type, id, number, bytes);
    }

    /** Reads a frame, or throws {@link InvalidInputException}. */
    public static FileFrame decode(byte[] bytes) {
        if (bytes.length == 0) {
            throw new InvalidInputException("a frame is empty");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Type type = Type.withCode(Byte.toUnsignedInt(in.get()));
        int bodyBytes = bytes.length - type.headerBytes();
        int leastBodyBytes = type == Type.FILE_RESUME ? type.maxBodyBytes : 0;
        if (bodyBytes < leastBodyBytes || bodyBytes > type.maxBodyBytes) {
            throw new InvalidInputException("a " + type + " frame cannot be " + bytes.length + " bytes long");
        }
        UUID id = type.idBytes == 0 ? NO_ID : new UUID(in.getLong(), in.getLong());
        long number = 0;
        for (int i = 0; i < type.numberBytes; i++) {
            number = (number << Byte.SIZE) | Byte.toUnsignedLong(in.get());
        }
        if (number == 0 && type == Type.FILE_RESUME) {
            throw new InvalidInputException("an empty draft cannot be resumed");
        }
        if (number < 0) {
            throw new InvalidInputException("a " + type + " frame holds a number above 2^63 - 1");
        }
        return new FileFrame(type, id, number, Arrays.copyOfRange(bytes, in.position(), bytes.length));
    }

    @Override
    public byte[] encode() {
        ByteBuffer out = ByteBuffer.allocate(type.headerBytes() + body.length).put((byte) type.code);
        if (type.idBytes > 0) {
            out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
        }
        for (int i = type.numberBytes - 1; i >= 0; i--) {
            out.put((byte) (number >>> (i * Byte.SIZE)));
        }
        return out.put(body).array();
    }

    public Type type() {
        return type;
    }

    public UUID id() {
        return id;
    }

    public long number() {
        return number;
    }

    public byte[] body() {
        return body;
    }

    @Override
    public String toString() {
        return type + " with " + body.length + " bytes";
    }
}

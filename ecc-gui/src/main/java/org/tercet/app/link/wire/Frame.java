package org.tercet.app.link.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import org.tercet.InvalidInputException;

/** A frame of the link itself: a type byte, an id and a number if the type has them, then a body. */
public final class Frame implements Message {
    /** The most that one frame carries of a text or a Lab message. */
    public static final int MAX_BODY_BYTES = 32 * 1024;

    private static final int FIRST_TRANSFER_CODE = 16;
    private static final int ID_BYTES = 16;
    private static final UUID NO_ID = new UUID(0, 0);
    private static final byte[] NO_BODY = {};

    /** The frame types, each with its code and layout. */
    public enum Type {
        KEEP_ALIVE(0, 0, 0, 0),
        /** The sender trusts the peer's key. The number is its listening port, or 0. */
        ACCEPT(1, 0, 2, 0),
        /** The last frame. The number is a {@link CloseReason}. */
        CLOSE(2, 0, 1, 0),
        /** A leading piece of the text or Lab message that follows at once. */
        PART(3, 0, 0, MAX_BODY_BYTES),
        TEXT(4, ID_BYTES, 0, MAX_BODY_BYTES),
        /** The text or Lab message is stored. */
        RECEIPT(5, ID_BYTES, 0, 0),
        /** The text is not stored yet, and the receiver goes on trying. The number says why. */
        DELAYED(6, ID_BYTES, 1, 0),
        LAB(7, ID_BYTES, 0, MAX_BODY_BYTES),
        /** The body is a CPace share. */
        PAIR_SHARE(8, 0, 0, 65),
        /** The body is a CPace confirmation tag, then the name that the sender suggests for itself. */
        PAIR_PROOF(9, 0, 0, 32 + 255);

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

    private Frame(Type type, UUID id, long number, byte[] body) {
        this.type = type;
        this.id = id;
        this.number = number;
        this.body = body;
    }

    public static Frame of(Type type) {
        return of(type, NO_ID);
    }

    public static Frame of(Type type, UUID id) {
        return new Frame(type, id, 0, NO_BODY);
    }

    public Frame withNumber(long value) {
        return new Frame(type, id, value, body);
    }

    /** Shares the array with the caller, as {@link #body()} does. */
    public Frame withBody(byte[] bytes) {
        if (bytes.length > type.maxBodyBytes) {
            throw new IllegalArgumentException(type + " cannot carry " + bytes.length + " bytes");
        }
        return new Frame(type, id, number, bytes);
    }

    /** Whether the bytes are a frame about files, which the link passes on unread. */
    public static boolean isTransfer(byte[] bytes) {
        return bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= FIRST_TRANSFER_CODE;
    }

    /** Reads a frame, or throws {@link InvalidInputException}. */
    public static Frame decode(byte[] bytes) {
        if (bytes.length == 0) {
            throw new InvalidInputException("a frame is empty");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Type type = Type.withCode(Byte.toUnsignedInt(in.get()));
        int bodyBytes = bytes.length - type.headerBytes();
        int leastBodyBytes = type == Type.PAIR_SHARE ? type.maxBodyBytes : 0;
        if (bodyBytes < leastBodyBytes || bodyBytes > type.maxBodyBytes) {
            throw new InvalidInputException("a " + type + " frame cannot be " + bytes.length + " bytes long");
        }
        UUID id = type.idBytes == 0 ? NO_ID : new UUID(in.getLong(), in.getLong());
        long number = 0;
        for (int i = 0; i < type.numberBytes; i++) {
            number = (number << Byte.SIZE) | Byte.toUnsignedLong(in.get());
        }
        return new Frame(type, id, number, Arrays.copyOfRange(bytes, in.position(), bytes.length));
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

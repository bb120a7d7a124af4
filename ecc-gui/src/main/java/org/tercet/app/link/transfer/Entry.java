package org.tercet.app.link.transfer;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Utf8;

/**
 * What precedes a file's bytes, or opens or ends a folder, in the data of an {@link Offer}.
 *
 * @param modified in milliseconds since 1970, or {@link #NO_DATE}
 * @param name one part of a path, as the sender spells it
 */
public record Entry(Entry.Kind kind, long modified, long size, String name) {
    public static final long NO_DATE = Long.MIN_VALUE;
    public static final Entry END = new Entry(Kind.END, 0, 0, "");

    private static final int HEAD_BYTES = 1 + Long.BYTES + Long.BYTES + Short.BYTES;

    public static final int MAX_BYTES = HEAD_BYTES + FileFrame.MAX_NAME_BYTES;

    /** What an entry stands for. */
    public enum Kind {
        /** The end of the folder that was opened last. */
        END(0),
        FILE(1),
        EXECUTABLE(2),
        FOLDER(3);

        private final int code;

        Kind(int code) {
            this.code = code;
        }

        byte code() {
            return (byte) code;
        }

        static Kind withCode(byte code) {
            for (Kind kind : values()) {
                if (kind.code == code) {
                    return kind;
                }
            }
            throw new InvalidInputException("an entry is of an unknown kind");
        }

        public boolean isFile() {
            return this == FILE || this == EXECUTABLE;
        }
    }

    /** How many bytes to have before asking again. The entry is whole when that is the length given. */
    public static int bytesNeeded(byte[] start, int length) {
        if (length == 0 || Kind.withCode(start[0]) == Kind.END) {
            return 1;
        }
        if (length < HEAD_BYTES) {
            return HEAD_BYTES;
        }
        int nameBytes = Short.toUnsignedInt(ByteBuffer.wrap(start).getShort(HEAD_BYTES - Short.BYTES));
        if (nameBytes > FileFrame.MAX_NAME_BYTES) {
            throw new InvalidInputException("a name is longer than " + FileFrame.MAX_NAME_BYTES + " bytes");
        }
        return HEAD_BYTES + nameBytes;
    }

    /** Reads the whole entry at the start of the array, or throws {@link InvalidInputException}. */
    public static Entry decode(byte[] bytes, int length) {
        if (bytesNeeded(bytes, length) != length) {
            throw new InvalidInputException("an entry has the wrong length");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Kind kind = Kind.withCode(in.get());
        if (kind == Kind.END) {
            return END;
        }
        long modified = in.getLong();
        long size = in.getLong();
        if (size < 0 || (kind == Kind.FOLDER && size != 0)) {
            throw new InvalidInputException("an entry has an impossible size");
        }
        return new Entry(kind, modified, size, Utf8.decode(Arrays.copyOfRange(bytes, HEAD_BYTES, length)));
    }

    public byte[] encode() {
        if (kind == Kind.END) {
            return new byte[] {kind.code()};
        }
        byte[] nameBytes = name.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(HEAD_BYTES + nameBytes.length)
                .put(kind.code())
                .putLong(modified)
                .putLong(size)
                .putShort((short) nameBytes.length)
                .put(nameBytes)
                .array();
    }
}

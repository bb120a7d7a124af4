package org.tercet.app.link.transfer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Message;
import org.tercet.app.link.wire.Utf8;

/** A frame about a transfer: a type byte, the transfer's id, then the type's fields. */
public final class FileFrame implements Message {
    /** The most that one frame carries of a transfer's data. */
    public static final int MAX_DATA_BYTES = 63 * 1024;

    static final int HEAD_BYTES = 17;

    /** In FILE_ACCEPT: the receiver has files from an earlier attempt. */
    static final int HAS_DRAFT = 1;

    /** In FILE_ACCEPT: the receiver cannot make symbolic links. */
    static final int NO_LINKS = 2;

    private static final int FIRST_CODE = 16;
    private static final Type[] TYPES = Type.values();

    private final byte[] bytes;

    /** The frame types, in the order of their codes. */
    public enum Type {
        FILE_OFFER,
        FILE_ACCEPT,
        FILE_CREDIT,
        FILE_DATA,
        FILE_HAVE,
        FILE_RECEIPT,
        FILE_STOP,
        FILE_WITHDRAW
    }

    /** Writes fields. */
    public interface Writer {
        void write(DataOutputStream out) throws IOException;
    }

    /** Reads fields. */
    interface Reader<T> {
        T read(DataInputStream in) throws IOException;
    }

    private FileFrame(byte[] bytes) {
        this.bytes = bytes;
    }

    public static FileFrame of(Type type, UUID id, Writer fields) {
        byte[] body = bytesOf(fields);
        return of(type, id, body, body.length);
    }

    @SuppressWarnings("EnumOrdinal")
    static FileFrame of(Type type, UUID id, byte[] body, int length) {
        return new FileFrame(ByteBuffer.allocate(HEAD_BYTES + length)
                .put((byte) (FIRST_CODE + type.ordinal()))
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits())
                .put(body, 0, length)
                .array());
    }

    /** Checks the type and the id, or throws {@link InvalidInputException}. The array is shared. */
    public static FileFrame decode(byte[] bytes) {
        if (bytes.length < HEAD_BYTES || bytes[0] < FIRST_CODE || bytes[0] >= FIRST_CODE + TYPES.length) {
            throw new InvalidInputException("a frame is cut short, or of an unknown type");
        }
        return new FileFrame(bytes);
    }

    @Override
    public byte[] encode() {
        return bytes;
    }

    public Type type() {
        return TYPES[bytes[0] - FIRST_CODE];
    }

    public UUID id() {
        ByteBuffer id = ByteBuffer.wrap(bytes, 1, HEAD_BYTES - 1);
        return new UUID(id.getLong(), id.getLong());
    }

    ByteBuffer body() {
        return ByteBuffer.wrap(bytes, HEAD_BYTES, bytes.length - HEAD_BYTES);
    }

    /** Throws {@link InvalidInputException} unless the reader takes exactly the frame's fields. */
    <T> T read(Reader<T> reader) {
        var in = new DataInputStream(new ByteArrayInputStream(bytes, HEAD_BYTES, bytes.length - HEAD_BYTES));
        try {
            T fields = reader.read(in);
            if (in.available() > 0) {
                throw new InvalidInputException("a " + type() + " frame is too long");
            }
            return fields;
        } catch (IOException end) {
            throw new InvalidInputException("a " + type() + " frame is cut short", end);
        }
    }

    InvalidInputException outOfTurn() {
        return new InvalidInputException("a " + type() + " frame came that was not asked for");
    }

    static byte[] bytesOf(Writer fields) {
        var bytes = new ByteArrayOutputStream();
        try {
            fields.write(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void writeId(DataOutputStream out, UUID id) throws IOException {
        out.writeLong(id.getMostSignificantBits());
        out.writeLong(id.getLeastSignificantBits());
    }

    static UUID readId(DataInputStream in) throws IOException {
        return new UUID(in.readLong(), in.readLong());
    }

    /** A string is a length of two bytes, then UTF-8. */
    static void writeString(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Character.MAX_VALUE) {
            throw new InvalidInputException("a path is too long");
        }
        out.writeShort(bytes.length);
        out.write(bytes);
    }

    static String readString(DataInputStream in) throws IOException {
        return readString(in, Character.MAX_VALUE);
    }

    static String readString(DataInputStream in, int maxBytes) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        if (bytes.length > maxBytes) {
            throw new InvalidInputException("a name is longer than " + maxBytes + " bytes");
        }
        in.readFully(bytes);
        return Utf8.decode(bytes);
    }

    static long readSize(DataInputStream in) throws IOException {
        long size = in.readLong();
        if (size < 0) {
            throw new InvalidInputException("a size is above 2^63 - 1");
        }
        return size;
    }
}

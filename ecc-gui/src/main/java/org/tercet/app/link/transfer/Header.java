package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.tercet.InvalidInputException;

/**
 * Describes a file, a folder or a link in a transfer's data.
 *
 * @param name one part of a path, as the sender spells it
 * @param modified in milliseconds since 1970, or {@link #NO_DATE}
 * @param size 0 unless it is a file
 * @param target empty unless it is a link
 */
record Header(Header.Kind kind, String name, long modified, long size, String target) {
    static final long NO_DATE = Long.MIN_VALUE;
    static final int MAX_NAME_BYTES = 1024;
    static final int MAX_TARGET_BYTES = 4096;
    static final Header END = new Header(Kind.END, "", NO_DATE, 0, "");

    /** The records of the data, in the order of their codes. */
    enum Kind {
        /** Ends the folder that was opened last. */
        END,
        FILE,
        EXECUTABLE,
        FOLDER,
        LINK,
        /** Asks what the draft holds of some files. */
        QUERY,
        /** The last record. */
        FINISH;

        private static final Kind[] ALL = values();

        static Kind read(DataInputStream in) throws IOException {
            int code = in.readUnsignedByte();
            if (code >= ALL.length) {
                throw new InvalidInputException("a record is of an unknown kind");
            }
            return ALL[code];
        }

        @SuppressWarnings("EnumOrdinal")
        void write(DataOutputStream out) throws IOException {
            out.write(ordinal());
        }

        boolean isFile() {
            return this == FILE || this == EXECUTABLE;
        }
    }

    /** Reads the fields that follow the kind. */
    static Header read(Kind kind, DataInputStream in) throws IOException {
        if (kind == Kind.END) {
            return END;
        }
        String name = FileFrame.readString(in, MAX_NAME_BYTES);
        if (kind == Kind.LINK) {
            return new Header(kind, name, NO_DATE, 0, FileFrame.readString(in, MAX_TARGET_BYTES));
        }
        return new Header(kind, name, in.readLong(), kind.isFile() ? FileFrame.readSize(in) : 0, "");
    }

    void write(DataOutputStream out) throws IOException {
        kind.write(out);
        if (kind != Kind.END) {
            FileFrame.writeString(out, name);
        }
        if (kind == Kind.LINK) {
            FileFrame.writeString(out, target);
        } else if (kind != Kind.END) {
            out.writeLong(modified);
        }
        if (kind.isFile()) {
            out.writeLong(size);
        }
    }
}

package org.tercet.app.link.transfer;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.tercet.InvalidInputException;

/** The entries of a folder's draft, each with the number that made its name free. With the files, they give the data back. */
final class Journal {
    static final String NAME = "journal";

    private static final byte[] FIRST_LINE = "tercet-draft v1\n".getBytes(StandardCharsets.US_ASCII);

    private final FileChannel file;

    /** Sees each entry with its place. For the end of a folder, that is the folder. */
    interface Visitor {
        void visit(Entry entry, Path path) throws IOException;
    }

    Journal(FileChannel file) {
        this.file = file;
    }

    void clear() throws IOException {
        file.truncate(0);
        OwnFiles.write(file, ByteBuffer.wrap(FIRST_LINE));
    }

    void add(Entry entry, int number) throws IOException {
        byte[] bytes = entry.encode();
        OwnFiles.write(
                file,
                ByteBuffer.allocate(bytes.length + Integer.BYTES)
                        .put(bytes)
                        .putInt(number)
                        .flip());
    }

    /** Reads from the start. Damage gives an {@link IOException} or an {@link InvalidInputException}. */
    void replay(Place place, Visitor visitor) throws IOException {
        // Closing the stream would close the file.
        var in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
        if (!Arrays.equals(in.readNBytes(FIRST_LINE.length), FIRST_LINE)) {
            throw new IOException("the journal is of another version");
        }
        byte[] bytes = new byte[Entry.MAX_BYTES];
        while (in.read(bytes, 0, 1) > 0) {
            int length = 1;
            for (int needed = Entry.bytesNeeded(bytes, length);
                    needed > length;
                    needed = Entry.bytesNeeded(bytes, length)) {
                in.readFully(bytes, length, needed - length);
                length = needed;
            }
            Entry entry = Entry.decode(bytes, length);
            visitor.visit(entry, place.pass(entry, in.readInt()));
        }
    }
}

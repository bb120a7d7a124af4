package org.tercet.app.link.transfer;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Work that one attempt leaves until its end. It is kept in a file, since there may be a million records. */
final class Journal implements Closeable {
    private final Path file;
    private @Nullable DataOutputStream out;
    private int records;

    /** Reads one record, and acts on it. */
    interface Visitor {
        void visit(DataInputStream in) throws IOException;
    }

    Journal(Path file) {
        this.file = file;
    }

    void add(FileFrame.Writer record) throws IOException {
        if (out == null) {
            out = new DataOutputStream(
                    new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)));
        }
        record.write(out);
        records++;
    }

    /** Nothing can be added afterwards. */
    void replay(Visitor visitor) throws IOException {
        close();
        if (records > 0) {
            try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
                for (int i = 0; i < records; i++) {
                    visitor.visit(in);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (out != null) {
            out.close();
        }
    }
}

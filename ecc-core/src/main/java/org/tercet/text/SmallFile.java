package org.tercet.text;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tercet.InvalidInputException;

/** The size limit on files that are read whole: keys, signatures and curves. */
public final class SmallFile {
    /** 1 MiB. */
    public static final int MAX_BYTES = 1 << 20;

    private SmallFile() {}

    /**
     * Reads a file, or a pipe, and stops at the limit.
     *
     * @param kind what it should be, such as "key file"
     */
    public static byte[] read(Path file, String kind) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a " + kind);
        }
        return checkSize(readStart(file), kind);
    }

    /** Reads all of a file or a pipe that is within the limit, and of any other one byte more than the limit. */
    public static byte[] readStart(Path file) throws IOException {
        return readStart(file, MAX_BYTES);
    }

    /** As {@link #readStart(Path)}, with another limit. */
    public static byte[] readStart(Path file, int limit) throws IOException {
        // The filter hides the file stream's own readNBytes, which on JDK 21 seeks, and so fails on a pipe.
        try (InputStream in = new FilterInputStream(Files.newInputStream(file)) {}) {
            return in.readNBytes(limit + 1);
        }
    }

    /** Returns {@code contents} if they are within the limit. */
    public static byte[] checkSize(byte[] contents, String kind) {
        if (contents.length > MAX_BYTES) {
            throw new InvalidInputException("This is too large for a " + kind + ": the limit is 1 MiB.");
        }
        return contents;
    }
}

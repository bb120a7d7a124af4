package org.tercet.app.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.tercet.InvalidInputException;
import org.tercet.text.SmallFile;

/** Reads keys, signatures and the like whole, within {@link SmallFile}'s limit. Errors name the file in any locale. */
public final class SmallFiles {
    private SmallFiles() {}

    /**
     * Reads up to 1 MiB.
     *
     * @param kind what the file should be, for the error message, such as "a key file"
     */
    public static byte[] read(Path file, String kind) throws IOException {
        return read(file, kind, SmallFile.MAX_BYTES);
    }

    /** Reads up to a limit, which is a whole number of MiB. */
    public static byte[] read(Path file, String kind, int limit) throws IOException {
        try {
            return withinLimit(SmallFile.readStart(file, limit), FileNames.display(file), kind, limit);
        } catch (IOException e) {
            throw Failures.cannotRead(file, e);
        }
    }

    /** Likewise of a stream, which is left open. */
    public static byte[] read(InputStream in, String name, String kind, int limit) throws IOException {
        try {
            return withinLimit(in.readNBytes(limit + 1), name, kind, limit);
        } catch (IOException e) {
            throw new IOException("Cannot read " + name + ": " + Failures.reason(e) + ".", e);
        }
    }

    private static byte[] withinLimit(byte[] content, String name, String kind, int limit) {
        if (content.length > limit) {
            throw new InvalidInputException(
                    name + " is too large for " + kind + ": the limit is " + (limit >> 20) + " MiB.");
        }
        return content;
    }
}

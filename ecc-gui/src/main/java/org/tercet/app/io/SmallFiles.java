package org.tercet.app.io;

import java.io.IOException;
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
        byte[] content;
        try {
            content = SmallFile.readStart(file);
        } catch (IOException e) {
            throw Failures.cannotRead(file, e);
        }
        if (content.length > SmallFile.MAX_BYTES) {
            throw new InvalidInputException(
                    FileNames.display(file) + " is too large for " + kind + ": the limit is 1 MiB.");
        }
        return content;
    }
}

package org.tercet.app.link;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;

/** A received file on its way to the disk. It gets a name only when whole, and only one that is free. */
final class Download {
    private final Path folder;
    private final String name;
    private final AtomicOutput output;

    private Download(Path folder, String name) throws IOException {
        this.folder = folder;
        this.name = name;
        this.output = createDraft();
    }

    /** The name must come from {@link SafeNames}. */
    static Download begin(Path folder, String name, long size) throws IOException {
        prepare(folder);
        // Some network file systems report no size at all.
        var disk = folder.toAbsolutePath().toFile();
        if (disk.getTotalSpace() > 0 && disk.getUsableSpace() < size) {
            throw new IOException("There is no room for " + size + " bytes in " + FileNames.display(folder) + ".");
        }
        return new Download(folder, name);
    }

    static void prepare(Path folder) throws IOException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
        } catch (IOException e) {
            throw Failures.cannotWrite(folder, e);
        }
    }

    void write(byte[] chunk) throws IOException {
        output.write(chunk);
    }

    Path commit() throws IOException {
        Path path = freePath();
        while (!output.commitAs(path)) {
            path = freePath();
        }
        return path;
    }

    /** Removes what was not committed. A draft that will not go stays hidden, under a name that nothing reads. */
    void discard() {
        Quietly.close(output);
    }

    private AtomicOutput createDraft() throws IOException {
        try {
            return AtomicOutput.createPrivate(freePath(), false);
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return createDraft();
        }
    }

    private Path freePath() {
        Path path = FileNames.resolve(folder, name);
        for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
            path = FileNames.resolve(folder, SafeNames.numbered(name, number));
        }
        return path;
    }
}

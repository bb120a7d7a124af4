package org.tercet.app.link.transfer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.tercet.app.io.Quietly;

/** The sole use of a draft, against other transfers and other processes. It is a lock on one file of the draft. */
final class Claim implements Closeable {
    /** A file lock belongs to the whole process, and closing any channel to the file drops it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path draft;
    private final FileChannel file;
    private boolean closed;

    private Claim(Path draft, FileChannel file) {
        this.draft = draft;
        this.file = file;
    }

    /** Claims a draft, which is made if need be. Empty if it is in use. The path must be a real one. */
    static Optional<Claim> of(Path draft, boolean isFolder) throws IOException {
        if (!HELD.add(draft)) {
            return Optional.empty();
        }
        FileChannel file = null;
        boolean claimed = false;
        try {
            if (isFolder
                    ? !Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS)
                    : !Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
                OwnFiles.delete(draft);
                if (isFolder) {
                    OwnFiles.createFolder(draft);
                }
            }
            Path locked = isFolder ? draft.resolve(Journal.NAME) : draft;
            file = OwnFiles.open(locked, StandardOpenOption.CREATE);
            // Another process may have finished with the file, and moved it, between the opening and the lock.
            claimed = lock(file) && Files.exists(locked);
            return claimed ? Optional.of(new Claim(draft, file)) : Optional.empty();
        } finally {
            if (!claimed) {
                if (file != null) {
                    Quietly.close(file);
                }
                HELD.remove(draft);
            }
        }
    }

    Path draft() {
        return draft;
    }

    /** The draft itself, or its journal if it is a folder. */
    FileChannel file() {
        return file;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            Quietly.close(file);
            HELD.remove(draft);
        }
    }

    private static boolean lock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException noLocksOnThisFileSystem) {
            return true;
        }
    }
}

package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.Quietly;

/** The sole use of a draft, against other transfers and other processes. */
final class DraftLock implements AutoCloseable {
    /** A file lock belongs to the whole process, and closing any channel to the file drops it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private @Nullable FileChannel channel;
    private boolean closed;

    private DraftLock(Path file) {
        this.file = file;
    }

    /** Locks a file, which is made if need be. Empty if it is in use, or its folder has gone. The path must be real. */
    static Optional<DraftLock> tryLock(Path file) throws IOException {
        if (!HELD.add(file)) {
            return Optional.empty();
        }
        var lock = new DraftLock(file);
        boolean locked = false;
        try {
            locked = lock.take();
            return locked ? Optional.of(lock) : Optional.empty();
        } catch (NoSuchFileException removedMeanwhile) {
            return Optional.empty();
        } finally {
            if (!locked) {
                lock.close();
            }
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            if (channel != null) {
                Quietly.close(channel);
            }
            HELD.remove(file);
        }
    }

    private boolean take() throws IOException {
        FileChannel opened = FileAccess.openPrivate(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS));
        channel = opened;
        Object identity = identity();
        try {
            if (opened.tryLock() == null) {
                return false;
            }
        } catch (IOException noLocksOnThisFileSystem) {
            return true;
        }
        // Its last holder may have removed the file between the opening and the lock.
        return Objects.equals(identity, identity());
    }

    private @Nullable Object identity() throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                .fileKey();
    }
}

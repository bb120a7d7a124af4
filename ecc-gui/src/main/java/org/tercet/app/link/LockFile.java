package org.tercet.app.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.NotStoredException.Reason;

/** Numbered locks among processes: each is one byte of an empty file. The system frees those of a killed process. */
final class LockFile {
    private static final int POLL_MILLIS = 5;

    private final Path path;
    private final Duration patience;
    // POSIX drops all of a process's locks when it closes any channel to the file, so they share one.
    private @Nullable FileChannel channel;
    private int users;

    interface Attempt {
        boolean succeeds() throws IOException;
    }

    LockFile(Path path, Duration patience) {
        this.path = path;
        this.patience = patience;
    }

    /** Polls, because waiting for a file lock has no time limit. */
    static void await(Duration patience, Attempt attempt) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (!attempt.succeeds()) {
                if (System.nanoTime() - deadline > 0) {
                    throw new NotStoredException(
                            Reason.BLOCKED, new IOException("Something that came earlier is still being stored."));
                }
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    void whileLocked(long number, Ledger.Action action) throws IOException {
        FileChannel file = enter();
        List<FileLock> held = new ArrayList<>();
        try {
            await(patience, () -> {
                FileLock lock = tryLock(file, number);
                return lock != null && held.add(lock);
            });
            action.run();
        } finally {
            held.forEach(lock -> Quietly.close(lock::release));
            leave();
        }
    }

    private static @Nullable FileLock tryLock(FileChannel file, long number) throws IOException {
        try {
            return file.tryLock(number, 1, false);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return null;
        }
    }

    private synchronized FileChannel enter() throws IOException {
        if (channel == null) {
            try {
                FileAccess.createPrivateFolders(
                        Objects.requireNonNull(path.toAbsolutePath().getParent()));
                channel = FileAccess.openPrivate(path, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            } catch (IOException e) {
                throw Failures.cannotWrite(path, e);
            }
        }
        users++;
        return channel;
    }

    private synchronized void leave() {
        if (--users == 0 && channel != null) {
            Quietly.close(channel);
            channel = null;
        }
    }
}

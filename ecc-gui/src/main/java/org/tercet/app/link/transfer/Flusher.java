package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Folders;

/** Flushes many files side by side, since a file system then covers them all with one wait for the disk. */
final class Flusher {
    private static final int THREADS = 32;
    private static final Executor POOL = Executors.newCachedThreadPool(Daemons.factory("tercet-flush"));

    private final Semaphore idle = new Semaphore(THREADS);
    private final AtomicReference<@Nullable IOException> failure = new AtomicReference<>();

    /** {@code first} runs just before, on the same thread. */
    void flush(Path path, boolean isFolder, Runnable first) {
        idle.acquireUninterruptibly();
        POOL.execute(() -> {
            try {
                first.run();
                if (isFolder) {
                    Folders.flush(path);
                } else {
                    try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
                        file.force(true);
                    }
                }
            } catch (IOException e) {
                failure.set(e);
            } catch (RuntimeException | Error e) {
                failure.set(new IOException("the flush did not finish", e));
            } finally {
                idle.release();
            }
        });
    }

    /** Waits for all, and throws if any has failed. */
    void await() throws IOException {
        idle.acquireUninterruptibly(THREADS);
        idle.release(THREADS);
        IOException failed = failure.get();
        if (failed != null) {
            throw failed;
        }
    }
}

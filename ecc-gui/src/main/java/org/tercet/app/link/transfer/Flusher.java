package org.tercet.app.link.transfer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Flushes many files side by side, since a file system then covers them all with one wait for the disk. */
final class Flusher implements Closeable {
    private static final int THREADS = 32;
    private static final ThreadPoolExecutor POOL =
            new ThreadPoolExecutor(THREADS, THREADS, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                var thread = new Thread(work, "tercet-link-flusher");
                thread.setDaemon(true);
                return thread;
            });

    static {
        POOL.allowCoreThreadTimeOut(true);
    }

    private final Semaphore idle = new Semaphore(THREADS);
    private volatile @Nullable IOException failure;

    /** Gives a whole file or folder its date and executable bit, and flushes it. */
    void finish(Path path, Entry entry) {
        idle.acquireUninterruptibly();
        POOL.execute(() -> {
            try {
                OwnFiles.describe(path, entry);
                if (entry.kind().isFile()) {
                    flushFile(path);
                } else {
                    OwnFiles.flushFolder(path);
                }
            } finally {
                idle.release();
            }
        });
    }

    /** Waits for all, and throws if any failed. */
    @Override
    public void close() throws IOException {
        idle.acquireUninterruptibly(THREADS);
        IOException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void flushFile(Path path) {
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
            file.force(true);
        } catch (IOException e) {
            failure = e;
        }
    }
}

package org.tercet.parallel;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One batch under way. Threads claim chunks in order, which shrink towards the end so that all finish together. */
final class ChunkedRun<R> {
    /** Enough to make a shared inversion negligible, and few enough to notice an interrupt soon. */
    private static final int MAX_CHUNK = 64;

    private final Work<R> work;
    private final int size;
    private final int threads;
    private final int grain;

    // Guarded by this. Failures go by the index at which their chunk starts.
    private final List<R> results;
    private final NavigableMap<Integer, Throwable> failures = new TreeMap<>();
    private int unclaimed;
    private int running;

    /** Computes the results for the items from one index up to another. */
    interface Work<R> {
        List<R> compute(int from, int to);
    }

    private record Chunk(int from, int to) {}

    private ChunkedRun(Work<R> work, int size, int threads, int grain) {
        this.work = work;
        this.size = size;
        this.threads = threads;
        this.grain = grain;
        results = new ArrayList<>(Collections.nCopies(size, null));
        unclaimed = size;
    }

    /** Every chunk but the last holds a multiple of {@code grain} items. */
    static <R> List<R> run(Executor executor, int threads, int size, int grain, Work<R> work) {
        ChunkedRun<R> run = new ChunkedRun<>(work, size, threads, grain);
        // A task can wait in a busy executor's queue long after the call, and must not keep the batch alive.
        AtomicReference<@Nullable ChunkedRun<R>> underWay = new AtomicReference<>(run);
        try {
            run.recruit(executor, () -> help(underWay.get()));
            run.drain();
        } finally {
            underWay.set(null);
            run.stop();
        }
        return run.outcome();
    }

    private static void help(@Nullable ChunkedRun<?> run) {
        if (run != null) {
            run.drain();
        }
    }

    private void recruit(Executor executor, Runnable task) {
        for (int working = 1; working < Math.min(threads, size); working++) {
            try {
                executor.execute(task);
            } catch (RejectedExecutionException full) {
                // The threads that are working already take its share.
                return;
            }
        }
    }

    private void drain() {
        for (Chunk chunk = claim(); chunk != null; chunk = claim()) {
            try {
                List<R> computed = work.compute(chunk.from(), chunk.to());
                int expected = chunk.to() - chunk.from();
                if (computed.size() != expected) {
                    throw new IllegalStateException(expected + " items gave " + computed.size() + " results.");
                }
                succeed(chunk, new ArrayList<>(computed));
            } catch (Throwable thrown) {
                fail(chunk, thrown);
            }
        }
    }

    private synchronized @Nullable Chunk claim() {
        if (unclaimed == 0 || !failures.isEmpty() || Thread.currentThread().isInterrupted()) {
            return null;
        }
        int length = threads == 1 ? unclaimed : Math.max(1, unclaimed / threads / 2 / grain) * grain;
        int from = size - unclaimed;
        unclaimed -= Math.min(Math.min(length, MAX_CHUNK), unclaimed);
        running++;
        return new Chunk(from, size - unclaimed);
    }

    private synchronized void succeed(Chunk chunk, List<R> computed) {
        Collections.copy(results.subList(chunk.from(), chunk.to()), computed);
        running--;
        notifyAll();
    }

    private synchronized void fail(Chunk chunk, Throwable thrown) {
        running--;
        notifyAll();
        failures.put(chunk.from(), thrown);
    }

    /** Lets no further chunk start, and waits for those that have. An interrupt is kept for afterwards. */
    private synchronized void stop() {
        unclaimed = 0;
        boolean interrupted = false;
        while (running > 0) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized List<R> outcome() {
        if (!failures.isEmpty()) {
            Throwable earliest = failures.get(failures.firstKey());
            if (earliest instanceof Error error) {
                throw error;
            }
            throw earliest instanceof RuntimeException unchecked
                    ? unchecked
                    : new UndeclaredThrowableException(earliest);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted.");
        }
        return Collections.unmodifiableList(results);
    }
}

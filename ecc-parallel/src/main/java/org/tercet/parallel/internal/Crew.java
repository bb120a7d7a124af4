package org.tercet.parallel.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Long-lived daemon threads that help with the jobs that were offered last. They spin briefly for more, then park.
 *
 * <p>No caller depends on a helper. So callers need no lock between them, a missed wake-up costs only speed, and
 * closing cannot strand anybody.
 */
public final class Crew implements AutoCloseable {
    /** After this long without work a helper yields, in case it is spinning on the caller's own core. */
    private static final long SPIN_NANOS = 10_000;

    /** Outlasts the inversion between two scalar multiplications. */
    private static final long IDLE_NANOS = 150_000;

    /** A wake-up costs the caller as much as a doubling, and helpers that have no core park again at once. */
    private static final long WAKE_INTERVAL_NANOS = 1_000_000;

    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicInteger parked = new AtomicInteger();
    private volatile @Nullable Job preferred;
    private volatile @Nullable Job current;
    private volatile long lastWake = System.nanoTime() - WAKE_INTERVAL_NANOS;
    private volatile boolean closed;

    private Crew() {}

    public static Crew start(String name, int size) {
        Crew crew = new Crew();
        try {
            for (int i = 1; i <= size; i++) {
                Thread helper = new Thread(crew::serve, name + "-" + i);
                helper.setDaemon(true);
                helper.start();
                crew.helpers.add(helper);
            }
        } catch (OutOfMemoryError noMoreThreads) {
            crew.close();
            throw noMoreThreads;
        }
        return crew;
    }

    public void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The threads of this multiplier have been closed.");
        }
    }

    void offer(Job job) {
        current = job;
        wake();
    }

    /** Offers a job that helpers turn to before any other, whenever it has work. */
    void prefer(Job job) {
        preferred = job;
        wake();
    }

    /** Rouses the parked helpers, unless that was tried a moment ago. */
    void wake() {
        if (parked.get() > 0) {
            long now = System.nanoTime();
            if (now - lastWake >= WAKE_INTERVAL_NANOS) {
                lastWake = now;
                helpers.forEach(LockSupport::unpark);
            }
        }
    }

    /** Returns once every helper has ended. An interrupt is kept for afterwards. */
    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        preferred = null;
        current = null;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() {
        while (!closed) {
            if (!findWork()) {
                parked.incrementAndGet();
                // A stray interrupt would turn parking into spinning.
                Thread.interrupted();
                if (!closed) {
                    LockSupport.park(this);
                }
                parked.decrementAndGet();
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding affects only speed.
    private boolean findWork() {
        long start = System.nanoTime();
        for (long idle = 0; idle < IDLE_NANOS; idle = System.nanoTime() - start) {
            if (helped(preferred) || helped(current)) {
                return true;
            }
            if (idle < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }
        return false;
    }

    private static boolean helped(@Nullable Job job) {
        return job != null && job.help();
    }
}

package org.tercet.tuned.multiply;

import java.security.PrivilegedAction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.tercet.tuned.field.LaneSupport;

/**
 * Warms up and tests {@linkplain LaneJob jobs}, one at a time, so that no caller has to. Each gets a daemon thread that
 * ends with the verdict. It is the only thread that the core starts. Thread-safe.
 */
public final class LaneGate {
    public static final LaneGate SHARED =
            new LaneGate(System::nanoTime, LaneGate::start, LockSupport::parkNanos, LaneSupport.isForced());

    static final int CORES = Runtime.getRuntime().availableProcessors();

    /** About as long as a thread waits for its turn on a machine that has too few cores. */
    static final long CALLER_PAUSE_NANOS = 10_000_000;

    final LongSupplier clock;
    final LongConsumer sleep;
    final boolean forced;
    volatile boolean enabled = true;

    private final Executor background;
    private final AtomicInteger callers = new AtomicInteger();
    private final Semaphore idle = new Semaphore(1);
    private volatile boolean warming;

    LaneGate(LongSupplier clock, Executor background, LongConsumer sleep, boolean forced) {
        this.clock = clock;
        this.background = background;
        this.sleep = sleep;
        this.forced = forced;
    }

    public void setEnabled(boolean on) {
        enabled = on;
    }

    /** Returns the most lanes that serve one of these jobs now, or zero. */
    public int lanesInUse(List<LaneJob<?, ?>> jobs) {
        int most = 0;
        for (LaneJob<?, ?> job : jobs) {
            most = Math.max(most, job.lanesInUse());
        }
        return most;
    }

    /** Returns the reason that holds for all of these jobs, or else a line for each. */
    public String status(List<LaneJob<?, ?>> jobs) {
        return LaneSupport.obstacle()
                .or(() -> enabled ? Optional.empty() : Optional.of("switched off by Lanes.setEnabled(false)"))
                .or(() -> jobs.isEmpty() ? Optional.of("there are no lanes for this curve") : Optional.empty())
                .map(reason -> "off: " + reason)
                .orElseGet(() -> jobs.stream().map(LaneJob::status).collect(Collectors.joining("\n")));
    }

    /** Tests on this thread the jobs that have no verdict. It stops if the JIT leaves one cold, or on an interrupt. */
    public void warmUp(List<LaneJob<?, ?>> jobs) {
        if (jobs.stream().noneMatch(LaneJob::isWarming)) {
            return;
        }
        try {
            idle.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        try {
            for (LaneJob<?, ?> job : jobs) {
                if (job.isWarming() && mayGoOn()) {
                    test(job);
                }
                if (job.isWarming()) {
                    return;
                }
            }
        } finally {
            idle.release();
        }
    }

    /** Never waits: a job that finds the gate busy asks again when it is next used. */
    void testInBackground(LaneJob<?, ?> job) {
        if (!idle.tryAcquire()) {
            return;
        }
        try {
            background.execute(() -> {
                try {
                    test(job);
                } finally {
                    idle.release();
                }
            });
        } catch (SecurityException | OutOfMemoryError noThread) {
            job.postpone();
            idle.release();
        }
    }

    private void test(LaneJob<?, ?> job) {
        warming = job.isWarming();
        try {
            job.test();
        } finally {
            warming = false;
        }
    }

    /**
     * The JIT's thread gets the same share of the processor as each caller, so many callers would delay it for minutes,
     * and yielding does not help it. While a job is warming, a caller that finds every core taken by others pauses once.
     */
    <T, R> R runScalar(Function<T, R> scalar, T item) {
        if (!warming) {
            return scalar.apply(item);
        }
        if (callers.get() >= CORES) {
            sleep.accept(CALLER_PAUSE_NANOS);
        }
        callers.incrementAndGet();
        try {
            return scalar.apply(item);
        } finally {
            callers.decrementAndGet();
        }
    }

    boolean mayGoOn() {
        return enabled && !Thread.currentThread().isInterrupted();
    }

    /** Before JDK 24 a new thread keeps the subject and the class loaders of the stack that made it, unless privileged. */
    @SuppressWarnings("removal")
    private static void start(Runnable work) {
        Thread thread = Runtime.version().feature() < 24
                ? java.security.AccessController.doPrivileged((PrivilegedAction<Thread>) () -> newThread(work))
                : newThread(work);
        thread.start();
    }

    /** It takes neither the group, the thread-locals, the class loader nor the priority of the caller. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static Thread newThread(Runnable work) {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread thread = new Thread(root, work, "tercet-lanes", 0, false);
        thread.setContextClassLoader(null);
        thread.setPriority(Thread.NORM_PRIORITY);
        thread.setDaemon(true);
        return thread;
    }
}

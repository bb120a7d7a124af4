package org.tercet.tuned.multiply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneDrill;

/**
 * One kind of work, with its scalar code and its kernel on lanes. Until the JIT has compiled it, a kernel is hundreds of
 * times slower, so it serves only after it has won a race on public data. Callers never judge: their times depend on
 * the machine's load, and at most ask the {@link LaneGate} for a race. Thread-safe.
 */
public final class LaneJob<T, R> {
    /** Use is counted in milliseconds with a call in them, which more threads do not inflate. */
    private static final long TICK_NANOS = 1_000_000;

    /** Warming costs some seconds of processor time, which a shorter process would not win back. */
    private static final long FIRST_TICKS = 2000;

    private static final double LEAST_GAIN = 1.2;

    /** A kernel that takes this many times as long as the scalar code, or as it once did, may not be compiled. */
    private static final int COLD_FACTOR = 4;

    private static final int SLOW_CALLS = 16;
    private static final int FEWEST_LAPS = 20;

    // The work without a new best time that ends a race. A loser gets longer, as the code around it is compiled last.
    private static final long NANOS_TO_WIN = 50_000_000;
    private static final long NANOS_TO_LOSE = 400_000_000;

    /** Vector code that takes {@code items} at a time, and the steps that warm it. Many threads call it at once. */
    public record Kernel<T, R>(int lanes, int items, Function<List<T>, List<R>> code, List<LaneDrill.Step> steps) {
        /** One item takes all lanes. */
        public static <T, R> Kernel<T, R> single(int lanes, Function<T, R> code, List<LaneDrill.Step> steps) {
            return new Kernel<>(lanes, 1, one -> List.of(code.apply(one.get(0))), steps);
        }

        /** Each lane takes one item. */
        public static <T, R> Kernel<T, R> batch(
                int lanes, Function<List<T>, List<R>> code, List<LaneDrill.Step> steps) {
            return new Kernel<>(lanes, lanes, code, steps);
        }
    }

    /** A kernel that serves groups of at least {@code fewest} items, and its best time. */
    private record Winner<T, R>(Kernel<T, R> kernel, int fewest, long nanos) {}

    private final LaneGate gate;
    private final String name;
    private final Function<T, R> scalar;
    private final Supplier<Optional<Kernel<T, R>>> loader;
    private final Supplier<T> sample;
    private final Function<R, byte[]> encoding;
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicInteger slowCalls = new AtomicInteger();
    private volatile long lastTick;
    private volatile long ticksToWait = FIRST_TICKS;
    private volatile @Nullable Kernel<T, R> loaded;
    private volatile @Nullable Winner<T, R> winner;
    private volatile @Nullable String verdict;
    private volatile boolean offForGood;

    /**
     * @param loader makes the kernel, if this JVM can have it
     * @param sample a public item to race with
     * @param encoding gives equal results equal bytes
     */
    public LaneJob(
            String name,
            Function<T, R> scalar,
            Supplier<Optional<Kernel<T, R>>> loader,
            Supplier<T> sample,
            Function<R, byte[]> encoding) {
        this(LaneGate.SHARED, name, scalar, loader, sample, encoding);
    }

    LaneJob(
            LaneGate gate,
            String name,
            Function<T, R> scalar,
            Supplier<Optional<Kernel<T, R>>> loader,
            Supplier<T> sample,
            Function<R, byte[]> encoding) {
        this.gate = gate;
        this.name = name;
        this.scalar = scalar;
        this.loader = loader;
        this.sample = sample;
        this.encoding = encoding;
        this.lastTick = gate.clock.getAsLong();
    }

    public R run(T item) {
        Winner<T, R> serving = serving();
        if (serving != null && serving.fewest == 1) {
            return inLanes(serving, List.of(item)).get(0);
        }
        if (serving == null) {
            countUse();
        }
        return scalar.apply(item);
    }

    /** Gives the kernel each group that is large enough to gain, and the scalar code the rest. */
    public List<R> runAll(List<T> items) {
        List<R> results = new ArrayList<>(items.size());
        while (results.size() < items.size()) {
            Winner<T, R> serving = serving();
            int from = results.size();
            if (serving != null && items.size() - from >= serving.fewest) {
                results.addAll(inLanes(
                        serving, items.subList(from, Math.min(from + serving.kernel.items, items.size()))));
            } else {
                if (serving == null && items.size() > 1) {
                    countUse();
                }
                results.add(scalar.apply(items.get(from)));
            }
        }
        return results;
    }

    int lanesInUse() {
        Winner<T, R> serving = serving();
        return serving == null ? 0 : serving.kernel.lanes;
    }

    boolean isWarming() {
        return verdict == null;
    }

    String status() {
        return name + ": " + (gate.forced && serving() != null ? "on: forced" : describe(verdict));
    }

    private static String describe(@Nullable String verdict) {
        return verdict == null ? "off: still warming, which begins after some seconds of use" : verdict;
    }

    private @Nullable Winner<T, R> serving() {
        if (!gate.enabled) {
            return null;
        }
        if (gate.forced && winner == null && !offForGood) {
            Kernel<T, R> kernel = load();
            winner = kernel == null ? null : new Winner<>(kernel, 1, 0);
        }
        return winner;
    }

    private List<R> inLanes(Winner<T, R> serving, List<T> items) {
        List<T> group = items;
        if (items.size() < serving.kernel.items) {
            group = new ArrayList<>(items);
            group.addAll(Collections.nCopies(serving.kernel.items - items.size(), items.get(0)));
        }
        long start = gate.clock.getAsLong();
        List<R> results = serving.kernel.code.apply(group);
        if (gate.forced || (gate.clock.getAsLong() - start) / COLD_FACTOR < serving.nanos) {
            if (slowCalls.get() != 0) {
                slowCalls.set(0);
            }
        } else if (slowCalls.incrementAndGet() >= SLOW_CALLS) {
            gate.judgeInBackground(this);
        }
        return results.subList(0, items.size());
    }

    private void countUse() {
        if (gate.enabled && !offForGood) {
            long now = gate.clock.getAsLong();
            if (now - lastTick >= TICK_NANOS) {
                lastTick = now;
                if (ticks.incrementAndGet() >= ticksToWait) {
                    gate.judgeInBackground(this);
                }
            }
        }
    }

    /** A loss may be the JIT's delay, so it is never final. Each one doubles the use that earns the next race. */
    void postpone() {
        ticksToWait = winner == null ? 2 * ticksToWait : FIRST_TICKS;
        ticks.set(0);
        slowCalls.set(0);
    }

    /** Warms and races the kernel, unless it serves and is still compiled. The gate calls it on one thread at a time. */
    void judge() {
        try {
            Kernel<T, R> kernel = offForGood ? null : load();
            if (kernel != null && (isWarming() || winner == null || new Race(kernel).staysCold())) {
                winner = null;
                verdict = null;
                warmAndRace(kernel);
            }
        } catch (RuntimeException | LinkageError e) {
            // A later JDK's changes to the incubating API show only when a call first runs.
            turnOffForGood("the kernel failed with " + e);
        } finally {
            postpone();
        }
    }

    private void warmAndRace(Kernel<T, R> kernel) {
        if (!drill(kernel)) {
            return;
        }
        Race race = new Race(kernel);
        // Whole calls can make the JIT drop a method that they seldom use, so a winner is drilled again.
        if (race.settles() && (race.gain() < LEAST_GAIN || drill(kernel))) {
            if (race.gain() >= LEAST_GAIN && !gate.forced) {
                winner = new Winner<>(kernel, (int) Math.ceil(kernel.items * LEAST_GAIN / race.gain()), race.laneNanos);
            }
            String outcome = winner == null ? "off: no gain of a fifth" : "on: " + kernel.lanes + " lanes";
            verdict = String.format(Locale.ROOT, "%s, %.2f times as fast as the scalar code", outcome, race.gain());
        }
    }

    private boolean drill(Kernel<T, R> kernel) {
        return LaneDrill.run(kernel.steps, gate.clock, gate::mayGoOn);
    }

    private @Nullable Kernel<T, R> load() {
        if (loaded == null) {
            loader.get().ifPresentOrElse(kernel -> loaded = kernel, () -> turnOffForGood("no kernel for this machine"));
        }
        return loaded;
    }

    private void turnOffForGood(String reason) {
        offForGood = true;
        winner = null;
        verdict = "off: " + reason;
    }

    /** The two take turns on the same items, and only their least times count, since load only ever adds time. */
    private final class Race {
        private final Kernel<T, R> kernel;
        private final List<T> group;
        private long scalarNanos = Long.MAX_VALUE;
        private long laneNanos = Long.MAX_VALUE;

        Race(Kernel<T, R> kernel) {
            this.kernel = kernel;
            this.group = Collections.nCopies(kernel.items, sample.get());
        }

        double gain() {
            return (double) scalarNanos / laneNanos;
        }

        boolean staysCold() {
            for (int lap = 0; lap < FEWEST_LAPS; lap++) {
                lap(false);
                if (!isCold()) {
                    return false;
                }
            }
            return true;
        }

        /** Runs until neither gets faster, and tells whether it was allowed to finish. */
        boolean settles() {
            int steadyLaps = 0;
            do {
                if (!gate.mayGoOn()) {
                    return false;
                }
                steadyLaps = lap(false) ? 0 : steadyLaps + 1;
            } while (steadyLaps < FEWEST_LAPS || steadyLaps * (scalarNanos + laneNanos) < patience());
            lap(true);
            return true;
        }

        private long patience() {
            return isCold() ? LaneDrill.NANOS_TO_COMPILE : gain() < LEAST_GAIN ? NANOS_TO_LOSE : NANOS_TO_WIN;
        }

        private boolean isCold() {
            return gain() * COLD_FACTOR < 1;
        }

        /** Tells whether either beat its best time by more than noise would. */
        private boolean lap(boolean compare) {
            long start = gate.clock.getAsLong();
            List<R> expected = group.stream().map(scalar).toList();
            long middle = gate.clock.getAsLong();
            List<R> results = kernel.code.apply(group);
            long end = gate.clock.getAsLong();
            // A JIT that miscompiles this incubating API must not get to sign anything.
            for (int i = 0; compare && i < group.size(); i++) {
                if (!Arrays.equals(encoding.apply(expected.get(i)), encoding.apply(results.get(i)))) {
                    throw new IllegalStateException("its result differs from the scalar code's");
                }
            }
            boolean faster = middle - start < 0.95 * scalarNanos || end - middle < 0.95 * laneNanos;
            scalarNanos = Math.min(scalarNanos, Math.max(1, middle - start));
            laneNanos = Math.min(laneNanos, Math.max(1, end - middle));
            return faster;
        }
    }
}

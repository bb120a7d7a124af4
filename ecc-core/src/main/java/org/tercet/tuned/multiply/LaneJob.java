package org.tercet.tuned.multiply;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneWarmUp;

/**
 * One kind of work, with its scalar code and its kernel on lanes. Until the JIT has compiled it, a kernel is hundreds of
 * times slower, so it serves only after it has won a race on public data. The times of real calls depend on
 * the machine's load, so they never decide, and at most ask the {@link LaneGate} for a race. Thread-safe.
 */
public final class LaneJob<T, R> {
    /** Use is counted in milliseconds with a call in them, which more threads do not inflate. */
    private static final long TICK_NANOS = 1_000_000;

    /** Warming costs some seconds of processor time, which a shorter process would not win back. */
    private static final long FIRST_TICKS = 2000;

    /** Nor would a process with fewer items, however slow each is. */
    private static final int FIRST_ITEMS = 10_000;

    /** About an hour. */
    private static final long MOST_TICKS = 1 << 22;

    /** If this many calls in a row each take four times as long as in the race, the JIT may have dropped the kernel. */
    private static final int SLOW_CALLS = 16;

    /** Vector code that takes {@code items} at a time, and the steps that warm it. Many threads call it at once. */
    public record Kernel<T, R>(int lanes, int items, Function<List<T>, List<R>> code, List<LaneWarmUp.Step> steps) {
        /** One item takes all lanes. */
        public static <T, R> Kernel<T, R> single(int lanes, Function<T, R> code, List<LaneWarmUp.Step> steps) {
            return new Kernel<>(lanes, 1, one -> List.of(code.apply(one.get(0))), steps);
        }

        /** Each lane takes one item. */
        public static <T, R> Kernel<T, R> batch(
                int lanes, Function<List<T>, List<R>> code, List<LaneWarmUp.Step> steps) {
            return new Kernel<>(lanes, lanes, code, steps);
        }
    }

    /** A kernel that serves groups of at least {@code fewest} items, and its best time. */
    private record Winner<T, R>(Kernel<T, R> kernel, int fewest, long nanos) {}

    private final LaneGate gate;
    private final String name;
    private final Function<T, R> scalar;
    private final Supplier<Optional<Kernel<T, R>>> loader;
    private final IntFunction<T> sample;
    private final Function<R, byte[]> encoding;
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicInteger firstItems = new AtomicInteger();
    private final AtomicInteger slowCalls = new AtomicInteger();
    private volatile long lastTick;
    private final AtomicLong ticksToWait = new AtomicLong(FIRST_TICKS);
    private volatile @Nullable Kernel<T, R> loaded;
    private volatile @Nullable Winner<T, R> winner;
    private volatile @Nullable String verdict;
    private volatile boolean offForGood;

    /**
     * @param loader makes the kernel, if this JVM can have it
     * @param sample gives each number from zero a different public item to race with
     * @param encoding gives equal results equal bytes
     */
    public LaneJob(
            String name,
            Function<T, R> scalar,
            Supplier<Optional<Kernel<T, R>>> loader,
            IntFunction<T> sample,
            Function<R, byte[]> encoding) {
        this(LaneGate.SHARED, name, scalar, loader, sample, encoding);
    }

    LaneJob(
            LaneGate gate,
            String name,
            Function<T, R> scalar,
            Supplier<Optional<Kernel<T, R>>> loader,
            IntFunction<T> sample,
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
        countUse();
        Winner<T, R> serving = serving();
        return serving != null && serving.fewest == 1
                ? inLanes(serving, List.of(item)).get(0)
                : gate.runScalar(scalar, item);
    }

    /** Gives the kernel each group that is large enough to gain, and the scalar code the rest. */
    public List<R> runAll(List<T> items) {
        List<R> results = new ArrayList<>(items.size());
        while (results.size() < items.size()) {
            if (items.size() > 1) {
                countUse();
            }
            Winner<T, R> serving = serving();
            int from = results.size();
            if (serving != null && items.size() - from >= serving.fewest) {
                results.addAll(inLanes(
                        serving, items.subList(from, Math.min(from + serving.kernel.items, items.size()))));
            } else {
                results.add(gate.runScalar(scalar, items.get(from)));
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
        String state = gate.forced && serving() != null ? "on: forced" : verdict;
        return name + ": "
                + (state == null ? "off: still warming, which begins after 10,000 uses and two seconds" : state);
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
        if (gate.forced || (gate.clock.getAsLong() - start) / LaneRace.COLD_FACTOR < serving.nanos) {
            if (slowCalls.get() != 0) {
                slowCalls.set(0);
            }
        } else if (slowCalls.incrementAndGet() >= SLOW_CALLS) {
            gate.testInBackground(this);
        }
        return results.subList(0, items.size());
    }

    private void countUse() {
        if (gate.enabled && !gate.forced && !offForGood) {
            boolean enough = firstItems.get() > FIRST_ITEMS || firstItems.incrementAndGet() > FIRST_ITEMS;
            long now = gate.clock.getAsLong();
            if (now - lastTick >= TICK_NANOS) {
                lastTick = now;
                if (ticks.incrementAndGet() >= ticksToWait.get() && enough) {
                    gate.testInBackground(this);
                }
            }
        }
    }

    /** The JIT may have been late with either side, so no verdict is final. Each needs more use than the last. */
    void postpone() {
        ticksToWait.set(Math.min(MOST_TICKS, ticksToWait.get() * (winner == null ? 2 : 4)));
        ticks.set(0);
    }

    /** Checks that a kernel which serves is still compiled, and races it if that is due. One thread at a time. */
    void test() {
        try {
            Kernel<T, R> kernel = offForGood ? null : load();
            if (kernel != null) {
                if (hasWon() && race(kernel).staysCold()) {
                    revertToScalar();
                }
                if (isWarming() || ticks.get() >= ticksToWait.get()) {
                    warmAndRace(kernel);
                }
            }
        } catch (RuntimeException | LinkageError e) {
            // A later JDK's changes to the incubating API show only when a call first runs.
            turnOffForGood("the kernel failed with " + e);
        } catch (OutOfMemoryError e) {
            postpone();
        } finally {
            slowCalls.set(0);
        }
    }

    private void warmAndRace(Kernel<T, R> kernel) {
        LaneRace<T, R> race = race(kernel);
        // Whole calls can make the JIT drop a method that they seldom use, so the steps are warmed again.
        if (warm(kernel) && race.settles() && warm(kernel)) {
            if (race.isWon() && !gate.forced) {
                winner = new Winner<>(kernel, race.fewestItemsThatGain(), race.laneNanos());
            } else if (winner != null && race.gain() < 1) {
                // A close race does not turn lanes off, so that noise cannot.
                revertToScalar();
            }
            String outcome = winner == null ? "off: no gain of a fifth" : "on: " + kernel.lanes + " lanes";
            verdict = String.format(Locale.ROOT, "%s, %.2f times as fast as the scalar code", outcome, race.gain());
        }
        postpone();
    }

    private boolean hasWon() {
        return winner != null && !isWarming();
    }

    private void revertToScalar() {
        winner = null;
        verdict = null;
        ticksToWait.set(FIRST_TICKS);
    }

    private LaneRace<T, R> race(Kernel<T, R> kernel) {
        return new LaneRace<>(gate, kernel.items, sample, scalar, kernel.code, encoding);
    }

    private boolean warm(Kernel<T, R> kernel) {
        return hasWon() || LaneWarmUp.run(kernel.steps, gate.clock, gate.sleep, gate::mayGoOn);
    }

    private @Nullable Kernel<T, R> load() {
        if (loaded == null) {
            loader.get()
                    .ifPresentOrElse(kernel -> loaded = kernel, () -> turnOffForGood("no kernel on this curve or JVM"));
        }
        return loaded;
    }

    private void turnOffForGood(String reason) {
        offForGood = true;
        winner = null;
        verdict = "off: " + reason;
    }
}

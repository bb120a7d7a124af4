package org.tercet.tuned.multiply;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneWarmUp;

/** A kernel and the scalar code take turns on public items. Only least times count, since load only ever adds time. */
final class LaneRace<T, R> {
    /** A kernel that takes this many times as long as the scalar code is taken to be uncompiled. */
    static final int COLD_FACTOR = 4;

    private static final double LEAST_GAIN = 1.2;
    private static final int FEWEST_LAPS = 20;

    // The work without a new best time that ends a race. A loser gets longer, as the code around it is compiled last.
    private static final long NANOS_TO_WIN = 200_000_000;
    private static final long NANOS_TO_LOSE = 1_000_000_000;

    private final LaneGate gate;
    private final List<T> group;
    private final List<T> otherGroup;
    private final Function<T, R> scalar;
    private final Function<List<T>, List<R>> inLanes;
    private final Function<R, byte[]> encoding;
    private long scalarNanos = Long.MAX_VALUE;
    private long laneNanos = Long.MAX_VALUE;

    /** Keeps the JIT from dropping the timed work. */
    @SuppressWarnings("UnusedVariable")
    private @Nullable Object lastResult;

    LaneRace(
            LaneGate gate,
            int items,
            IntFunction<T> sample,
            Function<T, R> scalar,
            Function<List<T>, List<R>> inLanes,
            Function<R, byte[]> encoding) {
        this.gate = gate;
        this.group = IntStream.range(0, items).mapToObj(sample).toList();
        this.otherGroup = IntStream.rangeClosed(1, items).mapToObj(sample).toList();
        this.scalar = scalar;
        this.inLanes = inLanes;
        this.encoding = encoding;
    }

    double gain() {
        return (double) scalarNanos / laneNanos;
    }

    boolean isWon() {
        return gain() >= LEAST_GAIN;
    }

    int fewestItemsThatGain() {
        return (int) Math.ceil(group.size() * (LEAST_GAIN / gain()));
    }

    long laneNanos() {
        return laneNanos;
    }

    boolean staysCold() {
        for (int lap = 0; lap < FEWEST_LAPS; lap++) {
            lap();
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
            steadyLaps = lap() ? 0 : steadyLaps + 1;
        } while (steadyLaps < FEWEST_LAPS || steadyLaps * (scalarNanos + laneNanos) < patience());
        compareResults(group);
        compareResults(otherGroup);
        return true;
    }

    private long patience() {
        return isCold() ? LaneWarmUp.NANOS_TO_COMPILE : isWon() ? NANOS_TO_WIN : NANOS_TO_LOSE;
    }

    private boolean isCold() {
        return gain() * COLD_FACTOR < 1;
    }

    /** A JIT that miscompiles this incubating API must not get to sign anything. */
    private void compareResults(List<T> items) {
        List<R> results = inLanes.apply(items);
        for (int i = 0; i < items.size(); i++) {
            if (!Arrays.equals(encoding.apply(scalar.apply(items.get(i))), encoding.apply(results.get(i)))) {
                throw new IllegalStateException("its result differs from the scalar code's");
            }
        }
    }

    /** Tells whether either beat its best time by more than noise would. */
    private boolean lap() {
        long start = gate.clock.getAsLong();
        group.forEach(item -> lastResult = scalar.apply(item));
        long middle = gate.clock.getAsLong();
        lastResult = inLanes.apply(group);
        long end = gate.clock.getAsLong();
        boolean faster = middle - start < 0.95 * scalarNanos || end - middle < 0.95 * laneNanos;
        scalarNanos = Math.min(scalarNanos, Math.max(1, middle - start));
        laneNanos = Math.min(laneNanos, Math.max(1, end - middle));
        return faster;
    }
}

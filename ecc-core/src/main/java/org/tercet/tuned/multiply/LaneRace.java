package org.tercet.tuned.multiply;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.tercet.tuned.field.LaneDrill;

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
    private final Function<T, R> scalar;
    private final Function<List<T>, List<R>> inLanes;
    private final Function<R, byte[]> encoding;
    private long scalarNanos = Long.MAX_VALUE;
    private long laneNanos = Long.MAX_VALUE;

    LaneRace(
            LaneGate gate,
            List<T> group,
            Function<T, R> scalar,
            Function<List<T>, List<R>> inLanes,
            Function<R, byte[]> encoding) {
        this.gate = gate;
        this.group = group;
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
        return isCold() ? LaneDrill.NANOS_TO_COMPILE : isWon() ? NANOS_TO_WIN : NANOS_TO_LOSE;
    }

    private boolean isCold() {
        return gain() * COLD_FACTOR < 1;
    }

    /** Tells whether either beat its best time by more than noise would. */
    private boolean lap(boolean compare) {
        long start = gate.clock.getAsLong();
        List<R> expected = group.stream().map(scalar).toList();
        long middle = gate.clock.getAsLong();
        List<R> results = inLanes.apply(group);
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

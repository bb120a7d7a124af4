package org.tercet.tuned.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Runs vector methods on constants until the JIT has compiled each of them. */
public final class LaneWarmUp {
    /**
     * How long the JIT is waited for without progress. Work is counted by its least times, so that a loaded machine,
     * which slows the compiler too, waits longer.
     */
    public static final long NANOS_TO_COMPILE = 20_000_000_000L;

    /** Few enough that even a cold step is often timed within one time slice. */
    private static final int REPEATS = 12;

    /** Windows' clock cannot tell less from nothing. */
    private static final long LEAST_NANOS = 100;

    /** Compiled, a step takes up to four times as long as the scalar one. Until then it takes fifty times or more. */
    private static final int WARM_FACTOR = 8;

    /** The scalar step is a yardstick only once it has been compiled itself. */
    private static final int FEWEST_LAPS = 150;

    /** HotSpot queues a method for C2 after some 6,000 calls. */
    private static final int LAPS_UNTIL_HOT = 6500 / REPEATS;

    /** Leaves the processor to the JIT once every step is in its queue. */
    private static final long PAUSE_NANOS = 1_000_000;

    private static final int EXTRA_LAPS = 15;
    private static final int SCALAR_RUNS_IN_A_LAP = 10;

    private static final List<Consumer<Operands>> STEPS = List.of(
            o -> o.f.add(o.out, o.a, o.a),
            o -> o.f.subtract(o.out, o.a, o.a),
            o -> o.f.multiply(o.out, o.a, o.a),
            o -> o.f.square(o.out, o.a),
            o -> o.f.twiceProduct(o.out, o.a, o.a),
            o -> o.f.squareOfTwice(o.out, o.a),
            o -> o.f.productMinus(o.out, o.a, o.a, o.a, o.scratch),
            o -> o.f.tangent(o.out, o.a, o.a, o.scratch),
            o -> o.f.nextX(o.out, o.a, o.a, o.a, o.scratch),
            o -> o.f.doubledY(o.out, o.a, o.a, o.a, o.a, o.scratch),
            o -> o.f.addedY(o.out, o.a, o.a, o.a, o.a, o.a, o.scratch),
            o -> o.f.negateIf(o.out, -1),
            o -> o.f.select(o.out, o.scratch, o.table, o.digits, 0),
            o -> {
                if (o.f instanceof LaneField lanes) {
                    lanes.selectNarrow(o.out, o.scratch, o.table, 0, o.digits, 0);
                } else {
                    o.f.select(o.out, o.scratch, o.table, o.digits, 0);
                }
            });

    /** One vector method, and scalar work of about its size. One thread at a time runs them. */
    public record Step(Runnable inLanes, Runnable scalar) {}

    private static final class Operands {
        final FusedField f;
        final long[] out;
        final long[] a;
        final long[] scratch;
        final long[][] table;
        final int[][] digits;

        Operands(FusedField f, int lanes) {
            this.f = f;
            this.out = f.element();
            this.a = f.one();
            this.scratch = f.element();
            this.table = new long[8][2 * a.length];
            this.digits = new int[lanes][];
            Arrays.fill(digits, new int[] {1});
        }
    }

    private final Step step;
    private int laps;
    private long scalarNanos = Long.MAX_VALUE;
    private long laneNanos = Long.MAX_VALUE;

    private LaneWarmUp(Step step) {
        this.step = step;
    }

    /** Returns a step for each vector method of a field. */
    public static List<Step> steps(LaneField field) {
        Operands wide = new Operands(field.forAnotherCall(), field.lanes());
        Operands narrow = new Operands(field.narrow(), 1);
        return STEPS.stream()
                .map(code -> new Step(() -> code.accept(wide), () -> code.accept(narrow)))
                .toList();
    }

    /**
     * Tells whether every step got warm. One step at a time is made hot, so that the JIT compiles it while the next runs.
     * Those that wait for the JIT still run now and then, since HotSpot drops an idle method from its queue.
     */
    public static boolean run(List<Step> steps, LongSupplier clock, LongConsumer sleep, BooleanSupplier mayGoOn) {
        List<LaneWarmUp> cold =
                new ArrayList<>(steps.stream().map(LaneWarmUp::new).toList());
        long waited = 0;
        while (!cold.isEmpty() && waited < NANOS_TO_COMPILE && mayGoOn.getAsBoolean()) {
            for (LaneWarmUp timed : cold) {
                waited += timed.lap(clock);
                if (timed.laps < LAPS_UNTIL_HOT) {
                    for (int i = 0; i < EXTRA_LAPS; i++) {
                        waited += timed.lap(clock);
                    }
                    break;
                }
            }
            if (cold.get(cold.size() - 1).laps >= LAPS_UNTIL_HOT) {
                sleep.accept(PAUSE_NANOS);
                waited += PAUSE_NANOS;
            }
            if (cold.removeIf(
                    timed -> timed.laps >= FEWEST_LAPS && timed.laneNanos / WARM_FACTOR <= timed.scalarNanos)) {
                waited = 0;
            }
        }
        return cold.isEmpty();
    }

    private long lap(LongSupplier clock) {
        laps++;
        for (int run = 0; run < SCALAR_RUNS_IN_A_LAP; run++) {
            scalarNanos = Math.min(scalarNanos, nanos(step.scalar, clock));
        }
        laneNanos = Math.min(laneNanos, nanos(step.inLanes, clock));
        return SCALAR_RUNS_IN_A_LAP * scalarNanos + laneNanos;
    }

    private static long nanos(Runnable code, LongSupplier clock) {
        long start = clock.getAsLong();
        for (int i = 0; i < REPEATS; i++) {
            code.run();
        }
        return Math.max(LEAST_NANOS, clock.getAsLong() - start);
    }
}

package org.tercet.curve;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tercet.tuned.edwards.BatchJobs;
import org.tercet.tuned.edwards.SingleCalls;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.multiply.LaneGate;
import org.tercet.tuned.multiply.LaneJob;

/**
 * The tuned engine's second back end, which puts independent multiplications on the lanes of the processor's vector
 * unit. Results are the same with and without it.
 *
 * <p>It needs a JVM started with {@code --add-modules jdk.incubator.vector}, on a processor with AVX2 or AVX-512. No
 * call is needed: after some seconds of use, a daemon thread warms the lanes for that kind of work and ends. They take
 * over if they gain a fifth or more on this machine. {@code -Dtercet.lanes=off} keeps them off for good.
 *
 * <p>The methods that take a name accept {@code Ed25519}, {@code X25519}, and what {@link Curve#named} does, in
 * any letter case.
 */
public final class Lanes {
    private Lanes() {}

    /** Returns how many lanes serve some of this curve's work now: 4 or 8, or 0 while the scalar code does it all. */
    public static int inUse(Curve curve) {
        return LaneGate.SHARED.lanesInUse(curve.tuned().laneJobs());
    }

    /** As {@link #inUse(Curve)}, by name. */
    public static int inUse(String name) {
        return LaneGate.SHARED.lanesInUse(jobs(name));
    }

    /**
     * Says in English whether this curve's lanes are on, and if not, why: one line if the reason is the JVM's, and else
     * a line for each kind of work. The wording is for people, and may change.
     */
    public static String status(Curve curve) {
        return LaneGate.SHARED.status(curve.tuned().laneJobs());
    }

    /** As {@link #status(Curve)}, by name. */
    public static String status(String name) {
        return LaneGate.SHARED.status(jobs(name));
    }

    /**
     * Warms this curve's lanes now, on the calling thread, and returns {@link #inUse(Curve)}. That takes some seconds,
     * during which other threads go on with the scalar code. It returns at once where there can be no lanes, and early
     * on an interrupt.
     */
    public static int warmUp(Curve curve) {
        LaneGate.SHARED.warmUp(curve.tuned().laneJobs());
        return inUse(curve);
    }

    /** As {@link #warmUp(Curve)}, by name. */
    public static int warmUp(String name) {
        LaneGate.SHARED.warmUp(jobs(name));
        return inUse(name);
    }

    /** Turns the lanes of every curve off, or allows them again. Warm lanes stay warm. */
    public static void setEnabled(boolean enabled) {
        LaneGate.SHARED.setEnabled(enabled);
    }

    private static List<LaneJob<?, ?>> jobs(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "ed25519" ->
                LaneSupport.isAllowed() ? both(SingleCalls.ofEd25519(), BatchJobs.ofEd25519()) : List.of();
            case "x25519" -> LaneSupport.isAllowed() ? both(SingleCalls.ofX25519(), BatchJobs.ofX25519()) : List.of();
            default -> Curve.named(name).tuned().laneJobs();
        };
    }

    private static List<LaneJob<?, ?>> both(List<LaneJob<?, ?>> singles, List<LaneJob<?, ?>> batches) {
        return Stream.concat(singles.stream(), batches.stream()).toList();
    }
}

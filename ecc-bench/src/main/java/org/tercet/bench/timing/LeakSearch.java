package org.tercet.bench.timing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.stats.Verdict;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** The whole test: the tuned engine must show no leak, and the BigInteger engine, which has one, must be caught. */
public final class LeakSearch {
    static final double THRESHOLD = 4.5;

    private static final int FIRST_CONTROL_SAMPLES = 300;
    private static final Multiplier CONTROL = BigIntegerMultiplier.builder()
            .coordinates(Coordinates.JACOBIAN)
            .algorithm(Algorithm.NAF)
            .build();

    private final Block.Table table;
    private boolean leakFound;
    private boolean controlMissed;

    private LeakSearch() {
        List<String> header = new ArrayList<>(List.of("Operation", "Engine", "Samples"));
        for (Input input : Input.values()) {
            if (input != Input.RANDOM) {
                header.add("t: " + input.title);
            }
        }
        header.add("Finding");
        table = Block.Table.of(
                "Fixed against random inputs",
                "Welch's t between each fixed input and random ones; a size of " + THRESHOLD + " or more is a leak.",
                header.toArray(String[]::new));
    }

    public static LeakSearch run(List<Curve> curves, int samples, Consumer<String> progress) {
        LeakSearch test = new LeakSearch();
        for (Curve curve : curves) {
            Sampler sampler = new Sampler(curve, new Random());
            for (Operation operation : Operation.values()) {
                String name = operation.title + ", " + curve.name();
                progress.accept("Timing " + name);
                test.record(
                        name,
                        false,
                        sampler.test(operation.on(curve, Multiplier.tuned()), samples)
                                .values());
                test.record(name, true, control(sampler, operation.on(curve, CONTROL), samples));
            }
        }
        return test;
    }

    public Block.Table table() {
        return table;
    }

    public boolean passed() {
        return !leakFound && !controlMissed;
    }

    public String conclusion() {
        if (leakFound) {
            return "The tuned engine's time depends on its input.";
        }
        return controlMissed
                ? "The control was not caught, so this run shows nothing. Take more samples, or a quieter machine."
                : "No leak was found in the tuned engine, and the control was caught.";
    }

    /** The control is slow and its leak is large, so it gets only as many samples as it takes to be caught. */
    private static Collection<Welch> control(
            Sampler sampler, BiFunction<EcPrivateKey, EcPublicKey, Object> operation, int mostSamples) {
        for (long samples = FIRST_CONTROL_SAMPLES; ; samples *= 4) {
            Collection<Welch> tests = sampler.test(operation, (int) Math.min(samples, mostSamples))
                    .values();
            if (leaks(tests) || samples >= mostSamples) {
                return tests;
            }
        }
    }

    private static boolean leaks(Collection<Welch> tests) {
        return tests.stream().anyMatch(test -> Math.abs(test.t()) >= THRESHOLD);
    }

    private void record(String name, boolean control, Collection<Welch> tests) {
        boolean leaks = leaks(tests);
        leakFound |= leaks && !control;
        controlMissed |= !leaks && control;
        List<Object> row = new ArrayList<>(List.of(name, control ? "BigInteger (control)" : "tuned"));
        row.add(tests.iterator().next().samples());
        tests.forEach(test -> row.add(String.format(Locale.ROOT, "%.1f", test.t())));
        row.add(Cell.text(leaks ? "leaks" : "no leak found").judged(leaks == control ? Verdict.HOLDS : Verdict.FAILS));
        table.addAll(row);
    }
}

package org.tercet.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;
import org.tercet.bench.stats.Estimate;

/** Intervals on simulated runs, in which each JVM has its own luck with each row, and the machine drifts. */
class ResultsTest {
    private static final Row SLOW = Row.of(ResultsTest.class, "slow");
    private static final Row FAST = Row.of(ResultsTest.class, "fast");
    private static final double TRUE_RATIO = 1.5;
    private static final int RUNS = 2000;

    private final Random random = new Random(1);

    /** One JVM cannot show the spread, so its interval holds only up to the spread that is allowed for. */
    @ParameterizedTest
    @CsvSource({"short, 0", "short, 0.05", "threads, 0.05", "threads, 0.2", "full, 0", "full, 0.05", "full, 0.2"})
    void intervalsCoverTheTruthThoughJvmsDiffer(String suite, double spreadOfRatio) {
        Effort effort = (suite.equals("full") ? Suite.FULL : Suite.SHORT).effort();
        int jvms = suite.equals("threads") ? effort.threadForks() : effort.forks();
        int covered = 0;
        double width = 0;
        for (int i = 0; i < RUNS; i++) {
            Estimate ratio =
                    simulate(effort, jvms, spreadOfRatio / Math.sqrt(2)).speedUp(SLOW, FAST);
            covered += ratio.low() <= TRUE_RATIO && TRUE_RATIO <= ratio.high() ? 1 : 0;
            width += Math.log(ratio.high() / ratio.value()) / RUNS;
        }
        assertThat((double) covered / RUNS).isGreaterThanOrEqualTo(0.93);
        assertThat(width).as("not by being useless").isLessThan(0.16 + 2 * spreadOfRatio);
    }

    private Results simulate(Effort effort, int jvms, double spreadOfRow) {
        List<Sample> slow = new ArrayList<>();
        List<Sample> fast = new ArrayList<>();
        for (int jvm = 0; jvm < jvms; jvm++) {
            double slowNanos = 1000 * TRUE_RATIO * noise(spreadOfRow);
            double fastNanos = 1000 * noise(spreadOfRow);
            for (int round = 0; round < effort.rounds(); round++) {
                double drift = noise(0.3);
                slow.add(sample(slow.size(), slowNanos * drift));
                fast.add(sample(fast.size(), fastNanos * drift));
            }
        }
        return new Results(new Run(
                "",
                1,
                effort,
                new Machine("", 2, "", ""),
                List.of(),
                null,
                null,
                Thermal.UNKNOWN,
                new Load(1, 0.0),
                Map.of(),
                Map.of(SLOW.id(), slow, FAST.id(), fast)));
    }

    /** One sample in 30 is stalled. */
    private Sample sample(int round, double nanos) {
        return new Sample(round, nanos * noise(0.05) * (random.nextInt(30) == 0 ? 3 : 1), 0, 1, 1, null);
    }

    private double noise(double spread) {
        return Math.exp(spread * random.nextGaussian());
    }
}

package org.tercet.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void fourSamplesGiveStudentsInterval() {
        // Nothing is trimmed: mean 2.5, s = 1.29099, and t(0.975, 3) = 3.18245 from the tables.
        Estimate estimate = Estimate.trimmedMean(4, 1, 3, 2);
        assertThat(estimate.value()).isEqualTo(2.5);
        assertThat(estimate.high()).isCloseTo(2.5 + 3.18245 * 1.29099 / 2, within(1e-4));
    }

    @Test
    void aDisturbedSampleChangesNothing() {
        assertThat(Estimate.trimmedMean(1, 2, 3, 4, 5000)).isEqualTo(Estimate.trimmedMean(1, 2, 3, 4, 5));
    }

    @Test
    void intervalsCoverTheTruth95TimesIn100() {
        Random random = new Random(1);
        int covered = 0;
        for (int i = 0; i < 4000; i++) {
            Estimate estimate = Estimate.geometric(DoubleStream.generate(() -> 7 * Math.exp(random.nextGaussian() / 5))
                    .limit(10)
                    .toArray());
            covered += estimate.low() <= 7 && 7 <= estimate.high() ? 1 : 0;
        }
        assertThat(covered / 4000.0).isBetween(0.93, 0.97);
    }

    @Test
    void aFallingFunctionSwapsTheEnds() {
        assertThat(new Estimate(2, 1, 4).map(x -> 1 / x)).isEqualTo(new Estimate(0.5, 0.25, 1));
    }

    @Test
    void onlyAWholeIntervalDecidesAClaim() {
        Estimate figure = new Estimate(2, 1.8, 2.2);
        assertThat(Verdict.atLeast(1.7, figure)).isEqualTo(Verdict.HOLDS);
        assertThat(Verdict.atLeast(1.9, figure)).isEqualTo(Verdict.TOO_NOISY);
        assertThat(Verdict.atLeast(2.3, figure)).isEqualTo(Verdict.FAILS);
        assertThat(Verdict.between(1, 1.7, figure)).isEqualTo(Verdict.FAILS);
        assertThat(Verdict.atLeast(1, Estimate.geometric(50))).isEqualTo(Verdict.TOO_NOISY);
        assertThat(Verdict.atLeast(1, Estimate.geometric())).isEqualTo(Verdict.NOT_MEASURED);
        assertThat(Verdict.ofAll(List.of(Verdict.HOLDS, Verdict.TOO_NOISY))).isEqualTo(Verdict.TOO_NOISY);
        assertThat(Verdict.ofAll(List.of(Verdict.TOO_NOISY, Verdict.FAILS))).isEqualTo(Verdict.TOO_NOISY);
        assertThat(Verdict.ofAll(List.of(Verdict.HOLDS, Verdict.TOO_NOISY, Verdict.FAILS)))
                .isEqualTo(Verdict.PARTLY);
        assertThat(Verdict.ofAll(List.of(Verdict.NOT_MEASURED, Verdict.FAILS))).isEqualTo(Verdict.FAILS);
    }
}

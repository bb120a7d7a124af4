package org.tercet.bench.run;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tercet.bench.stats.Estimate;

/** The figures of a run. That of a row which was not run is {@link Estimate#MISSING}. */
public record Results(Run run) {
    /** What a sample says about one operation. */
    public enum Metric {
        NANOS,
        /** Over all threads, so spinning counts. */
        CPU_NANOS,
        BYTES,
        PEAK_HEAP,
        /** A meter's one reading cannot tell rows apart, so only a sensor gives this. */
        SENSED_WATTS,
        JOULES
    }

    public Estimate time(Row row) {
        return figure(Metric.NANOS, row.id());
    }

    public Estimate figure(Metric metric, Row row) {
        return figure(metric, row.id());
    }

    public Estimate figure(Metric metric, String id) {
        double[] values = samples(id).stream()
                .mapToDouble(sample -> read(metric, sample))
                .filter(Double::isFinite)
                .toArray();
        // Allocation can be zero, which has no logarithm.
        return metric == Metric.BYTES
                ? Estimate.trimmedMean(values).map(bytes -> Math.max(0, bytes))
                : geometric(values);
    }

    /** How many times as fast {@code contender} is as {@code baseline}. */
    public Estimate speedUp(Row baseline, Row contender) {
        return ratio(Metric.NANOS, baseline, contender);
    }

    /** Taken round by round, so that whatever slowed both rows of a round cancels. */
    public Estimate ratio(Metric metric, Row numerator, Row denominator) {
        return geometric(samples(numerator.id()).stream()
                .flatMapToDouble(above -> samples(denominator.id()).stream()
                        .filter(below -> below.round() == above.round())
                        .mapToDouble(below -> read(metric, above) / read(metric, below)))
                .toArray());
    }

    /** The speed-up over whichever of the baselines that were run is the fastest. */
    public Estimate speedUpOverFastest(List<Row> baselines, Row contender) {
        Estimate least = Estimate.MISSING;
        for (Row baseline : baselines) {
            Estimate speedUp = speedUp(baseline, contender);
            if (least.isMissing() || speedUp.value() < least.value()) {
                least = speedUp;
            }
        }
        return least;
    }

    private double read(Metric metric, Sample sample) {
        double sensed = Objects.requireNonNullElse(sample.watts(), Double.NaN);
        return switch (metric) {
            case NANOS -> sample.nanos();
            case CPU_NANOS -> sample.nanos() * sample.busyCores();
            case BYTES -> sample.bytes();
            case PEAK_HEAP -> sample.peakHeap();
            case SENSED_WATTS -> sensed;
            case JOULES -> Objects.requireNonNullElse(run.meterWatts(), sensed) * sample.nanos() / 1e9;
        };
    }

    /** A sample shorter than a tick of the CPU clock can read zero, which says nothing. */
    private static Estimate geometric(double[] values) {
        return Estimate.geometric(Arrays.stream(values)
                .filter(value -> value > 0 && Double.isFinite(value))
                .toArray());
    }

    private List<Sample> samples(String id) {
        return run.samples().getOrDefault(id, List.of());
    }
}

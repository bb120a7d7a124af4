package org.tercet.bench.run;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tercet.bench.stats.Estimate;

/**
 * The figures of a run. That of a row which was not run is {@link Estimate#MISSING}. Those of a busy machine have no
 * interval, since none would cover what a quiet run gives, and so they decide no claim.
 */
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

    private record Reading(int round, double value) {}

    public boolean stayedCold(Row row) {
        return run.samples().containsKey(row.id()) && samples(row.id()).isEmpty();
    }

    public Estimate time(Row row) {
        return figure(Metric.NANOS, row.id());
    }

    public Estimate figure(Metric metric, Row row) {
        return figure(metric, row.id());
    }

    public Estimate figure(Metric metric, String id) {
        if (metric == Metric.BYTES) {
            // Allocation can be zero, which has no logarithm.
            List<double[]> byJvm =
                    byJvm(samples(id).stream().map(sample -> new Reading(sample.round(), sample.bytes())));
            double[] values = byJvm.size() == 1
                    ? byJvm.get(0)
                    : byJvm.stream()
                            .mapToDouble(rounds -> Estimate.trimmedMean(rounds).value())
                            .toArray();
            return Estimate.trimmedMean(values).map(bytes -> Math.max(0, bytes));
        }
        return estimate(samples(id).stream().map(sample -> new Reading(sample.round(), read(metric, sample))));
    }

    /** How many times as fast {@code contender} is as {@code baseline}. */
    public Estimate speedUp(Row baseline, Row contender) {
        return ratio(Metric.NANOS, baseline, contender);
    }

    /** Taken round by round, so that whatever slowed both rows of a round cancels. */
    public Estimate ratio(Metric metric, Row numerator, Row denominator) {
        return ratio(metric, numerator, metric, denominator);
    }

    public Estimate ratio(Metric upper, Row numerator, Metric lower, Row denominator) {
        return estimate(samples(numerator.id()).stream()
                .flatMap(above -> samples(denominator.id()).stream()
                        .filter(below -> below.round() == above.round())
                        .map(below -> new Reading(above.round(), read(upper, above) / read(lower, below)))));
    }

    /** Whichever of the rows took the least time, or the first if none was run. */
    public Row fastest(List<Row> rows) {
        // NaN sorts last.
        return Collections.min(rows, Comparator.comparingDouble(row -> time(row).value()));
    }

    /** The speed-up over whichever of the baselines that were run is the fastest. */
    public Estimate speedUpOverFastest(List<Row> baselines, Row contender) {
        return speedUp(fastest(baselines), contender);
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
    private Estimate estimate(Stream<Reading> readings) {
        Estimate estimate = Estimate.overJvms(
                byJvm(readings.filter(reading -> reading.value() > 0 && Double.isFinite(reading.value()))));
        return run.canJudge() ? estimate : Estimate.withoutInterval(estimate.value());
    }

    private List<double[]> byJvm(Stream<Reading> readings) {
        return readings
                .collect(Collectors.groupingBy(
                        reading -> reading.round() / run.effort().rounds()))
                .values()
                .stream()
                .map(rounds -> rounds.stream().mapToDouble(Reading::value).toArray())
                .toList();
    }

    private List<Sample> samples(String id) {
        return run.samples().getOrDefault(id, List.of());
    }
}

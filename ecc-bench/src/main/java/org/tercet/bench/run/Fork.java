package org.tercet.bench.run;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tercet.bench.Fixtures;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;

/**
 * The JVM in which one group runs. JMH by itself forks and warms a JVM for each row, and finishes one row before it
 * starts the next, so that a change in the machine's speed shows as a difference between rows. Here JMH runs
 * embedded, and the rows take turns.
 */
public final class Fork {
    /** The JIT is quiet while it works for at most this share of the time. JMH's own code gives it a little to do. */
    private static final double QUIET_JIT_SHARE = 0.2;

    // Warm-up gives up after this many iterations for the JVM, and this many more for each row.
    private static final int WARMUPS_FOR_JVM = 100;
    private static final int WARMUPS_FOR_ROW = 15;

    private static final int ATTEMPTS_AT_SAMPLE = 3;
    private static final int RESOURCE_TIME_FACTOR = 3;
    private static final int LEAD_IN_DIVISOR = 8;

    /** The counter by which a benchmark that starts a program gives that program's CPU time. */
    private static final String CHILD_CPU_MILLIS = "cpuMillis";

    private final Job job;
    private final Set<Row> slowerThanAnIteration = new HashSet<>();

    /** What a fork is to do. */
    record Job(List<Row> rows, Effort effort, int firstRound) {}

    /** What it found. A row that did not get warm has no samples. */
    record Outcome(
            Machine machine,
            Thermal thermal,
            Load load,

            Map<String, String> facts,
            Map<String, List<Sample>> samples) {}

    private record JitClock(long startNanos, long startJitMillis) {
        static JitClock start() {
            return new JitClock(System.nanoTime(), jitMillis());
        }

        boolean wasQuiet() {
            return (jitMillis() - startJitMillis) * 1e6 <= QUIET_JIT_SHARE * (System.nanoTime() - startNanos);
        }

        private static long jitMillis() {
            var jit = ManagementFactory.getCompilationMXBean();
            return jit != null && jit.isCompilationTimeMonitoringSupported() ? jit.getTotalCompilationTime() : 0;
        }
    }

    private Fork(Job job) {
        this.job = job;
    }

    /** Reads a job from the file, and writes the outcome there. */
    public static void main(String[] args) throws IOException, RunnerException {
        Path file = Path.of(args[0]);
        Fork fork = new Fork(Json.read(file, Job.class));
        Json.write(file, fork.measure(fork.warmUp()));
    }

    /** Returns the rows that may be timed. */
    private List<Row> warmUp() throws RunnerException {
        List<Row> cold =
                new ArrayList<>(job.rows().stream().filter(this::needsWarmUp).toList());
        Map<Row, Integer> quietRuns = new HashMap<>();
        int left = WARMUPS_FOR_JVM + WARMUPS_FOR_ROW * cold.size();
        while (!cold.isEmpty() && left > 0) {
            left -= cold.size();
            for (Row row : List.copyOf(cold)) {
                JitClock clock = JitClock.start();
                trial(row, 0, job.effort().warmupMillis(), 0);
                if (!clock.wasQuiet()) {
                    quietRuns.remove(row);
                } else if (quietRuns.merge(row, 1, Integer::sum) >= job.effort().warmupRounds()) {
                    cold.remove(row);
                }
            }
        }
        return job.rows().stream().filter(row -> !cold.contains(row)).toList();
    }

    private boolean needsWarmUp(Row row) {
        return row.shots() == 0 && job.effort().warmupRounds() > 0;
    }

    private Outcome measure(List<Row> warm) throws RunnerException {
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        job.rows().forEach(row -> samples.put(row.id(), new ArrayList<>()));
        Thermal thermal = Thermal.UNKNOWN;
        List<Row> order = new ArrayList<>(warm);
        Load.Clocks start = Load.Clocks.read();
        for (int round = 0; round < job.effort().rounds(); round++) {
            for (Row row : order) {
                if (row.shots() == 0 || round < row.shots()) {
                    quietSample(row, job.firstRound() + round)
                            .ifPresent(Objects.requireNonNull(samples.get(row.id()))::add);
                }
            }
            // No row should always be the one that runs after its rival.
            Collections.reverse(order);
            thermal = thermal.worst(Thermal.read());
        }
        Load load = start.until(Load.Clocks.read());
        for (Row row : warm) {
            if (needsWarmUp(row)
                    && 2 * Objects.requireNonNull(samples.get(row.id())).size()
                            < job.effort().rounds()) {
                samples.put(row.id(), List.of());
            }
        }
        return new Outcome(Machine.current(), thermal, load, Fixtures.facts(), samples);
    }

    /** A sample during which the JIT went back to work is taken again. */
    private Optional<Sample> quietSample(Row row, int round) throws RunnerException {
        for (int attempt = 0; attempt < ATTEMPTS_AT_SAMPLE; attempt++) {
            JitClock clock = JitClock.start();
            Sample sample = sample(row, round);
            if (!needsWarmUp(row) || clock.wasQuiet()) {
                return Optional.of(sample);
            }
        }
        return Optional.empty();
    }

    private Sample sample(Row row, int round) throws RunnerException {
        long millis = job.effort().millis();
        // A short lead-in refills the caches and wakes worker threads, and keeps set-up out of the profilers' figures.
        long leadIn = row.shots() > 0 || slowerThanAnIteration.contains(row) ? 0 : 1 + millis / LEAD_IN_DIVISOR;
        if (row.watchesResources()) {
            System.gc();
            millis *= RESOURCE_TIME_FACTOR;
        }
        return trial(row, leadIn, millis, round);
    }

    private Sample trial(Row row, long leadInMillis, long millis, int round) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(row.benchmark()) + "$")
                .mode(row.shots() > 0 ? Mode.SingleShotTime : Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(0)
                .warmupIterations(leadInMillis > 0 ? 1 : 0)
                .warmupTime(TimeValue.milliseconds(leadInMillis))
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(millis))
                .timeout(TimeValue.hours(12))
                .addProfiler(GCProfiler.class)
                .addProfiler(ResourceProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        row.params().forEach(options::param);
        IterationResult result;
        try {
            result = new Runner(options.build())
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults()
                    .iterator()
                    .next();
        } catch (RunnerException e) {
            throw new RunnerException(row.id() + " failed", e);
        }

        double nanos = result.getPrimaryResult().getScore();
        if (nanos > job.effort().millis() * 1e6) {
            slowerThanAnIteration.add(row);
        } else {
            slowerThanAnIteration.remove(row);
        }
        double watts = score(result, ResourceProfiler.POWER);
        double bytes = score(result, "gc.alloc.rate.norm");
        double childMillis = score(result, CHILD_CPU_MILLIS);
        return new Sample(
                round,
                nanos,
                Double.isNaN(bytes) ? 0 : bytes,
                Double.isNaN(childMillis) ? score(result, ResourceProfiler.BUSY_CORES) : childMillis * 1e6 / nanos,
                score(result, ResourceProfiler.PEAK_HEAP),
                watts > 0 ? watts : null);
    }

    private static double score(IterationResult result, String label) {
        Result<?> secondary = result.getSecondaryResults().get(label);
        return secondary == null ? Double.NaN : secondary.getScore();
    }
}

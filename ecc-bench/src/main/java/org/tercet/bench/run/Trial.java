package org.tercet.bench.run;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * JMH running one row in this JVM, one iteration each time that it is asked. Starting JMH anew for each iteration
 * would take as long as the iteration, and keep the JIT busy with JMH's own code. It ends with the JVM.
 */
public final class Trial {
    private static final ThreadLocal<Trial> CURRENT = new ThreadLocal<>();
    private static final int ENDLESS = 1_000_000;

    private final Semaphore turn = new Semaphore(0);
    private volatile CompletableFuture<IterationResult> finished = new CompletableFuture<>();
    private @Nullable IterationResult last;

    /** Holds JMH between iterations. JMH makes and calls it on the thread that runs the trial. */
    public static final class Turns implements InternalProfiler {
        private final Trial trial = Objects.requireNonNull(CURRENT.get());

        @Override
        public String getDescription() {
            return "Lets rows take turns";
        }

        @Override
        public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
            // A failed iteration has a result too, so one counts only when JMH goes on to the next.
            if (trial.last != null) {
                trial.finished.complete(trial.last);
            }
            trial.turn.acquireUninterruptibly();
        }

        @Override
        public List<ScalarResult> afterIteration(
                BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
            trial.last = result;
            return List.of();
        }
    }

    private Trial() {}

    static Trial start(Row row, long millis) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(row.benchmark()) + "$")
                .mode(row.shots() > 0 ? Mode.SingleShotTime : Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(ENDLESS)
                .measurementTime(TimeValue.milliseconds(millis))
                .timeout(TimeValue.hours(12))
                .addProfiler(Turns.class.getName())
                .addProfiler(GCProfiler.class)
                .addProfiler(ResourceProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        row.params().forEach(options::param);
        Trial trial = new Trial();
        Thread thread = new Thread(() -> {
            CURRENT.set(trial);
            try {
                new Runner(options.build()).run();
                throw new RunnerException("JMH ended early");
            } catch (RunnerException | RuntimeException | Error e) {
                trial.finished.completeExceptionally(new IllegalStateException(row.id() + " failed", e));
            }
        });
        thread.setDaemon(true);
        thread.start();
        return trial;
    }

    /** The first iteration includes the set-up, which is not timed. */
    Sample iterate(int round) {
        turn.release();
        IterationResult result = finished.join();
        finished = new CompletableFuture<>();
        double nanos = result.getPrimaryResult().getScore();
        double watts = score(result, ResourceProfiler.POWER);
        double bytes = score(result, "gc.alloc.rate.norm");

        return new Sample(
                round,
                nanos,
                Double.isNaN(bytes) ? 0 : bytes,
                score(result, ResourceProfiler.BUSY_CORES),
                score(result, ResourceProfiler.PEAK_HEAP),
                watts > 0 ? watts : null);
    }

    private static double score(IterationResult result, String label) {
        Result<?> secondary = result.getSecondaryResults().get(label);
        return secondary == null ? Double.NaN : secondary.getScore();
    }
}

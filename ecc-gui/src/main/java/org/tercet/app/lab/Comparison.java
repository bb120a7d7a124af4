package org.tercet.app.lab;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Progress;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;

/**
 * A quick timing of k·P under several choices. The choices take turns on the same inputs, so that a busy moment slows
 * them alike, and each result is checked. It is a few seconds in a running program, not a benchmark.
 */
public record Comparison(Curve curve, List<Row> rows) {
    static final SecureRandom RANDOM = new SecureRandom();

    private static final int MIN_ROUNDS = 5;
    private static final int WARM_UP_PERCENT = 40;

    /** The choice that is varied; the others stay as they are. */
    public enum Axis {
        ALGORITHMS,
        COORDINATES,
        THREADS,
        REDUCTIONS
    }

    /** One choice, or the tuned engine if {@code choice} is null, with its time in each round. */
    public record Row(String label, @Nullable EngineChoice choice, List<Long> nanos) {
        /** A row that is still to be timed. */
        Row(String label, @Nullable EngineChoice choice) {
            this(label, choice, new ArrayList<>());
        }

        /** The time in a unit of so many nanoseconds. */
        public Spread time(double unit) {
            return Spread.of(nanos.stream().mapToDouble(time -> time / unit));
        }
    }

    /** Takes about {@code budget}, or longer if five rounds need it. {@code threads} is for the parallel levels. */
    public static Comparison measure(
            Curve curve, Axis axis, EngineChoice base, int threads, Duration budget, Progress progress) {
        List<Row> rows = new ArrayList<>();
        choices(axis, base, threads).forEach(choice -> rows.add(new Row(label(axis, choice), choice)));
        rows.add(new Row("Tuned engine", null));
        return measure(curve, rows, () -> Scalar.random(curve, RANDOM), budget, progress);
    }

    /** Fills in the times of these rows. */
    static Comparison measure(
            Curve curve, List<Row> rows, Supplier<Scalar> scalars, Duration budget, Progress progress) {
        List<Engine> engines = new ArrayList<>();
        try {
            for (Row row : rows) {
                EngineChoice choice = row.choice();
                engines.add(choice == null ? new Engine(Multiplier.tuned(), () -> {}) : Engine.open(choice));
            }
            Comparison comparison = new Comparison(curve, rows);
            comparison.takeTurns(engines, scalars, budget.toNanos(), progress);
            return comparison;
        } finally {
            engines.forEach(Engine::close);
        }
    }

    public String describeFigures() {
        return "the median of " + rounds() + " rounds, ± half the interquartile range";
    }

    private int rounds() {
        return rows.get(0).nanos().size();
    }

    /** The table, with the words that {@code ecc mul} takes. */
    public String toCsv() {
        StringBuilder csv = new StringBuilder(
                "curve,engine,coordinates,algorithm,parallel,threads,median_us,fastest_us,runs,reduction,deviation_us\r\n");
        for (Row row : rows) {
            csv.append(String.format(
                    Locale.ROOT,
                    "%s,%s,%.1f,%.1f,%d,%s,%.1f\r\n",
                    curve.isNamed() ? curve.name() : "custom",
                    csvCells(row.choice()),
                    row.time(1e3).median(),
                    Collections.min(row.nanos()) / 1e3,
                    rounds(),
                    row.choice() == null ? "" : row.choice().reduction().id(),
                    row.time(1e3).deviation()));
        }
        return csv.toString();
    }

    private static String csvCells(@Nullable EngineChoice choice) {
        if (choice == null) {
            return "tuned,,,,1";
        }
        String parallel = choice.threading() == Threading.SEQUENTIAL
                ? ""
                : choice.threading().name().toLowerCase(Locale.ROOT);
        return String.join(
                ",", "bigint", choice.coordinates().id(), choice.algorithm().id(), parallel, "" + choice.threads());
    }

    private void takeTurns(List<Engine> engines, Supplier<Scalar> scalars, long budget, Progress progress) {
        long start = System.nanoTime();
        boolean warm = false;
        while (rounds() < MIN_ROUNDS || System.nanoTime() - start < budget) {
            Point point = curve.generator().multiply(Scalar.random(curve, RANDOM));
            Scalar k = scalars.get();
            Point expected = point.multiply(k);
            for (int i = 0; i < rows.size(); i++) {
                if (progress.isCancelled()) {
                    throw new CancellationException();
                }
                long before = System.nanoTime();
                Point product = engines.get(i).multiplier().multiply(point, k);
                long after = System.nanoTime();
                if (!product.equals(expected)) {
                    throw new IllegalStateException(rows.get(i).label() + " disagrees with the tuned engine");
                }
                if (warm) {
                    rows.get(i).nanos().add(after - before);
                }
                progress.update(after - start, after - start < budget ? budget : Progress.UNKNOWN);
            }
            warm = System.nanoTime() - start >= budget * WARM_UP_PERCENT / 100;
        }
    }

    private static List<EngineChoice> choices(Axis axis, EngineChoice base, int threads) {
        List<EngineChoice> choices = new ArrayList<>();
        for (Coordinates coordinates :
                axis == Axis.COORDINATES ? List.of(Coordinates.values()) : List.of(base.coordinates())) {
            for (Algorithm algorithm :
                    axis == Axis.ALGORITHMS ? List.of(Algorithm.values()) : List.of(base.algorithm())) {
                for (Reduction reduction :
                        axis == Axis.REDUCTIONS ? List.of(Reduction.values()) : List.of(base.reduction())) {
                    choices.add(new EngineChoice(coordinates, algorithm, reduction, Threading.SEQUENTIAL, 1));
                    for (int count = axis == Axis.THREADS ? 1 : threads; count <= threads; count++) {
                        choices.add(new EngineChoice(coordinates, algorithm, reduction, Threading.LEVELS, count));
                    }
                    if (Pipeline.supports(algorithm)) {
                        choices.add(new EngineChoice(coordinates, algorithm, reduction, Threading.PIPELINE, 2));
                    }
                }
            }
        }
        return choices;
    }

    private static String label(Axis axis, EngineChoice choice) {
        return switch (axis) {
            case ALGORITHMS -> choice.algorithm().title();
            case COORDINATES -> choice.coordinates().title();
            case THREADS -> choice.describeThreads();
            case REDUCTIONS -> choice.reduction().title();
        };
    }
}

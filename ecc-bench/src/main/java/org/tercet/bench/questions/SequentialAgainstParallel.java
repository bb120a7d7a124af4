package org.tercet.bench.questions;

import static org.tercet.bench.threads.Threading.LEVELS;
import static org.tercet.bench.threads.Threading.PIPELINE;
import static org.tercet.bench.threads.Threading.SEQUENTIAL;
import static org.tercet.bench.threads.Threading.THREAD_PER_OPERATION;
import static org.tercet.study.Coordinates.HOMOGENEOUS;
import static org.tercet.study.Coordinates.JACOBIAN;
import static org.tercet.study.Coordinates.LOPEZ_DAHAB;
import static org.tercet.study.PointOperation.ADD;
import static org.tercet.study.PointOperation.DOUBLE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.threads.BatchBenchmark;
import org.tercet.bench.threads.FormulaBenchmark;
import org.tercet.bench.threads.MultiplicationBenchmark;
import org.tercet.bench.threads.Threading;
import org.tercet.parallel.Amdahl;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;

/** Tables 4 to 10 of Alkhatib and Aldalbahy, and how speed grows with threads. */
record SequentialAgainstParallel(int cores) implements Question {
    private static final String CURVE = "3dik-255";
    private static final String LARGE_CURVE = "3dik-521";
    private static final int PAPER_THREADS = 4;

    /** The paper's serial share (Table 4), predicted speed-up (7) and measured one (9, doublings only). */
    private record Formula(
            Coordinates coordinates, PointOperation operation, double share, double predicted, double measured) {
        int threads() {
            return operation == ADD ? PAPER_THREADS + 1 : PAPER_THREADS;
        }

        String title() {
            return coordinates.title() + (operation == ADD ? " addition" : " doubling");
        }

        Row row(String method, Threading threading, int threads) {
            return Row.of(
                    FormulaBenchmark.class,
                    method,
                    "curve",
                    CURVE,
                    "coordinates",
                    coordinates,
                    "operation",
                    operation,
                    "threading",
                    threading,
                    "threads",
                    threads);
        }

        Row sequential() {
            return row("whole", SEQUENTIAL, 1);
        }

        Row serialPart() {
            return row("serialSteps", SEQUENTIAL, 1);
        }

        Row parallel() {
            return row("whole", LEVELS, threads());
        }

        Row threadPerOperation() {
            return row("whole", THREAD_PER_OPERATION, threads()).onlyInFullIf(coordinates != HOMOGENEOUS);
        }

        Estimate serialShare(Results results) {
            return results.ratio(Metric.NANOS, serialPart(), sequential());
        }

        Estimate prediction(Results results, int threads) {
            return serialShare(results)
                    .map(s -> Double.isNaN(s) ? s : Amdahl.of(Math.min(1, s)).speedup(threads));
        }
    }

    /** The paper's times in milliseconds (Table 10). */
    private record Method(
            Algorithm algorithm, Coordinates coordinates, double sequentialMillis, double parallelMillis) {
        String title() {
            return algorithm.title() + ", " + coordinates.title();
        }

        Row sequential() {
            return multiplication(CURVE, coordinates, algorithm, SEQUENTIAL, 1);
        }

        Row parallel() {
            return multiplication(CURVE, coordinates, algorithm, LEVELS, PAPER_THREADS);
        }
    }

    private static final List<Formula> FORMULAS = List.of(
            new Formula(HOMOGENEOUS, DOUBLE, 0.34, 2, 2.03),
            new Formula(LOPEZ_DAHAB, DOUBLE, 0.37, 1.92, 1.84),
            new Formula(JACOBIAN, DOUBLE, 0.41, 1.81, 1.45),
            new Formula(HOMOGENEOUS, ADD, 0.36, 2.08, Double.NaN),
            new Formula(LOPEZ_DAHAB, ADD, 0.31, 2.27, Double.NaN),
            new Formula(JACOBIAN, ADD, 0.34, 2.12, Double.NaN));

    private static final Method BEST = new Method(Algorithm.NAF, HOMOGENEOUS, 13.224, 7.900);
    private static final Method LADDER = new Method(Algorithm.LADDER, HOMOGENEOUS, 18.175, 11.287);
    private static final Method BINARY = new Method(Algorithm.BINARY_LTR, HOMOGENEOUS, 17.461, 10.713);
    private static final Method JACOBIAN_NAF = new Method(Algorithm.NAF, JACOBIAN, 15.440, 13.331);
    private static final List<Method> METHODS = List.of(
            LADDER,
            new Method(Algorithm.LADDER, LOPEZ_DAHAB, 21.800, 14.912),
            new Method(Algorithm.LADDER, JACOBIAN, 23.184, 19.015),
            BINARY,
            new Method(Algorithm.BINARY_LTR, LOPEZ_DAHAB, 21.395, 18.033),
            new Method(Algorithm.BINARY_LTR, JACOBIAN, 22.105, 20.530),
            JACOBIAN_NAF,
            new Method(Algorithm.NAF, LOPEZ_DAHAB, 12.961, 11.337),
            BEST);
    private static final Row PIPELINED = multiplication(CURVE, HOMOGENEOUS, Algorithm.NAF, PIPELINE, 2);

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>();
        FORMULAS.forEach(formula -> rows.addAll(
                List.of(formula.serialPart(), formula.sequential(), formula.parallel(), formula.threadPerOperation())));
        METHODS.forEach(method -> rows.addAll(List.of(method.parallel(), method.sequential())));
        rows.add(PIPELINED);
        threadCounts().forEach(threads -> rows.add(levels(CURVE, threads)));
        threadCounts().forEach(threads -> rows.add(levels(LARGE_CURVE, threads)));
        threadCounts().forEach(threads -> rows.add(batch(threads)));
        return List.of(new Heat(BIG_INTEGER_HEAT, rows));
    }

    @Override
    public Section answer(Results results) {
        String shortage =
                cores < PAPER_THREADS ? " This machine has only " + cores + ", so those threads share cores." : "";
        return new Section(
                "Sequential against parallel",
                "The BigInteger engine on " + CURVE
                        + ", with the multiplications of each level of a formula spread over"
                        + " 4 threads (5 for an addition alone). The paper used 4 cores." + shortage,
                claims(results),
                List.of(
                        formulas(results),
                        methods(results),
                        methodChart(results),
                        scalingChart(results),
                        scaling(results)));
    }

    static Row multiplication(
            String curve, Coordinates coordinates, Algorithm algorithm, Threading threading, int threads) {
        return Row.of(
                MultiplicationBenchmark.class,
                "multiply",
                "curve",
                curve,
                "coordinates",
                coordinates,
                "algorithm",
                algorithm,
                "threading",
                threading,
                "threads",
                threads);
    }

    private static Row levels(String curve, int threads) {
        return multiplication(curve, HOMOGENEOUS, Algorithm.NAF, threads == 1 ? SEQUENTIAL : LEVELS, threads);
    }

    private static Row batch(int threads) {
        return Row.of(BatchBenchmark.class, "multiplyAll", "curve", CURVE, "threads", threads);
    }

    /** Every count up to the paper's, then powers of two, up to this machine's cores. */
    private List<Integer> threadCounts() {
        return IntStream.rangeClosed(1, Math.max(cores, PAPER_THREADS))
                .filter(threads -> threads <= PAPER_THREADS || threads == cores || Integer.bitCount(threads) == 1)
                .boxed()
                .toList();
    }

    private List<Claim> claims(Results results) {
        List<Claim> claims = new ArrayList<>();
        for (Formula formula : FORMULAS) {
            if (formula.operation() == DOUBLE) {
                claims.add(Claim.gains(
                        ALKHATIB,
                        formula.title() + " is faster on 4 threads",
                        formula.measured(),
                        results.speedUp(formula.sequential(), formula.parallel())));
            }
        }
        Estimate best = results.speedUp(BEST.sequential(), BEST.parallel());
        double stated = BEST.sequentialMillis() / BEST.parallelMillis();
        claims.add(Claim.gains(ALKHATIB, "k·P by NAF in homogeneous coordinates is faster on 4 threads", stated, best));
        claims.add(Claim.reaches(ALKHATIB, "It is as much faster as the paper found", stated, best));
        claims.add(beats(results, "NAF beats the binary method (homogeneous, in sequence)", BINARY));
        claims.add(beats(results, "NAF beats the ladder (homogeneous, in sequence)", LADDER));
        claims.add(beats(results, "Homogeneous coordinates beat Jacobian ones (NAF, in sequence)", JACOBIAN_NAF));
        claims.add(Claim.reaches(
                TERCET,
                "Levels on 2 threads, " + LARGE_CURVE,
                1.2,
                gain(results, threads -> levels(LARGE_CURVE, threads), 2)));
        claims.add(Claim.reaches(TERCET, "The pipeline, " + CURVE, 1.3, results.speedUp(BEST.sequential(), PIPELINED)));
        claims.add(Claim.reaches(TERCET, "Levels on 4 threads lose little, " + CURVE, 0.7, best));
        claims.add(Claim.reaches(
                TERCET, "Tuned batches on 2 threads", 1.8, gain(results, SequentialAgainstParallel::batch, 2)));
        return claims;
    }

    private static Claim beats(Results results, String statement, Method rival) {
        return Claim.gains(
                ALKHATIB,
                statement,
                rival.sequentialMillis() / BEST.sequentialMillis(),
                results.speedUp(rival.sequential(), BEST.sequential()));
    }

    private static Estimate gain(Results results, IntFunction<Row> row, int threads) {
        return results.speedUp(row.apply(1), row.apply(threads));
    }

    private static Block formulas(Results results) {
        Block.Table table = Block.Table.of(
                "One formula (the paper's Tables 4 to 9)",
                "The serial share is the time of every step but the multiplications. Amdahl's figure is a prediction from"
                        + " it, for a core to each thread and a free hand-off. The last column starts a new thread for each"
                        + " operation, as the authors' code does.",
                "Formula",
                "Serial share",
                "Paper",
                "Amdahl",
                "Paper",
                "In sequence",
                "On threads",
                "Speed-up",
                "Paper",
                "New threads");
        for (Formula formula : FORMULAS) {
            table.add(
                    formula.title(),
                    Cell.exact(Unit.PERCENT, formula.serialShare(results).value()),
                    Cell.exact(Unit.PERCENT, formula.share()),
                    Cell.exact(
                            Unit.RATIO,
                            formula.prediction(results, formula.threads()).value()),
                    Cell.exact(Unit.RATIO, formula.predicted()),
                    Question.time(results, formula.sequential()),
                    Question.time(results, formula.parallel()),
                    Cell.ratio(results.speedUp(formula.sequential(), formula.parallel())),
                    Cell.exact(Unit.RATIO, formula.measured()),
                    Question.time(results, formula.threadPerOperation()));
        }
        return table;
    }

    private static Block methods(Results results) {
        Block.Table table = Block.Table.of(
                "One k·P (the paper's Table 10)",
                "",
                "Method",
                "In sequence",
                "Paper",
                "On 4 threads",
                "Paper",
                "Speed-up",
                "Paper");
        for (Method method : METHODS) {
            table.add(
                    method.title(),
                    Question.time(results, method.sequential()),
                    Cell.exact(Unit.NANOS, method.sequentialMillis() * 1e6),
                    Question.time(results, method.parallel()),
                    Cell.exact(Unit.NANOS, method.parallelMillis() * 1e6),
                    Cell.ratio(results.speedUp(method.sequential(), method.parallel())),
                    Cell.exact(Unit.RATIO, method.sequentialMillis() / method.parallelMillis()));
        }
        return table;
    }

    private static Block methodChart(Results results) {
        Block.Bars chart = Block.Bars.of("Time of one k·P", Unit.NANOS, "in sequence", "on 4 threads");
        METHODS.forEach(method -> chart.add(
                method.algorithm().id() + ", " + method.coordinates().title(),
                results.time(method.sequential()),
                results.time(method.parallel())));
        return chart;
    }

    private Block scalingChart(Results results) {
        List<Integer> counts = threadCounts();
        Block.Lines chart =
                Block.Lines.of("Speed-up against threads", Unit.RATIO, "threads (cores: " + cores + ")", counts);
        chart.add(
                "levels, " + CURVE,
                false,
                counts.stream()
                        .map(n -> gain(results, threads -> levels(CURVE, threads), n))
                        .toList());
        chart.add(
                "levels, " + LARGE_CURVE,
                false,
                counts.stream()
                        .map(n -> gain(results, threads -> levels(LARGE_CURVE, threads), n))
                        .toList());
        chart.add(
                "tuned batch",
                false,
                counts.stream()
                        .map(n -> gain(results, SequentialAgainstParallel::batch, n))
                        .toList());
        chart.add(
                "Amdahl's prediction for a doubling",
                true,
                counts.stream().map(n -> FORMULAS.get(0).prediction(results, n)).toList());
        return chart;
    }

    private Block scaling(Results results) {
        Block.Table table = Block.Table.of(
                "Speed-up against threads",
                "Levels and the pipeline run NAF in homogeneous coordinates.",
                "Threads",
                "Levels, " + CURVE,
                "Levels, " + LARGE_CURVE,
                "Pipeline",
                "Tuned batch",
                "Amdahl's prediction for a doubling");
        for (int count : threadCounts().subList(1, threadCounts().size())) {
            table.add(
                    count + (count > cores ? " (more than the cores)" : ""),
                    Cell.ratio(gain(results, threads -> levels(CURVE, threads), count)),
                    Cell.ratio(gain(results, threads -> levels(LARGE_CURVE, threads), count)),
                    count == 2 ? Cell.ratio(results.speedUp(BEST.sequential(), PIPELINED)) : Cell.EMPTY,
                    Cell.ratio(gain(results, SequentialAgainstParallel::batch, count)),
                    Cell.ratio(FORMULAS.get(0).prediction(results, count)));
        }
        return table;
    }
}

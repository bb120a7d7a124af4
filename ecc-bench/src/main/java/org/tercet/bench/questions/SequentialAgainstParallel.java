package org.tercet.bench.questions;

import static org.tercet.bench.report.Claim.PAPER_THREADS;
import static org.tercet.bench.report.Paper.ALKHATIB;
import static org.tercet.bench.threads.Threading.LEVELS;
import static org.tercet.bench.threads.Threading.PIPELINE;
import static org.tercet.bench.threads.Threading.SEQUENTIAL;
import static org.tercet.study.Coordinates.EXTENDED_JACOBIAN;
import static org.tercet.study.Coordinates.HOMOGENEOUS;
import static org.tercet.study.Coordinates.JACOBIAN;
import static org.tercet.study.Coordinates.LOPEZ_DAHAB;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tercet.Form;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;
import org.tercet.bench.threads.BarrettBenchmark;
import org.tercet.bench.threads.MultiplicationBenchmark;
import org.tercet.bench.threads.Threading;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** Tables 4 to 11 of Alkhatib and Aldalbahy, and how speed grows with threads. */
record SequentialAgainstParallel(int cores) implements Question {
    static final String CURVE = "3dik-255";
    private static final String LARGE_CURVE = "3dik-521";

    /** The paper's times in milliseconds (Table 10). */
    record Method(Algorithm algorithm, Coordinates coordinates, double sequentialMillis, double parallelMillis) {
        String title() {
            return algorithm.title() + ", " + coordinates.title();
        }

        Row sequential() {
            return multiplication(CURVE, coordinates, algorithm, SEQUENTIAL, 1);
        }

        double statedSpeedUp() {
            return sequentialMillis / parallelMillis;
        }

        Estimate speedUp(Results results) {
            return results.speedUp(sequential(), parallel());
        }

        FieldWork work() {
            return FieldWork.on3dik(Form.TRIPLING_ORIENTED, coordinates, algorithm);
        }

        Row parallel() {
            return multiplication(CURVE, coordinates, algorithm, LEVELS, PAPER_THREADS);
        }
    }

    static final Method BEST = new Method(Algorithm.NAF, HOMOGENEOUS, 13.224, 7.900);
    private static final Method LADDER = new Method(Algorithm.LADDER, HOMOGENEOUS, 18.175, 11.287);
    private static final Method BINARY = new Method(Algorithm.BINARY_LTR, HOMOGENEOUS, 17.461, 10.713);
    private static final List<Method> METHODS = List.of(
            LADDER,
            new Method(Algorithm.LADDER, LOPEZ_DAHAB, 21.800, 14.912),
            new Method(Algorithm.LADDER, JACOBIAN, 23.184, 19.015),
            BINARY,
            new Method(Algorithm.BINARY_LTR, LOPEZ_DAHAB, 21.395, 18.033),
            new Method(Algorithm.BINARY_LTR, JACOBIAN, 22.105, 20.530),
            new Method(Algorithm.NAF, JACOBIAN, 15.440, 13.331),
            new Method(Algorithm.NAF, LOPEZ_DAHAB, 12.961, 11.337),
            BEST);
    private static final Row PIPELINED = multiplication(CURVE, HOMOGENEOUS, Algorithm.NAF, PIPELINE, 2);

    /** Slow arithmetic flatters threads, so they also run against the best that one thread can do with BigInteger. */
    private record Code(String title, Coordinates coordinates, Algorithm algorithm, Suite suite) {
        Row row(int threads) {
            Row dividing = multiplication(CURVE, coordinates, algorithm, threads == 1 ? SEQUENTIAL : LEVELS, threads);
            return new Row(BarrettBenchmark.class.getName() + ".multiply", dividing.params(), 0, false);
        }
    }

    private static final List<Code> FASTER_CODES = List.of(
            new Code("NAF, homogeneous", HOMOGENEOUS, Algorithm.NAF, Suite.FULL),
            new Code("Windowed NAF, extended Jacobian", EXTENDED_JACOBIAN, Algorithm.WNAF, Suite.SHORT),
            new Code(
                    "Windowed chain, extended Jacobian",
                    EXTENDED_JACOBIAN,
                    Algorithm.WINDOWED_DOUBLE_BASE,
                    Suite.FULL));

    @Override
    public void plan(Plan plan) {
        plan.add(Group.THREADS, Suite.SHORT, BEST.sequential(), BEST.parallel());
        PaperFormula.plan(plan);
        // Ranking the nine methods on threads decides a claim only if each thread has a core.
        Suite allMethods = cores >= PAPER_THREADS ? Suite.SHORT : Suite.MANUAL;
        METHODS.forEach(method -> plan.add(Group.BIG_INTEGER, allMethods, method.parallel(), method.sequential()));
        plan.add(
                Group.BIG_INTEGER,
                Suite.SHORT,
                LADDER.sequential(),
                BINARY.sequential(),
                BEST.sequential(),
                BEST.parallel());
        for (Code code : FASTER_CODES) {
            plan.add(Group.BIG_INTEGER, code.suite(), code.row(1));
            plan.add(Group.BIG_INTEGER, Suite.FULL, code.row(PAPER_THREADS));
        }
        plan.add(Group.BIG_INTEGER, Suite.FULL, PIPELINED);
        for (int threads : threadCounts()) {
            plan.add(
                    Group.BIG_INTEGER,
                    Suite.FULL,
                    levels(CURVE, threads),
                    levels(LARGE_CURVE, threads),
                    batch(threads));
        }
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
                findings(results),
                claims(results),
                List.of(
                        methods(results),
                        fasterCodes(results),
                        PaperFormula.doublings(results),
                        PaperFormula.predictions(results),
                        scaling(results),
                        otherWork(results)));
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
        return OnLanes.batch("multiply", CURVE, false, threads);
    }

    /** Every count up to the paper's, then powers of two, up to this machine's cores. */
    private List<Integer> threadCounts() {
        return IntStream.rangeClosed(1, Math.max(cores, PAPER_THREADS))
                .filter(threads -> threads <= PAPER_THREADS || threads == cores || Integer.bitCount(threads) == 1)
                .boxed()
                .toList();
    }

    private static Row fastestSequential(Results results) {
        return results.fastest(FASTER_CODES.stream().map(code -> code.row(1)).toList());
    }

    private static List<String> findings(Results results) {
        PaperFormula doubling = PaperFormula.HOMOGENEOUS_DOUBLING;
        return new Findings()
                .add("The main paper's best design on 4 threads is {} the same code on one.", BEST.speedUp(results))
                .add(
                        "It is {} the best sequential BigInteger code.",
                        results.speedUp(fastestSequential(results), BEST.parallel()))
                .add(
                        "Using no threads is {} starting one for each operation, as the authors' code does.",
                        results.speedUp(doubling.threadPerOperation(), doubling.sequential()))
                .sentences();
    }

    private List<Claim> claims(Results results) {
        Estimate best = BEST.speedUp(results);
        List<Claim> claims = new ArrayList<>(List.of(
                Claim.gains(
                        ALKHATIB,
                        "k·P by NAF in homogeneous coordinates is faster on 4 threads",
                        BEST.statedSpeedUp(),
                        best),
                Claim.reaches(ALKHATIB, "It is as much faster as the paper found", BEST.statedSpeedUp(), best),
                Claim.gains(
                                ALKHATIB,
                                "It beats other sequential code",
                                Double.NaN,
                                results.speedUp(fastestSequential(results), BEST.parallel()))
                        .remarking("Against the best on BigInteger.")));
        for (PaperFormula formula : PaperFormula.DOUBLINGS) {
            claims.add(Claim.gains(
                    ALKHATIB,
                    formula.title() + " is faster on 4 threads",
                    formula.statedSpeedUp(),
                    formula.speedUp(results)));
        }
        claims.replaceAll(claim -> claim.needingCores(cores));
        claims.add(fastestInParallel(results));
        claims.add(threadPerOperation(results));
        claims.add(Claim.gains(
                        ALKHATIB,
                        "Levels of four leave fewer multiplications in sequence",
                        Double.NaN,
                        BEST.work().productsForEachLevel())
                .countedBeside(Estimate.MISSING));
        claims.add(nafBeats(results, "the binary method", BINARY));
        claims.add(nafBeats(results, "the ladder", LADDER));
        claims.add(jacobianDoubling(results));
        return claims;
    }

    /** With fewer cores the ranking may differ either way. */
    private Claim fastestInParallel(Results results) {
        List<Row> others = METHODS.stream()
                .filter(method -> !method.equals(BEST))
                .map(Method::parallel)
                .toList();
        Claim claim = Claim.gains(
                        ALKHATIB,
                        "On 4 threads, NAF in homogeneous coordinates is the fastest of the nine methods",
                        BINARY.parallelMillis() / BEST.parallelMillis(),
                        results.speedUpOverFastest(others, BEST.parallel()))
                .remarking("Against the best of the other eight.");
        return cores < PAPER_THREADS ? claim.judged(Verdict.NEEDS_CORES) : claim;
    }

    /** More cores share CPU time out and do not lessen it, so a machine with few can still show that this fails. */
    private Claim threadPerOperation(Results results) {
        PaperFormula doubling = PaperFormula.HOMOGENEOUS_DOUBLING;
        Claim claim = Claim.gains(
                ALKHATIB,
                "A new thread for each field operation pays (homogeneous doubling)",
                doubling.statedSpeedUp(),
                results.speedUp(doubling.sequential(), doubling.threadPerOperation()));
        Estimate atBest = results.ratio(
                        Metric.NANOS, doubling.sequential(), Metric.CPU_NANOS, doubling.threadPerOperation())
                .map(ratio -> ratio * PAPER_THREADS);
        return Verdict.atLeast(1, atBest) == Verdict.FAILS
                ? claim.remarking(
                        "The number of cores is not the cause: its CPU time, shared perfectly among 4, would give "
                                + Unit.RATIO.format(atBest.value()) + ".")
                : claim.needingCores(cores);
    }

    private static Claim nafBeats(Results results, String name, Method rival) {
        return Claim.gains(
                        ALKHATIB,
                        "NAF beats " + name + " (homogeneous, in sequence)",
                        rival.sequentialMillis() / BEST.sequentialMillis(),
                        BEST.work().speedUpOver(rival.work()))
                .countedBeside(results.speedUp(rival.sequential(), BEST.sequential()));
    }

    private static Claim jacobianDoubling(Results results) {
        PaperFormula jacobian = PaperFormula.JACOBIAN_DOUBLING;
        PaperFormula second = PaperFormula.LOPEZ_DAHAB_DOUBLING;
        PaperFormula third = PaperFormula.HOMOGENEOUS_DOUBLING;
        return Claim.gains(
                        ALKHATIB,
                        "In sequence, Jacobian doubling is the fastest of the three",
                        second.sequentialNanos() / jacobian.sequentialNanos(),
                        Estimate.exact(Math.min(second.cost(), third.cost()) / jacobian.cost()))
                .countedBeside(results.speedUpOverFastest(
                        List.of(second.sequential(), third.sequential()), jacobian.sequential()));
    }

    private static Estimate gain(Results results, IntFunction<Row> row, int threads) {
        return results.speedUp(row.apply(1), row.apply(threads));
    }

    private static Block methods(Results results) {
        Block.Table table = Block.Table.of(
                "One k·P, in sequence and on threads (the main paper's Table 10)",
                FieldWork.COST_NOTE,
                "Method",
                "Cost",
                "Levels",
                "In sequence",
                "Paper, in sequence",
                "On 4 threads",
                "Paper, on 4 threads",
                "Speed-up",
                "Paper's speed-up");
        for (Method method : METHODS) {
            table.add(
                    method.title(),
                    Math.round(method.work().meanCost()),
                    Math.round(method.work().meanLevels()),
                    Question.time(results, method.sequential()),
                    Unit.NANOS.format(method.sequentialMillis() * 1e6),
                    Question.time(results, method.parallel()),
                    Unit.NANOS.format(method.parallelMillis() * 1e6),
                    Cell.ratio(method.speedUp(results)),
                    Unit.RATIO.format(method.statedSpeedUp()));
        }
        return table.shown(Block.Shown.IN_MANUAL);
    }

    private static Block otherWork(Results results) {
        Block.Table table = Block.Table.of(
                "Against other work (the paper's Table 11)",
                "The paper sets its time beside those that others published, from other machines and curves. That code"
                        + " is not run here, so the comparison gets no verdict.",
                "Implementation",
                "Time");
        table.add("The paper, in parallel", "7.9 ms");
        table.add("The paper, in sequence", "13 ms");
        table.add("AlKhatib and Saif", "8.01 ms");
        table.add("Kolhekar and Jadhav", "50.7 ms");
        table.add("Reyes and Castillo", "557 ms");
        table.add("Aung and Hla", "3.77 s");
        table.add("Here: the paper's design on 4 threads", Question.time(results, BEST.parallel()));
        table.add("Here: the tuned engine on one thread", Question.time(results, batch(1)));
        return table;
    }

    private static Block fasterCodes(Results results) {
        Block.Table table = Block.Table.of(
                "Faster BigInteger code",
                "One k·P, with each product reduced by Barrett's method, where the paper divides.",
                "Code",
                "In sequence",
                "On 4 threads",
                "Speed-up over the best in sequence");
        for (Code code : FASTER_CODES) {
            table.add(
                    code.title(),
                    Question.time(results, code.row(1)),
                    Question.time(results, code.row(PAPER_THREADS)),
                    Cell.ratio(results.speedUp(fastestSequential(results), code.row(PAPER_THREADS))));
        }
        return table;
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
                    Unit.RATIO.format(PaperFormula.HOMOGENEOUS_DOUBLING.prediction(results, count)));
        }
        return table;
    }
}

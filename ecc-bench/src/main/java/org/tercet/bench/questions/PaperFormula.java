package org.tercet.bench.questions;

import static org.tercet.bench.threads.Threading.LEVELS;
import static org.tercet.bench.threads.Threading.SEQUENTIAL;
import static org.tercet.bench.threads.Threading.THREAD_PER_OPERATION;
import static org.tercet.study.Coordinates.HOMOGENEOUS;
import static org.tercet.study.Coordinates.JACOBIAN;
import static org.tercet.study.Coordinates.LOPEZ_DAHAB;
import static org.tercet.study.PointOperation.ADD;
import static org.tercet.study.PointOperation.DOUBLE;

import java.util.List;
import org.tercet.Form;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.threads.FormulaBenchmark;
import org.tercet.bench.threads.Threading;
import org.tercet.parallel.Amdahl;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;
import org.tercet.study.internal.Formulas;

/**
 * One formula of Alkhatib and Aldalbahy, with their figures for it.
 *
 * @param share the serial share (Table 4)
 * @param predicted Amdahl's speed-up (Table 7)
 * @param sequentialNanos Table 8, which has doublings only
 */
record PaperFormula(
        Coordinates coordinates,
        PointOperation operation,
        double share,
        double predicted,
        double sequentialNanos,
        double parallelNanos) {

    static final PaperFormula HOMOGENEOUS_DOUBLING = new PaperFormula(HOMOGENEOUS, DOUBLE, 0.34, 2, 443_493, 217_900);
    static final PaperFormula LOPEZ_DAHAB_DOUBLING =
            new PaperFormula(LOPEZ_DAHAB, DOUBLE, 0.37, 1.92, 432_079, 233_794);
    static final PaperFormula JACOBIAN_DOUBLING = new PaperFormula(JACOBIAN, DOUBLE, 0.41, 1.81, 89_223, 61_393);
    static final List<PaperFormula> DOUBLINGS = List.of(HOMOGENEOUS_DOUBLING, LOPEZ_DAHAB_DOUBLING, JACOBIAN_DOUBLING);
    static final List<PaperFormula> ALL = List.of(
            HOMOGENEOUS_DOUBLING,
            LOPEZ_DAHAB_DOUBLING,
            JACOBIAN_DOUBLING,
            new PaperFormula(HOMOGENEOUS, ADD, 0.36, 2.08, Double.NaN, Double.NaN),
            new PaperFormula(LOPEZ_DAHAB, ADD, 0.31, 2.27, Double.NaN, Double.NaN),
            new PaperFormula(JACOBIAN, ADD, 0.34, 2.12, Double.NaN, Double.NaN));

    static void plan(Plan plan) {
        for (PaperFormula formula : ALL) {
            if (formula.operation == DOUBLE) {
                plan.add(Group.THREADS, Suite.SHORT, formula.sequential(), formula.parallel());
            }
            if (formula.equals(HOMOGENEOUS_DOUBLING)) {
                plan.add(Group.THREADS, Suite.SHORT, formula.serialPart());
                plan.add(Group.BIG_INTEGER, Suite.SHORT, formula.sequential(), formula.threadPerOperation());
            } else if (formula.operation == DOUBLE) {
                plan.add(
                        Group.BIG_INTEGER,
                        Suite.FULL,
                        formula.serialPart(),
                        formula.sequential(),
                        formula.threadPerOperation());
            } else {
                plan.add(Group.BIG_INTEGER, Suite.FULL, formula.serialPart(), formula.sequential(), formula.parallel());
            }
        }
    }

    static Block.Table doublings(Results results) {
        Block.Table table = Block.Table.of(
                "One doubling (the paper's Tables 8 and 9)",
                FieldWork.COST_NOTE
                        + " Tercet's threads wait for work. The last column starts a new thread for each operation, as the authors' code does.",
                "Coordinates",
                "Cost",
                "In sequence",
                "Paper, in sequence",
                "On 4 threads",
                "Paper, on 4 threads",
                "Speed-up",
                "Paper's speed-up",
                "On new threads");
        for (PaperFormula formula : DOUBLINGS) {
            table.add(
                    formula.coordinates.title(),
                    Unit.PLAIN.format(formula.cost()),
                    Question.time(results, formula.sequential()),
                    Unit.NANOS.format(formula.sequentialNanos),
                    Question.time(results, formula.parallel()),
                    Unit.NANOS.format(formula.parallelNanos),
                    Cell.ratio(formula.speedUp(results)),
                    Unit.RATIO.format(formula.statedSpeedUp()),
                    Question.time(results, formula.threadPerOperation()));
        }
        return table;
    }

    static Block.Table predictions(Results results) {
        Block.Table table = Block.Table.of(
                "Amdahl's law (the paper's Tables 4 to 7)",
                "The serial share is the time of every step but the multiplications. The prediction follows from it, for"
                        + " a core to each thread and a free hand-off.",
                "Formula",
                "Threads",
                "Serial share",
                "Paper's share",
                "Prediction",
                "Paper's prediction",
                "Measured speed-up");
        for (PaperFormula formula : ALL) {
            table.add(
                    formula.title(),
                    formula.threads(),
                    Cell.exact(Unit.PERCENT, formula.serialShare(results).value()),
                    Unit.PERCENT.format(formula.share),
                    Cell.exact(Unit.RATIO, formula.prediction(results, formula.threads())),
                    Unit.RATIO.format(formula.predicted),
                    Cell.ratio(formula.speedUp(results)));
        }
        return table;
    }

    String title() {
        return coordinates.title() + (operation == ADD ? " addition" : " doubling");
    }

    /** Cut to two decimals, as Table 9 prints it. */
    double statedSpeedUp() {
        return Math.floor(100 * sequentialNanos / parallelNanos) / 100;
    }

    Estimate speedUp(Results results) {
        return results.speedUp(sequential(), parallel());
    }

    double prediction(Results results, int threads) {
        double share = serialShare(results).value();
        return Double.isNaN(share) ? share : Amdahl.of(Math.min(1, share)).speedup(threads);
    }

    double cost() {
        return FieldWork.cost(Formulas.of(Form.TRIPLING_ORIENTED, coordinates, operation));
    }

    Row sequential() {
        return row("whole", SEQUENTIAL, 1);
    }

    Row threadPerOperation() {
        return row("whole", THREAD_PER_OPERATION, threads());
    }

    private Row serialPart() {
        return row("serialSteps", SEQUENTIAL, 1);
    }

    private Row parallel() {
        return row("whole", LEVELS, threads());
    }

    private int threads() {
        return Claim.PAPER_THREADS + (operation == ADD ? 1 : 0);
    }

    private Estimate serialShare(Results results) {
        return results.ratio(Metric.NANOS, serialPart(), sequential());
    }

    private Row row(String method, Threading threading, int threads) {
        return Row.of(
                FormulaBenchmark.class,
                method,
                "curve",
                SequentialAgainstParallel.CURVE,
                "coordinates",
                coordinates,
                "operation",
                operation,
                "threading",
                threading,
                "threads",
                threads);
    }
}

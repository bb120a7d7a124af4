package org.tercet.bench.questions;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.tercet.Form;
import org.tercet.bench.Fixtures;
import org.tercet.bench.engine.CurveInForm;
import org.tercet.bench.engine.ReductionBenchmark.Scalars;
import org.tercet.bench.report.Claim;
import org.tercet.bench.stats.Estimate;
import org.tercet.curve.Curve;
import org.tercet.parallel.internal.Scheduler;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.formula.Formula;
import org.tercet.study.formula.FormulaSet;
import org.tercet.study.formula.Program;
import org.tercet.study.formula.Step;
import org.tercet.study.internal.FormulaMultiplier;
import org.tercet.study.internal.Formulas;

/**
 * What the real formulas do for k·G, counted for each of the same seeded scalars. No machine's noise can change it.
 *
 * @param products multiplications and squarings
 * @param levels how many groups of up to four independent ones they form
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record FieldWork(double[] cost, double[] products, double[] levels) {
    private static final double SQUARING_COST = 0.8;
    private static final int SCALARS = 12;

    static final String COST_NOTE = "Cost is in field multiplications, with a squaring as " + SQUARING_COST
            + " of one, and multiples of a small constant free.";

    /** Counts how often each formula runs. */
    private record Counter(Map<Formula, Integer> runs) implements Evaluator {
        @Override
        public <E> List<E> evaluate(Program<E> program, List<E> inputs) {
            runs.merge(program.formula(), 1, Integer::sum);
            return IN_SEQUENCE.evaluate(program, inputs);
        }

        double total(ToDoubleFunction<Formula> measure) {
            return runs.entrySet().stream()
                    .mapToDouble(entry -> entry.getValue() * measure.applyAsDouble(entry.getKey()))
                    .sum();
        }
    }

    /** For scalars of full length, in the group of 3dik-255 written in either form. */
    static FieldWork on3dik(Form form, Coordinates coordinates, Algorithm algorithm) {
        return of(Curve.named(SequentialAgainstParallel.CURVE), form, coordinates, algorithm, Scalars.UNIFORM);
    }

    static FieldWork of(Curve curve, Form form, Coordinates coordinates, Algorithm algorithm, Scalars scalars) {
        return Fixtures.once(List.of(FieldWork.class, curve, form, coordinates, algorithm, scalars), () -> {
            FormulaSet formulas = Formulas.of(form, coordinates);
            List<Counter> counters = new ArrayList<>();
            for (BigInteger k : scalars.first(SCALARS)) {
                Counter counter = new Counter(new HashMap<>());
                CurveInForm on = new CurveInForm(curve, form, coordinates, counter);
                FormulaMultiplier.follow(
                        algorithm,
                        on.group(),
                        formulas,
                        on.raw(curve.generator()),
                        k.mod(curve.order()),
                        curve.order());
                counters.add(counter);
            }
            Function<ToDoubleFunction<Formula>, double[]> totals = measure -> counters.stream()
                    .mapToDouble(counter -> counter.total(measure))
                    .toArray();
            return new FieldWork(
                    totals.apply(FieldWork::cost),
                    totals.apply(formula -> Formulas.counts(formula.cost()).products()),
                    totals.apply(formula -> Scheduler.levels(formula, Claim.PAPER_THREADS).stream()
                            .filter(level -> level.get(0) instanceof Step.Product)
                            .count()));
        });
    }

    static double cost(Formula formula) {
        return formula.cost().multiplications() + SQUARING_COST * formula.cost().squarings();
    }

    double meanCost() {
        return StatUtils.mean(cost);
    }

    double meanLevels() {
        return StatUtils.mean(levels);
    }

    Estimate speedUpOver(FieldWork rival) {
        return ratio(rival.cost, cost);
    }

    Estimate productsForEachLevel() {
        return ratio(products, levels);
    }

    private static Estimate ratio(double[] upper, double[] lower) {
        return Estimate.geometric(IntStream.range(0, SCALARS)
                .mapToDouble(i -> upper[i] / lower[i])
                .toArray());
    }
}

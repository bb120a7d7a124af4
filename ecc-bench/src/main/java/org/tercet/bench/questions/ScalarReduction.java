package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.ALKUDHAYR;

import java.util.List;
import java.util.function.Function;
import org.tercet.Form;
import org.tercet.bench.engine.ReductionBenchmark;
import org.tercet.bench.engine.ReductionBenchmark.Scalars;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** The "fast" multiplication of Alkudhayr, Moulahi and Alabdulatif. */
final class ScalarReduction implements Question {
    private static final double STATED_SAVING = 0.99;
    private static final double SIMILAR = 0.1;

    @Override
    public void plan(Plan plan) {
        for (Scalars scalars : Scalars.values()) {
            plan.add(
                    Group.BIG_INTEGER,
                    scalars == Scalars.BITS_128 ? Suite.SHORT : Suite.FULL,
                    plain(scalars),
                    reduced(scalars));
        }
    }

    @Override
    public Section answer(Results results) {
        Block.Table table = Block.Table.of(
                "One k·P",
                "",
                "Scalars",
                "Speed-up by count",
                "Plain",
                "Reduced",
                "Speed-up by time",
                "Energy, plain",
                "Energy, reduced");
        for (Scalars scalars : Scalars.values()) {
            Row plain = plain(scalars);
            Row reduced = reduced(scalars);
            table.add(
                    title(scalars),
                    Cell.ratio(counted(scalars)),
                    Question.time(results, plain),
                    Question.time(results, reduced),
                    Cell.ratio(speedUp(results, scalars)),
                    Question.energy(results, plain),
                    Question.energy(results, reduced));
        }
        Estimate power = results.ratio(Metric.SENSED_WATTS, plain(Scalars.BITS_128), reduced(Scalars.BITS_128));
        List<Claim> claims = List.of(
                Claim.reaches(
                                ALKUDHAYR,
                                "It saves 99% of the time, on P-256",
                                1 / (1 - STATED_SAVING),
                                counted(Scalars.BITS_128))
                        .countedBeside(speedUp(results, Scalars.BITS_128))
                        .remarking(
                                "At 128 bits, the paper's largest size. Scalars so short lie below n/2, where the rule"
                                        + " changes nothing. The paper does not name its curve: if its n is shorter than the scalars, the rule does save much."),
                Claim.gains(ALKUDHAYR, "Both draw similar power (within 10%), for scalars of 128 bits", 0.995, power)
                        .judged(Verdict.between(1 - SIMILAR, 1 + SIMILAR, power)));
        return new Section(
                "Faye's scalar reduction",
                "A scalar k above n/2 is replaced by n − k, and the point by its negative. Double-and-add on P-256, on the"
                        + " BigInteger engine. The paper tried scalars of 32, 64 and 128 bits. It claims nothing for the other two kinds, which show what the rule can do. Near n means within 2³² of it.",
                new Findings()
                        .add(
                                "Counted in field operations, for a random key the reduced multiplication is {} the plain one.",
                                counted(Scalars.UNIFORM))
                        .add("For a scalar just below the order, it is {} the plain one.", counted(Scalars.NEAR_N))
                        .sentences(),
                claims,
                List.of(table));
    }

    private static Estimate counted(Scalars scalars) {
        Function<Algorithm, FieldWork> work = algorithm ->
                FieldWork.of(ReductionBenchmark.CURVE, Form.WEIERSTRASS, Coordinates.JACOBIAN, algorithm, scalars);
        return work.apply(Algorithm.REDUCED).speedUpOver(work.apply(Algorithm.BINARY_LTR));
    }

    private static Estimate speedUp(Results results, Scalars scalars) {
        return results.speedUp(plain(scalars), reduced(scalars));
    }

    private static Row plain(Scalars scalars) {
        return Row.of(ReductionBenchmark.class, "multiply", "algorithm", Algorithm.BINARY_LTR, "scalars", scalars);
    }

    private static Row reduced(Scalars scalars) {
        return Row.of(ReductionBenchmark.class, "multiply", "algorithm", Algorithm.REDUCED, "scalars", scalars);
    }

    private static String title(Scalars scalars) {
        return switch (scalars) {
            case BITS_32 -> "of 32 bits";
            case BITS_64 -> "of 64 bits";
            case BITS_128 -> "of 128 bits";
            case UNIFORM -> "uniform below n";
            case NEAR_N -> "near n";
        };
    }
}

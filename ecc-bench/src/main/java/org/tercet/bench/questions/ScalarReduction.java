package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.List;
import org.tercet.bench.engine.ReductionBenchmark;
import org.tercet.bench.engine.ReductionBenchmark.Scalars;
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
import org.tercet.bench.stats.Verdict;
import org.tercet.study.Algorithm;

/** The "fast" multiplication of Alkudhayr, Moulahi and Alabdulatif. */
final class ScalarReduction implements Question {
    private static final double STATED_SAVING = 0.99;
    private static final double SIMILAR = 0.1;

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>();
        for (Scalars scalars : Scalars.values()) {
            rows.addAll(List.of(plain(scalars), reduced(scalars)));
        }
        return List.of(new Heat(BIG_INTEGER_HEAT, rows));
    }

    @Override
    public Section answer(Results results) {
        Block.Bars chart = Block.Bars.of("Time of one k·P", Unit.NANOS, "plain", "reduced");
        Block.Table table = Block.Table.of(
                "One k·P", "", "Scalars", "Plain", "Reduced", "Speed-up", "Energy, plain", "Energy, reduced");
        List<Claim> claims = new ArrayList<>();
        for (Scalars scalars : Scalars.values()) {
            Row plain = plain(scalars);
            Row reduced = reduced(scalars);
            Estimate speedUp = results.speedUp(plain, reduced);
            chart.add(title(scalars), results.time(plain), results.time(reduced));
            table.add(
                    title(scalars),
                    Question.time(results, plain),
                    Question.time(results, reduced),
                    Cell.ratio(speedUp),
                    Question.energy(results, plain),
                    Question.energy(results, reduced));
            claims.add(Claim.reaches(
                    ALKUDHAYR,
                    "It saves 99% of the time for scalars " + title(scalars),
                    1 / (1 - STATED_SAVING),
                    speedUp));
        }
        Estimate power = results.ratio(Metric.SENSED_WATTS, plain(Scalars.BITS_128), reduced(Scalars.BITS_128));
        claims.add(new Claim(
                ALKUDHAYR,
                "Both draw similar power (within 10%), for scalars of 128 bits",
                "0.995×",
                Cell.ratio(power),
                Verdict.between(1 - SIMILAR, 1 + SIMILAR, power)));
        return new Section(
                "Faye's scalar reduction",
                "A scalar k above n/2 is replaced by n − k, and the point by its negative. Double-and-add on P-256, on the"
                        + " BigInteger engine. The paper tried scalars of 32, 64 and 128 bits. Near n means within 2³² of it.",
                claims,
                List.of(chart, table));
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

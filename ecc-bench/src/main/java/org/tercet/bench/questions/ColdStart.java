package org.tercet.bench.questions;

import java.util.List;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.start.ColdStartBenchmark;

/** What a program pays that uses a curve once and ends. */
final class ColdStart implements Question {
    private static final String USUAL = "secp256r1";
    private static final List<String> CURVES = List.of(USUAL, "secp384r1");
    private static final int SHOTS = 5;

    @Override
    public void plan(Plan plan) {
        CURVES.forEach(curve -> plan.add(Group.COLD_START, Suite.FULL, ours(curve), theirs(curve)));
    }

    @Override
    public Section answer(Results results) {
        Block.Table table = Block.Table.of(
                "First use in a fresh JVM",
                "A key pair, a signature, a verification and both encodings. The JVM's start is included.",
                "Curve",
                "Tercet",
                "SunEC",
                "Times as fast");
        for (String curve : CURVES) {
            table.add(
                    curve,
                    Question.time(results, ours(curve)),
                    Question.time(results, theirs(curve)),
                    Cell.ratio(results.speedUp(theirs(curve), ours(curve))));
        }
        return new Section(
                "A cold start",
                "Every other figure is of warm code. Here each sample is a new JVM with default options.",
                new Findings()
                        .add(
                                "A program that signs and verifies once on P-256 is {} with SunEC.",
                                results.speedUp(theirs(USUAL), ours(USUAL)))
                        .sentences(),
                List.of(),
                List.of(table));
    }

    private static Row ours(String curve) {
        return row("Tercet", curve);
    }

    private static Row theirs(String curve) {
        return row("SunEC", curve);
    }

    private static Row row(String provider, String curve) {
        return Row.of(ColdStartBenchmark.class, "firstUse", "provider", provider, "curve", curve)
                .singleShot(SHOTS);
    }
}

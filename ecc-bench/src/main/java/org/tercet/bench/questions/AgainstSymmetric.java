package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.ALKHATIB;

import java.util.List;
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
import org.tercet.bench.schemes.TextBenchmark;
import org.tercet.bench.schemes.TextBenchmark.Method;
import org.tercet.bench.stats.Estimate;

/** Figures 6 to 8 of Alkhatib and Aldalbahy. */
record AgainstSymmetric(int cores) implements Question {
    private static final int SHORT_TEXT = 100;
    private static final int LONG_TEXT = 2000;

    @Override
    public void plan(Plan plan) {
        for (Method method : Method.values()) {
            plan.add(
                    Group.BIG_INTEGER,
                    method == Method.ELGAMAL_PIPELINE || method == Method.ELGAMAL_TUNED ? Suite.MANUAL : Suite.SHORT,
                    row(method, SHORT_TEXT));
        }
        for (Method method : Method.values()) {
            plan.add(Group.BIG_INTEGER, Suite.FULL, row(method, LONG_TEXT));
        }
    }

    /** On the short text. */
    static Estimate speedUp(Results results, Method baseline, Method contender) {
        return results.speedUp(row(baseline, SHORT_TEXT), row(contender, SHORT_TEXT));
    }

    @Override
    public Section answer(Results results) {
        Estimate aes = speedUp(results, Method.ELGAMAL_LEVELS, Method.AES);
        return new Section(
                "Against AES and 3DES",
                "Encrypting a text and decrypting it again, on 3dik-255. ElGamal runs NAF in homogeneous coordinates on"
                        + " the BigInteger engine, unless it says tuned. The paper gives its results as charts, without numbers. AES and 3DES keep one Cipher object.",
                new Findings()
                        .add("On a short text, AES is {} ElGamal on 4 threads.", aes)
                        .add(
                                "The hybrid encryption that Tercet uses for real is {} that ElGamal.",
                                speedUp(results, Method.ELGAMAL_LEVELS, Method.HYBRID))
                        .sentences(),
                List.of(
                        Claim.gains(ALKHATIB, "AES is faster than ElGamal on 4 threads", Double.NaN, aes),
                        Claim.gains(
                                        ALKHATIB,
                                        "Four threads bring ElGamal closer to AES",
                                        Double.NaN,
                                        speedUp(results, Method.ELGAMAL, Method.ELGAMAL_LEVELS))
                                .needingCores(cores)),
                List.of(table(results)));
    }

    private static Block table(Results results) {
        Block.Table table = Block.Table.of(
                "One round trip (the paper's Figures 6 to 8)",
                "CPU is the process's time over all threads, so spinning counts, and so do the JIT and the collector. Peak"
                        + " heap is over a sample of many round trips, garbage included, so it mostly follows the rate of"
                        + " allocation. The full suite adds a text of 2 kB.",
                "Method",
                "Text",
                "Time",
                "CPU",
                "Allocated",
                "Peak heap",
                "Energy");
        for (int bytes : List.of(SHORT_TEXT, LONG_TEXT)) {
            for (Method method : Method.values()) {
                Row row = row(method, bytes);
                table.add(
                        title(method),
                        Unit.BYTES.format(bytes),
                        Question.time(results, row),
                        Cell.of(Unit.NANOS, results.figure(Metric.CPU_NANOS, row)),
                        Question.bytes(results, Metric.BYTES, row),
                        Question.bytes(results, Metric.PEAK_HEAP, row),
                        Question.energy(results, row));
            }
        }
        return table;
    }

    private static Row row(Method method, int bytes) {
        return Row.of(TextBenchmark.class, "roundTrip", "method", method, "bytes", bytes)
                .watchingResources();
    }

    private static String title(Method method) {
        return switch (method) {
            case AES -> "AES-256-GCM";
            case TRIPLE_DES -> "3DES-CBC";
            case ELGAMAL -> "ElGamal in sequence";
            case ELGAMAL_LEVELS -> "ElGamal on 4 threads";
            case ELGAMAL_PIPELINE -> "ElGamal, pipeline";
            case ELGAMAL_TUNED -> "ElGamal, tuned";
            case HYBRID -> "Hybrid (age), tuned";
        };
    }
}

package org.tercet.bench.questions;

import static org.tercet.bench.report.Paper.BOEVE;
import static org.tercet.bench.schemes.Cryptosystem.BASIC;
import static org.tercet.bench.schemes.Cryptosystem.RSA;

import java.security.GeneralSecurityException;
import java.util.List;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Results.Metric;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.schemes.Cryptosystem;
import org.tercet.bench.schemes.CycleBenchmark;
import org.tercet.bench.schemes.Keys;
import org.tercet.bench.schemes.Texts;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/** Boeve's cycles of key generation, encryption and decryption. */
final class BasicAgainstFast implements Question {
    private static final Cryptosystem FAST = Cryptosystem.TERCET;
    private static final List<Cryptosystem> SYSTEMS = List.of(FAST, BASIC, RSA);
    private static final List<Integer> COUNTS = List.of(1, 10, 100, 1000);

    /** The paper stopped there too: a thousand RSA keys take a quarter of an hour. */
    private static final int MOST_RSA_CYCLES = 100;

    /** Table 2: seconds for 1, 10 and 100 cycles. It gave up on RSA after 900. */
    private static final List<String> PAPER_BASIC = List.of("40.5 ms", "380 ms", "3.99 s", "–");

    private static final List<String> PAPER_RSA = List.of("7.29 s", "89.8 s", "over 900 s", "–");

    @Override
    public void plan(Plan plan) {
        for (int count : COUNTS) {
            SYSTEMS.stream()
                    .filter(system -> system != RSA || count <= MOST_RSA_CYCLES)
                    .forEach(system -> plan.add(Group.RSA, count == 1 ? Suite.SHORT : Suite.FULL, row(system, count)));
        }
    }

    @Override
    public Section answer(Results results) {
        Row fast = row(FAST, 1);
        Row basic = row(BASIC, 1);
        Row rsa = row(RSA, 1);
        return new Section(
                "Basic against fast",
                "A cycle makes a key pair, encrypts " + CycleBenchmark.TEXT_BYTES
                        + " bytes and decrypts them. Basic is ECIES on P-256 with the"
                        + " BigInteger engine and double-and-add, and fast is the tuned engine. RSA has 3072 bits, of equal strength; the paper's had 16.",
                new Findings()
                        .add(
                                "Making a key, encrypting and decrypting on the BigInteger engine is {} with RSA.",
                                results.speedUp(rsa, basic))
                        .add("The tuned engine is {} the BigInteger one.", results.speedUp(basic, fast))
                        .sentences(),
                List.of(
                        Claim.gains(BOEVE, "A basic cycle is faster than one of RSA", 180, results.speedUp(rsa, basic)),
                        Claim.gains(
                                BOEVE,
                                "A fast cycle is faster than a basic one",
                                Double.NaN,
                                results.speedUp(basic, fast)),
                        lessMemory(results, "Basic needs less memory than RSA", 38.0273 / 23.7, rsa, basic),
                        lessMemory(results, "Fast needs less memory than basic", 23.7 / 21.5, basic, fast),
                        Claim.gains(
                                BOEVE,
                                "RSA draws more power than basic",
                                0.80 / 0.69,
                                results.ratio(Metric.SENSED_WATTS, rsa, basic)),
                        Claim.gains(
                                BOEVE,
                                "Fast draws more power than basic",
                                0.76 / 0.69,
                                results.ratio(Metric.SENSED_WATTS, fast, basic))),
                List.of(resources(results), times(results)));
    }

    /** The paper gives the size of a Python process, which has no like in a JVM, so both measures here have a say. */
    private static Claim lessMemory(Results results, String statement, double stated, Row larger, Row smaller) {
        Estimate allocated = results.ratio(Metric.BYTES, larger, smaller);
        Estimate peak = results.ratio(Metric.PEAK_HEAP, larger, smaller);
        Verdict byAllocation = Verdict.atLeast(1, allocated);
        Verdict byPeak = Verdict.atLeast(1, peak);

        return Claim.gains(BOEVE, statement, stated, allocated)
                .judged(Verdict.ofAll(List.of(byAllocation, byPeak)))
                .remarking("By bytes allocated, as shown: " + byAllocation.words()
                        + ". By peak heap, garbage included, at " + Cell.ratio(peak) + ": "
                        + byPeak.words() + ".");
    }

    private static Block times(Results results) {
        Block.Table table = Block.Table.of(
                "Time (the paper's Table 2)",
                "The full suite repeats the cycle up to 1000 times.",
                "Cycles",
                "Fast",
                "Basic",
                "Paper's basic",
                "RSA",
                "Paper's RSA");
        for (int i = 0; i < COUNTS.size(); i++) {
            int count = COUNTS.get(i);
            table.add(
                    count,
                    Question.time(results, row(FAST, count)),
                    Question.time(results, row(BASIC, count)),
                    PAPER_BASIC.get(i),
                    count <= MOST_RSA_CYCLES ? Question.time(results, row(RSA, count)) : Cell.EMPTY,
                    PAPER_RSA.get(i));
        }
        return table;
    }

    private static Block resources(Results results) {
        Block.Table table = Block.Table.of(
                "One cycle",
                "Sent are the public key and the ciphertext.",
                "System",
                "Allocated",
                "Peak heap",
                "Energy",
                "Sent");
        for (Cryptosystem system : SYSTEMS) {
            Row row = row(system, 1);
            table.add(
                    title(system),
                    Question.bytes(results, Metric.BYTES, row),
                    Question.bytes(results, Metric.PEAK_HEAP, row),
                    Question.energy(results, row),
                    bytesSent(system) + " B");
        }
        return table;
    }

    private static int bytesSent(Cryptosystem system) {
        try {
            Keys keys = system.sampleKeys(CycleBenchmark.STRENGTH);
            return keys.encodePublic().length + keys.encrypt(Texts.ofLength(CycleBenchmark.TEXT_BYTES)).length;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JVM cannot run " + system, e);
        }
    }

    private static Row row(Cryptosystem system, int count) {
        Row row = Row.of(CycleBenchmark.class, "repeat", "system", system, "cycles", count);
        if (count == 1) {
            return row.watchingResources().singleShot(system == RSA ? 4 : 0);
        }
        return row.singleShot(count == 10 && system != RSA ? 0 : 1);
    }

    private static String title(Cryptosystem system) {
        return system == RSA ? "RSA" : system == BASIC ? "Basic" : "Fast";
    }
}

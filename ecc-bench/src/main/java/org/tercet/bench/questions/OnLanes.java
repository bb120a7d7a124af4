package org.tercet.bench.questions;

import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tercet.bench.lanes.Batch25519Benchmark;
import org.tercet.bench.lanes.KeyRing;
import org.tercet.bench.lanes.LaneBenchmark;
import org.tercet.bench.lanes.LibsecpBenchmark;
import org.tercet.bench.lanes.ProviderBenchmark;
import org.tercet.bench.lanes.WalletBenchmark;
import org.tercet.bench.peers.NativeCode;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;

/** The main paper's idea on the vector unit: beside the scalar code, threads and native code. */
record OnLanes(int cores) implements Question {
    private static final String P256 = "P-256";
    private static final String P384 = "P-384";
    private static final String K1 = "secp256k1";
    private static final List<String> CURVES = List.of(P256, "3dik-255", K1, "brainpoolP256r1", P384, "3dik-383");
    private static final List<String> OPERATIONS = List.of("multiply", "verify", "keygen", "sign", "agree");
    private static final Row LIBSECP =
            Row.of(LibsecpBenchmark.class, "verify", "curve", K1, "library", NativeCode.LIBSECP256K1);

    /** Further batches, each beside the native code that does the same work one item at a time. */
    private static final List<Contest> CONTESTS = List.of(
            on25519("Verifying Ed25519", Batch25519Benchmark.Work.VERIFY, Peer.CORRETTO),
            on25519("Signing with Ed25519", Batch25519Benchmark.Work.SIGN, Peer.CORRETTO),
            on25519("X25519", Batch25519Benchmark.Work.AGREE, Peer.CONSCRYPT),
            new Contest(
                    "Verifying BIP-340, from the key's bytes",
                    K1,
                    wallet("verify"),
                    "libsecp256k1",
                    wallet("verifyNatively")),
            new Contest("Recovering a key", K1, wallet("recover"), "libsecp256k1", wallet("recoverNatively")),
            corretto("Verifying on P-384", "verify", "verify", P384),
            corretto("ECDH on P-384", "agree", "agree", P384),
            corretto("Verifying on P-256, by 4 keys that nobody prepared", "verifyOnFourKeys", "verify", P256));

    private record Contest(String work, String curve, Row batch, String rivalName, Row rival) {}

    /** The rows for one thread. */
    static Heat heat() {
        List<Row> rows = new ArrayList<>();
        for (String curve : CURVES) {
            // ECDH is k·P and little else, so it runs only where it has a rival.
            for (String operation : curve.equals(P256) ? OPERATIONS : OPERATIONS.subList(0, 4)) {
                rows.addAll(List.of(batch(operation, curve, false, 1), batch(operation, curve, true, 1)));
                if (curve.equals(P256) && List.of("verify", "sign", "agree").contains(operation)) {
                    rows.add(jca(operation, Peer.CORRETTO));
                }
                if (curve.equals(P256) && operation.equals("sign")) {
                    rows.add(jca(operation, Peer.TERCET));
                }
                if (curve.equals(K1) && operation.equals("verify")) {
                    rows.add(LIBSECP);
                }
            }
        }
        CONTESTS.stream()
                .flatMap(contest -> Stream.of(contest.batch(), contest.rival()))
                .forEach(row -> {
                    if (!rows.contains(row)) {
                        rows.add(row);
                    }
                });
        // A JVM refuses to start with a module that it lacks.
        boolean hasVectors =
                ModuleFinder.ofSystem().find(LaneBenchmark.VECTOR_MODULE).isPresent();
        return new Heat(
                "the lanes", rows, Heat.Kind.USUAL, hasVectors ? List.of(LaneBenchmark.VECTOR_OPTION) : List.of());
    }

    @Override
    public List<Heat> heats() {
        Heat single = heat();
        List<Row> rows = new ArrayList<>(single.rows());
        rows.addAll(0, List.of(batch("verify", P256, false, cores), batch("verify", P256, true, cores)));
        return List.of(single.withRows(rows));
    }

    @Override
    public Section answer(Results results) {
        Findings findings = new Findings()
                .addRange(
                        "With the vector module, warm batches on one thread are {} Tercet's scalar code.",
                        CURVES.stream()
                                .flatMap(curve -> OPERATIONS.stream().map(operation -> gain(results, operation, curve)))
                                .toList())
                .add(
                        "Verifying on P-256, they are {} Corretto, which has no batches.",
                        over(results, jca("verify", Peer.CORRETTO), "verify", P256))
                .add("On secp256k1 they are {} libsecp256k1.", over(results, LIBSECP, "verify", K1));
        // On a busy machine the lanes may lose a race that they would otherwise win.
        return new Section(
                "Lanes",
                "The main paper runs independent multiplications side by side. Here each lane of the vector unit takes"
                        + " one, in a JVM started with " + LaneBenchmark.VECTOR_OPTION
                        + ". The scalar code, the lanes and"
                        + " the native peers take turns in it. The short suite warms the lanes of two curves.",
                results.run().load().busy() || CURVES.stream().anyMatch(curve -> width(results, curve) > 0)
                        ? findings.sentences()
                        : List.of("They were not in use on this machine, so the scalar code served."),
                List.of(),
                List.of(ratios(results), contests(results), withThreads(results), allocation(results), times(results)));
    }

    static Block.Table ratios(Results results) {
        Block.Table table = table(
                "Lanes: times as fast as",
                "One thread, warm, on " + KeyRing.SIZE + " distinct keys in batches of " + KeyRing.BATCH
                        + ". The native peers have no batches, and take one at a time. libsecp256k1's binding also"
                        + " parses each key, which the others have done beforehand.",
                "Rival");
        for (String curve : CURVES) {
            if (results.run().facts().containsKey(LaneBenchmark.widthFact(curve)) && width(results, curve) == 0) {
                table.add(curve + ": the lanes were not in use", "–", "–", "–", "–", "–");
            }
            add(
                    table,
                    "Tercet's scalar code, " + curve + " (" + width(results, curve) + " lanes)",
                    operation -> Cell.ratio(gain(results, operation, curve)));
        }
        add(
                table,
                "Corretto, P-256",
                operation -> Cell.ratio(over(results, jca(operation, Peer.CORRETTO), operation, P256)));
        add(
                table,
                "libsecp256k1",
                operation ->
                        operation.equals("verify") ? Cell.ratio(over(results, LIBSECP, operation, K1)) : Cell.EMPTY);
        add(
                table,
                "Corretto, P-256, both one at a time through JCA",
                operation -> width(results, P256) == 0
                        ? Cell.EMPTY
                        : Cell.ratio(results.speedUp(jca(operation, Peer.CORRETTO), jca(operation, Peer.TERCET))));
        return table;
    }

    static Block.Table contests(Results results) {
        Block.Table table = Block.Table.of(
                "Lanes: more batches beside native code",
                "Under the same conditions.",
                "Work",
                "Time for each",
                "Rival",
                "Times as fast");
        for (Contest contest : CONTESTS) {
            if (width(results, contest.curve()) > 0) {
                table.add(
                        contest.work(),
                        Question.time(results, contest.batch()),
                        contest.rivalName(),
                        Cell.ratio(results.speedUp(contest.rival(), contest.batch())));
            }
        }
        return table;
    }

    static Block.Table allocation(Results results) {
        Block.Table table = table(
                "Lanes: bytes allocated for each item", "Results included. In brackets, the scalar code's.", "Curve");
        for (String curve : CURVES) {
            add(table, curve, operation -> {
                Cell onLanes = Question.bytes(results, batch(operation, curve, true, 1));
                Cell scalar = Question.bytes(results, batch(operation, curve, false, 1));
                return width(results, curve) == 0 || onLanes.equals(Cell.EMPTY)
                        ? Cell.EMPTY
                        : new Cell(onLanes.text(), "(" + scalar.text() + ")");
            });
        }
        return table;
    }

    static Block.Table times(Results results) {
        Block.Table table = table("Lanes: time for each item", "", "Code");
        for (String curve : CURVES) {
            add(table, curve + ", scalar", operation -> Question.time(results, batch(operation, curve, false, 1)));
            if (width(results, curve) > 0) {
                add(table, curve + ", lanes", operation -> Question.time(results, batch(operation, curve, true, 1)));
            }
        }
        for (Peer peer : List.of(Peer.TERCET, Peer.CORRETTO)) {
            add(
                    table,
                    "P-256, " + peer.title() + " through JCA",
                    operation -> Question.time(results, jca(operation, peer)));
        }
        add(
                table,
                "secp256k1, libsecp256k1",
                operation -> operation.equals("verify") ? Question.time(results, LIBSECP) : Cell.EMPTY);
        return table;
    }

    private Block.Table withThreads(Results results) {
        Block.Table table = Block.Table.of(
                "Lanes beside threads", "Verifying on P-256.", "Code", "Threads", "Time for each", "Speed-up");
        for (boolean lanes : width(results, P256) > 0 ? List.of(false, true) : List.of(false)) {
            for (int threads : new TreeSet<>(List.of(1, cores))) {
                Row row = batch("verify", P256, lanes, threads);
                table.add(
                        lanes ? "Lanes" : "Scalar",
                        threads,
                        Question.time(results, row),
                        lanes || threads > 1
                                ? Cell.ratio(results.speedUp(batch("verify", P256, false, 1), row))
                                : Cell.EMPTY);
            }
        }
        return table;
    }

    private static Estimate gain(Results results, String operation, String curve) {
        return over(results, batch(operation, curve, false, 1), operation, curve);
    }

    /** Missing where the scalar code served in the lanes' place. */
    private static Estimate over(Results results, Row rival, String operation, String curve) {
        return width(results, curve) == 0 ? Estimate.MISSING : results.speedUp(rival, batch(operation, curve, true, 1));
    }

    private static int width(Results results, String curve) {
        return Integer.parseInt(results.run().facts().getOrDefault(LaneBenchmark.widthFact(curve), "0"));
    }

    private static Row batch(String operation, String curve, boolean lanes, int threads) {
        return Row.of(LaneBenchmark.class, operation, "curve", curve, "lanes", lanes, "threads", threads)
                .onlyInFullIf(!curve.equals(P256) && !curve.equals(K1));
    }

    private static Row jca(String operation, Peer provider) {
        return jca(operation, P256, provider);
    }

    private static Row jca(String operation, String curve, Peer provider) {
        return Row.of(ProviderBenchmark.class, operation, "curve", curve, "provider", provider)
                .onlyInFullIf(!curve.equals(P256));
    }

    private static Row wallet(String operation) {
        return Row.of(WalletBenchmark.class, operation, "library", NativeCode.LIBSECP256K1);
    }

    private static Contest on25519(String title, Batch25519Benchmark.Work work, Peer rival) {
        Function<Peer, Row> row = peer -> Row.of(Batch25519Benchmark.class, "batch", "work", work, "provider", peer);
        return new Contest(title, work.curve(), row.apply(Peer.TERCET), rival.title(), row.apply(rival));
    }

    private static Contest corretto(String work, String ours, String theirs, String curve) {
        return new Contest(work, curve, batch(ours, curve, true, 1), "Corretto", jca(theirs, curve, Peer.CORRETTO));
    }

    private static Block.Table table(String title, String note, String firstColumn) {
        return Block.Table.of(title, note, firstColumn, "k·P", "verify", "keygen", "sign", "ECDH");
    }

    private static void add(Block.Table table, String title, Function<String, Cell> figure) {
        List<Object> cells = new ArrayList<>(List.of(title));
        OPERATIONS.forEach(operation -> cells.add(figure.apply(operation)));
        table.addAll(cells);
    }
}

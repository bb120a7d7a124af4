package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.tercet.bench.peers.JcaBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/** How many times as fast as other providers Tercet is, and how many times it aims to be. */
public final class PeerRatios {
    static final List<String> OPERATIONS = List.of("keygen", "sign", "verify", "agree");

    /** One of Tercet's curves, the peers' curve that it runs against, and the ratio aimed at for each operation. */
    record Target(String curve, String theirCurve, List<Double> ratios) {
        double aim(String operation) {
            return ratios.get(OPERATIONS.indexOf(operation));
        }

        String title() {
            return curve.equals(theirCurve) ? curve : curve + " against " + theirCurve;
        }
    }

    static final List<Target> TARGETS = List.of(
            new Target("P-256", "P-256", List.of(4.0, 3.5, 2.2, 2.2)),
            new Target("3dik-255", "P-256", List.of(5.0, 4.5, 3.0, 3.3)),
            new Target("P-384", "P-384", List.of(3.0, 3.0, 2.5, 2.5)),
            new Target("3dik-383", "P-384", List.of(3.0, 3.0, 2.5, 2.5)),
            new Target("P-521", "P-521", List.of(4.0, 4.0, 4.0, 4.0)),
            new Target("3dik-521", "P-521", List.of(4.0, 4.0, 4.0, 4.0)),
            new Target("secp256k1", "secp256k1", List.of(4.0, 3.5, 3.0, 3.0)),
            new Target("brainpoolP256r1", "brainpoolP256r1", List.of(8.0, 8.0, 8.0, 8.0)));

    private PeerRatios() {}

    /** One JVM runs every curve and provider, and the rivals for one figure run one after another. */
    public static Heat heat() {
        List<Row> rows = new ArrayList<>();
        for (String theirs : TARGETS.stream().map(Target::theirCurve).distinct().toList()) {
            for (String operation : OPERATIONS) {
                if (Peer.SUN_EC.has(theirs)) {
                    rows.add(row(operation, theirs, Peer.SUN_EC));
                }
                rows.add(row(operation, theirs, Peer.BOUNCY_CASTLE));
                TARGETS.stream()
                        .filter(target -> target.theirCurve().equals(theirs))
                        .forEach(target -> rows.add(row(operation, target.curve(), Peer.TERCET)));
                if (Peer.CORRETTO.has(theirs)) {
                    rows.add(row(operation, theirs, Peer.CORRETTO));
                }
                if (theirs.equals("P-256")) {
                    rows.add(row(operation, curve25519(operation), Peer.BOUNCY_CASTLE));
                    rows.add(row(operation, curve25519(operation), Peer.SUN_EC));
                }
            }
        }
        return new Heat(Question.PEERS_HEAT, rows);
    }

    public static List<Block.Table> tables(Results results) {
        Block.Table java = table(
                "Times as fast as the faster of BouncyCastle and SunEC",
                "After each ratio come its 95% interval and its target: ✓ met, ✗ missed, ? cannot be told.");
        Block.Table corretto = table(
                "Times as fast as Corretto's native code",
                "Below 1×, Corretto is faster. A dash: it lacks the curve, or did not load.");
        for (Target target : TARGETS) {
            List<Object> againstJava = new ArrayList<>(List.of(target.title()));
            List<Object> againstCorretto = new ArrayList<>(againstJava);
            for (String operation : OPERATIONS) {
                againstJava.add(judged(results, target, operation));
                againstCorretto.add(Cell.ratio(results.speedUp(
                        row(operation, target.theirCurve(), Peer.CORRETTO),
                        row(operation, target.curve(), Peer.TERCET))));
            }
            java.addAll(againstJava);
            corretto.addAll(againstCorretto);
        }
        List<Object> against25519 = new ArrayList<>(List.of("3dik-255 against Ed25519 and X25519"));
        for (String operation : OPERATIONS) {
            against25519.add(Cell.ratio(overJava(results, operation, "3dik-255", curve25519(operation))));
        }
        java.addAll(against25519);
        return List.of(java, corretto);
    }

    /** One claim for all the targets, so that a missed one shows among the verdicts. */
    static Claim wholeTable(Results results) {
        List<Verdict> verdicts = TARGETS.stream()
                .flatMap(target -> OPERATIONS.stream().map(operation -> verdict(results, target, operation)))
                .toList();
        return new Claim(
                Question.TERCET,
                "Every ratio in the table below meets its target",
                verdicts.size() + " met",
                Cell.text(Collections.frequency(verdicts, Verdict.HOLDS) + " met, "
                        + Collections.frequency(verdicts, Verdict.FAILS) + " missed"),
                Verdict.ofAll(verdicts));
    }

    public static Block.Table times(Results results) {
        return everyProvider("Time", row -> Question.time(results, row));
    }

    static Block.Table everyProvider(String title, Function<Row, Cell> figure) {
        Block.Table table = table(title, "");
        for (Target target : TARGETS) {
            for (Peer peer : Peer.values()) {
                if (peer.has(target.curve())) {
                    List<Object> cells = new ArrayList<>(List.of(target.curve() + ", " + peer.title()));
                    OPERATIONS.forEach(operation -> cells.add(figure.apply(row(operation, target.curve(), peer))));
                    table.addAll(cells);
                }
            }
        }
        for (Peer peer : List.of(Peer.BOUNCY_CASTLE, Peer.SUN_EC)) {
            List<Object> cells = new ArrayList<>(List.of("Ed/X25519, " + peer.title()));
            OPERATIONS.forEach(operation -> cells.add(figure.apply(row(operation, curve25519(operation), peer))));
            table.addAll(cells);
        }
        return table;
    }

    static Row row(String operation, String curve, Peer provider) {
        return Row.of(JcaBenchmark.class, operation, "curve", curve, "provider", provider);
    }

    static String curve25519(String operation) {
        return operation.equals("agree") ? Peer.X25519 : Peer.ED25519;
    }

    private static Block.Table table(String title, String note) {
        return Block.Table.of(title, note, "Curve", "keygen", "sign", "verify", "ECDH");
    }

    private static Cell judged(Results results, Target target, String operation) {
        Cell cell = Cell.ratio(overJava(results, operation, target.curve(), target.theirCurve()));
        return new Cell(
                cell.text(),
                (cell.note() + " ≥" + Unit.PLAIN.format(target.aim(operation))).strip(),
                verdict(results, target, operation));
    }

    private static Verdict verdict(Results results, Target target, String operation) {
        return Verdict.atLeast(
                target.aim(operation), overJava(results, operation, target.curve(), target.theirCurve()));
    }

    private static Estimate overJava(Results results, String operation, String ours, String theirs) {
        return results.speedUpOverFastest(
                List.of(row(operation, theirs, Peer.BOUNCY_CASTLE), row(operation, theirs, Peer.SUN_EC)),
                row(operation, ours, Peer.TERCET));
    }
}

package org.tercet.bench.questions;

import static org.tercet.bench.run.Suite.FULL;
import static org.tercet.bench.run.Suite.MANUAL;
import static org.tercet.bench.run.Suite.SHORT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tercet.bench.Rotation;
import org.tercet.bench.peers.JcaBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.peers.RecoveryBenchmark;
import org.tercet.bench.peers.RepeatedKeyBenchmark;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.scheme.X25519;

/** Single calls against the providers that a Java developer would otherwise use. */
final class AgainstPeers implements Question {
    static final List<Peer> JAVA_PEERS = List.of(Peer.BOUNCY_CASTLE, Peer.SUN_EC);
    static final List<Peer> NATIVE_PEERS = List.of(Peer.CORRETTO, Peer.CONSCRYPT);

    private static final List<String> OPERATIONS = List.of("keygen", "sign", "verify", "agree");
    private static final List<String> REPEATED_CURVES = List.of("P-256", Peer.ED25519);
    private static final List<String> WALLET_METHODS = List.of("verify", "verifySchnorr", "recover");
    private static final List<String> WALLET_TITLES =
            List.of("Verifying ECDSA", "Verifying BIP-340", "Recovering a key");

    /** Tercet runs between the closest of its rivals. */
    private static final List<Peer> TURNS =
            List.of(Peer.SUN_EC, Peer.BOUNCY_CASTLE, Peer.TERCET, Peer.CORRETTO, Peer.CONSCRYPT);

    /** One of Tercet's curves, and the peers' curve that it runs against. */
    record Match(String curve, String theirCurve, Suite suite) {
        Match(String curve, Suite suite) {
            this(curve, curve, suite);
        }

        String title() {
            return curve.equals(theirCurve) ? curve : curve + ", against their " + theirCurve;
        }

        boolean has(String operation) {
            return curve.equals(Peer.X25519)
                    ? operation.equals("keygen") || operation.equals("agree")
                    : !(curve.equals(Peer.ED25519) && operation.equals("agree"));
        }

        /** The short suite leaves out key generation, and SunEC's Ed25519 and X25519, which are far behind BouncyCastle's. */
        Suite suite(String operation, Peer peer) {
            boolean lesser = operation.equals("keygen") || (peer == Peer.SUN_EC && curve.endsWith("25519"));
            return suite == SHORT && lesser ? MANUAL : suite;
        }

        /** Tercet's speed-up over the fastest of the peers. */
        Estimate speedUp(Results results, List<Peer> peers, String operation) {
            return results.speedUpOverFastest(
                    peers.stream().map(peer -> row(operation, theirCurve, peer)).toList(),
                    row(operation, curve, Peer.TERCET));
        }
    }

    static final Match P256 = new Match("P-256", SHORT);
    static final Match ED25519 = new Match(Peer.ED25519, SHORT);
    static final Match X25519 = new Match(Peer.X25519, SHORT);
    private static final List<Match> MATCHES = List.of(
            P256,
            new Match("3dik-255", "P-256", MANUAL),
            new Match("P-384", MANUAL),
            new Match("3dik-383", "P-384", FULL),
            new Match("P-521", MANUAL),
            new Match("3dik-521", "P-521", FULL),
            new Match("secp256k1", MANUAL),
            new Match("brainpoolP256r1", FULL),
            ED25519,
            X25519);

    @Override
    public void plan(Plan plan) {
        for (String operation : OPERATIONS) {
            for (Match match : MATCHES) {
                TURNS.stream()
                        .filter(peer -> match.has(operation) && peer.has(match.curve()))
                        .forEach(peer -> plan.add(
                                Group.PEERS, match.suite(operation, peer), row(operation, match.curve(), peer)));
            }
        }
        REPEATED_CURVES.forEach(curve -> plan.add(
                Group.PEERS,
                curve.equals("P-256") ? SHORT : MANUAL,
                repeated(curve, Peer.TERCET),
                repeated(curve, Peer.CORRETTO)));
        WALLET_METHODS.forEach(method -> plan.add(Group.PEERS, MANUAL, wallet(method, false), wallet(method, true)));
    }

    @Override
    public Section answer(Results results) {
        return new Section(
                "Against the peers",
                "Single calls through JCA, on one thread and without lanes, in one JVM that runs every curve and provider. "
                        + Rotation.SIZE + " keys take turns, and verifying and key agreement include decoding the other"
                        + " party's key. Corretto and Conscrypt are native code. The short suite runs SunEC on P-256 only.",
                new Findings()
                        .addRange(
                                "Against native code, a single call on P-256 is {} Corretto's.",
                                OPERATIONS.stream()
                                        .map(operation -> P256.speedUp(results, NATIVE_PEERS, operation))
                                        .toList())
                        .addRange(
                                "Verifying with a key that is used often, Tercet is {} Corretto.",
                                REPEATED_CURVES.stream()
                                        .map(curve -> onRepeatedKeys(results, curve))
                                        .toList())
                        .sentences(),
                List.of(),
                List.of(
                        against(
                                        results,
                                        JAVA_PEERS,
                                        "Single calls: times as fast as the faster of BouncyCastle and SunEC",
                                        "")
                                .shown(Block.Shown.IN_README),
                        against(
                                        results,
                                        NATIVE_PEERS,
                                        "Single calls: times as fast as native code",
                                        "That is Corretto, and on Ed25519 and X25519 Conscrypt where it is faster. Corretto has only"
                                                + " generic code for secp256k1, so see libsecp256k1 below.")
                                .shown(Block.Shown.IN_MANUAL),
                        others(results),
                        times(results)));
    }

    static Row row(String operation, String curve, Peer provider) {
        return Row.of(JcaBenchmark.class, operation, "curve", curve, "provider", provider);
    }

    static Row wallet(String method, boolean natively) {
        return Row.of(
                RecoveryBenchmark.class,
                method,
                "curve",
                "secp256k1",
                "library",
                natively ? RecoveryBenchmark.Library.LIBSECP256K1 : RecoveryBenchmark.Library.TERCET);
    }

    private static Estimate onRepeatedKeys(Results results, String curve) {
        return results.speedUp(repeated(curve, Peer.CORRETTO), repeated(curve, Peer.TERCET));
    }

    private static Row repeated(String curve, Peer provider) {
        return Row.of(RepeatedKeyBenchmark.class, "verify", "curve", curve, "provider", provider);
    }

    private static Block.Table against(Results results, List<Peer> peers, String title, String note) {
        Block.Table table = byOperation(title, note);
        MATCHES.forEach(
                match -> add(table, match.title(), operation -> Cell.ratio(match.speedUp(results, peers, operation))));
        return table;
    }

    private static Block times(Results results) {
        Block.Table table = byOperation("Time of a single call", "");
        for (Match match : MATCHES) {
            for (Peer peer : Peer.values()) {
                add(
                        table,
                        match.curve() + ", " + peer.title(),
                        operation -> Question.time(results, row(operation, match.curve(), peer)));
            }
        }
        return table;
    }

    private static Block others(Results results) {
        Block.Table table = Block.Table.of(
                "Keys that are used often, and wallets",
                "Each call decodes its key. The rows on secp256k1 use each library's own API, and distinct keys.",
                "Call",
                "Tercet",
                "Rival",
                "Its time",
                "Times as fast");
        for (String curve : REPEATED_CURVES) {
            String call = "Verifying on " + curve + ", " + RepeatedKeyBenchmark.KEYS + " keys in turn";
            add(table, results, call, repeated(curve, Peer.TERCET), "Corretto", repeated(curve, Peer.CORRETTO));
        }
        for (int i = 0; i < WALLET_METHODS.size(); i++) {
            String method = WALLET_METHODS.get(i);
            add(
                    table,
                    results,
                    WALLET_TITLES.get(i) + " on secp256k1",
                    wallet(method, false),
                    "libsecp256k1",
                    wallet(method, true));
        }
        return table.shown(Block.Shown.IN_MANUAL);
    }

    private static void add(Block.Table table, Results results, String call, Row ours, String rival, Row theirs) {
        table.add(
                call,
                Question.time(results, ours),
                rival,
                Question.time(results, theirs),
                Cell.ratio(results.speedUp(theirs, ours)));
    }

    private static Block.Table byOperation(String title, String note) {
        return Block.Table.of(title, note, "Curve", "Key generation", "Signing", "Verifying", "Key agreement");
    }

    private static void add(Block.Table table, String title, Function<String, Cell> figure) {
        List<Object> cells = new ArrayList<>(List.of(title));
        OPERATIONS.forEach(operation -> cells.add(figure.apply(operation)));
        table.addAll(cells);
    }
}

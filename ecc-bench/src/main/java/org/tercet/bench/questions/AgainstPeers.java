package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tercet.bench.Rotation;
import org.tercet.bench.peers.BouncyCastleBenchmark;
import org.tercet.bench.peers.LibraryBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.peers.RepeatedKeyBenchmark;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Section;
import org.tercet.bench.report.Unit;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;

/** Tercet against the providers that a Java developer would otherwise use. */
final class AgainstPeers implements Question {
    private static final List<String> LIBRARY_CURVES = List.of("3dik-255", "P-256");
    private static final List<String> LIBRARY_METHODS =
            List.of("agree", "multiply", "verify", "verifyPrepared", "prepareAndVerify");
    private static final List<String> REPEATED_CURVES = List.of("P-256", Peer.ED25519);
    private static final Row THEIR_P256 = Row.of(BouncyCastleBenchmark.class, "p256");
    private static final Row THEIR_X25519 = Row.of(BouncyCastleBenchmark.class, "x25519");

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>(List.of(THEIR_X25519, library("agree", "3dik-255"), THEIR_P256));
        LIBRARY_METHODS.forEach(method -> LIBRARY_CURVES.forEach(curve -> rows.add(library(method, curve))));
        List<Row> repeated = REPEATED_CURVES.stream()
                .flatMap(curve -> Stream.of(repeated(curve, Peer.TERCET), repeated(curve, Peer.CORRETTO)))
                .toList();
        return List.of(
                new Heat(PEERS_HEAT, PeerRatios.rows()), new Heat(PEERS_HEAT, repeated), new Heat(PEERS_HEAT, rows));
    }

    @Override
    public Section answer(Results results) {
        List<Block> blocks = new ArrayList<>(PeerRatios.tables(results));
        blocks.add(repeatedKeys(results));
        blocks.add(chart(results, "sign", "Signing"));
        blocks.add(chart(results, "agree", "ECDH"));
        blocks.add(PeerRatios.times(results));
        blocks.add(PeerRatios.everyProvider("Bytes allocated on the Java heap", row -> Question.bytes(results, row)));
        blocks.add(libraries(results));
        return new Section(
                "Against the peers",
                "Through JCA, on one thread, in one JVM that runs every curve and provider. Keys rotate over "
                        + Rotation.SIZE + " values," + " and verifying and ECDH include decoding the peer's key.",
                findings(results),
                List.of(),
                blocks);
    }

    static Row library(String method, String curve) {
        return Row.of(LibraryBenchmark.class, method, "curve", curve);
    }

    private static List<String> findings(Results results) {
        return new Findings()
                .addRange(
                        "On P-256, one operation at a time, Tercet is {} the faster of BouncyCastle and SunEC.",
                        PeerRatios.speedUps(results, PeerRatios.JAVA_PEERS, "P-256", "P-256"))
                .addRange(
                        "It is {} Corretto's native code.",
                        PeerRatios.speedUps(results, List.of(Peer.CORRETTO), "P-256", "P-256"))
                .addRange(
                        "Verifying on a few keys that come again, it is {} Corretto.",
                        REPEATED_CURVES.stream()
                                .map(curve -> overCorretto(results, curve))
                                .toList())
                .sentences();
    }

    private static Row repeated(String curve, Peer provider) {
        return Row.of(RepeatedKeyBenchmark.class, "verify", "curve", curve, "provider", provider);
    }

    private static Estimate overCorretto(Results results, String curve) {
        return results.speedUp(repeated(curve, Peer.CORRETTO), repeated(curve, Peer.TERCET));
    }

    private static Block repeatedKeys(Results results) {
        Block.Table table = Block.Table.of(
                "Verifying on keys that come again",
                RepeatedKeyBenchmark.KEYS + " keys take turns, and each call decodes its key. No vector module.",
                "Curve",
                "Tercet",
                "Corretto (native)",
                "Times as fast");
        for (String curve : REPEATED_CURVES) {
            table.add(
                    curve,
                    Question.time(results, repeated(curve, Peer.TERCET)),
                    Question.time(results, repeated(curve, Peer.CORRETTO)),
                    Cell.ratio(overCorretto(results, curve)));
        }
        return table;
    }

    private static Block chart(Results results, String operation, String title) {
        Block.Bars chart = Block.Bars.of(
                title + ", 256-bit curves", Unit.NANOS, "Tercet", "BouncyCastle", "SunEC", "Corretto (native)");
        for (String curve : List.of("3dik-255", "P-256", "secp256k1", "brainpoolP256r1")) {
            chart.add(
                    curve,
                    Stream.of(Peer.TERCET, Peer.BOUNCY_CASTLE, Peer.SUN_EC, Peer.CORRETTO)
                            .map(peer -> results.time(PeerRatios.row(operation, curve, peer)))
                            .toArray(Estimate[]::new));
        }
        return chart;
    }

    private static Block libraries(Results results) {
        Block.Table table = Block.Table.of("Without JCA", "Each library's own API.", "Operation", "Time", "Allocated");
        List<String> titles = List.of("ECDH", "k·P", "verify", "verify, key prepared", "prepare, verify once");
        for (String curve : LIBRARY_CURVES) {
            for (int i = 0; i < titles.size(); i++) {
                Row row = library(LIBRARY_METHODS.get(i), curve);
                table.add(
                        "Tercet, " + curve + ": " + titles.get(i),
                        Question.time(results, row),
                        Question.bytes(results, row));
            }
        }
        table.add("BouncyCastle, P-256: ECDH", Question.time(results, THEIR_P256), Question.bytes(results, THEIR_P256));
        table.add("BouncyCastle: X25519", Question.time(results, THEIR_X25519), Question.bytes(results, THEIR_X25519));
        return table;
    }
}

package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.List;
import org.tercet.bench.peers.BouncyCastleBenchmark;
import org.tercet.bench.peers.LibraryBenchmark;
import org.tercet.bench.peers.Peer;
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

/** Tercet against the providers that a Java developer would otherwise use. */
final class AgainstPeers implements Question {
    private static final List<String> LIBRARY_CURVES = List.of("3dik-255", "P-256");
    private static final List<String> LIBRARY_METHODS =
            List.of("agree", "multiply", "verify", "verifyPrepared", "prepareAndVerify");
    private static final Row THEIR_P256 = Row.of(BouncyCastleBenchmark.class, "p256");
    private static final Row THEIR_X25519 = Row.of(BouncyCastleBenchmark.class, "x25519");
    private static final double MOST_BYTES = 16_000;

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>(List.of(THEIR_X25519, library("agree", "3dik-255"), THEIR_P256));
        LIBRARY_METHODS.forEach(method -> LIBRARY_CURVES.forEach(curve -> rows.add(library(method, curve))));
        return List.of(PeerRatios.heat(), new Heat(PEERS_HEAT, rows));
    }

    @Override
    public Section answer(Results results) {
        List<Block> blocks = new ArrayList<>(PeerRatios.tables(results));
        blocks.add(chart(results, "sign", "Signing"));
        blocks.add(chart(results, "agree", "ECDH"));
        blocks.add(PeerRatios.times(results));
        blocks.add(PeerRatios.everyProvider("Bytes allocated on the Java heap", row -> bytes(results, row)));
        blocks.add(libraries(results));
        return new Section(
                "Against the peers",
                "Through JCA, on one thread, in one JVM that runs every curve and provider. Keys rotate over 64 values,"
                        + " and verifying and ECDH include decoding the peer's key.",
                claims(results),
                blocks);
    }

    static Row library(String method, String curve) {
        return Row.of(LibraryBenchmark.class, method, "curve", curve);
    }

    private static List<Claim> claims(Results results) {
        Row ours = library("agree", "3dik-255");
        List<Claim> claims = new ArrayList<>(List.of(
                Claim.reaches(
                        TERCET,
                        "ECDH on 3dik-255 against BouncyCastle's ECDHBasicAgreement on P-256",
                        2.5,
                        results.speedUp(THEIR_P256, ours)),
                Claim.reaches(
                        TERCET,
                        "ECDH on P-256 against the same",
                        1.6,
                        results.speedUp(THEIR_P256, library("agree", "P-256"))),
                Claim.reaches(
                        TERCET,
                        "ECDH on 3dik-255 against BouncyCastle's X25519Agreement",
                        1,
                        results.speedUp(THEIR_X25519, ours))));
        claims.add(0, PeerRatios.wholeTable(results));
        for (String curve : LIBRARY_CURVES) {
            claims.add(Claim.reaches(
                    TERCET,
                    "A prepared key against a plain one, verifying on " + curve,
                    2,
                    results.speedUp(library("verify", curve), library("verifyPrepared", curve))));
            Estimate bytes = results.figure(Metric.BYTES, library("multiply", curve));
            claims.add(new Claim(
                    TERCET,
                    "A multiplication on " + curve + " allocates little",
                    "under " + Unit.BYTES.format(MOST_BYTES),
                    Cell.of(Unit.BYTES, bytes),
                    Verdict.atMost(MOST_BYTES, bytes)));
        }
        return claims;
    }

    private static Block chart(Results results, String operation, String title) {
        Block.Bars chart = Block.Bars.of(
                title + ", 256-bit curves", Unit.NANOS, "Tercet", "BouncyCastle", "SunEC", "Corretto (native)");
        for (String curve :
                List.of("3dik-255", PeerRatios.curve25519(operation), "P-256", "secp256k1", "brainpoolP256r1")) {
            chart.add(
                    curve,
                    List.of(Peer.values()).stream()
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
                table.add("Tercet, " + curve + ": " + titles.get(i), Question.time(results, row), bytes(results, row));
            }
        }
        table.add("BouncyCastle, P-256: ECDH", Question.time(results, THEIR_P256), bytes(results, THEIR_P256));
        table.add("BouncyCastle: X25519", Question.time(results, THEIR_X25519), bytes(results, THEIR_X25519));
        return table;
    }

    private static Cell bytes(Results results, Row row) {
        return Cell.exact(Unit.BYTES, results.figure(Metric.BYTES, row).value());
    }
}

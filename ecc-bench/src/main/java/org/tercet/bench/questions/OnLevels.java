package org.tercet.bench.questions;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tercet.bench.lanes.SingleCallBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Paper;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Heat;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.stats.Estimate;

/** The main paper's levels in the lanes of one core: single calls beside the scalar code and native code. */
record OnLevels() implements Question {
    /** The paper's best whole multiplication: 13.224 ms on one thread, and 7.9 ms on four. */
    private static final double PAPERS_GAIN = 13.224 / 7.900;

    private static final Call X25519 = new Call(Peer.X25519, "agree", "single agreeing", false);
    private static final Call P256 = new Call("P-256", "agree", "single k·P", false);
    private static final List<Call> CALLS = List.of(
            X25519,
            new Call(Peer.ED25519, "sign", "single k·B", false),
            new Call(Peer.ED25519, "verify", "single verifying", false),
            P256,
            new Call("P-256", "verify", "single verifying", true),
            new Call("3dik-255", "agree", "single k·P", true),
            new Call("3dik-255", "verify", "single verifying", true));

    /** @param work how its line in the lanes' status begins */
    private record Call(String curve, String operation, String work, boolean fullOnly) {
        Row ours(boolean lanes) {
            return row(curve, Peer.TERCET, lanes);
        }

        Row peer() {
            return row(
                    curve.startsWith("3dik") ? "P-256" : curve,
                    curve.equals(Peer.X25519) ? Peer.CONSCRYPT : Peer.CORRETTO,
                    false);
        }

        private Row row(String on, Peer provider, boolean lanes) {
            return Row.of(SingleCallBenchmark.class, operation, "curve", on, "provider", provider, "lanes", lanes)
                    .onlyInFullIf(fullOnly);
        }

        String verdict(Results results) {
            return SingleCallBenchmark.verdict(
                    results.run().facts().getOrDefault(SingleCallBenchmark.statusFact(curve), "not run"), work);
        }

        /** Missing where the scalar code served in the kernel's place. */
        Estimate gain(Results results) {
            return verdict(results).startsWith("on") ? results.speedUp(ours(false), ours(true)) : Estimate.MISSING;
        }
    }

    @Override
    public List<Heat> heats() {
        List<Row> rows = new ArrayList<>();
        for (Call call : CALLS) {
            Stream.of(call.ours(false), call.ours(true), call.peer())
                    .filter(row -> rows.stream().map(Row::id).noneMatch(row.id()::equals))
                    .forEach(rows::add);
        }
        return List.of(OnLanes.heat().withRows(rows));
    }

    @Override
    public Section answer(Results results) {
        List<String> findings = new ArrayList<>(new Findings()
                .addRange(
                        "Where the lanes serve a single call, it is {} Tercet's scalar code.",
                        CALLS.stream().map(call -> call.gain(results)).toList())
                .add(
                        "With the vector module, one X25519 is {} Conscrypt's.",
                        results.speedUp(X25519.peer(), X25519.ours(true)))
                .sentences());
        if (!results.run().load().busy() && X25519.verdict(results).startsWith("off")) {
            findings.add("Its levels were " + X25519.verdict(results) + ".");
        }
        return new Section(
                "Levels",
                "The main paper cuts each point formula into levels of four multiplications, for four threads. Here a"
                        + " level takes four lanes of one core. With eight lanes, Ed25519's signing spreads its table's"
                        + " rows over them instead. The levels are built for AVX-512, and serve only where they gain a fifth or more.",
                findings,
                List.of(claim(results, X25519), claim(results, P256)),
                List.of(table(results)));
    }

    private static Claim claim(Results results, Call call) {
        String statement = "Levels of four speed up one k·P: in lanes, on " + call.curve();
        return Claim.reaches(Paper.ALKHATIB, statement, PAPERS_GAIN, call.gain(results))
                .remarking("The levels were " + call.verdict(results) + ".");
    }

    private static Block.Table table(Results results) {
        Block.Table table = Block.Table.of(
                "Single calls with the vector module",
                "One thread, warm, through JCA, with the peer's key decoded each time. The native code is Conscrypt's"
                        + " for X25519, and otherwise Corretto's, on P-256 where it has no such curve.",
                "Call",
                "Scalar",
                "Lanes allowed",
                "Native",
                "Times as fast as scalar",
                "Times as fast as native",
                "The kernel");
        for (Call call : CALLS) {
            if (!Question.time(results, call.ours(true)).equals(Cell.EMPTY)) {
                table.add(
                        call.curve() + ", " + call.operation(),
                        Question.time(results, call.ours(false)),
                        Question.time(results, call.ours(true)),
                        Question.time(results, call.peer()),
                        Cell.ratio(call.gain(results)),
                        Cell.ratio(results.speedUp(call.peer(), call.ours(true))),
                        call.verdict(results));
            }
        }
        return table;
    }
}

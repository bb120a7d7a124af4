package org.tercet.bench.questions;

import java.util.List;
import java.util.stream.Stream;
import org.tercet.bench.lanes.LaneStatus;
import org.tercet.bench.lanes.SingleCallBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Paper;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.ChildJvm;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;
import org.tercet.scheme.X25519;

/** The main paper's levels in the lanes of one core: single calls beside the scalar code and native code. */
final class OnLevels implements Question {
    static final LaneWork X25519 = call("X25519", Peer.X25519, "agree", "single agreeing", Suite.SHORT);
    private static final LaneWork P256 = call("ECDH on P-256", "P-256", "agree", "single k·P", Suite.MANUAL);
    private static final List<LaneWork> CALLS = List.of(
            X25519,
            call("Signing with Ed25519", Peer.ED25519, "sign", "single k·B", Suite.MANUAL),
            call("Verifying Ed25519", Peer.ED25519, "verify", "single verifying", Suite.MANUAL),
            P256,
            call("Signing on P-256", "P-256", "sign", "single k·G", Suite.MANUAL),
            call("Verifying on P-256", "P-256", "verify", "single verifying", Suite.MANUAL),
            call("ECDH on 3dik-255", "3dik-255", "agree", "single k·P", Suite.FULL),
            call("Verifying on 3dik-255", "3dik-255", "verify", "single verifying", Suite.FULL));

    @Override
    public void plan(Plan plan) {
        CALLS.forEach(call -> call.plan(plan));
    }

    @Override
    public Section answer(Results results) {
        return new Section(
                "Single calls on lanes",
                "The main paper gives a level's four multiplications to four threads. Here they take four lanes of one core,"
                        + " on the tuned engine. Signing spreads a table's rows over the lanes instead. Calls go through JCA"
                        + " on one thread, in a JVM started with " + ChildJvm.VECTOR_OPTION
                        + ". The levels are built for AVX-512.",
                new Findings()
                        .addRange(
                                "Where the lanes turned on, a single call is {} without them.",
                                CALLS.stream()
                                        .map(call -> call.overScalar(results))
                                        .toList())
                        .add("With lanes allowed, one X25519 is {} Conscrypt's.", X25519.overNative(results))
                        .sentences(),
                Stream.of(X25519, P256)
                        .filter(call -> results.run().facts().containsKey(LaneStatus.fact(call.curve())))
                        .map(call -> claim(results, call))
                        .toList(),
                List.of(
                        LaneWork.ratios(results, "Single calls with lanes allowed", CALLS)
                                .shown(Block.Shown.IN_MANUAL),
                        LaneWork.times(results, CALLS)));
    }

    /** Levels that stay off cannot be timed from outside, so then the figure is that of the library's own race. */
    static Estimate gain(Results results, LaneWork call) {
        LaneStatus status = call.status(results);
        return status.serves() ? call.overScalar(results) : Estimate.withoutInterval(status.gainInRace());
    }

    private static Claim claim(Results results, LaneWork call) {
        LaneStatus status = call.status(results);
        Claim claim = Claim.reaches(
                        Paper.ALKHATIB,
                        "Levels in four lanes gain what the paper's threads did, on " + call.curve(),
                        SequentialAgainstParallel.BEST.statedSpeedUp(),
                        gain(results, call))
                .remarking("The levels were " + status.words() + ".");
        boolean lostRace = !status.serves()
                && !claim.measured().isMissing()
                && results.run().canJudge();
        return lostRace ? claim.judged(Verdict.FAILS) : claim;
    }

    private static LaneWork call(String title, String curve, String operation, String job, Suite suite) {
        return new LaneWork(
                title,
                curve,
                job,
                lanes -> Row.of(SingleCallBenchmark.class, operation, "curve", curve, "lanes", lanes),
                LaneWork.natively(operation, curve),
                suite);
    }
}

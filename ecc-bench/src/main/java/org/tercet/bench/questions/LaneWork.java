package org.tercet.bench.questions;

import java.util.List;
import java.util.function.Function;
import org.tercet.bench.lanes.LaneStatus;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;

/**
 * One kind of work: by the scalar code, with the lanes allowed, and by native code, all in one JVM.
 *
 * @param job how its line in the lanes' status begins
 * @param ours its row, by whether the lanes are allowed
 */
record LaneWork(String title, String curve, String job, Function<Boolean, Row> ours, Row rival, Suite suite) {
    void plan(Plan plan) {
        plan.add(Group.LANES, suite, ours.apply(false), ours.apply(true), rival);
    }

    LaneStatus status(Results results) {
        return LaneStatus.of(results.run().facts().getOrDefault(LaneStatus.fact(curve), "not run"), job);
    }

    /** Missing where the scalar code ran in the lanes' place. */
    Estimate overScalar(Results results) {
        return status(results).serves() ? results.speedUp(ours.apply(false), ours.apply(true)) : Estimate.MISSING;
    }

    /** What a user gets who allows the lanes, whether or not they turn on. */
    Estimate overNative(Results results) {
        return results.speedUp(rival, ours.apply(true));
    }

    static Block.Table ratios(Results results, String title, List<LaneWork> works) {
        Block.Table table = Block.Table.of(
                title,
                "Lanes that gain less than a fifth stay off, and the scalar code runs in their place.",
                "Work",
                "Times as fast as without lanes",
                "Times as fast as native code",
                "Native code");
        for (LaneWork work : works) {
            if (results.run().samples().containsKey(work.ours.apply(true).id())) {
                table.add(
                        work.title,
                        work.status(results).serves() ? Cell.ratio(work.overScalar(results)) : Cell.plain("lanes off"),
                        Cell.ratio(work.overNative(results)),
                        results.time(work.rival).isMissing() ? Cell.EMPTY : work.rivalName());
            }
        }
        return table;
    }

    static Block.Table times(Results results, List<LaneWork> works) {
        Block.Table table = Block.Table.of(
                "Time for each operation",
                "The status is the library's own, from the race that decides whether lanes turn on.",
                "Work",
                "Scalar",
                "Lanes allowed",
                "Native",
                "Status of the lanes");
        for (LaneWork work : works) {
            if (results.run().samples().containsKey(work.ours.apply(true).id())) {
                table.add(
                        work.title,
                        Question.time(results, work.ours.apply(false)),
                        Question.time(results, work.ours.apply(true)),
                        Question.time(results, work.rival),
                        work.status(results).words());
            }
        }
        return table;
    }

    private String rivalName() {
        String provider = rival.params().get("provider");
        return provider == null
                ? "libsecp256k1"
                : Peer.valueOf(provider).title()
                        + (rival.params().containsValue(curve)
                                ? ""
                                : "'s " + rival.params().get("curve"));
    }

    /** The native provider for a curve, on the NIST curve of its size if it has none. */
    static Row natively(String operation, String curve) {
        Peer peer = curve.equals(Peer.X25519) ? Peer.CONSCRYPT : Peer.CORRETTO;
        return AgainstPeers.row(
                operation, peer.has(curve) ? curve : curve.equals("3dik-383") ? "P-384" : "P-256", peer);
    }
}

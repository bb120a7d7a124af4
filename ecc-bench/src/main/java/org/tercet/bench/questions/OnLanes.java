package org.tercet.bench.questions;

import static org.tercet.bench.run.Suite.FULL;
import static org.tercet.bench.run.Suite.MANUAL;
import static org.tercet.bench.run.Suite.SHORT;

import java.util.List;
import org.tercet.bench.lanes.Batch25519Benchmark;
import org.tercet.bench.lanes.KeyRing;
import org.tercet.bench.lanes.LaneBenchmark;
import org.tercet.bench.lanes.WalletBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Section;
import org.tercet.bench.run.Group;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.scheme.X25519;

/** Batches with one operation in each lane: beside the scalar code, threads and native code. */
record OnLanes(int cores) implements Question {
    private static final String K1 = "secp256k1";
    private static final String VERIFYING = "batches of verifying";
    private static final String MULTIPLYING = "batches of k·P";

    static final LaneWork X25519 = new LaneWork(
            "X25519",
            Peer.X25519,
            "batches of agreeing",
            lanes -> x25519(lanes, 1),
            LaneWork.natively("agreeDecoded", Peer.X25519),
            SHORT);

    private static final List<LaneWork> BATCHES = List.of(
            X25519,
            onEd25519("Signing with Ed25519", Batch25519Benchmark.Work.SIGN, "batches of k·B", "sign"),
            onEd25519("Verifying Ed25519", Batch25519Benchmark.Work.VERIFY, VERIFYING, "verifyDecoded"),
            on("P-256", "Key generation", "keygen", "batches of k·G", "keygen", FULL),
            on("P-256", "Signing", "sign", "batches of k·G", "sign", MANUAL),
            on("P-256", "Verifying", "verify", VERIFYING, "verifyDecoded", MANUAL),
            on(
                    "P-256",
                    "Verifying with 4 keys in turn",
                    "verifyOnFourKeys",
                    "batches of prepared",
                    "verifyDecoded",
                    MANUAL),
            on("P-256", "ECDH", "agree", MULTIPLYING, "agreeDecoded", MANUAL),
            on("3dik-255", "Verifying", "verify", VERIFYING, "verifyDecoded", FULL),
            on("3dik-255", "ECDH", "agree", MULTIPLYING, "agreeDecoded", FULL),
            on("P-384", "Verifying", "verify", VERIFYING, "verifyDecoded", MANUAL),
            on("P-384", "ECDH", "agree", MULTIPLYING, "agreeDecoded", FULL),
            on("3dik-383", "Verifying", "verify", VERIFYING, "verifyDecoded", FULL),
            on("brainpoolP256r1", "Verifying", "verify", VERIFYING, "verifyDecoded", FULL),
            new LaneWork(
                    "Verifying ECDSA on " + K1,
                    K1,
                    VERIFYING,
                    lanes -> batch("verify", K1, lanes, 1),
                    AgainstPeers.wallet("verify", true),
                    FULL),
            ofWallets("Verifying BIP-340", "verify", "verifySchnorr"),
            ofWallets("Recovering a secp256k1 key", "recover", "recover"));

    @Override
    public void plan(Plan plan) {
        plan.add(Group.LANES, SHORT, x25519(false, cores), x25519(true, cores));
        BATCHES.forEach(batch -> batch.plan(plan));
    }

    @Override
    public Section answer(Results results) {
        return new Section(
                "Batches on lanes",
                "Each lane takes one operation of a batch of " + KeyRing.BATCH + ", on distinct keys and one thread."
                        + " The native peers have no batches, and take one at a time. Keys are decoded beforehand, except"
                        + " for BIP-340 and by libsecp256k1, whose binding takes bytes.",
                new Findings()
                        .addRange(
                                "Where the lanes turned on, a batch is {} without them.",
                                BATCHES.stream()
                                        .map(batch -> batch.overScalar(results))
                                        .toList())
                        .sentences(),
                List.of(),
                List.of(
                        LaneWork.ratios(results, "Batches on one thread, with lanes allowed", BATCHES)
                                .shown(Block.Shown.IN_README),
                        LaneWork.times(results, BATCHES)));
    }

    /** The speed-up of a batch of X25519 over the scalar code on one thread. */
    static Estimate gain(Results results, boolean lanes, int threads) {
        return lanes && !X25519.status(results).serves()
                ? Estimate.MISSING
                : results.speedUp(x25519(false, 1), x25519(lanes, threads));
    }

    static Row batch(String operation, String curve, boolean lanes, int threads) {
        return Row.of(LaneBenchmark.class, operation, "curve", curve, "lanes", lanes, "threads", threads);
    }

    private static Row x25519(boolean lanes, int threads) {
        return on25519(Batch25519Benchmark.Work.AGREE, lanes, threads);
    }

    private static Row on25519(Batch25519Benchmark.Work work, boolean lanes, int threads) {
        return Row.of(Batch25519Benchmark.class, "batch", "work", work, "lanes", lanes, "threads", threads);
    }

    private static LaneWork onEd25519(String title, Batch25519Benchmark.Work work, String job, String theirs) {
        return new LaneWork(
                title,
                Peer.ED25519,
                job,
                lanes -> on25519(work, lanes, 1),
                LaneWork.natively(theirs, Peer.ED25519),
                MANUAL);
    }

    private static LaneWork on(String curve, String title, String ours, String job, String theirs, Suite suite) {
        return new LaneWork(
                title + " on " + curve,
                curve,
                job,
                lanes -> batch(ours, curve, lanes, 1),
                LaneWork.natively(theirs, curve),
                suite);
    }

    private static LaneWork ofWallets(String title, String ours, String theirs) {
        return new LaneWork(
                title,
                K1,
                VERIFYING,
                lanes -> Row.of(WalletBenchmark.class, ours, "lanes", lanes),
                AgainstPeers.wallet(theirs, true),
                MANUAL);
    }
}

package org.tercet.bench.lanes;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.tercet.bench.Fixtures;
import org.tercet.bench.peers.Peer;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.parallel.Batch;
import org.tercet.scheme.Ed25519;
import org.tercet.scheme.Outcome;
import org.tercet.scheme.X25519;

/** Batches of Ed25519 and X25519 on distinct keys, with the lanes turned off or on. The score is for each item. */
@OperationsPerInvocation(KeyRing.BATCH)
public class Batch25519Benchmark extends LaneChoiceBenchmark {
    /** What a batch does. */
    public enum Work {
        SIGN,
        VERIFY,
        AGREE
    }

    @Param
    public Work work;

    @Param("1")
    public int threads;

    private Case inputs;
    private ExecutorService executor;

    /** A batch, and what single calls give for its items. */
    private record Case(Function<Batch, List<?>> code, List<?> expected) {}

    @Override
    String curveName() {
        return work == Work.AGREE ? Peer.X25519 : Peer.ED25519;
    }

    @Setup
    public void setUp() {
        inputs = Fixtures.once(work, () -> work == Work.AGREE ? agreements() : signatures(work));
        chooseCode();
        executor = Executors.newFixedThreadPool(threads);
        Fixtures.checkOnce(
                List.of(work, lanes, threads),
                () -> Arrays.deepEquals(inputs.expected().toArray(), batch().toArray()));
    }

    @TearDown
    public void tearDown() {
        executor.shutdown();
    }

    @Benchmark
    public List<?> batch() {
        return inputs.code().apply(Batch.on(executor, threads));
    }

    private static Case signatures(Work work) {
        List<Ed25519PrivateKey> keys = each(i -> Ed25519PrivateKey.generate());
        List<byte[]> messages = each(i -> keys.get(i).publicKey().encode());
        List<Ed25519PublicKey> verifiers = each(i -> Ed25519PublicKey.decode(messages.get(i)));
        List<byte[]> signatures = each(i -> keys.get(i).sign(messages.get(i)));
        return work == Work.SIGN
                ? new Case(batch -> results(batch.mapChunks(keys, messages, Ed25519::signAll)), signatures)
                : new Case(
                        batch -> batch.mapChunks(verifiers, messages, signatures, Ed25519::verifyAll), each(i -> true));
    }

    private static Case agreements() {
        List<X25519PrivateKey> keys = each(i -> X25519PrivateKey.generate());
        List<X25519PublicKey> others = each(i -> X25519PrivateKey.generate().publicKey());
        return new Case(
                batch -> results(batch.mapChunks(keys, others, X25519::agreeAll)),
                each(i -> keys.get(i).agree(others.get(i))));
    }

    private static List<byte[]> results(List<Outcome<byte[]>> outcomes) {
        return outcomes.stream().map(Outcome::get).toList();
    }

    private static <T> List<T> each(IntFunction<T> item) {
        return IntStream.range(0, KeyRing.BATCH).mapToObj(item).toList();
    }
}

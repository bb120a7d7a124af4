package org.tercet.bench.lanes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Oracle;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.parallel.Batch;
import org.tercet.parallel.SchemeBatches;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Outcome;

/** The public batches, with the lanes turned off or on. The score is the time for each item. */
@OperationsPerInvocation(KeyRing.BATCH)
public class LaneBenchmark extends LaneChoiceBenchmark {
    @Param({"P-256", "secp256k1"})
    public String curve;

    @Param("1")
    public int threads;

    private Curve named;
    private Ecdsa ecdsa;
    private Rotation<Inputs> inputs;
    private KeyRing fourKeys;
    private ExecutorService executor;
    private Batch batch;
    private SchemeBatches schemes;

    private record Inputs(KeyRing ring, List<Point> points, List<Scalar> scalars) {
        static Inputs of(KeyRing ring) {
            return new Inputs(
                    ring,
                    ring.peers().stream().map(EcPublicKey::point).toList(),
                    ring.keys().stream().map(EcPrivateKey::scalar).toList());
        }
    }

    @Override
    String curveName() {
        return curve;
    }

    @Setup
    public void setUp() {
        named = Curve.named(curve);
        ecdsa = Ecdsa.on(named);
        KeyRing ring = KeyRing.on(named);
        inputs = Fixtures.once(
                List.of(LaneBenchmark.class, curve),
                () -> new Rotation<>(IntStream.range(0, KeyRing.SIZE / KeyRing.BATCH)
                        .mapToObj(i -> Inputs.of(ring.batch(i * KeyRing.BATCH)))
                        .toList()));
        fourKeys = ring.repeating(4);
        chooseCode();
        executor = Executors.newFixedThreadPool(threads);
        batch = Batch.on(executor, threads);
        schemes = SchemeBatches.on(batch);
        Fixtures.checkOnce(List.of(LaneBenchmark.class, curve, lanes, threads), this::check);
    }

    @TearDown
    public void tearDown() {
        executor.shutdown();
    }

    @Benchmark
    public List<Point> multiply() {
        Inputs next = inputs.next();
        return batch.multiplyAll(next.points(), next.scalars());
    }

    @Benchmark
    public List<Boolean> verify() {
        KeyRing next = inputs.next().ring();
        return schemes.verifyAll(ecdsa, next.peers(), next.messages(), next.signatures());
    }

    /** Nobody has prepared the keys: the batch has to notice that they repeat. */
    @Benchmark
    public List<Boolean> verifyOnFourKeys() {
        return schemes.verifyAll(ecdsa, fourKeys.peers(), fourKeys.messages(), fourKeys.signatures());
    }

    @Benchmark
    public List<EcPublicKey> keygen() {
        return schemes.generateAll(named, KeyRing.BATCH).stream()
                .map(EcPrivateKey::publicKey)
                .toList();
    }

    @Benchmark
    public List<Outcome<byte[]>> sign() {
        KeyRing next = inputs.next().ring();
        return schemes.signAll(ecdsa, next.keys(), next.messages());
    }

    @Benchmark
    public List<Outcome<byte[]>> agree() {
        KeyRing next = inputs.next().ring();
        return schemes.agreeAll(next.keys(), next.peers());
    }

    /** Sets a batch of each kind against single operations, at a stride that comes to every lane. */
    private boolean check() {
        Inputs sample = inputs.next();
        KeyRing ring = sample.ring();
        List<Point> products = batch.multiplyAll(sample.points(), sample.scalars());
        List<Outcome<byte[]>> secrets = schemes.agreeAll(ring.keys(), ring.peers());
        List<Outcome<byte[]>> signatures = schemes.signAll(ecdsa, ring.keys(), ring.messages());
        List<EcPrivateKey> keys = schemes.generateAll(named, KeyRing.BATCH);
        for (int i = 0; i < KeyRing.BATCH; i += 33) {
            Point product = sample.points().get(i).multiply(sample.scalars().get(i));
            Fixtures.check(products.get(i).equals(product), "k·P");
            Fixtures.check(Arrays.equals(secrets.get(i).get(), product.encodeX()), "key agreement");
            Fixtures.check(
                    ecdsa.verify(
                            ring.keys().get(i).publicKey(),
                            ring.messages().get(i),
                            signatures.get(i).get()),
                    "signing");
            Fixtures.check(
                    keys.get(i)
                            .publicKey()
                            .point()
                            .equals(Oracle.multiple(named, keys.get(i).scalar().toBigIntegerVarTime())),
                    "key generation");
        }
        List<byte[]> messages = new ArrayList<>(ring.messages());
        messages.set(0, new byte[1]);
        List<Boolean> verdicts = schemes.verifyAll(ecdsa, ring.peers(), messages, ring.signatures());
        return verdicts.lastIndexOf(false) == 0 && !verifyOnFourKeys().contains(false);
    }
}

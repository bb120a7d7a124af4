package org.tercet.bench.lanes;

import fr.acinq.secp256k1.Secp256k1;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;
import org.tercet.bench.peers.NativeCode;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.RecoverableEcdsa;

/** BIP-340 and key recovery, in batches and by libsecp256k1. Both start from bytes. The score is for each item. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(KeyRing.BATCH)
@org.openjdk.jmh.annotations.Fork(jvmArgsPrepend = LaneBenchmark.VECTOR_OPTION)
public class WalletBenchmark {
    private static final Curve CURVE = Curve.named("secp256k1");
    private static final RecoverableEcdsa RECOVERABLE = RecoverableEcdsa.on(CURVE);

    /** Tells the suite which library these rows need. */
    @Param("LIBSECP256K1")
    public NativeCode library;

    private Rotation<Inputs> inputs;

    private record Inputs(List<byte[]> keys, List<byte[]> digests, List<byte[]> schnorr, List<byte[]> recoverable) {
        static Inputs of(KeyRing ring) {
            List<EcPrivateKey> keys = ring.keys();
            List<byte[]> digests = ring.messages().stream()
                    .map(message -> Arrays.copyOf(message, 32))
                    .toList();
            return new Inputs(
                    keys.stream().map(key -> Bip340.encodeKey(key.publicKey())).toList(),
                    digests,
                    indices()
                            .mapToObj(i -> Bip340.sign(keys.get(i), digests.get(i)))
                            .toList(),
                    indices()
                            .mapToObj(i -> RECOVERABLE.signDigest(keys.get(i), digests.get(i)))
                            .toList());
        }
    }

    @Setup
    public void setUp() {
        KeyRing ring = KeyRing.on(CURVE);
        LaneBenchmark.warm(CURVE);
        inputs = Fixtures.once(WalletBenchmark.class, () -> {
            List<Inputs> all = IntStream.range(0, KeyRing.SIZE / KeyRing.BATCH)
                    .mapToObj(i -> Inputs.of(ring.batch(i * KeyRing.BATCH)))
                    .toList();
            Inputs first = all.get(0);
            Fixtures.check(
                    !verify(first).contains(false) && !verifyNatively(first).contains(false), "BIP-340");
            Fixtures.check(
                    Arrays.deepEquals(
                            recoverNatively(first).toArray(),
                            recover(first).stream()
                                    .map(key -> key.orElseThrow().encode())
                                    .toArray()),
                    "key recovery");
            return new Rotation<>(all);
        });
    }

    @Benchmark
    public List<Boolean> verify() {
        return verify(inputs.next());
    }

    private static List<Boolean> verify(Inputs in) {
        List<EcPublicKey> keys = Bip340.decodeAllKeys(in.keys()).stream()
                .map(Optional::orElseThrow)
                .toList();
        return Bip340.verifyAll(keys, in.digests(), in.schnorr());
    }

    @Benchmark
    public List<Boolean> verifyNatively() {
        return verifyNatively(inputs.next());
    }

    private static List<Boolean> verifyNatively(Inputs in) {
        return indices()
                .mapToObj(i -> Secp256k1.get()
                        .verifySchnorr(
                                in.schnorr().get(i),
                                in.digests().get(i),
                                in.keys().get(i)))
                .toList();
    }

    @Benchmark
    public List<Optional<EcPublicKey>> recover() {
        return recover(inputs.next());
    }

    private static List<Optional<EcPublicKey>> recover(Inputs in) {
        return RECOVERABLE.recoverAllDigests(in.digests(), in.recoverable());
    }

    @Benchmark
    public List<byte[]> recoverNatively() {
        return recoverNatively(inputs.next());
    }

    private static List<byte[]> recoverNatively(Inputs in) {
        return indices()
                .mapToObj(i -> {
                    byte[] signature = in.recoverable().get(i);
                    return Secp256k1.get()
                            .ecdsaRecover(
                                    Arrays.copyOf(signature, 64), in.digests().get(i), signature[64]);
                })
                .toList();
    }

    private static IntStream indices() {
        return IntStream.range(0, KeyRing.BATCH);
    }
}

package org.tercet.bench.peers;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Oracle;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;

/** Tercet's own API, with no JCA in between. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LibraryBenchmark {
    @Param({"3dik-255", "P-256"})
    public String curve;

    private Curve named;
    private Ecdsa ecdsa;
    private Keys keys;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Inputs(EcPrivateKey key, EcPublicKey peer, byte[] encodedPeer, byte[] signature) {}

    /** One signer has signed each encoded peer key, which serves as a message. */
    private record Keys(EcPublicKey signer, EcPublicKey preparedSigner, Rotation<Inputs> inputs) {}

    @Setup
    public void setUp() {
        named = Curve.named(curve);
        // A chosen engine bypasses the key cache, which would prepare the one signer's key.
        ecdsa = Ecdsa.on(named).withMultiplier(Multiplier.tuned());
        keys = Fixtures.once(List.of(LibraryBenchmark.class, curve), this::checkedKeys);
    }

    /** Includes decoding the peer's point. */
    @Benchmark
    public byte[] agree() {
        return agree(keys.inputs().next());
    }

    @Benchmark
    public Point multiply() {
        Inputs next = keys.inputs().next();
        return next.peer().point().multiply(next.key().scalar());
    }

    @Benchmark
    public boolean verify() {
        return verify(keys.signer(), keys.inputs().next());
    }

    @Benchmark
    public boolean verifyPrepared() {
        return verify(keys.preparedSigner(), keys.inputs().next());
    }

    /** A prepared key builds its table when it is first used. */
    @Benchmark
    public boolean prepareAndVerify() {
        return verify(
                EcPublicKey.decode(named, keys.signer().encode()).prepare(),
                keys.inputs().next());
    }

    private byte[] agree(Inputs inputs) {
        return Ecdh.agree(inputs.key(), EcPublicKey.decode(named, inputs.encodedPeer()));
    }

    private boolean verify(EcPublicKey signer, Inputs inputs) {
        return ecdsa.verify(signer, inputs.encodedPeer(), inputs.signature());
    }

    private Keys checkedKeys() throws Exception {
        EcPrivateKey signer = EcPrivateKey.generate(named);
        Rotation<Inputs> inputs =
                new Rotation<>(() -> inputs(signer, EcPrivateKey.generate(named).publicKey()));
        EcPublicKey prepared =
                EcPublicKey.decode(named, signer.publicKey().encode()).prepare();

        Inputs sample = inputs(signer, signer.publicKey());
        Point shared = Oracle.multiple(
                named, sample.key().scalar().multiply(signer.scalar()).toBigIntegerVarTime());
        Fixtures.check(Arrays.equals(agree(sample), shared.encodeX()), "key agreement");
        Fixtures.check(sample.peer().point().multiply(sample.key().scalar()).equals(shared), "multiplication");
        Fixtures.check(verify(signer.publicKey(), sample) && verify(prepared, sample), "verifying");
        Fixtures.check(!verify(sample.key().publicKey().prepare(), sample), "refusing another key");
        return new Keys(signer.publicKey(), prepared, inputs);
    }

    private Inputs inputs(EcPrivateKey signer, EcPublicKey peer) {
        return new Inputs(EcPrivateKey.generate(named), peer, peer.encode(), ecdsa.sign(signer, peer.encode()));
    }
}

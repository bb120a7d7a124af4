package org.tercet.bench.lanes;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.RecoverableEcdsa;

/** Batches of BIP-340 and of key recovery, from bytes, with the lanes turned off or on. The score is for each item. */
@OperationsPerInvocation(KeyRing.BATCH)
public class WalletBenchmark extends LaneChoiceBenchmark {
    private static final Curve CURVE = Curve.named("secp256k1");
    private static final RecoverableEcdsa RECOVERABLE = RecoverableEcdsa.on(CURVE);
    private static final List<EcPrivateKey> SIGNERS = EcPrivateKey.generateAll(CURVE, KeyRing.BATCH);

    /** Each key signs its own 32 bytes. */
    private static final List<byte[]> KEYS = each(key -> Bip340.encodeKey(key.publicKey()));

    private static final List<byte[]> SCHNORR = each(key -> Bip340.sign(key, Bip340.encodeKey(key.publicKey())));
    private static final List<byte[]> ECDSA =
            each(key -> RECOVERABLE.signDigest(key, Bip340.encodeKey(key.publicKey())));

    @Override
    String curveName() {
        return CURVE.name();
    }

    @Setup
    public void setUp() {
        chooseCode();
        Fixtures.checkOnce(
                List.of(WalletBenchmark.class, lanes),
                () -> !verify().contains(false) && recover().equals(each(key -> Optional.of(key.publicKey()))));
    }

    @Benchmark
    public List<Boolean> verify() {
        return Bip340.verifyAll(
                Bip340.decodeAllKeys(KEYS).stream().map(Optional::orElseThrow).toList(), KEYS, SCHNORR);
    }

    @Benchmark
    public List<Optional<EcPublicKey>> recover() {
        return RECOVERABLE.recoverAllDigests(KEYS, ECDSA);
    }

    private static <T> List<T> each(Function<EcPrivateKey, T> item) {
        return SIGNERS.stream().map(item).toList();
    }
}

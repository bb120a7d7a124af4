package org.tercet.bench.lanes;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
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
import org.tercet.bench.peers.JcaParty;
import org.tercet.bench.peers.Peer;
import org.tercet.curve.Lanes;
import org.tercet.format.KeyFiles;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Ed25519;
import org.tercet.scheme.Outcome;
import org.tercet.scheme.X25519;

/**
 * Tercet's batches of Ed25519 and X25519, or another provider one item at a time. All keys are distinct, and decoded
 * beforehand. The score is the time for each item.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(KeyRing.BATCH)
@org.openjdk.jmh.annotations.Fork(jvmArgsPrepend = LaneBenchmark.VECTOR_OPTION)
public class Batch25519Benchmark {
    /** What a batch does. */
    public enum Work {
        SIGN(Peer.ED25519),
        VERIFY(Peer.ED25519),
        AGREE(Peer.X25519);

        private final String curve;

        Work(String curve) {
            this.curve = curve;
        }

        public String curve() {
            return curve;
        }
    }

    @Param({"SIGN", "VERIFY", "AGREE"})
    public Work work;

    @Param("TERCET")
    public Peer provider;

    private Rotation<Callable<List<?>>> batches;

    @Setup
    public void setUp() {
        Lanes.setEnabled(true);
        Fixtures.once(List.of(Lanes.class, work.curve), () -> Lanes.warmUp(work.curve));
        Fixtures.note(LaneBenchmark.widthFact(work.curve), Lanes.inUse(work.curve));
        batches = Fixtures.once(List.of(Batch25519Benchmark.class, work, provider), () -> {
            List<Callable<List<?>>> all = new ArrayList<>();
            while (all.size() < KeyRing.SIZE / KeyRing.BATCH) {
                all.add(work == Work.AGREE ? agreements() : signatures());
            }
            return new Rotation<>(all);
        });
    }

    @Benchmark
    public List<?> batch() throws Exception {
        return batches.next().call();
    }

    private Callable<List<?>> signatures() throws Exception {
        List<Ed25519PrivateKey> keys = each(i -> Ed25519PrivateKey.generate());
        List<Ed25519PublicKey> verifiers = keys.stream()
                .map(key -> Ed25519PublicKey.decode(key.publicKey().encode()))
                .toList();
        List<byte[]> messages = verifiers.stream().map(Ed25519PublicKey::encode).toList();
        List<byte[]> signatures = each(i -> keys.get(i).sign(messages.get(i)));
        List<?> expected = work == Work.SIGN ? signatures : each(i -> true);
        if (provider == Peer.TERCET) {
            return checked(
                    expected,
                    work == Work.SIGN
                            ? () -> results(Ed25519.signAll(keys, messages))
                            : () -> Ed25519.verifyAll(verifiers, messages, signatures));
        }
        JcaParty party = new JcaParty(provider, work.curve);
        List<PrivateKey> own = privateKeys(party, keys);
        List<PublicKey> peers = publicKeys(party, verifiers);
        return checked(
                expected,
                work == Work.SIGN
                        ? () -> each(i -> party.sign(own.get(i), messages.get(i)))
                        : () -> each(i -> party.verify(peers.get(i), messages.get(i), signatures.get(i))));
    }

    private Callable<List<?>> agreements() throws Exception {
        List<X25519PrivateKey> keys = each(i -> X25519PrivateKey.generate());
        List<X25519PublicKey> others = each(i -> X25519PrivateKey.generate().publicKey());
        List<byte[]> expected = each(i -> keys.get(i).agree(others.get(i)));
        if (provider == Peer.TERCET) {
            return checked(expected, () -> results(X25519.agreeAll(keys, others)));
        }
        JcaParty party = new JcaParty(provider, work.curve);
        List<PrivateKey> own = privateKeys(party, keys);
        List<PublicKey> peers = publicKeys(party, others);
        return checked(expected, () -> each(i -> party.agree(own.get(i), peers.get(i))));
    }

    private Callable<List<?>> checked(List<?> expected, Callable<List<?>> batch) throws Exception {
        Fixtures.check(Arrays.deepEquals(expected.toArray(), batch.call().toArray()), work + " by " + provider);
        return batch;
    }

    private static List<PrivateKey> privateKeys(JcaParty party, List<? extends AnyPrivateKey> keys)
            throws GeneralSecurityException {
        return each(i -> party.decodePrivate(KeyFiles.toPkcs8(keys.get(i))));
    }

    private static List<PublicKey> publicKeys(JcaParty party, List<? extends AnyPublicKey> keys)
            throws GeneralSecurityException {
        return each(i -> party.decode(KeyFiles.toSpki(keys.get(i))));
    }

    private static List<byte[]> results(List<Outcome<byte[]>> outcomes) {
        return outcomes.stream().map(Outcome::get).toList();
    }

    private interface Item<T> {
        T at(int index) throws GeneralSecurityException;
    }

    private static <T> List<T> each(Item<T> item) throws GeneralSecurityException {
        List<T> items = new ArrayList<>(KeyRing.BATCH);
        for (int i = 0; i < KeyRing.BATCH; i++) {
            items.add(item.at(i));
        }
        return items;
    }
}

package org.tercet.bench.peers;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;

/** Verifying through JCA as a server does: many messages under a few keys, and the key decoded for each. */
public class RepeatedKeyBenchmark extends AverageTimeBenchmark {
    public static final int KEYS = 4;

    /** Other rows take turns in this JVM, and their keys push these out of Tercet's cache. This many bring them back. */
    private static final int USES_BEFORE_TIMING = 100 * KEYS;

    @Param({"P-256", Peer.ED25519})
    public String curve;

    @Param({"TERCET", "BOUNCY_CASTLE", "SUN_EC"})
    public Peer provider;

    private JcaParty party;
    private Rotation<Signed> inputs;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Signed(byte[] key, byte[] message, byte[] signature) {}

    @Setup
    public void setUp() throws GeneralSecurityException {
        party = new JcaParty(provider, curve);
        inputs = Fixtures.once(List.of(RepeatedKeyBenchmark.class, curve), this::signedByBouncyCastle);

        Signed signed = inputs.next();
        Fixtures.check(
                !party.verify(party.decode(signed.key()), new byte[1], signed.signature()), "refusing another message");
    }

    @Setup(Level.Iteration)
    public void useKeys() throws GeneralSecurityException {
        for (int i = 0; i < (provider == Peer.TERCET ? USES_BEFORE_TIMING : KEYS); i++) {
            Fixtures.check(verify(), "verifying");
        }
    }

    @Benchmark
    public boolean verify() throws GeneralSecurityException {
        Signed next = inputs.next();
        return party.verify(party.decode(next.key()), next.message(), next.signature());
    }

    private Rotation<Signed> signedByBouncyCastle() throws GeneralSecurityException {
        JcaParty signer = new JcaParty(Peer.BOUNCY_CASTLE, curve);
        KeyPairGenerator generator = signer.newGenerator();
        List<KeyPair> pairs = new ArrayList<>();
        while (pairs.size() < KEYS) {
            pairs.add(generator.generateKeyPair());
        }
        List<Signed> all = new ArrayList<>();
        for (int i = 0; i < Rotation.SIZE; i++) {
            KeyPair pair = pairs.get(i % KEYS);
            byte[] message = new byte[64];
            message[0] = (byte) i;
            all.add(new Signed(pair.getPublic().getEncoded(), message, signer.sign(pair.getPrivate(), message)));
        }
        return new Rotation<>(all);
    }
}

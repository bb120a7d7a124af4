package org.tercet.bench.peers;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;

/** The four operations through JCA. Keys rotate, and verifying and agreeing start from the peer's encoded key. */
public class JcaBenchmark extends AverageTimeBenchmark {
    private static final byte[] MESSAGE = new byte[64];

    @Param({"P-256", "P-384", "P-521"})
    public String curve;

    @Param({"TERCET", "BOUNCY_CASTLE", "SUN_EC"})
    public Peer provider;

    private JcaParty party;
    private KeyPairGenerator generator;
    private Rotation<Inputs> inputs;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Other(byte[] key, byte[] signature) {}

    /** Every provider meets the same other parties. Its private keys are its own, which it may have made faster. */
    private record Inputs(PrivateKey key, Other other, PublicKey decoded) {}

    @Setup
    public void setUp() throws GeneralSecurityException {
        party = new JcaParty(provider, curve);
        generator = party.newGenerator();
        inputs = Fixtures.once(List.of(JcaBenchmark.class, provider, curve), () -> {
            checkAgainstAnotherProvider();
            List<Inputs> all = new ArrayList<>();
            for (Other other : Fixtures.once(List.of(JcaBenchmark.class, curve), this::others)) {
                all.add(new Inputs(keygen().getPrivate(), other, party.decode(other.key())));
            }
            Inputs first = all.get(0);
            Fixtures.check(
                    curve.equals(Peer.X25519)
                            || party.verify(
                                    first.decoded(), MESSAGE, first.other().signature()),
                    "verifying");
            return new Rotation<>(all);
        });
    }

    @Benchmark
    public KeyPair keygen() {
        return generator.generateKeyPair();
    }

    @Benchmark
    public byte[] sign() throws GeneralSecurityException {
        return party.sign(inputs.next().key(), MESSAGE);
    }

    @Benchmark
    public boolean verify() throws GeneralSecurityException {
        Inputs next = inputs.next();
        return party.verify(
                party.decode(next.other().key()), MESSAGE, next.other().signature());
    }

    @Benchmark
    public byte[] agree() throws GeneralSecurityException {
        Inputs next = inputs.next();
        return party.agree(next.key(), party.decode(next.other().key()));
    }

    /** With the key decoded beforehand, as a batch's keys are. */
    @Benchmark
    public boolean verifyDecoded() throws GeneralSecurityException {
        Inputs next = inputs.next();
        return party.verify(next.decoded(), MESSAGE, next.other().signature());
    }

    @Benchmark
    public byte[] agreeDecoded() throws GeneralSecurityException {
        Inputs next = inputs.next();
        return party.agree(next.key(), next.decoded());
    }

    private List<Other> others() throws GeneralSecurityException {
        JcaParty tercet = new JcaParty(Peer.TERCET, curve);
        List<Other> others = new ArrayList<>();
        while (others.size() < Rotation.SIZE) {
            KeyPair pair = tercet.newGenerator().generateKeyPair();
            byte[] signature = curve.equals(Peer.X25519) ? new byte[0] : tercet.sign(pair.getPrivate(), MESSAGE);
            others.add(new Other(pair.getPublic().getEncoded(), signature));
        }
        return others;
    }

    public void checkAgainstAnotherProvider() throws GeneralSecurityException {
        Peer other = provider != Peer.BOUNCY_CASTLE
                ? Peer.BOUNCY_CASTLE
                : JcaParty.is25519(curve) ? Peer.SUN_EC : Peer.TERCET;
        JcaParty witness = new JcaParty(other, curve);
        KeyPair first = keygen();
        KeyPair second = keygen();
        byte[] firstPublic = first.getPublic().getEncoded();
        if (!curve.equals(Peer.X25519)) {
            byte[] signature = party.sign(first.getPrivate(), MESSAGE);
            Fixtures.check(witness.verify(witness.decode(firstPublic), MESSAGE, signature), "signing");

            Fixtures.check(
                    !party.verify(party.decode(firstPublic), new byte[1], signature), "refusing another message");
        }
        if (!curve.equals(Peer.ED25519)) {
            byte[] ours = party.agree(
                    first.getPrivate(), party.decode(second.getPublic().getEncoded()));
            byte[] theirs =
                    witness.agree(witness.decodePrivate(second.getPrivate().getEncoded()), witness.decode(firstPublic));
            Fixtures.check(Arrays.equals(ours, theirs), "key agreement");
        }
    }
}

package org.tercet.bench.peers;

import java.math.BigInteger;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.agreement.ECDHBasicAgreement;
import org.bouncycastle.crypto.agreement.X25519Agreement;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X25519PublicKeyParameters;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdh;

/** Key agreement by BouncyCastle's lightweight API, doing the same work as {@link LibraryBenchmark#agree()}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class BouncyCastleBenchmark {
    private static final ECDomainParameters P256 = new ECDomainParameters(CustomNamedCurves.getByName("P-256"));
    private static final SecureRandom RANDOM = new SecureRandom();

    private final ECDHBasicAgreement ecdh = new ECDHBasicAgreement();
    private final X25519Agreement xdh = new X25519Agreement();
    private Rotation<Inputs> inputs;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Inputs(ECPrivateKeyParameters key, byte[] peer, X25519PrivateKeyParameters xKey, byte[] xPeer) {}

    @Setup
    public void setUp() {
        inputs = Fixtures.once(BouncyCastleBenchmark.class, () -> {
            check();
            return new Rotation<>(() -> new Inputs(
                    theirs(newKey()),
                    newKey().publicKey().encode(),
                    new X25519PrivateKeyParameters(RANDOM),
                    new X25519PrivateKeyParameters(RANDOM).generatePublicKey().getEncoded()));
        });
    }

    @Benchmark
    public BigInteger p256() {
        Inputs next = inputs.next();
        return agree(next.key(), next.peer());
    }

    @Benchmark
    public byte[] x25519() {
        Inputs next = inputs.next();
        return agree(next.xKey(), next.xPeer());
    }

    private BigInteger agree(ECPrivateKeyParameters key, byte[] peer) {
        ecdh.init(key);
        return ecdh.calculateAgreement(new ECPublicKeyParameters(P256.getCurve().decodePoint(peer), P256));
    }

    private byte[] agree(X25519PrivateKeyParameters key, byte[] peer) {
        byte[] secret = new byte[xdh.getAgreementSize()];
        xdh.init(key);
        xdh.calculateAgreement(new X25519PublicKeyParameters(peer), secret, 0);
        return secret;
    }

    private void check() throws Exception {
        EcPrivateKey first = newKey();
        EcPrivateKey second = newKey();
        BigInteger expected = new BigInteger(1, Ecdh.agree(second, first.publicKey()));
        Fixtures.check(agree(theirs(first), second.publicKey().encode()).equals(expected), "ECDH on P-256");

        JcaParty jdk = new JcaParty(Peer.SUN_EC, Peer.X25519);
        KeyPair pair = jdk.newGenerator().generateKeyPair();
        X25519PrivateKeyParameters key = new X25519PrivateKeyParameters(RANDOM);
        byte[] encoded = SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(key.generatePublicKey())
                .getEncoded();
        byte[] peer = SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded())
                .getPublicKeyData()
                .getBytes();
        Fixtures.check(Arrays.equals(agree(key, peer), jdk.agree(pair.getPrivate(), encoded)), "X25519");
    }

    private static EcPrivateKey newKey() {
        return EcPrivateKey.generate(Curve.named("P-256"));
    }

    private static ECPrivateKeyParameters theirs(EcPrivateKey key) {
        return new ECPrivateKeyParameters(key.scalar().toBigIntegerVarTime(), P256);
    }
}

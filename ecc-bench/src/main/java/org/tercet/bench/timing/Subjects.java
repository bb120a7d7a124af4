package org.tercet.bench.timing;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.util.Arrays;
import org.tercet.bench.peers.Peer;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.Ed25519;
import org.tercet.scheme.RecoverableEcdsa;
import org.tercet.scheme.SignatureFormat;
import org.tercet.scheme.X25519;

/**
 * The paths that handle secrets. Signing runs with its random source stuck, so that a fixed key means a fixed nonce: a
 * fresh one would hide its leaks.
 */
final class Subjects {
    private static final byte[] MESSAGE = new byte[32];

    private Subjects() {}

    static List<Subject> onEitherEngine(Curve curve, Multiplier engine) {
        Ecdsa ecdsa = ecdsa(curve).withMultiplier(engine);
        return List.of(
                Subject.ofOne("ECDH", secret -> () -> Ecdh.agree(secret.key(), secret.peer(), engine)),
                Subject.ofOne("signing", secret -> () -> ecdsa.sign(secret.key(), MESSAGE)),
                publicKey(curve, engine));
    }

    /** The multiplication inside signing, on scalars that no nonce would ever be. */
    static Subject publicKey(Curve curve, Multiplier engine) {
        return Subject.ofOne(
                "public key",
                secret -> () -> engine.multiply(curve.generator(), secret.key().scalar()));
    }

    /** Each subject that can run on lanes, by how its line in the lanes' status begins. A batch fills them once. */
    static Map<String, Subject> onLanes(String name, int width) {
        if (name.equals(Peer.ED25519)) {
            return Map.of("single k·B", ofEd25519().get(0), "batches of k·B", signingAll(width));
        }
        if (name.equals(Peer.X25519)) {
            return Map.of(
                    "single agreeing",
                    ofX25519().get(0),
                    "single k·B",
                    ofX25519().get(1),
                    "batches of agreeing",
                    agreeingAll(width));
        }
        Curve curve = Curve.named(name);
        Ecdsa ecdsa = ecdsa(curve);
        List<byte[]> messages = Collections.nCopies(width, MESSAGE);
        // A peer that came again would get a table, and so be faster for a public reason.
        Iterator<EcPublicKey> newPeers = Stream.iterate(curve.generator().negate(), point -> point.add(point))
                .map(EcPublicKey::of)
                .iterator();
        return Map.of(
                "batches of k·P",
                new Subject("a batch of ECDH", width, secrets -> {
                    List<EcPrivateKey> keys =
                            secrets.stream().map(Subject.Secret::key).toList();
                    List<EcPublicKey> peers =
                            Stream.generate(newPeers::next).limit(width).toList();
                    return () -> Ecdh.agreeAll(keys, peers);
                }),
                "batches of k·G",
                new Subject("a batch of signing", width, secrets -> {
                    List<EcPrivateKey> keys =
                            secrets.stream().map(Subject.Secret::key).toList();
                    return () -> ecdsa.signAll(keys, messages);
                }),
                "single k·G",
                publicKey(curve, Multiplier.tuned()),
                "single k·P",
                Subject.ofOne(
                        "k·P",
                        secret -> () -> Multiplier.tuned()
                                .multiply(secret.peer().point(), secret.key().scalar())));
    }

    static List<Subject> ofWallets(Curve secp256k1) {
        RecoverableEcdsa recoverable = RecoverableEcdsa.on(secp256k1).withRandom(new StuckRandom());
        byte[] auxiliary = new byte[32];
        return List.of(
                Subject.ofOne("recoverable signing", secret -> () -> recoverable.signDigest(secret.key(), MESSAGE)),
                Subject.ofOne("BIP-340 signing", secret -> () -> Bip340.sign(secret.key(), MESSAGE, auxiliary)));
    }

    /** The key's bytes serve as the seed. */
    static List<Subject> ofEd25519() {
        return List.of(
                Subject.ofOne("signing", secret -> {
                    Ed25519PrivateKey key = signer(secret);
                    return () -> key.sign(MESSAGE);
                }),
                Subject.ofOne("public key", secret -> {
                    byte[] seed = littleEndian(secret);
                    return () -> Ed25519PrivateKey.fromBytes(seed).publicKey();
                }));
    }

    static List<Subject> ofX25519() {
        return List.of(
                Subject.ofOne("agreement", secret -> {
                    X25519PrivateKey key = X25519PrivateKey.fromBytes(littleEndian(secret));
                    X25519PublicKey peer = montgomeryPeer(secret);
                    return () -> key.agree(peer);
                }),
                Subject.ofOne("public key", secret -> {
                    byte[] scalar = littleEndian(secret);
                    return () -> X25519PrivateKey.fromBytes(scalar).publicKey();
                }));
    }

    private static Subject signingAll(int width) {
        List<byte[]> messages = Collections.nCopies(width, MESSAGE);
        return new Subject("a batch of signing", width, secrets -> {
            List<Ed25519PrivateKey> keys =
                    secrets.stream().map(Subjects::signer).toList();
            return () -> Ed25519.signAll(keys, messages);
        });
    }

    private static Subject agreeingAll(int width) {
        return new Subject("a batch of agreement", width, secrets -> {
            List<X25519PrivateKey> keys = secrets.stream()
                    .map(secret -> X25519PrivateKey.fromBytes(littleEndian(secret)))
                    .toList();
            List<X25519PublicKey> peers =
                    secrets.stream().map(Subjects::montgomeryPeer).toList();
            return () -> X25519.agreeAll(keys, peers);
        });
    }

    private static Ed25519PrivateKey signer(Subject.Secret secret) {
        Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(littleEndian(secret));
        // The key keeps its public half once it has signed.
        key.sign(MESSAGE);
        return key;
    }

    private static X25519PublicKey montgomeryPeer(Subject.Secret secret) {
        byte[] u = Arrays.reverse(secret.peer().point().encodeX());
        // Steps off 0, 1 and p − 1, which have small order and are refused.
        u[0] ^= 8;
        return X25519PublicKey.decode(u);
    }

    private static Ecdsa ecdsa(Curve curve) {
        return Ecdsa.on(curve).withFormat(SignatureFormat.FIXED_WIDTH).withRandom(new StuckRandom());
    }

    private static byte[] littleEndian(Subject.Secret secret) {
        return Arrays.reverse(secret.key().scalar().toBytes());
    }

    private static final class StuckRandom extends SecureRandom {
        private static final long serialVersionUID = 1;

        @Override
        public void nextBytes(byte[] bytes) {
            Arrays.fill(bytes, (byte) 0);
        }
    }
}

package org.tercet.trace;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiFunction;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.X25519PrivateKey;
import org.tercet.key.X25519PublicKey;
import org.tercet.scheme.Bip340;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.HashToCurve;
import org.tercet.scheme.RecoverableEcdsa;
import org.tercet.scheme.SignatureFormat;
import org.tercet.tuned.edwards.BasePoint;
import org.tercet.tuned.edwards.Ladder;
import org.tercet.tuned.edwards.Scalars25519;

/** As {@link SecretWork}, for the operations whose secret is 32 bytes. */
public final class SecretBytesWork implements BiFunction<String, byte[], Runnable> {
    private static final byte[] MESSAGE = new byte[32];
    private static final Curve SECP256K1 = Curve.named("secp256k1");
    private static final X25519PublicKey PEER = X25519PrivateKey.generate().publicKey();

    @Override
    public Runnable apply(String operation, byte[] secret) {
        return switch (operation) {
            case "Ed25519 keygen and signing" ->
                () -> Ed25519PrivateKey.fromBytes(secret).sign(MESSAGE);
            case "Ed25519 signing of a stream" -> () -> signStream(secret);
            // A seed is hashed, so only this reaches scalars such as zero.
            case "base point multiple" -> () -> BasePoint.edwardsMultiple(Scalars25519.reduce(secret));
            case "X25519 keygen" -> () -> X25519PrivateKey.fromBytes(secret).publicKey();
            case "X25519 agreement" -> () -> X25519PrivateKey.fromBytes(secret).agree(PEER);
            case "ladder on any point" -> () -> Ladder.multiply(Scalars25519.clamped(secret), secret);
            case "low-s signing" ->
                () -> Ecdsa.on(SECP256K1)
                        .withFormat(SignatureFormat.FIXED_WIDTH)
                        .lowS()
                        .sign(walletKey(secret), MESSAGE);
            case "recoverable signing" ->
                () -> RecoverableEcdsa.on(SECP256K1).deterministic().signDigest(walletKey(secret), MESSAGE);
            case "BIP-340 signing" -> () -> Bip340.sign(walletKey(secret), MESSAGE, secret);
            case "P-256", "P-384", "P-521" -> {
                HashToCurve suite = HashToCurve.on(Curve.named(operation), MESSAGE);
                yield () -> suite.hash(secret).add(suite.encodeNonuniform(secret));
            }
            case "Ed25519 verifying" -> {
                Ed25519PrivateKey key = Ed25519PrivateKey.fromBytes(secret);
                Ed25519PublicKey verifier = key.publicKey().prepare();
                byte[] signature = key.sign(MESSAGE);
                yield () -> verifier.verify(MESSAGE, signature);
            }
            default -> throw new IllegalArgumentException(operation);
        };
    }

    private static void signStream(byte[] secret) {
        try {
            Ed25519PrivateKey.fromBytes(secret).sign(() -> new ByteArrayInputStream(MESSAGE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Brings the secret into the range of a key. */
    private static EcPrivateKey walletKey(byte[] secret) {
        byte[] scalar = secret.clone();
        scalar[1] &= 0x7f;
        scalar[scalar.length - 1] |= 2;
        return EcPrivateKey.fromBytes(SECP256K1, scalar);
    }
}

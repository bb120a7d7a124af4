package org.tercet.trace;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.internal.RepeatedPoints;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.SignatureFormat;

/** As {@link SecretWork}, for a batch whose secrets count up from the given one. */
public final class SecretBatchWork implements BiFunction<String, BigInteger, Runnable> {
    private static final int SIZE = 4;

    private final Curve curve;
    private final List<EcPublicKey> peers;

    public SecretBatchWork(String name) {
        curve = Curve.named(name);
        peers = Collections.nCopies(
                SIZE, EcPrivateKey.of(Scalar.ofVarTime(curve, BigInteger.TEN)).publicKey());
        // The peer must hold its slot in the key cache before any trace, and stay too rare to get a table.
        for (int use = 0; use < 16; use++) {
            RepeatedPoints.use(peers.get(0).point());
        }
    }

    @Override
    public Runnable apply(String operation, BigInteger secret) {
        List<Scalar> scalars = IntStream.range(0, SIZE)
                .mapToObj(i -> Scalar.ofVarTime(curve, secret.add(BigInteger.valueOf(i))))
                .toList();
        List<EcPrivateKey> keys = scalars.stream().map(EcPrivateKey::of).toList();
        Random seeded = new Random(secret.longValue());
        SecureRandom random = new SecureRandom() {
            @Override
            public void nextBytes(byte[] out) {
                seeded.nextBytes(out);
            }
        };
        Ecdsa ecdsa = Ecdsa.on(curve).withFormat(SignatureFormat.FIXED_WIDTH).withRandom(random);
        return switch (operation) {
            case "one product" -> () -> curve.generator().multiply(scalars.get(0));
            case "keygen" -> () -> EcPrivateKey.generateAll(curve, SIZE, random);
            case "sign" -> () -> ecdsa.signAll(keys, Collections.nCopies(SIZE, new byte[3]));
            case "ECDH" -> () -> Ecdh.agreeAll(keys, peers);
            case "variable-time sums" ->
                () -> Multiplier.tuned()
                        .sumsHaveXVarTime(
                                scalars,
                                scalars,
                                Collections.nCopies(SIZE, peers.get(0).point()),
                                scalars);
            default -> throw new IllegalArgumentException(operation);
        };
    }
}

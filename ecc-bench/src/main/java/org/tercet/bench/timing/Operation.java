package org.tercet.bench.timing;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.BiFunction;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdh;
import org.tercet.scheme.Ecdsa;
import org.tercet.scheme.SignatureFormat;

/** What is timed. */
enum Operation {
    ECDH("ECDH"),
    /** With the random source stuck, so that a fixed key means a fixed nonce: a fresh one would hide its leaks. */
    SIGNING("signing"),
    /** The multiplication inside signing, on scalars that no nonce would ever be. */
    PUBLIC_KEY("public key");

    private static final byte[] MESSAGE = new byte[32];

    final String title;

    Operation(String title) {
        this.title = title;
    }

    BiFunction<EcPrivateKey, EcPublicKey, Object> on(Curve curve, Multiplier engine) {
        Ecdsa ecdsa = Ecdsa.on(curve)
                .withMultiplier(engine)
                .withFormat(SignatureFormat.FIXED_WIDTH)
                .withRandom(new StuckRandom());
        return switch (this) {
            case ECDH -> (key, peer) -> Ecdh.agree(key, peer, engine);
            case SIGNING -> (key, peer) -> ecdsa.sign(key, MESSAGE);
            case PUBLIC_KEY -> (key, peer) -> engine.multiply(curve.generator(), key.scalar());
        };
    }

    private static final class StuckRandom extends SecureRandom {
        private static final long serialVersionUID = 1;

        @Override
        public void nextBytes(byte[] bytes) {
            Arrays.fill(bytes, (byte) 0);
        }
    }
}

package org.tercet.scheme;

import java.util.Arrays;
import java.util.Optional;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.scheme.internal.EcdsaEquations;
import org.tercet.scheme.internal.Hmac;

/** The nonces of RFC 6979, section 3.2. Its K is {@code key} here and its V is {@code value}. */
final class DeterministicNonces implements Nonces {
    private final Curve curve;
    private final Hmac hmac;
    private final byte[] key;
    private final byte[] value;
    private boolean drawn;

    DeterministicNonces(Hash hash, Scalar privateKey, Scalar message) {
        curve = privateKey.curve();
        key = new byte[hash.length()];
        value = new byte[hash.length()];
        Arrays.fill(value, (byte) 1);
        hmac = new Hmac(hash.newDigest()).init(key);
        byte[] seed = Bytes.concat(privateKey.toBytes(), message.toBytes());
        mix(0, seed);
        mix(1, seed);
    }

    /** The number of rounds tells only about candidates that were thrown away. */
    @Override
    public Scalar next() {
        byte[] stream = new byte[curve.scalarBytes()];
        while (true) {
            if (drawn) {
                mix(0, Bytes.EMPTY);
            }
            drawn = true;
            for (int offset = 0; offset < stream.length; offset += value.length) {
                hmac.update(value).finish(value);
                System.arraycopy(value, 0, stream, offset, Math.min(value.length, stream.length - offset));
            }
            Optional<Scalar> k = Scalar.fromBytes(
                    curve, EcdsaEquations.leftmostBits(stream, curve.order().bitLength()));
            if (k.isPresent()) {
                return k.get();
            }
        }
    }

    private void mix(int separator, byte[] seed) {
        hmac.update(value).update((byte) separator).update(seed).finish(key);
        hmac.init(key).update(value).finish(value);
    }
}

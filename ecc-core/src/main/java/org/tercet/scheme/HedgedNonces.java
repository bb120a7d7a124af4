package org.tercet.scheme;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;

/**
 * Nonces hashed from the private key, the message and fresh randomness, in the manner of OpenSSL's {@code
 * BN_generate_dsa_nonce}: SHA-512 in counter mode, reduced modulo n.
 *
 * <p>If the random source fails, k still differs for each key, message, scheme and curve; while it works, a fault
 * cannot be played against a repeated k. A 256-bit curve takes one hash block and no retries, where RFC 6979 takes 22
 * blocks and, on 3dik-255, throws away every second candidate.
 */
final class HedgedNonces implements Nonces {
    /** Hashed in, since one k in the equations of two schemes would give away the key. */
    enum Purpose {
        ECDSA,
        ECNR
    }

    private static final int RANDOM_BYTES = 32;
    /** Bytes beyond the width of n, which leave a bias below 2^-128 after the reduction. */
    private static final int EXTRA_BYTES = 16;

    private final Curve curve;
    /** Counter, purpose, the low bits of G's y to tell curves apart, private key, message, randomness. */
    private final ByteBuffer input;

    private int counter;

    HedgedNonces(Purpose purpose, Scalar privateKey, Scalar message, SecureRandom random) {
        curve = privateKey.curve();
        byte[] fresh = new byte[RANDOM_BYTES];
        random.nextBytes(fresh);
        input = ByteBuffer.allocate(Integer.BYTES + 1 + Long.BYTES + 2 * curve.scalarBytes() + RANDOM_BYTES)
                .putInt(0)
                .put((byte) (purpose == Purpose.ECDSA ? 1 : 2))
                .putLong(curve.parameters().gy().longValue())
                .put(privateKey.toBytes())
                .put(message.toBytes())
                .put(fresh);
    }

    @Override
    public Scalar next() {
        MessageDigest digest = Hash.SHA_512.newDigest();
        while (true) {
            ByteBuffer wide = ByteBuffer.allocate(curve.scalarBytes() + EXTRA_BYTES);
            while (wide.hasRemaining()) {
                byte[] block = digest.digest(input.putInt(0, counter++).array());
                wide.put(block, 0, Math.min(block.length, wide.remaining()));
            }
            Scalar k = Scalar.reduce(curve, wide.array());
            if (!k.isZero()) {
                return k;
            }
        }
    }
}

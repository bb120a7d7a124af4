package org.tercet.format.internal;

import java.util.Arrays;
import org.tercet.InvalidInputException;
import org.tercet.key.EcPrivateKey;

/** The points that key files carry. */
final class Points {
    static final byte UNCOMPRESSED = 4;

    private static final byte HYBRID = 6;

    private Points() {}

    /** X9.62's hybrid form is the uncompressed one with y's parity in the first byte. A wrong parity stays, to fail. */
    static byte[] withoutHybridForm(byte[] encoded) {
        if (encoded.length < 3 || encoded[0] != (HYBRID | (encoded[encoded.length - 1] & 1))) {
            return encoded;
        }
        byte[] uncompressed = encoded.clone();
        uncompressed[0] = UNCOMPRESSED;
        return uncompressed;
    }

    /** The stored point is the only check there is on an unencrypted scalar. */
    static void requireMatch(EcPrivateKey key, byte[] storedPoint) {
        if (!Arrays.equals(withoutHybridForm(storedPoint), key.publicKey().encode())
                && !Arrays.equals(storedPoint, key.publicKey().point().encodeCompressed())) {
            throw mismatch();
        }
    }

    static InvalidInputException mismatch() {
        return new InvalidInputException("The key is damaged: its public point does not match its private scalar.");
    }
}

package org.tercet.age;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.Optional;
import javax.crypto.KeyAgreement;

/** The function of RFC 7748 on byte strings, computed by the JDK. */
final class X25519 {
    static final int BYTES = 32;

    private X25519() {}

    static byte[] publicKey(byte[] secretKey) {
        byte[] basePoint = new byte[BYTES];
        basePoint[0] = 9;
        return agree(secretKey, basePoint).orElseThrow();
    }

    /** Empty if the point has low order, which would make the secret all zeros. */
    static Optional<byte[]> agree(byte[] secretKey, byte[] point) {
        try {
            KeyFactory keys = KeyFactory.getInstance("X25519");
            KeyAgreement agreement = KeyAgreement.getInstance("X25519");
            agreement.init(keys.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, secretKey)));
            PublicKey peer = keys.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, coordinate(point)));
            try {
                agreement.doPhase(peer, true);
            } catch (InvalidKeyException lowOrder) {
                return Optional.empty();
            }
            return Optional.of(agreement.generateSecret());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java platform has no X25519.", e);
        }
    }

    /** Little-endian, and the top bit does not count. */
    private static BigInteger coordinate(byte[] point) {
        byte[] bigEndian = new byte[BYTES];
        for (int i = 0; i < BYTES; i++) {
            bigEndian[i] = point[BYTES - 1 - i];
        }
        return new BigInteger(1, bigEndian).clearBit(8 * BYTES - 1);
    }
}

package org.tercet.app.link.noise;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLKEMPublicKeyParameters;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;

/** One side's use of BouncyCastle's ML-KEM-768 (FIPS 203) in one handshake. */
final class MlKem768 {
    static final int PUBLIC_KEY_BYTES = 1184;
    static final int CIPHERTEXT_BYTES = 1088;

    private static final int SEED_BYTES = 64;

    private final SecureRandom random;
    private @Nullable MLKEMPrivateKeyParameters key;

    MlKem768(SecureRandom random) {
        this.random = random;
    }

    /** Makes the key pair for {@link #decapsulate}, and returns its public key. */
    byte[] generateKey() {
        byte[] seed = new byte[SEED_BYTES];
        random.nextBytes(seed);
        key = new MLKEMPrivateKeyParameters(MLKEMParameters.ml_kem_768, seed);
        Arrays.fill(seed, (byte) 0);
        return key.getPublicKey();
    }

    /** Throws {@link InvalidInputException} if the key fails the check of FIPS 203, section 7.2. */
    SecretWithEncapsulation encapsulate(byte[] peerKey) {
        try {
            return new MLKEMGenerator(random)
                    .generateEncapsulated(new MLKEMPublicKeyParameters(MLKEMParameters.ml_kem_768, peerKey));
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("the ML-KEM key is not valid", e);
        }
    }

    byte[] decapsulate(byte[] ciphertext) {
        return new MLKEMExtractor(Objects.requireNonNull(key)).extractSecret(ciphertext);
    }
}

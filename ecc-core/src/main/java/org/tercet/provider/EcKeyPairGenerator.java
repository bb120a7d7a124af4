package org.tercet.provider;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** {@code KeyPairGenerator.EC}. A size, or no choice at all, means the NIST curve that the JDK would take. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
    /** JDK 19 raised its default, and installing this provider must not weaken anybody's keys. */
    private static final Curve DEFAULT_CURVE = Curve.named(Runtime.version().feature() >= 19 ? "P-384" : "P-256");

    private Curve curve = DEFAULT_CURVE;
    private @Nullable SecureRandom random;

    @Override
    public void initialize(int keySize, @Nullable SecureRandom source) {
        curve = Curve.find("P-" + Integer.toUnsignedString(keySize))
                .orElseThrow(() -> new InvalidParameterException(
                        "An EC key has 192, 224, 256, 384 or 521 bits, not " + keySize + "."));
        random = source;
    }

    @Override
    public void initialize(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom source)
            throws InvalidAlgorithmParameterException {
        curve = JcaCurves.find(spec).orElseThrow(() -> new InvalidAlgorithmParameterException(JcaCurves.refusal(spec)));
        random = source;
    }

    @Override
    public KeyPair generateKeyPair() {
        EcPrivateKey key = random == null ? EcPrivateKey.generate(curve) : EcPrivateKey.generate(curve, random);
        return new KeyPair(new JcaPublicKey(key.publicKey()), new JcaPrivateKey(key));
    }
}

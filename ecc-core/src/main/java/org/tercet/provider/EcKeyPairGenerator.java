package org.tercet.provider;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** {@code KeyPairGenerator.EC}. A size, or no choice at all, means the NIST curve that the JDK would take. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
    private @Nullable Curve curve;
    private @Nullable SecureRandom random;
    /** Set while another provider serves a choice that we lack. */
    private @Nullable KeyPairGenerator next;

    @Override
    public void initialize(int keySize, @Nullable SecureRandom source) {
        Optional<Curve> found =
                Curve.find("P-" + Integer.toUnsignedString(keySize)).filter(JcaCurves.SERVED::contains);
        KeyPairGenerator other = null;
        if (found.isEmpty()) {
            other = skippedByTheJdk();
            if (other == null) {
                throw new InvalidParameterException("An EC key has 224, 256, 384 or 521 bits, not " + keySize + ".");
            }
            other.initialize(keySize, source);
        }
        choose(found.orElse(null), other, source);
    }

    @Override
    public void initialize(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom source)
            throws InvalidAlgorithmParameterException {
        Optional<Curve> found = JcaCurves.find(spec);
        KeyPairGenerator other = null;
        if (found.isEmpty()) {
            other = skippedByTheJdk();
            if (other == null) {
                throw new InvalidAlgorithmParameterException(JcaCurves.refusal(spec));
            }
            other.initialize(spec, source);
        }
        choose(found.orElse(null), other, source);
    }

    @Override
    public KeyPair generateKeyPair() {
        if (curve == null && next == null) {
            initialize(JdkKeys.defaultEcKeySize(), null);
        }
        if (next != null) {
            return next.generateKeyPair();
        }
        Curve chosen = Objects.requireNonNull(curve);
        EcPrivateKey key = random == null ? EcPrivateKey.generate(chosen) : JdkKeys.generate(chosen, random);
        return new KeyPair(new JcaPublicKey(key.publicKey()), new JcaPrivateKey(key));
    }

    private void choose(@Nullable Curve ours, @Nullable KeyPairGenerator other, @Nullable SecureRandom source) {
        curve = ours;
        next = other;
        random = source;
    }

    /** The next provider's generator, if like BouncyCastle's it is not a plain SPI. The JDK never fails over to such a one. */
    private static @Nullable KeyPairGenerator skippedByTheJdk() {
        Provider provider = NextProvider.of("KeyPairGenerator", "EC");
        try {
            return provider != null
                            && provider.getService("KeyPairGenerator", "EC").newInstance(null)
                                    instanceof KeyPairGenerator generator
                    ? generator
                    : null;
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException(provider + " lists an EC generator but does not supply it.", e);
        }
    }
}

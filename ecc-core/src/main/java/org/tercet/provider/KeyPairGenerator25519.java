package org.tercet.provider;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tercet.format.internal.Algorithm25519;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.X25519PrivateKey;

/** {@code KeyPairGenerator.Ed25519}, {@code EdDSA}, {@code X25519} and {@code XDH}. */
final class KeyPairGenerator25519 extends KeyPairGeneratorSpi {
    private static final int KEY_SIZE = 255;

    private final Algorithm25519 curve;
    private final OtherProviders others;
    private boolean initialised;
    private @Nullable SecureRandom random;

    /** Set while another provider serves a choice that we lack. */
    private @Nullable KeyPairGenerator next;

    KeyPairGenerator25519(Algorithm25519 curve, OtherProviders others) {
        this.curve = curve;
        this.others = others;
    }

    @Override
    public void initialize(int keySize, @Nullable SecureRandom source) {
        next = keySize == KEY_SIZE && others.mayUseOurKeys()
                ? null
                : others.first(
                        (name, provider) -> {
                            KeyPairGenerator generator = KeyPairGenerator.getInstance(name, provider);
                            generator.initialize(keySize, source);
                            return generator;
                        },
                        InvalidParameterException.class,
                        (message, cause) -> new InvalidParameterException(message));
        random = source;
        initialised = true;
    }

    @Override
    public void initialize(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom source)
            throws InvalidAlgorithmParameterException {
        next = JcaKeys25519.names(curve, spec) && others.mayUseOurKeys()
                ? null
                : others.first(
                        (name, provider) -> {
                            KeyPairGenerator generator = KeyPairGenerator.getInstance(name, provider);
                            generator.initialize(spec, source);
                            return generator;
                        },
                        InvalidAlgorithmParameterException.class,
                        InvalidAlgorithmParameterException::new);
        random = source;
        initialised = true;
    }

    @Override
    public KeyPair generateKeyPair() {
        if (!initialised && (hasOwnDefaultSize() || !others.mayUseOurKeys())) {
            next = others.first(KeyPairGenerator::getInstance, ProviderException.class, ProviderException::new);
        }
        initialised = true;
        return next != null ? next.generateKeyPair() : generate(curve, random);
    }

    static KeyPair generate(Algorithm25519 curve, @Nullable SecureRandom random) {
        if (curve == Algorithm25519.ED25519) {
            Ed25519PrivateKey key = random == null ? Ed25519PrivateKey.generate() : Ed25519PrivateKey.generate(random);
            return new KeyPair(new JcaKey25519.EdPublic(key.publicKey().encode()), new JcaKey25519.EdPrivate(key));
        }
        X25519PrivateKey key = random == null ? X25519PrivateKey.generate() : X25519PrivateKey.generate(random);
        return new KeyPair(new JcaKey25519.XPublic(key.publicKey().encode()), new JcaKey25519.XPrivate(key));
    }

    /** A setting such as {@code EdDSA:448} is the JDK's to read and to follow. */
    private boolean hasOwnDefaultSize() {
        return System.getProperty("jdk.security.defaultKeySize", "")
                .toUpperCase(Locale.ROOT)
                .contains(others.algorithm().toUpperCase(Locale.ROOT));
    }
}

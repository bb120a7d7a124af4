package org.tercet.format.internal;

import java.security.interfaces.RSAPrivateCrtKey;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;

/** One way of writing keys down. Without a passphrase that it needs, it throws a {@code PassphraseException}. */
public interface KeyForm {
    AnyPrivateKey privateKey(char @Nullable [] passphrase);

    /** Gives the private key to {@code own}, or to {@code rsa}, for the one job that takes RSA keys. */
    default <T> T privateKey(
            char @Nullable [] passphrase, Function<AnyPrivateKey, T> own, Function<RSAPrivateCrtKey, T> rsa) {
        return own.apply(privateKey(passphrase));
    }

    /** The public key, also of anything that is plainly a private key. */
    AnyPublicKey publicKey(char @Nullable [] passphrase);

    /** Whether it is a lone number, which may be a private key or somebody's x coordinate. */
    default boolean isBareNumber() {
        return false;
    }

    /** Whether it is a lone number of a type whose public keys are written in the same way. */
    default boolean mayBeEitherHalf() {
        return false;
    }

    /** The public key, if a lone number is known to be one. */
    default AnyPublicKey barePublicKey() {
        return publicKey(null);
    }

    /** The keys that stand beside the one that is read. */
    default List<OtherKey> otherKeys() {
        return List.of();
    }
}

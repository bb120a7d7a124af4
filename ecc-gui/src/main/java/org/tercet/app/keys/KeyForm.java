package org.tercet.app.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;

/** One way of writing keys down. Without a passphrase that it needs, it throws a {@code PassphraseException}. */
interface KeyForm {
    AnyPrivateKey privateKey(char @Nullable [] passphrase);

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

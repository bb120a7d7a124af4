package org.tercet.key.internal;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tercet.key.Ed25519PrivateKey;
import org.tercet.key.Ed25519PublicKey;

/**
 * Lets batches reach what an Ed25519 key has already worked out, without a public method on the key. Each class of key
 * registers its accessor as it is initialised, and so before there is any such key.
 */
public final class Ed25519Parts {
    private static volatile @Nullable Function<Ed25519PrivateKey, Ed25519Signer> signers;
    private static volatile @Nullable Function<Ed25519PublicKey, Ed25519Verifier> verifiers;

    private Ed25519Parts() {}

    public static void registerSigners(Function<Ed25519PrivateKey, Ed25519Signer> accessor) {
        signers = accessor;
    }

    public static void registerVerifiers(Function<Ed25519PublicKey, Ed25519Verifier> accessor) {
        verifiers = accessor;
    }

    public static Ed25519Signer signer(Ed25519PrivateKey key) {
        return Objects.requireNonNull(signers).apply(key);
    }

    public static Ed25519Verifier verifier(Ed25519PublicKey key) {
        return Objects.requireNonNull(verifiers).apply(key);
    }
}

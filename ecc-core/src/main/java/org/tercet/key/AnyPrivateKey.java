package org.tercet.key;

import java.io.Serializable;

/** A private key of any type that Tercet has. Immutable and thread-safe. {@code toString} hides the secret. */
public sealed interface AnyPrivateKey extends Serializable permits EcPrivateKey, Ed25519PrivateKey, X25519PrivateKey {
    /** Returns {@code EC}, {@code Ed25519} or {@code X25519}. */
    String algorithm();

    /** Returns the public key, which is computed once. */
    AnyPublicKey publicKey();
}

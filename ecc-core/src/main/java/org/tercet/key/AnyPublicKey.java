package org.tercet.key;

import java.io.Serializable;

/** A public key of any type that Tercet has. Immutable and thread-safe. */
public sealed interface AnyPublicKey extends Serializable permits EcPublicKey, Ed25519PublicKey, X25519PublicKey {
    /** Returns {@code EC}, {@code Ed25519} or {@code X25519}. */
    String algorithm();

    /** Returns the bare point: uncompressed SEC 1 for an EC key, and 32 bytes for the others. */
    byte[] encode();

    /**
     * Returns 40 lower-case hex digits for people to compare: the first 160 bits of SHA-256 over
     * {@code tercet-key/v1/CURVE}, a zero byte and {@link #encode the point}. CURVE is the curve's name,
     * {@code custom} for a user's own, {@code Ed25519} or {@code X25519}.
     */
    String fingerprint();
}

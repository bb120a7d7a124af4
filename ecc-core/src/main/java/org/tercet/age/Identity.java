package org.tercet.age;

import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.key.EcPrivateKey;

/** A private key that opens messages. Immutable and thread-safe. {@code toString} shows only the public half. */
public abstract sealed class Identity permits HpkeIdentity, X25519Identity {
    Identity() {}

    /**
     * Returns the identity with this key.
     *
     * @throws InvalidInputException if the key is on a user's own curve, which a message could not name
     */
    public static Identity of(EcPrivateKey key) {
        return new HpkeIdentity(key);
    }

    /**
     * Parses one of age's own X25519 identities, {@code AGE-SECRET-KEY-1…}.
     *
     * @throws InvalidInputException if it is mistyped or of another kind
     */
    public static Identity parse(String text) {
        return X25519Identity.decode(text.strip());
    }

    /** Returns the recipient whose messages this identity opens. */
    public abstract Recipient recipient();

    /** Returns the file key, or nothing if the stanza is for somebody else. Throws if it is malformed. */
    abstract Optional<byte[]> unwrap(Stanza stanza);

    @Override
    public String toString() {
        return "Identity[" + recipient() + "]";
    }
}

package org.tercet.age;

import org.tercet.InvalidInputException;
import org.tercet.key.EcPublicKey;

/** A public key that messages can be encrypted to. Immutable and thread-safe. */
public abstract sealed class Recipient permits HpkeRecipient, X25519Recipient {
    Recipient() {}

    /**
     * Returns the recipient with this key.
     *
     * @throws InvalidInputException if the key is on a user's own curve, which a message could not name
     */
    public static Recipient of(EcPublicKey key) {
        return new HpkeRecipient(key);
    }

    /**
     * Parses one of age's own X25519 recipients, {@code age1…}. Its {@code toString} gives that form back.
     *
     * @throws InvalidInputException if it is mistyped or of another kind
     */
    public static Recipient parse(String text) {
        return X25519Recipient.decode(text.strip());
    }

    abstract Stanza wrap(byte[] fileKey);
}

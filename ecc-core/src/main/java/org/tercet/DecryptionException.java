package org.tercet;

import org.jspecify.annotations.Nullable;

/** A ciphertext was made for another key, or has been changed or cut off. */
public sealed class DecryptionException extends TercetException permits WrongKeyException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message can be shown to a person. */
    public DecryptionException(String message) {
        super(message);
    }

    /** Creates an exception whose message can be shown to a person, with the failure behind it. */
    public DecryptionException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

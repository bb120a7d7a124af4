package org.tercet;

import org.jspecify.annotations.Nullable;

/** A key is encrypted, and its passphrase is missing or wrong. */
public final class PassphraseException extends TercetException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message can be shown to a person. */
    public PassphraseException(String message) {
        super(message);
    }

    /** Creates an exception whose message can be shown to a person, with the failure behind it. */
    public PassphraseException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

package org.tercet;

import org.jspecify.annotations.Nullable;

/** A curve, point, key, signature or file is malformed, out of range or past a limit. */
public final class InvalidInputException extends TercetException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message can be shown to a person. */
    public InvalidInputException(String message) {
        super(message);
    }

    /** Creates an exception whose message can be shown to a person, with the failure behind it. */
    public InvalidInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

package org.tercet;

import org.jspecify.annotations.Nullable;

/** The base of every failure that data can cause. The message names the cause and never holds a secret. */
public class TercetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message can be shown to a person. */
    public TercetException(String message) {
        super(message);
    }

    /** Creates an exception whose message can be shown to a person, with the failure behind it. */
    public TercetException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

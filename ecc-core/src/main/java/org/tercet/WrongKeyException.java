package org.tercet;

/** None of the keys that were tried opens an age message, so another one may. A changed header looks the same. */
public final class WrongKeyException extends DecryptionException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message can be shown to a person. */
    public WrongKeyException(String message) {
        super(message);
    }
}

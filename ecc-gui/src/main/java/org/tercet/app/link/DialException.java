package org.tercet.app.link;

/** A call that came to nothing. */
public final class DialException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Ending.Cause kind;

    public DialException(Ending.Cause kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Ending ending() {
        return new Ending(kind, String.valueOf(getMessage()));
    }
}

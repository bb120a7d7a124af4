package org.tercet.app.link.transfer;

import java.io.IOException;

/** Names what cannot be sent. {@link FileSet#skipping} would leave it out. */
public final class UnsendableException extends IOException {
    private static final long serialVersionUID = 1L;

    UnsendableException(String message) {
        super(message);
    }
}

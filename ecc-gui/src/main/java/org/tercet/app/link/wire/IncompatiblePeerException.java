package org.tercet.app.link.wire;

import org.tercet.TercetException;

/** The peer's hello names another version or curve. The message says what to do. */
public final class IncompatiblePeerException extends TercetException {
    private static final long serialVersionUID = 1L;

    IncompatiblePeerException(String message) {
        super(message);
    }
}

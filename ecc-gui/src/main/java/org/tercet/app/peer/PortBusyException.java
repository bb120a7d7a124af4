package org.tercet.app.peer;

import java.io.IOException;

/** Another program listens on the port. */
public final class PortBusyException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int freePort;

    PortBusyException(int port, int freePort, IOException cause) {
        super("Port " + port + " is in use. Port " + freePort + " is free.", cause);
        this.freePort = freePort;
    }

    /** A port to offer instead, which was free a moment ago. */
    public int freePort() {
        return freePort;
    }
}

package org.tercet.app.io;

import java.io.Closeable;
import java.io.IOException;

/** For things whose failure changes nothing, such as closing a socket that is done with. */
public final class Quietly {
    private Quietly() {}

    public static void close(Closeable resource) {
        try {
            resource.close();
        } catch (IOException expected) {
            // Nobody is waiting for the result.
        }
    }
}

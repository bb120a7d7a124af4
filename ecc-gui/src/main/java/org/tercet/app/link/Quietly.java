package org.tercet.app.link;

import java.io.Closeable;
import java.io.IOException;

/** For things whose failure to close changes nothing, such as a socket that is done with. */
final class Quietly {
    private Quietly() {}

    static void close(Closeable resource) {
        try {
            resource.close();
        } catch (IOException expected) {
            // Nobody is waiting for the result.
        }
    }
}

package org.tercet.app.link;

import java.io.IOException;

/** Work that may come to nothing without being an error. */
interface Attempt {
    boolean succeeds() throws IOException;
}

package org.tercet.app.io;

import java.io.IOException;

/** What was read of a file may be a mix of versions, or only a part. */
public final class FileChangedException extends IOException {
    private static final long serialVersionUID = 1L;

    public FileChangedException(String name) {
        super(name + " changed while it was being read. Try again when nothing is writing to it.");
    }
}

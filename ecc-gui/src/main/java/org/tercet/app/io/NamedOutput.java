package org.tercet.app.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Says where a full disk or a broken pipe was met. */
public final class NamedOutput extends FilterOutputStream {
    private final String name;

    public NamedOutput(OutputStream out, String name) {
        super(out);
        this.name = name;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw new IOException("Cannot write to " + name + ": " + Failures.reason(e) + ".", e);
        }
    }
}

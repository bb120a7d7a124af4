package org.tercet.age;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;

/** Writes strict PEM (RFC 7468) as the bytes come, many lines at a time. */
final class ArmorWriter extends OutputStream {
    static final String LABEL = "AGE ENCRYPTED FILE";

    private static final int BYTES_PER_LINE = 48;
    private static final Base64.Encoder LINES = Base64.getMimeEncoder(64, new byte[] {'\n'});

    private final OutputStream out;
    private final byte[] pending = new byte[1024 * BYTES_PER_LINE];
    private int length;

    private ArmorWriter(OutputStream out) {
        this.out = out;
    }

    static ArmorWriter begin(OutputStream out) throws IOException {
        out.write(marker("BEGIN"));
        return new ArmorWriter(out);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        int done = 0;
        while (done < count) {
            int step = Math.min(count - done, pending.length - length);
            System.arraycopy(bytes, offset + done, pending, length, step);
            length += step;
            done += step;
            if (length == pending.length) {
                writeLines(pending);
            }
        }
    }

    void end() throws IOException {
        if (length > 0) {
            writeLines(Arrays.copyOf(pending, length));
        }
        out.write(marker("END"));
    }

    private void writeLines(byte[] bytes) throws IOException {
        out.write(LINES.encode(bytes));
        out.write('\n');
        length = 0;
    }

    private static byte[] marker(String word) {
        return ("-----" + word + " " + LABEL + "-----\n").getBytes(StandardCharsets.US_ASCII);
    }
}

package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import org.tercet.app.io.Progress;

/** Reports what is read, and stops at a cancellation. Every operation reads as it goes, so this one place serves all. */
final class WatchedInput extends InputStream {
    private final InputStream in;
    private final long total;
    private final Progress progress;
    private final boolean owned;
    private long done;

    WatchedInput(InputStream in, long total, Progress progress, boolean owned) {
        this.in = in;
        this.total = total;
        this.progress = progress;
        this.owned = owned;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (progress.isCancelled()) {
            throw new CancellationException();
        }
        int count = in.read(bytes, offset, length);
        if (count > 0) {
            done += count;
            progress.update(done, total);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        if (owned) {
            in.close();
        }
    }
}

package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileChangedException;
import org.tercet.app.io.Progress;

/** Reports what is read, and stops at a cancellation. Every operation reads as it goes, so this one place serves all. */
final class WatchedInput extends InputStream {
    private final InputStream in;
    private final long total;
    private final Progress progress;
    private final @Nullable Path file;
    private long done;

    /** Without a file, the stream is somebody else's and stays open. */
    WatchedInput(InputStream in, @Nullable Path file, long total, Progress progress) {
        this.in = in;
        this.total = total;
        this.progress = progress;
        this.file = file;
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
        int count;
        try {
            count = in.read(bytes, offset, length);
        } catch (ClosedByInterruptException | FileChangedException e) {
            throw e;
        } catch (IOException e) {
            throw file == null
                    ? new IOException("Cannot read the input: " + Failures.reason(e) + ".", e)
                    : Failures.cannotRead(file, e);
        }
        if (count > 0) {
            done += count;
            progress.update(done, total);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            in.close();
        }
    }
}

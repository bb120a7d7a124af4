package org.tercet.app.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tercet.app.io.Failures;
import org.tercet.app.io.Progress;
import org.tercet.app.io.StableInput;

/** What an operation reads: a file, or a stream that stays its owner's to close. */
public abstract sealed class Source {
    private Source() {}

    public static Source of(Path file) {
        return new OfFile(file);
    }

    public static Source of(InputStream stream) {
        return new OfStream((progress, checked) -> stream);
    }

    /** Unlike a stream, these can be read more than once. */
    public static Source of(byte[] content) {
        return new OfStream((progress, checked) -> new ByteArrayInputStream(content));
    }

    /** Standard input that is a regular file, which this path leads to. The channel stays open. */
    public static Source ofRedirected(FileChannel channel, Path behind) {
        return new OfStream((progress, checked) -> checked
                ? new StableInput(channel, behind, "The file on standard input", progress::isCancelled)
                : Channels.newInputStream(channel));
    }

    /**
     * Opens a stream that reports its progress and heeds a cancellation. That of a regular file fails at its end if the
     * file has changed meanwhile.
     */
    InputStream open(Progress progress) throws IOException {
        return open(progress, true);
    }

    /** The check for changes takes a second reading, which a message that authenticates itself can do without. */
    abstract InputStream open(Progress progress, boolean checked) throws IOException;

    /** The files that are read, which the output must not replace. */
    public abstract List<Path> files();

    private static final class OfFile extends Source {
        private final Path file;

        OfFile(Path file) {
            this.file = file;
        }

        @Override
        InputStream open(Progress progress, boolean checked) throws IOException {
            try {
                if (Files.isDirectory(file)) {
                    throw new FileSystemException(null, null, "it is a folder; pack it into one file first");
                }
                long size = Files.isRegularFile(file) ? Files.size(file) : Progress.UNKNOWN;
                InputStream in = checked && size != Progress.UNKNOWN
                        ? StableInput.open(file, progress::isCancelled)
                        : Files.newInputStream(file);
                return new WatchedInput(in, file, size, progress);
            } catch (IOException e) {
                throw Failures.cannotRead(file, e);
            }
        }

        @Override
        public List<Path> files() {
            return List.of(file);
        }
    }

    private interface Opener {
        InputStream open(Progress progress, boolean checked) throws IOException;
    }

    private static final class OfStream extends Source {
        private final Opener opener;

        OfStream(Opener opener) {
            this.opener = opener;
        }

        @Override
        InputStream open(Progress progress, boolean checked) throws IOException {
            return new WatchedInput(opener.open(progress, checked), null, Progress.UNKNOWN, progress);
        }

        @Override
        public List<Path> files() {
            return List.of();
        }
    }
}

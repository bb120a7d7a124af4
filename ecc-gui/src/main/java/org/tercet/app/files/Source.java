package org.tercet.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tercet.app.io.Failures;
import org.tercet.app.io.Progress;

/** What an operation reads: a file, or a stream that stays its owner's to close. */
public abstract sealed class Source {
    private Source() {}

    public static Source of(Path file) {
        return new OfFile(file);
    }

    public static Source of(InputStream stream) {
        return new OfStream(stream);
    }

    /** Opens a stream that reports its progress and heeds a cancellation. */
    abstract InputStream open(Progress progress) throws IOException;

    /** The files that are read, which the output must not replace. */
    public abstract List<Path> files();

    private static final class OfFile extends Source {
        private final Path file;

        OfFile(Path file) {
            this.file = file;
        }

        @Override
        InputStream open(Progress progress) throws IOException {
            try {
                if (Files.isDirectory(file)) {
                    throw new FileSystemException(null, null, "it is a folder; pack it into one file first");
                }
                long size = Files.isRegularFile(file) ? Files.size(file) : Progress.UNKNOWN;
                return new WatchedInput(Files.newInputStream(file), file, size, progress);
            } catch (IOException e) {
                throw Failures.cannotRead(file, e);
            }
        }

        @Override
        public List<Path> files() {
            return List.of(file);
        }
    }

    private static final class OfStream extends Source {
        private final InputStream stream;

        OfStream(InputStream stream) {
            this.stream = stream;
        }

        @Override
        InputStream open(Progress progress) {
            return new WatchedInput(stream, null, Progress.UNKNOWN, progress);
        }

        @Override
        public List<Path> files() {
            return List.of();
        }
    }
}

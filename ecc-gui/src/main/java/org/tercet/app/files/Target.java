package org.tercet.app.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.NamedOutput;

/** Where an operation writes: a file that appears only once it is whole, or a stream that stays its owner's to close. */
public abstract sealed class Target {
    private Target() {}

    public static Target file(Path file, boolean overwrite) {
        return new ToFile(file, overwrite);
    }

    public static Target of(OutputStream stream) {
        return new ToStream(stream);
    }

    /** Throws if the output would replace one of these inputs, under any name, or a file that it may not. */
    public abstract void check(List<Path> inputs) throws IOException;

    void write(Content content) throws IOException {
        write(content, false);
    }

    /** A file that is made for a secret is its owner's alone, from the first byte on. */
    abstract void write(Content content, boolean secret) throws IOException;

    /** Refuses an output that is one of the inputs. */
    public static void requireDistinct(Path output, List<Path> inputs) throws IOException {
        for (Path input : inputs) {
            if (Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                throw new InvalidInputException("The output " + FileNames.display(output)
                        + " is the same file as an input or key, which would be lost. Name another.");
            }
        }
    }

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final class ToFile extends Target {
        private final Path file;
        private final boolean overwrite;

        ToFile(Path file, boolean overwrite) {
            this.file = file;
            this.overwrite = overwrite;
        }

        @Override
        public void check(List<Path> inputs) throws IOException {
            requireDistinct(file, inputs);
            Optional<Descriptor> descriptor = Descriptor.behind(file);
            if (descriptor.isPresent() && !descriptor.get().isOpenForWriting()) {
                throw new IOException("Cannot write " + FileNames.display(file) + ": it is not open for writing.");
            }
            if (!isWrittenInPlace()) {
                AtomicOutput.requireWritable(file, overwrite);
            }
        }

        @Override
        void write(Content content, boolean secret) throws IOException {
            if (isWrittenInPlace()) {
                StandardOpenOption mode =
                        Files.isRegularFile(file) ? StandardOpenOption.APPEND : StandardOpenOption.WRITE;
                try (OutputStream out = Files.newOutputStream(file, mode)) {
                    content.writeTo(new NamedOutput(out, FileNames.display(file)));
                }
                return;
            }
            try (AtomicOutput out =
                    secret ? AtomicOutput.createPrivate(file, overwrite) : AtomicOutput.create(file, overwrite)) {
                content.writeTo(out);
                out.commit();
            }
        }

        private boolean isWrittenInPlace() throws IOException {
            return isDeviceOrPipe()
                    || (Files.isRegularFile(file) && Descriptor.behind(file).isPresent());
        }

        /** These are written to and never replaced. A disk is still somebody's data, so it takes {@code overwrite}. */
        private boolean isDeviceOrPipe() throws IOException {
            return Files.exists(file)
                    && Files.readAttributes(file, BasicFileAttributes.class).isOther()
                    && (overwrite || !isDisk());
        }

        private boolean isDisk() throws IOException {
            int typeMask = 0xF000;
            int blockDevice = 0x6000;
            return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                    && Files.getAttribute(file, "unix:mode") instanceof Integer mode
                    && (mode & typeMask) == blockDevice;
        }
    }

    private static final class ToStream extends Target {
        private final OutputStream stream;

        ToStream(OutputStream stream) {
            this.stream = stream;
        }

        @Override
        public void check(List<Path> inputs) {}

        @Override
        void write(Content content, boolean secret) throws IOException {
            content.writeTo(stream);
            stream.flush();
        }
    }
}

package org.tercet.app.cli;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;

/** A copy of a stream, in a file that the system removes however the process ends. */
record Spool(Path folder, Path path, FileChannel channel) implements Closeable {
    static Spool of(InputStream input, String name) throws IOException {
        Path folder = Files.createTempDirectory("ecc-send");
        Path file = Files.createFile(FileNames.resolve(folder, name));
        Object key = keyOf(file);
        var spool = new Spool(folder, file, FileChannel.open(file, WRITE, DELETE_ON_CLOSE));
        try {
            // Unix has unlinked the file already, and only its descriptor leads to it.
            if (Files.notExists(file)) {
                try (Stream<Path> open = Files.list(Path.of("/dev/fd"))) {
                    Path descriptor = open.filter(each -> Objects.equals(key, keyOf(each)))
                            .findFirst()
                            .orElseThrow(() -> new IOException("its descriptor was not found"));
                    Files.createSymbolicLink(file, descriptor);
                }
            }
            input.transferTo(Channels.newOutputStream(spool.channel));
            // With no date, the same input makes the same offer, and so resumes.
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            return spool;
        } catch (IOException e) {
            spool.close();
            throw Failures.cannotWrite(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
        Files.deleteIfExists(folder);
    }

    private static @Nullable Object keyOf(Path file) {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        } catch (IOException closedMeanwhile) {
            return null;
        }
    }
}

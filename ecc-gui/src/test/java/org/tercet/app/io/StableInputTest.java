package org.tercet.app.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StableInputTest {
    private static final int SIZE = 600_000;

    private final byte[] content = new byte[SIZE];
    private Path file;

    @BeforeEach
    void writeFile(@TempDir Path folder) throws IOException {
        new Random(1).nextBytes(content);
        file = Files.write(folder.resolve("file"), content);
    }

    @Test
    void readsAFileThatIsLeftAlone() throws IOException {
        assertThat(readAll(file)).isEqualTo(content);
        assertThat(readAll(Files.write(file, new byte[0]))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"truncate", "append", "rewrite"})
    void aChangeFailsThoughTheDateIsPutBack(String change) throws IOException {
        FileTime date = Files.getLastModifiedTime(file);
        try (InputStream in = StableInput.open(file, () -> false);
                FileChannel writer = FileChannel.open(file, StandardOpenOption.WRITE)) {
            in.readNBytes(1000);
            switch (change) {
                case "truncate" -> writer.truncate(5000);
                case "append" -> writer.write(ByteBuffer.allocate(1), SIZE);
                default -> writer.write(ByteBuffer.allocate(SIZE), 0);
            }
            Files.setLastModifiedTime(file, date);
            assertThatThrownBy(in::readAllBytes).isInstanceOf(FileChangedException.class);
            assertThatThrownBy(in::readAllBytes).hasMessageStartingWith(file + " changed while it was being read.");
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aWriteThroughAMapFails() throws IOException {
        try (FileChannel writer = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            MappedByteBuffer map = writer.map(FileChannel.MapMode.READ_WRITE, 0, SIZE);
            // Only the first write to a page changes the date.
            map.put(0, (byte) 1);
            try (InputStream in = StableInput.open(file, () -> false)) {
                in.readNBytes(1000);
                map.put(0, (byte) 2);
                assertThatThrownBy(in::readAllBytes).isInstanceOf(FileChangedException.class);
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void readsAFileThatTheSystemGenerates() throws IOException {
        assertThat(new String(readAll(Path.of("/proc/meminfo")))).contains("MemTotal");
    }

    @Test
    void theSecondReadingCanBeCancelled() throws IOException {
        try (InputStream in = StableInput.open(file, () -> true)) {
            assertThatThrownBy(in::readAllBytes).isInstanceOf(CancellationException.class);
        }
    }

    private static byte[] readAll(Path path) throws IOException {
        try (InputStream in = StableInput.open(path, () -> false)) {
            return in.readAllBytes();
        }
    }
}

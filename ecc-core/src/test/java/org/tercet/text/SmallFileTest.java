package org.tercet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.InvalidInputException;
import org.tercet.testing.Outside;

class SmallFileTest {
    @TempDir
    Path folder;

    @Test
    void aFileMayHaveOneMebibyteAndNoMore() throws IOException {
        Path file = Files.write(folder.resolve("file"), new byte[1 << 20]);
        assertThat(SmallFile.read(file, "key file")).hasSize(1 << 20);

        Files.write(file, new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> SmallFile.read(file, "key file"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("This is too large for a key file: the limit is 1 MiB.");
    }

    @Test
    void aFolderIsCalledOne() {
        assertThatThrownBy(() -> SmallFile.read(folder, "key file"))
                .isInstanceOf(FileSystemException.class)
                .hasMessageContaining("is a folder");
    }

    /** A shell's {@code <(command)} is one. */
    @Test
    void aPipeIsRead() throws Exception {
        Path pipe = folder.resolve("pipe");
        Outside.run(Outside.program("mkfifo"), pipe);
        Thread writer = new Thread(new FutureTask<>(() -> Files.write(pipe, new byte[] {1, 2, 3})));
        writer.setDaemon(true);
        writer.start();
        assertThat(SmallFile.read(pipe, "key file")).containsExactly(1, 2, 3);
    }
}

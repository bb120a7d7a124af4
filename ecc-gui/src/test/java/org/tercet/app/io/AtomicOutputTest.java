package org.tercet.app.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicOutputTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameFile() {
        file = folder.resolve("file");
    }

    @Test
    void theNameAppearsOnlyAtTheCommit() throws IOException {
        try (AtomicOutput out = AtomicOutput.create(file, false)) {
            out.write('a');
            assertThat(file).doesNotExist();
            out.commit();
        }
        assertThat(file).hasContent("a");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void withoutACommitTheOldFileStaysAndNoDraftDoes() throws IOException {
        Files.writeString(file, "old");
        try (AtomicOutput out = AtomicOutput.create(file, true)) {
            out.write('a');
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void aFileThatAppearsMeanwhileIsKept() throws IOException {
        try (AtomicOutput out = AtomicOutput.create(file, false)) {
            out.write('a');
            Files.writeString(file, "theirs");
            assertThatThrownBy(out::commit).isInstanceOf(FileAlreadyExistsException.class);
        }
        assertThat(file).hasContent("theirs");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void errorsNameTheFileAndNotTheDraft() {
        Path lost = folder.resolve("missing/file");
        assertThatThrownBy(() -> AtomicOutput.create(lost, false))
                .hasMessage("Cannot write " + lost + ": its folder does not exist.");
        assertThatThrownBy(() -> AtomicOutput.create(folder, true)).hasMessageContaining("is a folder");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void replacingThroughALinkKeepsTheLinkAndTheTightPermissions() throws IOException {
        AtomicOutput.writePrivate(file, new byte[1], false);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        try (AtomicOutput out = AtomicOutput.create(link, true)) {
            out.write('a');
            out.commit();
        }
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("a");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aDanglingLinkCountsAsTaken() throws IOException {
        Files.createSymbolicLink(file, folder.resolve("elsewhere"));
        assertThatThrownBy(() -> AtomicOutput.create(file, false)).isInstanceOf(FileAlreadyExistsException.class);
    }
}

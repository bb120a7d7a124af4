package org.tercet.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.app.io.Progress;

class FileBatchTest {
    private final Identity reader = Identity.generate();

    @TempDir
    Path folder;

    @Test
    void aFailureCostsOnlyItsFileAndNothingIsReplaced() throws IOException {
        Path first = Files.writeString(folder.resolve("a.txt"), "first");
        Path missing = folder.resolve("missing");
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Path namesake = Files.writeString(inner.resolve("a.txt"), "second");
        Path taken = Files.writeString(folder.resolve("a.txt.age"), "mine");

        FileBatch.Report report = encrypt(List.of(first, missing, inner, namesake), Progress.NONE);

        assertThat(report.saved().values())
                .containsExactly(folder.resolve("a (2).txt.age"), folder.resolve("a (3).txt.age"));
        assertThat(report.failed()).containsOnlyKeys(missing, inner);
        assertThat(report.failed().get(missing)).contains("no such file");
        assertThat(report.failed().get(inner)).contains("it is a folder");
        assertThat(taken).hasContent("mine");
        assertThat(Age.decryptor(List.of(reader))
                        .decrypt(Files.readAllBytes(report.saved().get(namesake))))
                .asString(UTF_8)
                .isEqualTo("second");
    }

    @Test
    void aCancellationSaysWhatWasDoneAndWhatWasNot() throws IOException {
        Path first = Files.writeString(folder.resolve("a"), "a");
        Path second = Files.writeString(folder.resolve("b"), "b");
        Progress afterTheFirst = new Progress() {
            @Override
            public void update(long done, long total) {}

            @Override
            public boolean isCancelled() {
                return Files.exists(folder.resolve("a.age"));
            }
        };

        FileBatch.Report report = encrypt(List.of(first, second), afterTheFirst);

        assertThat(report.saved()).containsOnlyKeys(first);
        assertThat(report.failed()).isEqualTo(Map.of(second, "Cancelled."));
        assertThat(folder.resolve("b.age")).doesNotExist();
    }

    private FileBatch.Report encrypt(List<Path> files, Progress whole) {
        return FileBatch.run(
                files,
                folder,
                FileEncryption::encryptedName,
                (source, target, progress) ->
                        FileEncryption.encrypt(source, target, List.of(reader.recipient()), false, progress),
                whole);
    }
}

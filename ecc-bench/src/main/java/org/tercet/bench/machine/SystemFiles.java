package org.tercet.bench.machine;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Probes that may fail: most of these files and programs exist only on some machines, or only for root. */
final class SystemFiles {
    private SystemFiles() {}

    static Optional<String> text(Path file) {
        try {
            return Optional.of(Files.readString(file).replace("\0", "").strip());
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    static Optional<Long> number(Path file) {
        return text(file).filter(text -> text.matches("-?\\d{1,18}")).map(Long::valueOf);
    }

    static List<Path> list(Path directory, String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory, glob)) {
            entries.forEach(found::add);
        } catch (IOException absent) {
            return List.of();
        }
        found.sort(null);
        return found;
    }

    /** The first line that a program prints. */
    static Optional<String> output(String... command) {
        try {
            Process process = new ProcessBuilder(command).start();
            if (!process.waitFor(5, TimeUnit.SECONDS) || process.exitValue() != 0) {
                process.destroy();
                return Optional.empty();
            }
            try (var reader = process.inputReader()) {
                return Optional.ofNullable(reader.readLine());
            }
        } catch (IOException absent) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}

package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tercet.app.io.FileNames;

/** Folders to send, and a way to compare them. */
public final class Trees {
    private Trees() {}

    /** Small files, a hundred to a folder, with empty folders, other scripts and names that differ only in case. */
    public static Path create(Path root, int files) throws IOException {
        var random = new Random(files);
        List<String> names = List.of("Note", "note", "報告", "отчёт", ".hidden");
        for (int i = 0; i < files; i++) {
            Path folder = root.resolve("part " + i / 100);
            if (i % 100 == 0) {
                Files.createDirectories(folder.resolve("empty"));
            }
            byte[] content = new byte[i % 50 == 0 ? 0 : random.nextInt(2048)];
            random.nextBytes(content);
            Files.write(FileNames.resolve(folder, names.get(i % names.size()) + " " + i / names.size()), content);
        }
        return root;
    }

    /** Each path with its date, and for a file its executable bit and a hash of its bytes. */
    public static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList()) {
                String content = Files.isDirectory(path)
                        ? "folder"
                        : Files.isExecutable(path) + " " + Arrays.hashCode(Files.readAllBytes(path));
                contents.put(
                        FileNames.display(root.relativize(path)),
                        Files.getLastModifiedTime(path).toMillis() + " " + content);
            }
        }
        return contents;
    }
}

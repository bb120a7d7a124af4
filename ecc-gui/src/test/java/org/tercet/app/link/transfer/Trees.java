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

/** Files and folders to send, and a way to compare them. */
final class Trees {
    private Trees() {}

    /** Small files, a hundred to a folder, with empty folders, other scripts and names that differ only in case. */
    static Path create(Path root, int files) throws IOException {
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

    static Path randomFile(Path path, int size) throws IOException {
        byte[] content = new byte[size];
        new Random(size + path.getFileName().hashCode()).nextBytes(content);
        Files.createDirectories(path.getParent());
        return Files.write(path, content);
    }

    /** Each path with its date, and for a file its executable bit and a hash of its bytes; for a link, its target. */
    static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Path path : walk(root)) {
            String content;
            if (Files.isSymbolicLink(path)) {
                content = "link to " + Files.readSymbolicLink(path);
            } else if (Files.isDirectory(path)) {
                content = Files.getLastModifiedTime(path).toMillis() + " folder";
            } else {
                content = Files.getLastModifiedTime(path).toMillis() + " " + Files.isExecutable(path) + " "
                        + Arrays.hashCode(Files.readAllBytes(path));
            }
            contents.put(FileNames.display(root.relativize(path)), content);
        }
        return contents;
    }

    static List<Path> walk(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.toList();
        }
    }

    static List<String> names(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.map(FileNames::name).sorted().toList();
        }
    }
}

package org.tercet.app.conversation;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;

/** The files, folders and pasted pictures that wait beside a draft. Nothing of them is stored or sent before Send. */
public final class Attachments {
    /** Pasted pictures stay in memory, so that none lies on the disk unencrypted. */
    private static final int MAX_PICTURE_BYTES = 16_000_000;

    private final Set<Path> paths = new LinkedHashSet<>();
    private final Map<String, byte[]> pictures = new LinkedHashMap<>();

    /** One line that is safe to show. */
    public static String nameOf(Path path) {
        return TerminalText.cleanLine(path.getFileName() == null ? FileNames.display(path) : FileNames.name(path));
    }

    public List<Path> paths() {
        return List.copyOf(paths);
    }

    /** The content of each PNG, by its name. */
    public Map<String, byte[]> pictures() {
        return new LinkedHashMap<>(pictures);
    }

    public boolean isEmpty() {
        return paths.isEmpty() && pictures.isEmpty();
    }

    public void add(List<Path> more) {
        more.forEach(path -> paths.add(path.toAbsolutePath()));
    }

    /** Throws {@code InvalidInputException} if the pictures would take too much memory. */
    public void addPicture(byte[] png) {
        if (png.length
                        + pictures.values().stream()
                                .mapToLong(picture -> picture.length)
                                .sum()
                > MAX_PICTURE_BYTES) {
            throw new InvalidInputException(
                    "The pictures pasted into one message may have 16 MB together. Save this one as a file, and attach that.");
        }
        String stem = DateTimeFormatter.ofPattern("'Picture' yyyy-MM-dd HH.mm.ss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        String name = stem + ".png";
        for (int number = 2; pictures.containsKey(name); number++) {
            name = stem + " (" + number + ").png";
        }
        pictures.put(name, png);
    }

    public void remove(Path path) {
        paths.remove(path);
    }

    public void removePicture(String name) {
        pictures.remove(name);
    }

    public void clear() {
        paths.clear();
        pictures.clear();
    }
}

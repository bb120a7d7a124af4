package org.tercet.app.io;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * Converts between text and paths in any locale. Under {@code LANG=C} the JDK refuses names outside ASCII, but it
 * takes and gives their bytes unchanged inside a file URI, so such names go that way, as UTF-8.
 */
public final class FileNames {
    private FileNames() {}

    /** The path that the user means by this text. */
    public static Path parse(String text) {
        if (!ProcessText.isAsciiLocale()) {
            return Path.of(text);
        }
        Path path = text.startsWith("/") ? Path.of("/") : workingFolder();
        for (String name : text.split("/", -1)) {
            path = resolve(path, name);
        }
        return path;
    }

    /** The file of this name in a folder. */
    public static Path resolve(Path folder, String name) {
        if (!ProcessText.isAsciiLocale() || ProcessText.isAscii(name)) {
            return folder.resolve(name);
        }
        if (name.indexOf('/') >= 0 || name.indexOf(0) >= 0) {
            throw new InvalidPathException(name, "not a file name");
        }
        String escaped = HexFormat.of().withPrefix("%").formatHex(name.getBytes(StandardCharsets.UTF_8));
        return folder.resolve(Path.of(URI.create("file:///" + escaped)).getName(0));
    }

    /** The file beside this one whose name has the suffix added. */
    public static Path withSuffix(Path file, String suffix) {
        Path folder = file.getParent();
        return resolve(folder == null ? Path.of("") : folder, name(file) + suffix);
    }

    /** The last element of the path, as text. */
    public static String name(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : display(name);
    }

    /** The whole path, as text. */
    public static String display(Path path) {
        if (!ProcessText.isAsciiLocale() || ProcessText.isAscii(path.toString())) {
            return path.toString();
        }
        List<String> names = new ArrayList<>();
        for (Path name : path) {
            names.add(Path.of("/").resolve(name).toUri().getPath().replace("/", ""));
        }
        return (path.isAbsolute() ? "/" : "") + String.join("/", names);
    }

    /** The JDK resolves relative paths against its own reading of the working folder, which it may have garbled. */
    private static Path workingFolder() {
        if (ProcessText.isAscii(System.getProperty("user.dir", ""))) {
            return Path.of("");
        }
        try {
            return Path.of("/proc/self/cwd").toRealPath();
        } catch (IOException noProcFolder) {
            return Path.of("");
        }
    }
}

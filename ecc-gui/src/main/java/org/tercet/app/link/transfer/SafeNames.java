package org.tercet.app.link.transfer;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.tercet.app.io.FileNames;

/** Makes a name that a peer chose into one part of a path. */
final class SafeNames {
    /** At the top, this leaves room below the usual limit for a number and a temporary suffix. */
    static final int MAX_BYTES = 200;

    private static final int USUAL_LIMIT = 255;
    private static final int MAX_EXTENSION_CHARS = 16;
    private static final int LAST_DOUBLING = 1 << 30;
    // Direction characters can show "fdp.exe" as "exe.pdf".
    private static final Pattern NEVER_KEPT =
            Pattern.compile("[/\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069]");
    private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[<>:\"|?*\\\\]");
    // Joiners are spelling.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200C\\u200D]]");
    // A leading dot would hide the file, or make it a shell's start-up file; a dash would make it an option.
    private static final Pattern UNSAFE_START = Pattern.compile("^[.~-]");
    private static final Pattern DROPPED_BY_WINDOWS = Pattern.compile("[. ]+$");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[0-9¹²³]) *(\\..*)?");

    private SafeNames() {}

    /** A name for the chosen folder itself: plain, visible, and one that every system takes. */
    static String atTop(String offered) {
        String name = offered.substring(Math.max(offered.lastIndexOf('/'), offered.lastIndexOf('\\')) + 1);
        name = INVISIBLE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll("_");
        name = NEVER_KEPT.matcher(name).replaceAll("_").strip();
        return UNSAFE_START.matcher(portable(name, MAX_BYTES)).replaceFirst("_");
    }

    /**
     * A name inside a received folder, changed no more than that folder's system needs. Windows must not be left to
     * refuse a name, since it takes some for a device, a stream or another name.
     */
    static String inside(Path folder, String offered) {
        String name = NEVER_KEPT.matcher(offered).replaceAll("_");
        if (!folder.getFileSystem().getSeparator().equals("/")) {
            return portable(name, name.length() > USUAL_LIMIT ? USUAL_LIMIT : Integer.MAX_VALUE);
        }
        return name.isEmpty() || name.equals(".") || name.equals("..") ? "file" : name;
    }

    /** For a name that the file system has refused. */
    static String portable(String name) {
        return portable(name, MAX_BYTES);
    }

    /** Whether the text is the path's whole name. It is not if the name's bytes are in another encoding. */
    static boolean isCarried(Path path, String name) {
        if (name.indexOf('\ufffd') >= 0) {
            try {
                return path.endsWith(FileNames.resolve(path.getFileSystem().getPath(""), name));
            } catch (InvalidPathException notInThisLocale) {
                return false;
            }
        }
        return name.equals(new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
    }

    /** {@code photo.jpg} with 2 gives {@code photo (2).jpg}. Number 1 is the name itself. */
    static String numbered(String name, int number) {
        int split = extensionStart(name);
        String end = " (" + number + ")" + name.substring(split);
        return number == 1 ? name : cut(name.substring(0, split), USUAL_LIMIT - bytes(end)) + end;
    }

    /** Doubles and then bisects, so that the thousandth file of one name costs twenty looks and not a thousand. */
    static int firstFree(IntPredicate isTaken) {
        int taken = 0;
        int free = 1;
        while (isTaken.test(free)) {
            taken = free;
            // A sender can take every power of two, but not every number.
            free = free < LAST_DOUBLING
                    ? 2 * free
                    : ThreadLocalRandom.current().nextInt(LAST_DOUBLING, Integer.MAX_VALUE);
        }
        while (free - taken > 1) {
            int middle = (taken + free) >>> 1;
            if (isTaken.test(middle)) {
                taken = middle;
            } else {
                free = middle;
            }
        }
        return free;
    }

    /** The whole characters that fit into so many bytes. */
    static String cut(String text, int maxBytes) {
        String start = text.length() > maxBytes ? text.substring(0, maxBytes + 1) : text;
        while (bytes(start) > maxBytes) {
            start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
        }
        return start;
    }

    private static String portable(String name, int maxBytes) {
        String plain = shorten(NOT_ON_WINDOWS.matcher(name).replaceAll("_"), maxBytes);
        if (WINDOWS_DEVICE.matcher(plain).matches()) {
            return shorten("_" + plain, maxBytes);
        }
        return plain.isBlank() ? "file" : plain;
    }

    /** Trailing dots and spaces go last, since the cut may leave some. */
    private static String shorten(String name, int maxBytes) {
        int split = extensionStart(name);
        String extension = name.substring(split);
        String stem = cut(name.substring(0, split), maxBytes - bytes(extension));
        return DROPPED_BY_WINDOWS.matcher(stem + extension).replaceFirst("");
    }

    private static int extensionStart(String name) {
        int dot = name.lastIndexOf('.');
        if (dot <= 0 || name.length() - dot > MAX_EXTENSION_CHARS) {
            return name.length();
        }
        int tar = dot - ".tar".length();
        return tar > 0 && name.startsWith(".tar", tar) ? tar : dot;
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}

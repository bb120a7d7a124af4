package org.tercet.app.link.transfer;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Makes a name that a peer chose into one plain, visible file name that Linux, macOS and Windows all take. */
public final class SafeNames {
    /** Leaves room below the usual 255 for a number and a temporary suffix. */
    static final int MAX_BYTES = 200;

    private static final int MAX_EXTENSION_CHARS = 16;
    // Format characters include the direction overrides that can show "fdp.exe" as "exe.pdf". Joiners are spelling.
    private static final Pattern UNSAFE =
            Pattern.compile("[<>:\"|?*\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]");
    // A leading dot would hide the file, or make it a shell's start-up file; a dash would make it an option.
    private static final Pattern UNSAFE_START = Pattern.compile("^[.~-]");
    private static final Pattern UNSAFE_START_INSIDE = Pattern.compile("^[~-]");
    private static final Pattern DROPPED_BY_WINDOWS = Pattern.compile("[. ]+$");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[0-9¹²³]) *(\\..*)?");

    private SafeNames() {}

    /** A name for the chosen folder itself. */
    public static String of(String offered) {
        return mend(offered, UNSAFE_START);
    }

    /** A name inside a received folder, where a leading dot is part of what was sent. */
    static String insideFolder(String offered) {
        return mend(offered, UNSAFE_START_INSIDE);
    }

    private static String mend(String offered, Pattern unsafeStart) {
        String name = offered.substring(Math.max(offered.lastIndexOf('/'), offered.lastIndexOf('\\')) + 1);
        name = UNSAFE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll("_");
        name = shorten(name.strip());
        name = unsafeStart.matcher(name).replaceFirst("_");
        if (WINDOWS_DEVICE.matcher(name).matches()) {
            return shorten("_" + name);
        }
        return name.isBlank() ? "file" : name;
    }

    /** {@code photo.jpg} with 2 gives {@code photo (2).jpg}. */
    static String numbered(String name, int number) {
        int split = extensionStart(name);
        return name.substring(0, split) + " (" + number + ")" + name.substring(split);
    }

    /** Trailing dots and spaces go last, since the cut may leave some. */
    private static String shorten(String name) {
        int split = extensionStart(name);
        String stem = name.substring(0, split);
        String extension = name.substring(split);
        while ((stem + extension).getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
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
}

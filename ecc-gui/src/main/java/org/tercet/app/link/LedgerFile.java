package org.tercet.app.link;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;

/**
 * The ledger's entries on disk, one to a line. Losing one costs no more than a text shown twice, so a line that is
 * damaged is skipped, and a folder that cannot be written stops no message.
 */
final class LedgerFile {
    static final String NAME = "delivered.txt";

    private static final String FIRST_LINE = "tercet-delivered v1";
    private static final Pattern NEWER = Pattern.compile("tercet-delivered v(?!1\\b)[0-9]+");
    private static final Pattern LINE = Pattern.compile("[0-9a-f]{32}");
    private static final int LINE_BYTES = 33;
    private static final long MAX_BYTES = 2L * Ledger.CAPACITY * LINE_BYTES;

    private final Path folder;
    private final Path path;
    private boolean leftAlone;
    private boolean appendable;

    LedgerFile(Path folder) {
        this.folder = folder;
        this.path = folder.resolve(NAME);
    }

    /** The entries, oldest first. */
    List<Ledger.Entry> read() {
        String text;
        try (InputStream in = Files.newInputStream(path)) {
            text = new String(in.readNBytes((int) (2 * MAX_BYTES)), StandardCharsets.US_ASCII);
        } catch (IOException absent) {
            return List.of();
        }
        leftAlone = NEWER.matcher(text).lookingAt();
        appendable = text.startsWith(FIRST_LINE + "\n") && text.endsWith("\n");
        return text.lines()
                .filter(line -> !leftAlone && LINE.matcher(line).matches())
                .map(line -> new Ledger.Entry(
                        HexFormat.fromHexDigitsToLong(line, 0, 16), HexFormat.fromHexDigitsToLong(line, 16, 32)))
                .toList();
    }

    /** Adds an entry. A file that is missing, damaged or too long is written anew, with {@code all}. */
    void add(Ledger.Entry entry, Set<Ledger.Entry> all) {
        try {
            if (leftAlone) {
                return;
            }
            if (appendable && Files.exists(path) && Files.size(path) < MAX_BYTES) {
                Files.writeString(path, line(entry), StandardOpenOption.APPEND);
                return;
            }
            FileAccess.createPrivateFolders(folder);
            String text = all.stream().map(LedgerFile::line).collect(Collectors.joining("", FIRST_LINE + "\n", ""));
            AtomicOutput.writePrivate(path, text.getBytes(StandardCharsets.US_ASCII), true);
            appendable = true;
        } catch (IOException unwritable) {
            // Trying again would cost every later text the whole list.
            leftAlone = true;
        }
    }

    private static String line(Ledger.Entry entry) {
        return HexFormat.of().toHexDigits(entry.high()) + HexFormat.of().toHexDigits(entry.low()) + "\n";
    }
}

package org.tercet.app.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Collection;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;

/**
 * The ledger's entries on disk, one to a line, shared by the processes of one home folder. The file ends in blank
 * lines, which new entries overwrite, so that a disk that fills up while a text is stored still takes its entry. Apart
 * from {@link #whileClaimed}, it is for one thread at a time.
 */
final class LedgerFile {
    static final String NAME = "delivered.txt";

    private static final String FIRST_LINE = "tercet-delivered v1\n";
    private static final Pattern NEWER = Pattern.compile("tercet-delivered v(?!1\\b)[0-9]+");
    private static final Pattern LINE = Pattern.compile("[0-9a-f]{32}");
    private static final int LINE_BYTES = 33;
    private static final int MAX_BYTES = 2 * Ledger.CAPACITY * LINE_BYTES;
    private static final int SPARE_BYTES = 64 * LINE_BYTES;
    private static final long WHOLE_FILE = 0;

    private final Path path;
    private final LockFile locks;
    /** Where the last line that was read ends, before its line feed. */
    private long end;
    /** What stands just before {@link #end}. If it no longer does, another process has rewritten the file. */
    private String tail = "";

    LedgerFile(Path folder, Duration patience) {
        this.path = folder.resolve(NAME);
        this.locks = new LockFile(folder.resolve("delivered.lock"), patience);
    }

    /** Keeps other processes from working on this entry meanwhile. */
    void whileClaimed(Ledger.Entry entry, Ledger.Action action) throws IOException {
        locks.whileLocked(1 + (entry.high() >>> 2), action);
    }

    /** Hands over the entries that are new since the last call, oldest first. A damaged line is skipped. */
    void readNew(Consumer<Ledger.Entry> found) throws IOException {
        locks.whileLocked(WHOLE_FILE, () -> catchUp(found));
    }

    /**
     * Adds an entry and flushes it or, given none, makes room for some. A file that is missing or too long is first
     * written anew with {@code all}, once {@code found} has brought that up to date.
     */
    void write(Ledger.@Nullable Entry entry, Collection<Ledger.Entry> all, Consumer<Ledger.Entry> found)
            throws IOException {
        locks.whileLocked(WHOLE_FILE, () -> {
            catchUp(found);
            if (end == 0 || (entry == null && end > MAX_BYTES)) {
                String text = all.stream().map(LedgerFile::line).collect(Collectors.joining("", FIRST_LINE, ""));
                AtomicOutput.writePrivate(path, text.getBytes(ISO_8859_1), true);
                catchUp(found);
            }
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
                if (entry != null) {
                    put(file, end, "\n" + line(entry));
                    file.force(false);
                } else if (file.size() - end < SPARE_BYTES) {
                    put(file, file.size(), "\n".repeat(2 * SPARE_BYTES));
                }
            } catch (IOException e) {
                throw Failures.cannotWrite(path, e);
            }
        });
    }

    private void catchUp(Consumer<Ledger.Entry> found) throws IOException {
        String text = readFrom(end - tail.length());
        if (!text.startsWith(tail)) {
            end = 0;
            tail = "";
            text = readFrom(0);
        }
        if (end == 0 && NEWER.matcher(text).lookingAt()) {
            throw new IOException(path + " was written by a newer Tercet. Update this one.");
        }
        text.lines()
                .filter(line -> LINE.matcher(line).matches())
                .forEach(line -> found.accept(new Ledger.Entry(
                        HexFormat.fromHexDigitsToLong(line, 0, 16), HexFormat.fromHexDigitsToLong(line, 16, 32))));
        int length = text.stripTrailing().length();
        end += length - tail.length();
        tail = text.substring(Math.max(0, length - LINE_BYTES), length);
    }

    private String readFrom(long position) throws IOException {
        try (var file = Files.newByteChannel(path)) {
            return new String(Channels.newInputStream(file.position(position)).readNBytes(2 * MAX_BYTES), ISO_8859_1);
        } catch (NoSuchFileException absent) {
            return "";
        } catch (IOException e) {
            throw Failures.cannotRead(path, e);
        }
    }

    private static void put(FileChannel file, long position, String text) throws IOException {
        for (ByteBuffer bytes = ISO_8859_1.encode(text); bytes.hasRemaining(); ) {
            file.write(bytes, position + bytes.position());
        }
    }

    private static String line(Ledger.Entry entry) {
        return HexFormat.of().toHexDigits(entry.high()) + HexFormat.of().toHexDigits(entry.low()) + "\n";
    }
}

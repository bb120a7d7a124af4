package org.tercet.app.conversation.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/**
 * One peer's folder. An entry that can still change is a file in the queue, and a final one is a line of the log, which
 * is never rewritten. One thread writes; any may {@link #read}.
 */
public final class StoredConversation {
    /** The end of the log, for {@link #read}. */
    public static final long LATEST = Long.MAX_VALUE;

    public static final int PAGE_ENTRIES = 200;

    private static final long PAGE_WEIGHT = 2_000_000;
    private static final String FORMAT = "tercet-conversation";
    private static final int VERSION = 2;

    private final Path log;
    private final Path queue;
    private final Path summaryFile;
    private final EcPublicKey peer;
    private final String entryContext;
    private final String summaryContext;
    private final Keyring keys;
    private final Consumer<String> onProblem;
    private final Set<EntryKey> recent = new LinkedHashSet<>();
    private long length;

    /**
     * What is known of a conversation beside its entries.
     *
     * @param name what the peer was last called, for when it is no longer a contact
     * @param countedUpTo the order of the last entry that {@code unread} has counted
     */
    public record Summary(String name, String draft, int unread, long countedUpTo) {
        public static final Summary EMPTY = new Summary("", "", 0, 0);

        public Summary {
            requireNonNull(name);
            requireNonNull(draft);
        }

        /** Adds what was stored earlier, and keeps both drafts. Adding it twice changes nothing. */
        public Summary after(Summary earlier) {
            return new Summary(
                    name.isEmpty() ? earlier.name : name,
                    draft.contains(earlier.draft) ? draft : earlier.draft + (draft.isEmpty() ? "" : "\n" + draft),
                    unread,
                    Math.max(countedUpTo, earlier.countedUpTo));
        }
    }

    /** An entry and the offset at which its line ends, or 0 if it is in the queue. */
    public record Located(StoredEntry entry, long end) {}

    /**
     * Entries of the log, the latest first.
     *
     * @param earlier the offset to read on from, or 0 if there is nothing before
     */
    public record Page(List<Located> entries, long earlier) {}

    /** All that is read at the start: the queue and the last page. */
    public record Recent(EcPublicKey peer, Summary summary, List<Located> entries, long earlier) {}

    /** Tells entries apart. A text that arrives again has a new order, and a sender may use one id for two texts. */
    private record EntryKey(UUID id, Object mark) {
        EntryKey(StoredEntry entry) {
            this(
                    entry.id(),
                    entry.outgoing() || entry.text() == null
                            ? entry.order()
                            : ByteBuffer.wrap(
                                    Hash.SHA_256.newDigest().digest(entry.text().getBytes(UTF_8))));
        }
    }

    private StoredConversation(Path folder, EcPublicKey peer, Keyring keys, Consumer<String> onProblem) {
        this.log = folder.resolve("log");
        this.queue = folder.resolve("queue");
        this.summaryFile = folder.resolve("summary");
        this.peer = peer;
        this.entryContext = "entry " + peer.fingerprint();
        this.summaryContext = "summary " + peer.fingerprint();
        this.keys = keys;
        this.onProblem = onProblem;
    }

    static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve("log"));
    }

    static void create(Path folder, EcPublicKey peer) throws IOException {
        FileAccess.createPrivateFolders(folder.resolve("queue"));
        Folders.flush(folder.resolve(".."));
        String header = String.join(
                " ", FORMAT, "v" + VERSION, peer.curve().name(), HexFormat.of().formatHex(peer.encode()));
        AtomicOutput.writePrivate(folder.resolve("log"), (header + "\n").getBytes(US_ASCII), false);
    }

    static StoredConversation open(Path folder, Keyring keys, Consumer<String> onProblem) throws IOException {
        var opened = new StoredConversation(folder, readPeer(folder), keys, onProblem);
        opened.mendTail();
        List<Located> page = opened.read(LATEST, entry -> true).entries();
        for (int i = page.size() - 1; i >= 0; i--) {
            opened.recent.add(new EntryKey(page.get(i).entry()));
        }
        return opened;
    }

    Recent recent() throws IOException {
        Page page = read(LATEST, entry -> true);
        List<Located> entries = new ArrayList<>(page.entries());
        for (Path file : ConversationStore.list(queue, "[0-9]*")) {
            StoredEntry entry = readFile(file, entryContext, StoredEntry.class).orElse(null);
            if (entry != null && recent.contains(new EntryKey(entry))) {
                // The program ended between writing its line and deleting this file.
                Files.delete(file);
            } else if (entry != null) {
                entries.add(new Located(entry, 0));
            }
        }
        Summary summary = readFile(summaryFile, summaryContext, Summary.class).orElse(Summary.EMPTY);
        return new Recent(peer, summary, entries, page.earlier());
    }

    /** A page of those entries before an offset that pass the test. Damaged lines are reported and passed over. */
    public Page read(long before, Predicate<StoredEntry> wanted) throws IOException {
        List<Located> found = new ArrayList<>();
        long[] weight = {0};
        long[] earlier = {0};
        LineFile.readBack(log, before, (line, start, end) -> {
            if (found.size() == PAGE_ENTRIES || weight[0] > PAGE_WEIGHT) {
                earlier[0] = end;
                return false;
            }
            try {
                keys.open(line, entryContext, StoredEntry.class).filter(wanted).ifPresent(entry -> {
                    found.add(new Located(entry, end));
                    weight[0] += entry.weight();
                });
            } catch (InvalidInputException e) {
                // A line that lacks its line feed is being written, or was cut by the offset.
                if (end - start > line.length) {
                    onProblem.accept("A message in " + FileNames.display(log) + " is damaged. The others are whole.");
                }
            }
            return true;
        });
        return new Page(found, earlier[0]);
    }

    /** Whether this entry is among the log's latest. */
    public boolean holds(StoredEntry entry) {
        return recent.contains(new EntryKey(entry));
    }

    /** Returns once the entry is on the disk. Gives the offset at which its line ends, or 0 if it is in the queue. */
    public long put(StoredEntry entry) throws IOException {
        Path queued = queue.resolve(Long.toString(entry.order()));
        if (!entry.isFinal()) {
            FileAccess.createPrivateFolders(queue);
            AtomicOutput.writePrivate(queued, keys.seal(entry, entryContext), true);
            return 0;
        }
        if (!holds(entry)) {
            append(List.of(entry));
        }
        Files.deleteIfExists(queued);
        return length;
    }

    public void put(Summary summary) throws IOException {
        AtomicOutput.writePrivate(summaryFile, keys.seal(summary, summaryContext), true);
    }

    /** Adds entries with one flush, apart from those that an interrupted import has left in the log. */
    void importAll(List<StoredEntry> entries) throws IOException {
        Set<EntryKey> missing = new HashSet<>();
        entries.forEach(entry -> missing.add(new EntryKey(entry)));
        read(LATEST, entry -> {
            missing.remove(new EntryKey(entry));
            return false;
        });
        List<StoredEntry> fresh = entries.stream()
                .filter(entry -> missing.contains(new EntryKey(entry)))
                .toList();
        append(fresh.stream().filter(StoredEntry::isFinal).toList());
        for (StoredEntry entry : fresh) {
            if (!entry.isFinal()) {
                put(entry);
            }
        }
    }

    private void append(List<StoredEntry> entries) throws IOException {
        length = LineFile.write(
                log,
                length,
                entries.stream().map(entry -> keys.seal(entry, entryContext)).toList());
        for (StoredEntry entry : entries) {
            recent.add(new EntryKey(entry));
            if (recent.size() > PAGE_ENTRIES) {
                recent.remove(recent.iterator().next());
            }
        }
    }

    /**
     * A last line without its line feed was never confirmed, and goes unless it is whole. The rest is flushed, since
     * the program may have ended before it was, and a resend of what {@link #holds} finds gets its receipt at once.
     */
    private void mendTail() throws IOException {
        length = Files.size(log);
        List<byte[]> torn = new ArrayList<>();
        LineFile.readBack(log, LATEST, (line, start, end) -> {
            if (end - start == line.length) {
                torn.add(line);
                length = start;
            }
            return false;
        });
        if (!torn.isEmpty()) {
            try {
                keys.open(torn.get(0), entryContext, StoredEntry.class);
            } catch (InvalidInputException cutShort) {
                torn.clear();
            }
        }
        length = LineFile.write(log, length, torn);
    }

    private <T extends Record> Optional<T> readFile(Path file, String context, Class<T> type) throws IOException {
        try {
            return Files.exists(file) ? keys.open(Files.readAllBytes(file), context, type) : Optional.empty();
        } catch (InvalidInputException e) {
            onProblem.accept(FileNames.display(file) + " is damaged. The rest of its conversation is whole.");
            return Optional.empty();
        }
    }

    private static EcPublicKey readPeer(Path folder) throws IOException {
        Path log = folder.resolve("log");
        String[] header;
        try (BufferedReader lines = Files.newBufferedReader(log, ISO_8859_1)) {
            header = Objects.requireNonNullElse(lines.readLine(), "").split(" ", -1);
        }
        boolean ours = header.length > 1 && header[0].equals(FORMAT);
        if (ours && header[1].matches("v([3-9]|[1-9][0-9]+)")) {
            throw new IOException(FileNames.display(log) + " was written by a newer version of Tercet.");
        }
        Exception cause = null;
        try {
            if (ours && header.length == 4 && header[1].equals("v" + VERSION)) {
                EcPublicKey peer = EcPublicKey.decode(
                        Curve.named(header[2]), HexFormat.of().parseHex(header[3]));
                if (folder.endsWith(peer.fingerprint())) {
                    return peer;
                }
            }
        } catch (TercetException | IllegalArgumentException e) {
            cause = e;
        }
        throw new IOException(
                "The first line of " + FileNames.display(log) + " is damaged. Move its folder away to go on.", cause);
    }
}

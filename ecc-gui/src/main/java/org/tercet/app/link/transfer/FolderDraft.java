package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Quietly;

/** The draft of a folder or of several items: the tree so far, and beside it a {@link Journal}. */
final class FolderDraft extends Draft {
    private final Path root;
    private final Journal journal;
    private final byte[] nextEntry = new byte[Entry.MAX_BYTES];
    private int nextEntryLength;
    private Place place;
    private @Nullable FileChannel file;
    private long leftOfFile;
    private long size;

    FolderDraft(Claim claim, Offer offer) {
        super(claim, offer);
        this.root = claim.draft().resolve("items");
        this.journal = new Journal(claim.file());
        this.place = new Place(root, offer);
    }

    @Override
    long replay(MessageDigest digest, BooleanSupplier cancelled) {
        if (!Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        var entryBytes = new AtomicLong();
        try {
            journal.replay(place, (entry, path) -> {
                byte[] bytes = entry.encode();
                digest.update(bytes);
                entryBytes.addAndGet(bytes.length);
                reopen(entry, path, digest, cancelled);
            });
            try (Stream<Path> all = Files.walk(root)) {
                boolean nothingElse = all.count() == 1L + place.entries();
                return nothingElse ? entryBytes.get() + size : 0;
            }
        } catch (IOException | UncheckedIOException | InvalidInputException damaged) {
            return 0;
        }
    }

    @Override
    public void restart() throws IOException {
        closeFile();
        journal.clear();
        OwnFiles.delete(root);
        OwnFiles.createFolder(root);
        place = new Place(root, offer);
        nextEntryLength = 0;
        leftOfFile = 0;
        size = 0;
    }

    @Override
    public void write(byte[] data) throws IOException {
        int start = 0;
        while (start < data.length) {
            start += file == null ? writeEntry(data, start) : writeContent(file, data, start);
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return place.entries() == 0;
    }

    @Override
    public boolean isWhole() {
        return place.isAtEnd() && leftOfFile == 0 && nextEntryLength == 0;
    }

    @Override
    public void commit(Consumer<Path> saved, Renames renames) throws IOException {
        Deque<Entry> openFolders = new ArrayDeque<>();
        try (var flusher = new Flusher()) {
            journal.replay(new Place(root, offer), (entry, path) -> {
                if (entry.kind() == Entry.Kind.FOLDER) {
                    openFolders.push(entry);
                } else {
                    flusher.finish(path, entry.kind() == Entry.Kind.END ? openFolders.pop() : entry);
                }
            });
        }
        // Under another name, what a crash leaves of the draft is never resumed.
        Path whole = Files.move(root, claim.draft().resolve("whole"));
        var item = new AtomicReference<>(whole);
        journal.replay(new Place(whole, offer), (entry, path) -> {
            if (entry.kind() == Entry.Kind.END) {
                return;
            }
            if (whole.equals(path.getParent())) {
                item.set(publish(path, entry, renames));
                saved.accept(item.get());
            } else if (!FileNames.name(path).equals(entry.name())) {
                Path inItem = path.subpath(whole.getNameCount() + 1, path.getNameCount());
                String to = FileNames.display(
                        folder().relativize(requireNonNull(item.get())).resolve(inItem));
                renames.add(to.substring(0, to.length() - FileNames.name(path).length()) + entry.name(), to);
            }
        });
        OwnFiles.flushFolder(folder());
    }

    @Override
    void keep() {
        Quietly.close(this::closeFile);
        // The week runs from now, however long ago the last file began.
        Quietly.close(() -> Files.setLastModifiedTime(claim.draft(), FileTime.from(Instant.now())));
        super.keep();
    }

    @Override
    public void discard() {
        Quietly.close(this::closeFile);
        // The journal goes last, since it holds the lock.
        Quietly.close(() -> OwnFiles.delete(root));
        super.discard();
    }

    private int writeEntry(byte[] data, int start) throws IOException {
        int length = Math.min(data.length - start, Entry.bytesNeeded(nextEntry, nextEntryLength) - nextEntryLength);
        System.arraycopy(data, start, nextEntry, nextEntryLength, length);
        nextEntryLength += length;
        if (Entry.bytesNeeded(nextEntry, nextEntryLength) == nextEntryLength) {
            Entry entry = Entry.decode(nextEntry, nextEntryLength);
            nextEntryLength = 0;
            int number = place.freeNumber(entry);
            Path path = place.pass(entry, number);
            journal.add(entry, number);
            if (entry.kind() == Entry.Kind.FOLDER) {
                OwnFiles.createFolder(path);
            } else if (entry.kind().isFile()) {
                file = OwnFiles.open(path, StandardOpenOption.CREATE_NEW);
                leftOfFile = entry.size();
                count(0);
            }
        }
        return length;
    }

    private int writeContent(FileChannel to, byte[] data, int start) throws IOException {
        int length = (int) Math.min(data.length - start, leftOfFile);
        OwnFiles.write(to, ByteBuffer.wrap(data, start, length));
        count(length);
        return length;
    }

    /** An entry is written down before it is made, so the last one may be missing. Any other then fails the hash. */
    private void reopen(Entry entry, Path path, MessageDigest digest, BooleanSupplier cancelled) throws IOException {
        if (file != null) {
            throw new IOException("a file before the last is unfinished");
        }
        if (entry.kind() == Entry.Kind.FOLDER && !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            OwnFiles.createFolder(path);
        } else if (entry.kind().isFile()) {
            FileChannel opened = OwnFiles.open(path, StandardOpenOption.CREATE);
            file = opened;
            leftOfFile = entry.size();
            count(digest(opened, digest, cancelled));
        }
    }

    private void count(long bytes) throws IOException {
        size += bytes;
        leftOfFile -= bytes;
        if (leftOfFile < 0) {
            throw new IOException("a file is longer than its entry");
        }
        if (leftOfFile == 0) {
            closeFile();
        }
    }

    private void closeFile() throws IOException {
        FileChannel open = file;
        file = null;
        if (open != null) {
            open.close();
        }
    }
}

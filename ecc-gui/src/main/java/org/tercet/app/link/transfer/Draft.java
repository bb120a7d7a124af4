package org.tercet.app.link.transfer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.tercet.InvalidInputException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.app.io.Quietly;

/**
 * What has come of an offer: a hidden folder in the chosen one, locked while it is open. The manual gives its layout.
 * For one thread at a time.
 */
final class Draft implements AutoCloseable {
    private static final byte[] FIRST_LINE = "tercet-draft v2\n".getBytes(StandardCharsets.US_ASCII);
    private static final String LOCK = "lock";
    private static final String OFFER = "offer";
    private static final String SEAL = "seal";
    private static final int MOVE_ATTEMPTS = 8;
    private static final long FIRST_PAUSE_MILLIS = 20;

    final Path items;
    final Path earlier;
    final Path links;
    final Path written;
    final Space space;

    private final Path path;
    private final Path folder;
    private final DraftLock lock;
    private boolean spoiled;
    private boolean removed;

    private Draft(Path path, DraftLock lock) {
        this.path = path;
        this.folder = requireNonNull(path.getParent());
        this.lock = lock;
        this.items = path.resolve("items");
        this.earlier = path.resolve("earlier");
        this.links = path.resolve("links");
        this.written = path.resolve("written");
        this.space = Space.of(folder);
    }

    /** Opens a draft, which is made if need be. Empty if it is in use. */
    static Optional<Draft> tryOpen(Path path) throws IOException {
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            try {
                FileAccess.createPrivateFolder(path);
            } catch (FileAlreadyExistsException e) {
                if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
                    Files.deleteIfExists(path);
                }
                return Optional.empty();
            }
            if (!path.getFileSystem().getSeparator().equals("/")) {
                Quietly.close(() -> Files.setAttribute(path, "dos:hidden", true));
            }
        }
        return DraftLock.tryLock(path.resolve(LOCK)).map(lock -> new Draft(path, lock));
    }

    /** Whether the draft at that path was accepted for an offer that this one continues. It takes no lock. */
    static boolean isContinuedBy(Path path, Offer offer) {
        try {
            return offer.continues(read(path.resolve(OFFER), Offer::read));
        } catch (IOException absentOrDamaged) {
            return false;
        }
    }

    Optional<Seal> seal() throws IOException {
        return isSealed() ? Optional.of(read(path.resolve(SEAL), Seal::read)) : Optional.empty();
    }

    /** Starts an attempt. What earlier ones left is set aside, and each file is taken from there if it still fits. */
    TreeWriter begin(Offer offer, Runnable check) throws IOException {
        if (isSealed()) {
            // All that can be left are second names of saved files, which must never be resumed.
            Folders.delete(items);
            Files.delete(path.resolve(SEAL));
        }
        Files.deleteIfExists(links);
        Files.deleteIfExists(written);
        merge(items, earlier, check);
        TreeWriter tree = new TreeWriter(this, offer, check);
        if (!isContinuedBy(path, offer)) {
            Files.deleteIfExists(path.resolve(OFFER));
            try (OutputStream out = Files.newOutputStream(path.resolve(OFFER), StandardOpenOption.CREATE_NEW)) {
                write(out, offer::write);
            }
        }
        FileAccess.createPrivateFolder(items);
        return tree;
    }

    /** Moves each item that is still here to a free name in the chosen folder. Returns the seal with those names. */
    Seal publish(Seal seal) throws IOException {
        Seal planned = seal;
        do {
            planned = plan(planned);
            try (AtomicOutput output = AtomicOutput.createPrivate(path.resolve(SEAL), true)) {
                write(output, planned::write);
                output.commit();
            }
        } while (!moveItems(planned));
        Folders.flush(folder);
        return planned;
    }

    /** After a failed flush, the files may show other bytes than the disk holds. */
    void spoil() {
        spoiled = true;
    }

    boolean isWorthKeeping() {
        try (DirectoryStream<Path> some = Files.newDirectoryStream(items)) {
            return !spoiled && (some.iterator().hasNext() || Files.exists(earlier));
        } catch (IOException | DirectoryIteratorException e) {
            return !spoiled && Files.exists(earlier);
        }
    }

    /** A sealed draft is all that tells which items have their names already. */
    boolean isSealed() {
        return !Files.notExists(path.resolve(SEAL), NOFOLLOW_LINKS);
    }

    /** A draft that will not go stays hidden until it expires. */
    void remove() {
        removed = true;
        Quietly.close(() -> {
            // First the seal, since it would take a missing item for one that has been moved.
            Files.deleteIfExists(path.resolve(SEAL));
            Folders.forEachChild(path, child -> {
                if (!child.endsWith(LOCK)) {
                    Folders.delete(child);
                }
            });
            Files.delete(path.resolve(LOCK));
            // Windows and NFS keep an open file in its folder until it is closed.
            lock.close();
            Files.delete(path);
        });
    }

    @Override
    public void close() {
        if (!removed) {
            // Its week runs from now, however long ago the last file began.
            Quietly.close(() -> Files.setLastModifiedTime(path, FileTime.from(Instant.now())));
        }
        lock.close();
    }

    private static void merge(Path from, Path to, Runnable check) throws IOException {
        check.run();
        if (Files.isDirectory(from, NOFOLLOW_LINKS) && Files.isDirectory(to, NOFOLLOW_LINKS)) {
            Folders.forEachChild(from, child -> merge(child, to.resolve(child.getFileName()), check));
            Files.delete(from);
        } else if (Files.exists(from, NOFOLLOW_LINKS)) {
            Folders.delete(to);
            Files.move(from, to);
        }
    }

    private Seal plan(Seal seal) throws IOException {
        Set<String> taken = new HashSet<>();
        seal.items().forEach(item -> taken.add(item.saved()));
        List<Seal.Item> planned = new ArrayList<>();
        for (Seal.Item item : seal.items()) {
            String saved = item.saved();
            if (isInFolder(saved) && !isMoved(item)) {
                String name = SafeNames.atTop(item.offered());
                saved = SafeNames.numbered(name, SafeNames.firstFree(number -> {
                    String candidate = SafeNames.numbered(name, number);
                    return taken.contains(candidate) || isInFolder(candidate);
                }));
                taken.add(saved);
            }
            planned.add(new Seal.Item(item.offered(), item.drafted(), saved));
        }
        return new Seal(seal.key(), seal.version(), planned, seal.inner());
    }

    /** Returns false if a name has been taken since the plan was made. */
    private boolean moveItems(Seal seal) throws IOException {
        try {
            for (Seal.Item item : seal.items()) {
                move(item);
            }
            return true;
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return false;
        }
    }

    /** Windows refuses to move a folder while a scanner has one of its files open, which is not for long. */
    private void move(Seal.Item item) throws IOException {
        for (int attempt = 1; !isMoved(item); attempt++) {
            try {
                Folders.moveToFreeName(
                        FileNames.resolve(items, item.drafted()), FileNames.resolve(folder, item.saved()));
                return;
            } catch (FileSystemException e) {
                if (e instanceof FileAlreadyExistsException || attempt == MOVE_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << attempt));
            }
        }
        Files.deleteIfExists(FileNames.resolve(items, item.drafted()));
    }

    /** A move is a hard link and a removal, so a crash between them leaves the file with both names. */
    private boolean isMoved(Seal.Item item) throws IOException {
        Path from = FileNames.resolve(items, item.drafted());
        Path to = FileNames.resolve(folder, item.saved());
        return Files.notExists(from, NOFOLLOW_LINKS)
                || (Files.isRegularFile(to, NOFOLLOW_LINKS) && Files.isSameFile(from, to));
    }

    private boolean isInFolder(String name) {
        return Files.exists(FileNames.resolve(folder, name), NOFOLLOW_LINKS);
    }

    private static <T> T read(Path file, FileFrame.Reader<T> reader) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (Arrays.equals(in.readNBytes(FIRST_LINE.length), FIRST_LINE)) {
                return reader.read(in);
            }
        } catch (InvalidInputException | EOFException damaged) {
            // The message below covers it.
        }
        throw new FileSystemException(FileNames.display(file), null, "its draft is damaged, or of a newer version");
    }

    private static void write(OutputStream file, FileFrame.Writer writer) throws IOException {
        var out = new DataOutputStream(new BufferedOutputStream(file));
        out.write(FIRST_LINE);
        writer.write(out);
        out.flush();
    }
}

package org.tercet.app.link.transfer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Quietly;

/**
 * Builds an offer's files and folders in a draft. Every path is a folder that it made and one mended name, each is made
 * anew, and no link exists until the last file is written. So nothing can be written outside, or over something else.
 */
final class TreeWriter implements Closeable {
    private static final long BYTES_BETWEEN_CHECKS = 32 << 20;
    private static final int ENTRIES_BETWEEN_CHECKS = 512;
    private static final Set<OpenOption> NEW_FILE = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);

    private final Draft draft;
    private final Offer offer;
    private final EarlierFiles earlier;
    private final LinkTargets targets;
    private final Journal links;
    private final Journal written;
    private final Flusher flusher = new Flusher();
    private final Deque<Node> openFolders = new ArrayDeque<>();
    private final List<Seal.Item> items = new ArrayList<>();
    private final Renames renames = new Renames();
    private @Nullable FileChannel file;
    private int entries;
    private long bytes;

    /** {@code offered} and {@code saved} are the paths within the offer and within the draft, with slashes. */
    private record Node(Header header, Path path, String offered, String saved) {}

    /** Makes something at a path, or throws {@link FileAlreadyExistsException}. */
    private interface Maker {
        void make(Path path) throws IOException;
    }

    TreeWriter(Draft draft, Offer offer, Runnable check) throws IOException {
        this.draft = draft;
        this.offer = offer;
        this.earlier = new EarlierFiles(draft.earlier, check);
        this.targets = new LinkTargets(draft.items);
        this.links = new Journal(draft.links);
        this.written = new Journal(draft.written);
        requireRoom();
    }

    EarlierFiles earlier() {
        return earlier;
    }

    /**
     * Takes the next header, which must fit the offer.
     *
     * @param kept how much of a file is taken from the earlier ones
     * @param content gives the rest of a file: each time some, and at most as much as is asked for
     */
    void add(Header header, long kept, LongFunction<ByteBuffer> content) throws IOException {
        if (header.kind() != Header.Kind.END && ++entries % ENTRIES_BETWEEN_CHECKS == 0) {
            requireRoom();
        }
        if (header.kind() == Header.Kind.FOLDER || header.kind() == Header.Kind.LINK) {
            makeRoom(0);
        }
        switch (header.kind()) {
            case END -> complete(openFolders.pop(), false);
            case FOLDER -> openFolders.push(create(header, FileAccess::createPrivateFolder));
            case LINK -> reserveLink(header);
            default -> writeFile(header, kept, content);
        }
    }

    /** Makes the links, and waits until everything is on the disk. Flushing sooner would slow the making of files. */
    Seal finish(UUID version) throws IOException {
        links.replay(in -> makeLink(FileFrame.readString(in), FileFrame.readString(in), FileFrame.readString(in)));
        written.replay(in -> {
            Path path = pathOf(FileFrame.readString(in));
            Header.Kind kind = Header.Kind.read(in);
            long modified = in.readLong();
            boolean reused = in.readBoolean();
            flusher.flush(path, kind == Header.Kind.FOLDER, () -> describe(path, kind, modified, reused));
        });
        flusher.flush(draft.items, true, () -> {});
        awaitFlushes();
        return new Seal(offer.key(), version, items, renames);
    }

    @Override
    public void close() {
        Quietly.close(links);
        Quietly.close(written);
        Quietly.close(this::awaitFlushes);
    }

    private void writeFile(Header header, long kept, LongFunction<ByteBuffer> content) throws IOException {
        Node node;
        if (kept == 0) {
            earlier.drop(offeredPath(header));
            node = create(header, path -> file = FileAccess.openPrivate(path, NEW_FILE));
        } else {
            Path start = earlier.take(offeredPath(header), kept);
            node = create(header, path -> Files.move(start, path));
            file = FileChannel.open(node.path(), StandardOpenOption.APPEND, NOFOLLOW_LINKS);
            bytes += kept;
        }
        try (FileChannel out = requireNonNull(file)) {
            makeRoom(header.size() - kept);
            for (long left = header.size() - kept; left > 0; ) {
                ByteBuffer piece = content.apply(left);
                int length = piece.remaining();
                while (piece.hasRemaining()) {
                    out.write(piece);
                }
                left -= length;
                bytes += length;
                if (bytes % BYTES_BETWEEN_CHECKS < length) {
                    requireRoom();
                    // The disk works while the rest comes, and so the receipt follows the last byte closely.
                    flusher.flush(node.path(), false, () -> {});
                }
            }
        }
        complete(node, kept > 0);
    }

    private void complete(Node node, boolean reused) throws IOException {
        written.add(out -> {
            FileFrame.writeString(out, node.saved());
            node.header().kind().write(out);
            out.writeLong(node.header().modified());
            out.writeBoolean(reused);
        });
    }

    /** Gives a file or folder its date and its executable bit. */
    private static void describe(Path path, Header.Kind kind, long modified, boolean reused) {
        boolean runs = kind == Header.Kind.EXECUTABLE;
        try {
            if (modified != Header.NO_DATE) {
                Files.setLastModifiedTime(path, FileTime.fromMillis(modified));
            }
            if (runs || reused) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(runs ? "rwx------" : "rw-------"));
            }
        } catch (IOException | UnsupportedOperationException ignored) {
            // Memory cards and network shares keep neither, and Windows has no such bit.
        }
    }

    /** An empty file keeps the link's name from being taken, and nothing can be written through it. */
    private void reserveLink(Header header) throws IOException {
        Node node = create(header, Files::createFile);
        targets.addLink(node.saved(), header.target());
        links.add(out -> {
            for (String field : List.of(node.offered(), node.saved(), header.target())) {
                FileFrame.writeString(out, field);
            }
        });
    }

    private Path pathOf(String saved) {
        Path path = draft.items;
        for (String name : saved.split("/", -1)) {
            path = FileNames.resolve(path, name);
        }
        return path;
    }

    private void makeLink(String offered, String saved, String offeredTarget) throws IOException {
        String[] names = saved.split("/", -1);
        Path link = pathOf(saved);
        String target = targets.spell(List.of(names).subList(0, names.length - 1), offeredTarget);
        if (!Links.staysInside(link, target, names.length - 2, (folder, level) -> true)) {
            throw new InvalidInputException("a link may lead out of its folder");
        }
        if (!target.equals(offeredTarget)) {
            renames.add(offered + " -> " + offeredTarget, saved + " -> " + target);
        }
        Files.delete(link);
        Links.create(link, target);
    }

    private Node create(Header header, Maker maker) throws IOException {
        Node parent = openFolders.peek();
        Path folder = parent == null ? draft.items : parent.path();
        String wanted = parent == null ? SafeNames.atTop(header.name()) : SafeNames.inside(folder, header.name());
        String name;
        try {
            name = createUnderFreeName(folder, wanted, maker);
        } catch (FileSystemException | InvalidPathException refused) {
            // Only the file system knows what it cannot hold: a memory card, a share, or just a long name.
            String plainer = SafeNames.portable(wanted);
            if (plainer.equals(wanted)) {
                throw refused;
            }
            name = createUnderFreeName(folder, plainer, maker);
        }
        String saved = parent == null ? name : parent.saved() + "/" + name;
        if (parent == null) {
            items.add(new Seal.Item(header.name(), name, name));
        } else if (!name.equals(header.name())) {
            renames.add(offeredPath(header), saved);
            if (!name.equals(wanted)) {
                targets.add(parent.saved(), header.name(), name);
            }
        }
        return new Node(header, FileNames.resolve(folder, name), offeredPath(header), saved);
    }

    private static String createUnderFreeName(Path folder, String name, Maker maker) throws IOException {
        try {
            maker.make(FileNames.resolve(folder, name));
            return name;
        } catch (FileAlreadyExistsException | AccessDeniedException e) {
            // Windows denies access if a folder has the name of a new file.
            if (e instanceof AccessDeniedException && !Files.isDirectory(FileNames.resolve(folder, name))) {
                throw e;
            }
            String free = SafeNames.numbered(
                    name,
                    SafeNames.firstFree(number ->
                            Files.exists(FileNames.resolve(folder, SafeNames.numbered(name, number)), NOFOLLOW_LINKS)));
            maker.make(FileNames.resolve(folder, free));
            return free;
        }
    }

    private String offeredPath(Header header) {
        Node parent = openFolders.peek();
        return parent == null ? header.name() : parent.offered() + "/" + header.name();
    }

    private void requireRoom() throws IOException {
        draft.space.require(offer.size() - bytes - earlier.bytes(), offer.entries() - entries - earlier.count());
    }

    /** The earlier files count as room, so they must go if the disk has no other. They may never be sent again. */
    private void makeRoom(long needed) throws IOException {
        if (earlier.count() > 0 && !draft.space.has(needed, 0)) {
            earlier.dropUnpromised();
            draft.space.require(needed, 0);
        }
    }

    private void awaitFlushes() throws IOException {
        try {
            flusher.await();
        } catch (IOException e) {
            draft.spoil();
            throw e;
        }
    }
}

package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.scheme.Hash;

/**
 * The files and folders of one offer, on the sender's disk. They are walked once to measure them and again to send
 * them, in the file system's own order, so that no list of them is ever held.
 */
public final class Parcel {
    private static final int LEFT_OUT_NAMED = 5;

    private final List<Path> paths;
    private final Offer offer;
    private final byte[] version;
    private final List<String> notes;

    /** Takes the data of an offer. */
    public interface Sink {
        /** The array is reused. {@code content} tells a file's bytes from an entry's. */
        void put(byte[] bytes, int length, boolean content) throws IOException;
    }

    private Parcel(List<Path> paths, Offer offer, byte[] version, List<String> notes) {
        this.paths = paths;
        this.offer = offer;
        this.version = version;
        this.notes = notes;
    }

    /**
     * Looks at every file, and throws unless all can be sent.
     *
     * @throws CancellationException once {@code cancelled} holds
     */
    public static Parcel measure(List<Path> paths, BooleanSupplier cancelled) throws IOException {
        var walk = new Walk() {
            @Override
            void visit(Path path, Entry entry, Stamp stamp) throws IOException {
                if (cancelled.getAsBoolean()) {
                    throw new CancellationException();
                }
                if (tally.entries() > Offer.MAX_ENTRIES) {
                    throw new IOException("There are more than a million files and folders. Send them in parts.");
                }
                if (!Files.isReadable(path)) {
                    throw new AccessDeniedException(FileNames.display(path));
                }
            }
        };
        walk.over(paths);
        return new Parcel(paths, walk.tally.offer(), walk.version.digest(), walk.notes());
    }

    /** Throws unless the path is a folder, or a file that can be read and is as long as it says. */
    public static void check(Path path) throws IOException {
        Stamp stamp = stampOfItem(path);
        if (!Files.isReadable(path)) {
            throw new AccessDeniedException(FileNames.display(path));
        }
        if (stamp.kind() != Entry.Kind.FOLDER && stamp.size() == 0) {
            copy(path, stamp, new byte[1], (bytes, length, content) -> {});
        }
    }

    /** The name under which a path is offered; {@code .} has that of its folder. */
    public static String nameOf(Path path) {
        String name = FileNames.name(path);
        return List.of("", ".", "..").contains(name)
                ? FileNames.name(path.toAbsolutePath().normalize())
                : name;
    }

    public Offer offer() {
        return offer;
    }

    /** Sentences on what is left out. */
    public List<String> notes() {
        return notes;
    }

    /** An id that is the same for one key, in any process, until a file is touched. */
    public UUID idUnder(UUID key) {
        MessageDigest digest = Hash.SHA_256.newDigest();
        digest.update(key.toString().getBytes(StandardCharsets.US_ASCII));
        ByteBuffer hash = ByteBuffer.wrap(digest.digest(version));
        return new UUID(hash.getLong(), hash.getLong());
    }

    /** Writes the offer's data, and throws if anything has changed since it was measured. */
    public void writeTo(Sink sink) throws IOException {
        byte[] buffer = new byte[FileFrame.MAX_BODY_BYTES];
        var walk = new Walk() {
            @Override
            void visit(Path path, Entry entry, Stamp stamp) throws IOException {
                if (!tally.fits(offer)) {
                    throw changed(path);
                }
                if (!offer.isOneFile()) {
                    byte[] bytes = entry.encode();
                    sink.put(bytes, bytes.length, false);
                }
                if (entry.kind().isFile()) {
                    copy(path, stamp, buffer, sink);
                }
            }
        };
        walk.over(paths);
        if (!walk.tally.completes(offer) || !Arrays.equals(walk.version.digest(), version)) {
            throw paths.size() == 1 ? changed(paths.get(0)) : changed("One of the files");
        }
    }

    private static void copy(Path path, Stamp stamp, byte[] buffer, Sink sink) throws IOException {
        long checksum = read(path, stamp, buffer, sink);
        // Where the date is all there is, and may have been put back, only a second reading shows a change.
        boolean readsDifferently = stamp.changed() == null && read(path, stamp, buffer, (b, n, c) -> {}) != checksum;
        if (readsDifferently || !Stamp.of(path).equals(stamp)) {
            throw changed(path);
        }
    }

    private static long read(Path path, Stamp stamp, byte[] buffer, Sink sink) throws IOException {
        var checksum = new CRC32C();
        try (InputStream in = Files.newInputStream(path)) {
            long left = stamp.size();
            while (left > 0) {
                int length = in.read(buffer, 0, (int) Math.min(buffer.length, left));
                if (length < 0) {
                    break;
                }
                checksum.update(buffer, 0, length);
                sink.put(buffer, length, true);
                left -= length;
            }
            if (left > 0 || in.read() >= 0) {
                throw Stamp.of(path).equals(stamp) ? sizeIsFalse(path) : changed(path);
            }
        }
        return checksum.getValue();
    }

    /** A link that the user names is followed; one inside a folder is not. */
    private static Stamp stampOfItem(Path path) throws IOException {
        Stamp stamp = Stamp.of(path);
        if (stamp.kind() == null) {
            throw new IOException(FileNames.display(path) + " is not a regular file or a folder. " + pipeAdvice());
        }
        return stamp;
    }

    private static IOException sizeIsFalse(Path path) {
        return new IOException(FileNames.display(path) + " is not as long as the system says. " + pipeAdvice());
    }

    private static String pipeAdvice() {
        return "Send a copy of it, or pipe it into `ecc send` with --file - --name NAME.";
    }

    private static IOException changed(Path path) {
        return changed(nameOf(path));
    }

    private static IOException changed(String what) {
        return new IOException(what + " changed while it was being sent. Send it again.");
    }

    /** One pass over the items, depth first. */
    private abstract static class Walk {
        final Tally tally = new Tally();
        final MessageDigest version = Hash.SHA_256.newDigest();
        private final List<String> firstLeftOut = new ArrayList<>();
        private long leftOut;

        /** Sees each entry once it is counted, the ends of folders too. */
        abstract void visit(Path path, Entry entry, Stamp stamp) throws IOException;

        void over(List<Path> items) throws IOException {
            for (Path item : items) {
                enter(item, nameOf(item), stampOfItem(item));
            }
        }

        List<String> notes() {
            if (leftOut == 0) {
                return List.of();
            }
            String what = leftOut == 1 ? "a link or special file" : leftOut + " links or special files";
            String more = leftOut > firstLeftOut.size() ? " and others" : "";
            return List.of("Left out " + what + ": " + String.join(", ", firstLeftOut) + more + ".");
        }

        private void enter(Path path, String name, Stamp stamp) throws IOException {
            if (tally.depth() >= Offer.MAX_DEPTH) {
                throw new IOException(name + " lies more than " + Offer.MAX_DEPTH
                        + " levels deep. Pack its folder into a file to send it.");
            }
            Entry entry = stamp.entry(name);
            tally.add(entry);
            version.update(entry.encode());
            if (entry.kind().isFile()) {
                version.update(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(Objects.hash(stamp.changed(), stamp.identity()))
                        .array());
            }
            visit(path, entry, stamp);
            if (entry.kind() == Entry.Kind.FOLDER) {
                enterChildren(path);
                tally.add(Entry.END);
                version.update(Entry.END.encode());
                visit(path, Entry.END, stamp);
            }
        }

        private void enterChildren(Path folder) throws IOException {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                for (Path child : children) {
                    Stamp stamp = Stamp.of(child, LinkOption.NOFOLLOW_LINKS);
                    if (stamp.kind() != null) {
                        enter(child, FileNames.name(child), stamp);
                    } else if (leftOut++ < LEFT_OUT_NAMED) {
                        firstLeftOut.add(TerminalText.cleanLine(FileNames.display(child)));
                    }
                }
            } catch (DirectoryIteratorException e) {
                throw Failures.cannotRead(folder, requireNonNull(e.getCause()));
            }
        }
    }
}

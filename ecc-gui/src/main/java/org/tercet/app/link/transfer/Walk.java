package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.scheme.Hash;

/**
 * One pass over a {@link FileSet}, depth first, in the file system's own order. A set is walked once to scan it and
 * again to send it, so that no list of its files is ever held.
 */
final class Walk {
    private static final int MAX_NAMED = 20;

    private final FileSet files;
    private final boolean withLinks;
    private final Runnable check;
    private final HomeFiles home;
    private final List<String> firstUnsendable = new ArrayList<>();
    private final Version version = new Version();
    private int unsendable;
    private @Nullable String firstLink;

    /** Sees all that can be sent, the ends of folders too. */
    interface Visitor {
        void visit(Source source) throws IOException;
    }

    /** Tells one state of the files from another, in whatever order they are listed. */
    static final class Version {
        private final MessageDigest digest = Hash.SHA_256.newDigest();
        private long high;
        private long low;

        void add(Source source) {
            String facts = source.header().kind() + "\0" + source.offered() + "\0" + source.stamp();
            ByteBuffer hash = ByteBuffer.wrap(digest.digest(facts.getBytes(StandardCharsets.UTF_8)));
            high += hash.getLong();
            low += hash.getLong();
        }

        UUID value() {
            return new UUID(high, low);
        }
    }

    /** {@code check} runs for each file, and may throw to stop. */
    Walk(FileSet files, boolean withLinks, Runnable check) throws IOException {
        this.files = files;
        this.withLinks = withLinks;
        this.check = check;
        this.home = new HomeFiles(files.homes());
    }

    FileSet.Scan scan() throws IOException {
        if (files.outline().items() > Offer.MAX_ITEMS) {
            throw new IOException("There are more than 100,000 files and folders at the top. Send their folder.");
        }
        var tally = new Tally();
        run(source -> {
            tally.add(source.header());
            version.add(source);
            if (tally.hasTooManyNames()) {
                throw new IOException("The names at the top are longer than 2 MiB together. Send their folder.");
            }
            if (tally.entries() > Offer.MAX_ENTRIES) {
                throw new IOException("There are more than a million files and folders. Send them in parts.");
            }
        });
        if (tally.entries() == 0) {
            throw new IOException(("Nothing is left to send. " + String.join(" ", notes())).strip());
        }
        return new FileSet.Scan(tally.offer(version.value()), notes(), firstLink);
    }

    /** Throws {@link UnsendableException} at the end, unless what cannot be sent is to be skipped. */
    void run(Visitor visitor) throws IOException {
        for (Path item : files.paths()) {
            enter(item, FileSet.nameOf(item), 1, visitor);
        }
        for (FileSet.Spool spool : files.spools()) {
            visitor.visit(Source.of(spool, check));
        }
        if (unsendable > 0 && !files.isSkipping()) {
            throw new UnsendableException(String.join("\n", sentences("Cannot send ")));
        }
    }

    /** The visitor adds each source to it, as that was when it was read. */
    Version version() {
        return version;
    }

    /** Sentences on what was left out. */
    List<String> notes() {
        return sentences("Left out ");
    }

    @SuppressWarnings("StreamResourceLeak")
    private void enter(Path path, String offered, int depth, Visitor visitor) throws IOException {
        check.run();
        if (files.excludes(path, depth)) {
            return;
        }
        Source source;
        DirectoryStream<Path> children;
        try {
            source = Source.of(path, offered);
            requireSendable(source, path, depth);
            children = source.header().kind() == Header.Kind.FOLDER ? Files.newDirectoryStream(path) : null;
        } catch (NoSuchFileException removed) {
            // What was listed a moment ago is no longer part of the folder. A mistyped name is never skipped.
            if (depth == 1) {
                throw removed;
            }
            return;
        } catch (FileSystemException e) {
            if (unsendable++ < MAX_NAMED) {
                firstUnsendable.add(FileNames.display(path) + ": " + Failures.reason(e));
            }
            return;
        }
        try (children) {
            visitor.visit(source);
            if (children != null) {
                for (Path child : children) {
                    enter(child, offered + "/" + FileNames.name(child), depth + 1, visitor);
                }
                visitor.visit(Source.END);
            }
        } catch (DirectoryIteratorException e) {
            throw Failures.cannotRead(path, requireNonNull(e.getCause()));
        }
    }

    private void requireSendable(Source source, Path path, int depth) throws IOException {
        Header header = source.header();
        if (!SafeNames.isCarried(path, header.name())) {
            throw Source.unsendable(path, "its name is not valid unicode text");
        }
        if (depth > Offer.MAX_DEPTH) {
            throw Source.unsendable(path, "it lies more than " + Offer.MAX_DEPTH + " levels deep");
        }
        if (header.kind() == Header.Kind.LINK) {
            if (!Links.staysInside(path, header.target(), depth - 2, this::isOffered)) {
                throw Source.unsendable(path, "a link that may lead out of the folder");
            }
            if (!withLinks) {
                // The scan counted it, and a repeat must be recognised.
                version.add(source);
                throw Source.unsendable(path, "a link, which the peer cannot make");
            }
            firstLink = firstLink == null ? FileNames.display(path) : firstLink;
            return;
        }
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        if (home.contains(path, header, depth == 1)) {
            throw Source.unsendable(path, "it belongs to this program's home folder, which holds your private key");
        }
        if (depth == 1 && header.kind().isFile() && header.size() == 0) {
            try (InputStream in = source.open(() -> false)) {
                if (in.read() >= 0) {
                    throw Source.unsendable(
                            path, "it is not as long as the system says; send a copy, or pipe it to --file - --name");
                }
            }
        }
    }

    /** The receiver cannot tell where {@code ..} leads from a folder that is left out. */
    private boolean isOffered(Path folder, int levels) {
        try {
            return !files.excludes(folder, levels + 1) && Files.isReadable(folder) && !home.isFolder(folder);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private List<String> sentences(String start) {
        List<String> sentences = new ArrayList<>();
        firstUnsendable.forEach(named -> sentences.add(TerminalText.cleanLine(start + named + ".")));
        if (unsendable > MAX_NAMED) {
            sentences.add(start + (unsendable - MAX_NAMED) + " more.");
        }
        return sentences;
    }
}

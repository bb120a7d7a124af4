package org.tercet.app.link.transfer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;

/** What earlier attempts left in a draft. Nothing in it is trusted: the sender compares each file's hash first. */
final class EarlierFiles {
    private final Path root;
    private final Runnable check;
    /** The files of the latest query, which the sender may count on. */
    private final Set<Object> promised = new HashSet<>();

    private long bytes;
    private int count;

    /** Counts the files, and removes all else that is not a folder, so that no path leads through a link. */
    EarlierFiles(Path root, Runnable check) throws IOException {
        this.root = root;
        this.check = check;
        if (Files.exists(root, NOFOLLOW_LINKS)) {
            survey(root, true);
            if (count == 0) {
                Folders.delete(root);
            }
        }
    }

    long bytes() {
        return bytes;
    }

    int count() {
        return count;
    }

    void startQuery() {
        promised.clear();
    }

    /** What there is of the file with that path within the offer. Of two names for one file, only the first gets it. */
    Prefix hash(String offered) throws IOException {
        Path file = find(offered).orElse(null);
        if (file == null || !promised.add(keyOf(file, facts(file)))) {
            return Prefix.NONE;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Prefix.of(in, Files.size(file), check);
        }
    }

    /** The file to go on with, which has that length. */
    Path take(String offered, long length) throws IOException {
        Optional<Path> file = find(offered);
        if (file.isEmpty() || Files.size(file.get()) != length) {
            throw new InvalidInputException("a file resumes where it was not asked to");
        }
        bytes -= length;
        count--;
        return file.get();
    }

    /** Makes room for a file that starts again. */
    void drop(String offered) throws IOException {
        Optional<Path> file = find(offered);
        if (file.isPresent()) {
            Files.delete(take(offered, Files.size(file.get())));
        }
    }

    /** Frees the room of all that is not promised. Whatever of it is still to be sent then starts again. */
    void dropUnpromised() throws IOException {
        bytes = 0;
        count = 0;
        survey(root, false);
    }

    private Optional<Path> find(String offered) {
        if (count == 0) {
            return Optional.empty();
        }
        String[] names = offered.split("/", -1);
        if (names.length > Offer.MAX_DEPTH) {
            return Optional.empty();
        }
        try {
            Path path = FileNames.resolve(root, SafeNames.atTop(names[0]));
            for (int i = 1; i < names.length; i++) {
                path = FileNames.resolve(path, SafeNames.inside(root, names[i]));
            }
            return Optional.of(path).filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS));
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }

    private void survey(Path path, boolean keepAll) throws IOException {
        check.run();
        BasicFileAttributes facts = facts(path);
        if (facts.isRegularFile() && (keepAll || promised.contains(keyOf(path, facts)))) {
            bytes += facts.size();
            count++;
        } else if (facts.isDirectory() && !facts.isOther()) {
            Folders.forEachChild(path, child -> survey(child, keepAll));
        } else {
            Files.delete(path);
        }
    }

    private static Object keyOf(Path file, BasicFileAttributes facts) {
        return Objects.requireNonNullElse(facts.fileKey(), file);
    }

    private static BasicFileAttributes facts(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    }
}

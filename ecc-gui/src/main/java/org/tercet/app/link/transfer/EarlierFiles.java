package org.tercet.app.link.transfer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;

/** What earlier attempts left in a draft. Nothing in it is trusted: the sender compares each file's hash first. */
final class EarlierFiles {
    private final Path root;
    private final Runnable check;
    private long bytes;
    private int count;

    /** Counts the files, and removes all else that is not a folder, so that no path leads through a link. */
    EarlierFiles(Path root, Runnable check) throws IOException {
        this.root = root;
        this.check = check;
        if (Files.exists(root, NOFOLLOW_LINKS)) {
            survey(root);
            if (count == 0) {
                Draft.delete(root);
            }
        }
    }

    long bytes() {
        return bytes;
    }

    int count() {
        return count;
    }

    /**
     * What there is of the file with that path within the offer.
     *
     * @param promised the files of this query so far: two names can lead to one file, which only the first can take
     */
    Prefix hash(String offered, Set<Object> promised) throws IOException {
        Path file = find(offered).orElse(null);
        if (file == null || !promised.add(Objects.requireNonNullElse(facts(file).fileKey(), file))) {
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

    private void survey(Path path) throws IOException {
        check.run();
        BasicFileAttributes facts = facts(path);
        if (facts.isRegularFile()) {
            bytes += facts.size();
            count++;
        } else if (facts.isDirectory() && !facts.isOther()) {
            Draft.forEachChild(path, this::survey);
        } else {
            Files.delete(path);
        }
    }

    private static BasicFileAttributes facts(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    }
}

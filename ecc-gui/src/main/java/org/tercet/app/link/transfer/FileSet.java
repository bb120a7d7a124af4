package org.tercet.app.link.transfer;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.wire.Utf8;

/** The files and folders of one offer, and what to leave out of them. Only {@link #scan} looks at the disk. */
public final class FileSet {
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}+");

    private final List<Path> paths;
    private final List<Spool> spools;
    private final List<PathMatcher> excluded;
    private final boolean skipping;
    private final Set<Path> homes;
    private final AtomicReference<@Nullable Scan> scanned = new AtomicReference<>();

    /** A file that has no path. */
    record Spool(String name, Content content) {}

    /** Bytes that can be read from their start, again and again. The stream is not closed. */
    interface Content {
        InputStream open() throws IOException;
    }

    /**
     * What a first walk found.
     *
     * @param notes sentences on what is left out
     * @param firstLink the path of a link that is to be sent, if there is one
     */
    record Scan(Offer offer, List<String> notes, @Nullable String firstLink) {}

    private FileSet(
            List<Path> paths, List<Spool> spools, List<PathMatcher> excluded, boolean skipping, Set<Path> homes) {
        this.paths = List.copyOf(paths);
        this.spools = spools;
        this.excluded = excluded;
        this.skipping = skipping;
        this.homes = homes;
    }

    /** A link among the paths themselves is followed. */
    public static FileSet of(List<Path> paths) {
        return new FileSet(paths, List.of(), List.of(), false, Set.of());
    }

    /** Adds a file that has no path and no date. The caller closes the channel, and must not write to it. */
    public FileSet plus(String name, FileChannel content) {
        return plus(name, () -> Channels.newInputStream(content.position(0)));
    }

    /** Adds a file that exists only in memory. The caller must not change the array. */
    public FileSet plus(String name, byte[] content) {
        return plus(name, () -> new ByteArrayInputStream(content));
    }

    private FileSet plus(String name, Content content) {
        if (Utf8.encode(name).length > Header.MAX_NAME_BYTES) {
            throw new InvalidInputException("The file's name is longer than 1,024 bytes. Give a shorter one.");
        }
        List<Spool> all = Stream.concat(spools.stream(), Stream.of(new Spool(name, content)))
                .toList();
        return new FileSet(paths, all, excluded, skipping, homes);
    }

    /**
     * Leaves out whatever has a name, or a path's last parts, that one of the globs matches.
     *
     * @throws InvalidInputException if a glob is malformed
     */
    public FileSet excluding(List<String> globs) {
        List<PathMatcher> all = new ArrayList<>(excluded);
        for (String glob : globs) {
            String plain = glob.replaceAll("^(\\./)+|/+$", "");
            if (plain.isEmpty() || plain.startsWith("/")) {
                throw new InvalidInputException("The pattern \"" + glob + "\" would match nothing. Give a name, or a"
                        + " path within what is sent, such as src/generated.");
            }
            try {
                all.add(FileSystems.getDefault().getPathMatcher("glob:" + asPathsRead(plain)));
            } catch (PatternSyntaxException e) {
                throw new InvalidInputException(
                        "The pattern " + glob + " is malformed: " + e.getDescription() + ".", e);
            }
        }
        return new FileSet(paths, spools, all, skipping, homes);
    }

    /** Whether to leave out what cannot be sent, and name it, in place of refusing the whole. */
    public FileSet skipping(boolean skip) {
        return new FileSet(paths, spools, excluded, skip, homes);
    }

    /** Never sends this home folder of Tercet's, nor anything in it. */
    public FileSet protecting(Path home) {
        if (homes.contains(home)) {
            return this;
        }
        Set<Path> all = Stream.concat(homes.stream(), Stream.of(home)).collect(Collectors.toSet());
        return new FileSet(paths, spools, excluded, skipping, all);
    }

    public List<Path> paths() {
        return paths;
    }

    /**
     * Looks at every file. The result is remembered, so a later attempt needs a new set.
     *
     * @throws UnsendableException if something cannot be sent, and is not to be skipped
     */
    public Offer scan() throws IOException {
        return scan(() -> {}).offer();
    }

    /** {@code check} runs for each file, and may throw to stop. */
    Scan scan(Runnable check) throws IOException {
        Scan scan = scanned.get();
        if (scan == null) {
            scan = new Walk(this, true, check).scan();
            scanned.set(scan);
        }
        return scan;
    }

    /** What can be said without the disk. */
    Offer outline() {
        List<Offer.Item> listed = Stream.concat(
                        paths.stream().map(FileSet::nameOf), spools.stream().map(Spool::name))
                .limit(Offer.MAX_LISTED)
                .map(name -> new Offer.Item(name, false))
                .toList();
        return new Offer(Offer.NONE, Offer.NONE, 0, paths.size() + spools.size(), 0, listed);
    }

    /** The name under which a path is offered; {@code .} has that of its folder. */
    static String nameOf(Path path) {
        String name = FileNames.name(path);
        return List.of("", ".", "..").contains(name)
                ? FileNames.name(path.toAbsolutePath().normalize())
                : name;
    }

    /** {@code depth} is how many of the path's last parts lie within the offer. */
    boolean excludes(Path path, int depth) {
        if (excluded.isEmpty()) {
            return false;
        }
        Path whole = path.toAbsolutePath().normalize();
        int parts = whole.getNameCount();
        for (int start = Math.max(0, parts - depth); start < parts; start++) {
            Path tail = whole.subpath(start, parts);
            if (excluded.stream().anyMatch(glob -> glob.matches(tail))) {
                return true;
            }
        }
        return false;
    }

    /** In an ASCII locale the JDK matches against garbled names, so the pattern must be garbled alike. */
    private static String asPathsRead(String glob) {
        return NOT_ASCII
                .matcher(glob)
                .replaceAll(run -> FileNames.resolve(Path.of(""), run.group()).toString());
    }

    List<Spool> spools() {
        return spools;
    }

    boolean isSkipping() {
        return skipping;
    }

    Set<Path> homes() {
        return homes;
    }
}

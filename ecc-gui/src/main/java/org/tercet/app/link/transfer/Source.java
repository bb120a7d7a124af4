package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.StableInput;

/**
 * A file, a folder, the end of one, or a link, on the sender's side.
 *
 * @param offered its path within the offer, with slashes
 * @param stamp changes when a file's content does, as far as the file system tells
 * @param path null for a spool, and for the end of a folder
 */
record Source(
        String offered,
        Header header,
        String stamp,
        @Nullable Path path,
        FileSet.@Nullable Content spool) {
    static final Source END = new Source("", Header.END, "", null, null);

    private static final String BASIC = "size,lastModifiedTime,isDirectory,isSymbolicLink,isOther";
    private static final int OWNER_MAY_RUN = 0b001_000_000;

    /** Asks the file system. A {@link FileSystemException} gives the reason why it cannot be sent. */
    static Source of(Path path, String offered) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        return of(path, offered, Files.readAttributes(path, unix ? "unix:ctime,mode," + BASIC : BASIC, links(offered)));
    }

    static Source of(Path path, String offered, Map<String, Object> facts) throws IOException {
        String name = offered.substring(offered.lastIndexOf('/') + 1);
        boolean isFolder = Boolean.TRUE.equals(facts.get("isDirectory"));
        // A junction is both a folder and "other", and always leads to an absolute path.
        if (Boolean.TRUE.equals(facts.get("isOther"))) {
            throw unsendable(path, isFolder ? "a junction" : "not a regular file, but a device, a pipe or a socket");
        }
        if (Boolean.TRUE.equals(facts.get("isSymbolicLink"))) {
            var link = new Header(Header.Kind.LINK, name, Header.NO_DATE, 0, Links.read(path));
            return new Source(offered, link, link.target(), path, null);
        }
        Instant modified = instant(facts, "lastModifiedTime");
        // A date of zero is how a file says that it has none.
        long date = modified.equals(Instant.EPOCH)
                ? Header.NO_DATE
                : FileTime.from(modified).toMillis();
        if (isFolder) {
            return new Source(offered, new Header(Header.Kind.FOLDER, name, date, 0, ""), "", path, null);
        }
        boolean runs = facts.get("mode") instanceof Integer mode && (mode & OWNER_MAY_RUN) != 0;
        long size = (Long) requireNonNull(facts.get("size"));
        // No program can put Unix's ctime back.
        Instant changed = instant(facts, facts.containsKey("ctime") ? "ctime" : "lastModifiedTime");
        var file = new Header(runs ? Header.Kind.EXECUTABLE : Header.Kind.FILE, name, date, size, "");
        return new Source(
                offered,
                file,
                size + " " + date + " " + changed.getEpochSecond() + " " + changed.getNano(),
                path,
                null);
    }

    static Source of(FileSet.Spool spool, Runnable check) throws IOException {
        FileSet.Content content = spool.content();
        Prefix whole = Prefix.of(content.open(), Long.MAX_VALUE, check);
        var header = new Header(Header.Kind.FILE, spool.name(), Header.NO_DATE, whole.length(), "");
        return new Source(spool.name(), header, whole.hash(), null, content);
    }

    static FileSystemException unsendable(Path path, String reason) {
        return new FileSystemException(FileNames.display(path), null, reason);
    }

    /** The file as it is now. */
    Source refreshed() throws IOException {
        return path == null ? this : of(path, offered);
    }

    /** A file's bytes. The stream throws in place of its end if they were not all of one version. */
    InputStream open(BooleanSupplier cancelled) throws IOException {
        if (path != null) {
            return StableInput.open(path, cancelled, links(offered));
        }
        return new FilterInputStream(requireNonNull(spool).open()) {
            @Override
            public void close() {
                // The spool belongs to the caller.
            }
        };
    }

    /** A link that the user names is followed; one inside a folder is not. */
    private static LinkOption[] links(String offered) {
        return offered.contains("/") ? new LinkOption[] {LinkOption.NOFOLLOW_LINKS} : new LinkOption[0];
    }

    private static Instant instant(Map<String, Object> facts, String name) {
        return ((FileTime) requireNonNull(facts.get(name))).toInstant();
    }
}

package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the file system says of a file: enough to notice that it was changed.
 *
 * @param kind null for a link, a device, a pipe or a socket
 * @param changed Unix's ctime, which no program can put back; null on other systems
 */
record Stamp(
        Entry.@Nullable Kind kind,
        long size,
        FileTime modified,
        @Nullable Object changed,
        @Nullable Object identity) {
    private static final String BASIC = "size,lastModifiedTime,fileKey,isDirectory,isRegularFile";
    private static final int OWNER_MAY_RUN = 0b001_000_000;

    static Stamp of(Path path, LinkOption... options) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> facts = Files.readAttributes(path, unix ? "unix:ctime,mode," + BASIC : BASIC, options);
        Entry.Kind kind = null;
        long size = 0;
        if (Boolean.TRUE.equals(facts.get("isDirectory"))) {
            kind = Entry.Kind.FOLDER;
        } else if (Boolean.TRUE.equals(facts.get("isRegularFile"))) {
            boolean runs = facts.get("mode") instanceof Integer mode && (mode & OWNER_MAY_RUN) != 0;
            kind = runs ? Entry.Kind.EXECUTABLE : Entry.Kind.FILE;
            size = (Long) requireNonNull(facts.get("size"));
        }
        FileTime modified = (FileTime) requireNonNull(facts.get("lastModifiedTime"));
        return new Stamp(kind, size, modified, facts.get("ctime"), facts.get("fileKey"));
    }

    /** A date of zero is how a file says that it has none. */
    Entry entry(String name) {
        long millis = modified.toMillis();
        return new Entry(requireNonNull(kind), millis == 0 ? Entry.NO_DATE : millis, size, name);
    }
}

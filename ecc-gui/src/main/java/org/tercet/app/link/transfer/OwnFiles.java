package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.tercet.app.io.FileAccess;

/** Making, dating, flushing and removing files that only their owner can read. No link is followed. */
public final class OwnFiles {
    private static final Set<PosixFilePermission> RUNNABLE = PosixFilePermissions.fromString("rwx------");

    private OwnFiles() {}

    /** Makes the folder and those above it, unless it is there. */
    public static void createFolders(Path folder) throws IOException {
        FileAccess.createPrivateFolders(folder);
    }

    static void createFolder(Path folder) throws IOException {
        FileAccess.createPrivateFolder(folder);
    }

    /** Opens a file to read and write, as {@code CREATE} or {@code CREATE_NEW} says. */
    static FileChannel open(Path file, StandardOpenOption create) throws IOException {
        Set<OpenOption> options =
                Set.of(create, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        return FileAccess.openPrivate(file, options);
    }

    static void write(FileChannel file, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    /** Gives a file or folder the date and the executable bit of its entry. */
    static void describe(Path path, Entry entry) {
        try {
            if (entry.modified() != Entry.NO_DATE) {
                Files.setLastModifiedTime(path, FileTime.fromMillis(entry.modified()));
            }
            if (entry.kind() == Entry.Kind.EXECUTABLE && isPosix(path)) {
                Files.setPosixFilePermissions(path, RUNNABLE);
            }
        } catch (IOException ignored) {
            // Memory cards and network shares keep neither. The content is what was promised.
        }
    }

    static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.toAbsolutePath())) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder. The files are whole either way.
        }
    }

    /** Removes a file, or a folder with all that is in it. */
    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                for (Path child : children) {
                    delete(child);
                }
            } catch (DirectoryIteratorException e) {
                throw requireNonNull(e.getCause());
            }
        }
        Files.deleteIfExists(path);
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}

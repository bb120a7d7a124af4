package org.tercet.app.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;

/** Lists and removes folders, and changes their names so that neither a race nor a crash does harm. */
public final class Folders {
    private Folders() {}

    /** Sees one child of a folder. */
    public interface ChildVisitor {
        void visit(Path child) throws IOException;
    }

    public static void forEachChild(Path folder, ChildVisitor visitor) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                visitor.visit(child);
            }
        } catch (DirectoryIteratorException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Removes a file, or a folder with all that is in it. No link is followed. */
    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            forEachChild(path, Folders::delete);
        }
        Files.deleteIfExists(path);
    }

    /**
     * Renames a file or folder without replacing anything.
     *
     * @throws FileAlreadyExistsException if the name is taken
     */
    public static void moveToFreeName(Path from, Path to) throws IOException {
        // A hard link fails if the name is taken, whereas a move checks first and so can lose a race.
        try {
            Files.createLink(to, from);
        } catch (FileAlreadyExistsException e) {
            throw e;
        } catch (FileSystemException | UnsupportedOperationException folderOrNoHardLinks) {
            Files.move(from, to);
            return;
        }
        Files.delete(from);
    }

    /** Makes a folder's names durable, where the system can. Throws if the disk reports a failure. */
    public static void flush(Path folder) throws IOException {
        FileChannel channel;
        try {
            channel = FileChannel.open(folder.toAbsolutePath());
        } catch (IOException e) {
            // Windows opens no folder, and Unix none that may only be written.
            if (Windows.isHere() || e instanceof AccessDeniedException) {
                return;
            }
            throw e;
        }
        try (channel) {
            channel.force(true);
        } catch (IOException e) {
            if (!meansUnsupported(e)) {
                throw e;
            }
        }
    }

    /** Some shares cannot flush a folder. Java gives no error number, so compare with a device that cannot either. */
    private static boolean meansUnsupported(IOException failure) {
        try (FileChannel device = FileChannel.open(Path.of("/dev/null"))) {
            device.force(true);
            return false;
        } catch (IOException unsupported) {
            return Objects.equals(unsupported.getMessage(), failure.getMessage());
        }
    }
}

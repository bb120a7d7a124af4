package org.tercet.app.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that gets its name only once it is whole. Bytes go to a hidden draft in the same folder; {@link #commit()}
 * flushes it to the disk and renames it, and closing without a commit removes it.
 */
public final class AtomicOutput extends OutputStream {
    private static final Set<Path> OPEN_DRAFTS = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> OPEN_DRAFTS.forEach(AtomicOutput::discard), "discard-drafts"));
    }

    private final Path target;
    private final Path draft;
    private final boolean overwrite;
    private final FileChannel channel;

    private AtomicOutput(Path path, boolean overwrite, boolean ownerOnly) throws IOException {
        requireWritable(path, overwrite);
        this.overwrite = overwrite;
        this.target = Files.isSymbolicLink(path) && Files.exists(path) ? path.toRealPath() : path;
        this.draft = target.resolveSibling(
                ".ecc-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        OPEN_DRAFTS.add(draft);
        try {
            this.channel = open(draft, target, ownerOnly);
        } catch (IOException e) {
            discard(draft);
            OPEN_DRAFTS.remove(draft);
            throw Failures.cannotWrite(path, e);
        }
    }

    /**
     * Starts a file with the usual permissions, or with no more than those of the file it replaces.
     *
     * @throws FileAlreadyExistsException if the name is taken and {@code overwrite} is false
     */
    public static AtomicOutput create(Path path, boolean overwrite) throws IOException {
        return new AtomicOutput(path, overwrite, false);
    }

    /** Starts a file that only its owner can read, from the first byte on. */
    public static AtomicOutput createPrivate(Path path, boolean overwrite) throws IOException {
        return new AtomicOutput(path, overwrite, true);
    }

    /** Writes a whole file that only its owner can read. */
    public static void writePrivate(Path path, byte[] content, boolean overwrite) throws IOException {
        try (AtomicOutput output = createPrivate(path, overwrite)) {
            output.write(content);
            output.commit();
        }
    }

    /** Refuses a name that cannot be used, so that a caller can fail before it asks for a passphrase. */
    public static void requireWritable(Path path, boolean overwrite) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileSystemException(FileNames.display(path), null, "this is a folder; name a file");
        }
        if (!overwrite && Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(FileNames.display(path));
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
        try {
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
        } catch (IOException e) {
            throw Failures.cannotWrite(target, e);
        }
    }

    /**
     * Makes the file durable and gives it its name.
     *
     * @throws FileAlreadyExistsException if overwriting was not asked for and the name has been taken meanwhile
     */
    public void commit() throws IOException {
        try {
            channel.force(true);
            channel.close();
            if (overwrite) {
                Replacement.replace(draft, target);
            } else {
                claim(target);
            }
        } catch (FileAlreadyExistsException taken) {
            throw new FileAlreadyExistsException(FileNames.display(target));
        } catch (IOException e) {
            throw Failures.cannotWrite(target, e);
        }
        close();
        flushFolder();
    }

    /** Removes whatever was not committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(draft);
            OPEN_DRAFTS.remove(draft);
        }
    }

    /** A hard link fails if the name is taken, whereas a move checks first and so can lose a race. */
    private void claim(Path name) throws IOException {
        try {
            Files.createLink(name, draft);
        } catch (FileAlreadyExistsException e) {
            throw e;
        } catch (FileSystemException | UnsupportedOperationException noHardLinks) {
            Files.move(draft, name);
        }
    }

    private void flushFolder() {
        try (FileChannel folder = FileChannel.open(target.toAbsolutePath().resolveSibling("."))) {
            folder.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder. The file is whole either way.
        }
    }

    private static FileChannel open(Path draft, Path target, boolean ownerOnly) throws IOException {
        Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        if (ownerOnly) {
            return FileAccess.openPrivate(draft, options);
        }
        return Files.exists(target) ? FileAccess.openLike(target, draft, options) : FileChannel.open(draft, options);
    }

    private static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException ignored) {
            // A draft never stands under a name that anything reads.
        }
    }
}

package org.tercet.app.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * A file that gets its name only once it is whole. Bytes go to a hidden draft in the same folder; {@link #commit()}
 * flushes it to the disk and renames it, and closing without a commit removes it.
 */
public final class AtomicOutput extends OutputStream {
    private final Path target;
    private final boolean overwrite;
    private final PartFile draft;

    private AtomicOutput(Path path, boolean overwrite, boolean ownerOnly) throws IOException {
        requireWritable(path, overwrite);
        this.overwrite = overwrite;
        this.target = Files.isSymbolicLink(path) && Files.exists(path) ? path.toRealPath() : path;
        try {
            this.draft = PartFile.beside(target, ownerOnly);
        } catch (IOException e) {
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
                draft.channel().write(rest);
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
            draft.channel().force(true);
            if (overwrite) {
                Replacement.replace(draft.path(), target);
            } else {
                Folders.moveToFreeName(draft.path(), target);
            }
            close();
            Folders.flush(target.toAbsolutePath().resolveSibling("."));
        } catch (FileAlreadyExistsException taken) {
            throw new FileAlreadyExistsException(FileNames.display(target));
        } catch (IOException e) {
            throw Failures.cannotWrite(target, e);
        }
    }

    /** Removes whatever was not committed. */
    @Override
    public void close() throws IOException {
        draft.close();
    }
}

package org.tercet.app.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;

/**
 * Reads one version of a regular file. In place of its end, the stream throws {@link FileChangedException} if the file
 * was changed meanwhile, so nothing that was read counts until a read has returned -1.
 *
 * <p>A write through a memory map need not change the date, and a program can put the date back. So at its end the
 * file is read again: if both readings agree, it held just those bytes in between.
 */
public final class StableInput extends InputStream {
    private static final int BUFFER_BYTES = 1 << 18;

    private final FileChannel channel;
    private final Path file;
    private final String name;
    private final BooleanSupplier cancelled;
    private final BasicFileAttributes before;
    private final long start;
    private final CRC32C checksum = new CRC32C();
    private long length;
    private boolean ended;

    /**
     * Reads a channel from its position on, and closes it when closed.
     *
     * @param file a path that leads to the channel's file
     * @param name what a message calls it
     */
    public StableInput(FileChannel channel, Path file, String name, BooleanSupplier cancelled) throws IOException {
        this.channel = channel;
        this.file = file;
        this.name = name;
        this.cancelled = cancelled;
        this.before = Files.readAttributes(file, BasicFileAttributes.class);
        this.start = channel.position();
    }

    /** Once {@code cancelled} is true, the second reading ends with a {@link CancellationException}. */
    public static StableInput open(Path file, BooleanSupplier cancelled, OpenOption... options) throws IOException {
        FileChannel channel = FileChannel.open(file, options);
        try {
            return new StableInput(channel, file, FileNames.display(file), cancelled);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int wanted) throws IOException {
        if (ended) {
            return -1;
        }
        int count = channel.read(ByteBuffer.wrap(bytes, offset, wanted));
        if (count < 0) {
            boolean same = length == Math.max(0, before.size() - start) ? readsTheSame() : isGenerated();
            if (!same || !looksUnchanged()) {
                throw new FileChangedException(name);
            }
            ended = true;
            return -1;
        }
        checksum.update(bytes, offset, count);
        length += count;
        // A file that grows as fast as it is read would have no end.
        if (start + length > before.size() && !looksUnchanged()) {
            throw new FileChangedException(name);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private boolean looksUnchanged() throws IOException {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.size() == before.size() && now.lastModifiedTime().equals(before.lastModifiedTime());
        } catch (NoSuchFileException removed) {
            return false;
        }
    }

    /** The files of /proc and /sys have no true size, and are made anew for each reading. */
    private boolean isGenerated() throws IOException {
        return looksUnchanged() && Files.getFileStore(file).getTotalSpace() == 0;
    }

    private boolean readsTheSame() throws IOException {
        CRC32C again = new CRC32C();
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(length, BUFFER_BYTES));
        for (long done = 0; done < length; done += buffer.limit()) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            if (channel.read(buffer.clear(), start + done) < 0) {
                return false;
            }
            again.update(buffer.flip());
        }
        return again.getValue() == checksum.getValue();
    }
}

package org.tercet.app.conversation.store;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.tercet.app.io.Failures;

/** A file of lines that grows at its end and is read backwards. Its first line is a header. */
final class LineFile {
    private static final int BLOCK_BYTES = 1 << 16;

    private LineFile() {}

    /** Sees one line after another, and returns whether to go on. */
    interface Visitor {
        /** The line has no line feed. {@code start} and {@code end} are offsets, and the end is past the line feed. */
        boolean visit(byte[] line, long start, long end);
    }

    /** Gives the lines before an offset, the last first. The first may lack its line feed. The header is left out. */
    static void readBack(Path file, long before, Visitor visitor) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long offset = Math.min(before, channel.size());
            byte[] bytes = new byte[0];
            int limit = 0;
            while (true) {
                int start = Math.max(0, limit - 1);
                while (start > 0 && bytes[start - 1] != '\n') {
                    start--;
                }
                if (start > 0) {
                    byte[] line = Arrays.copyOfRange(bytes, start, bytes[limit - 1] == '\n' ? limit - 1 : limit);
                    if (!visitor.visit(line, offset + start, offset + limit)) {
                        return;
                    }
                    limit = start;
                } else if (offset == 0) {
                    return;
                } else {
                    int more = (int) Math.min(offset, Math.max(BLOCK_BYTES, limit));
                    offset -= more;
                    ByteBuffer grown = ByteBuffer.allocate(more + limit).limit(more);
                    while (grown.hasRemaining()) {
                        if (channel.read(grown, offset + grown.position()) < 0) {
                            throw new EOFException("it has become shorter");
                        }
                    }
                    bytes = grown.limit(more + limit).put(bytes, 0, limit).array();
                    limit += more;
                }
            }
        } catch (IOException e) {
            throw Failures.cannotRead(file, e);
        }
    }

    /** Writes lines from an offset on, in place of whatever a failed write left there. Returns the new length. */
    static long write(Path file, long offset, List<byte[]> lines) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate(offset).position(offset);
            for (byte[] line : lines) {
                ByteBuffer rest = ByteBuffer.allocate(line.length + 1)
                        .put(line)
                        .put((byte) '\n')
                        .flip();
                while (rest.hasRemaining()) {
                    channel.write(rest);
                }
            }
            channel.force(false);
            return channel.position();
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
    }
}

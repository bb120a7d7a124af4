package org.tercet.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Reads a format that is ASCII, such as PEM, without knowing what encoding it was saved in. The zeros that UTF-16 and
 * UTF-32 put between its characters are dropped, and bytes that do not decode become spaces.
 */
final class AsciiFormatReader extends Reader {
    /** Further zeros are passed on, so that an endless run of them counts towards the caller's limit. */
    private static final int MOST_PADDING = 3;

    private final PushbackInputStream bytes;
    private @Nullable Reader characters;
    private long zerosInARow;

    AsciiFormatReader(InputStream in) {
        bytes = new PushbackInputStream(in, Text.LONGEST_MARK);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (characters == null) {
            byte[] start = bytes.readNBytes(Text.LONGEST_MARK);
            bytes.unread(start);
            characters = new InputStreamReader(bytes, Text.markedCharset(start));
        }
        int end = offset;
        while (end == offset && length > 0) {
            int count = characters.read(target, offset, length);
            if (count < 0) {
                return count;
            }
            for (int i = offset; i < offset + count; i++) {
                char c = target[i];
                zerosInARow = c == 0 ? zerosInARow + 1 : 0;
                if (c != 0 || zerosInARow > MOST_PADDING) {
                    target[end++] = c == 0xFFFD ? ' ' : c;
                }
            }
        }
        return end - offset;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}

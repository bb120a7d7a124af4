package org.tercet.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark. What is not valid UTF-8 is Windows-1252.
 *
 * <p>No library reads all that the first release did. Commons IO and juniversalchardet need the mark on UTF-16 and
 * UTF-32, and ICU misreads a short text, such as a passphrase.
 */
final class DecodingReader extends Reader {
    private static final int BUFFER_SIZE = 8192;
    private static final int BYTES_TO_DETECT = 32;

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean ended;

    DecodingReader(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended && !bytes.hasRemaining()) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void decodeMore() throws IOException {
        do {
            readMore();
        } while (decoder == null && !ended && bytes.remaining() < BYTES_TO_DETECT);
        boolean atStart = decoder == null;
        if (decoder == null) {
            decoder = decoderFor(bytes);
        }
        // No encoding gives more characters than bytes, so there is always room.
        chars.clear();
        CoderResult result = decoder.decode(bytes, chars, ended);
        while (result.isError()) {
            chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
            result = decoder.decode(bytes, chars, ended);
        }
        chars.flip();
        if (atStart && chars.hasRemaining() && chars.get(0) == 0xFEFF) {
            chars.position(1);
        }
    }

    private void readMore() throws IOException {
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }

    private static CharsetDecoder decoderFor(ByteBuffer start) {
        int head = start.remaining() < Integer.BYTES ? -1 : start.getInt(0);
        int firstUnit = start.remaining() < Character.BYTES ? -1 : start.getChar(0);
        Charset wide;
        if (head == 0xFFFE0000 || (head & 0x00FFFFFF) == 0) {
            wide = Charset.forName("UTF-32LE");
        } else if (firstUnit == 0) {
            wide = Charset.forName("UTF-32BE");
        } else if (firstUnit == 0xFFFE || (firstUnit != 0xFEFF && isMostlyZero(start, 1))) {
            wide = StandardCharsets.UTF_16LE;
        } else if (firstUnit == 0xFEFF || isMostlyZero(start, 0)) {
            wide = StandardCharsets.UTF_16BE;
        } else {
            return StandardCharsets.UTF_8.newDecoder();
        }
        return wide.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    }

    /** Without a byte order mark, UTF-16 shows in the high bytes of its ASCII characters. */
    private static boolean isMostlyZero(ByteBuffer start, int parity) {
        int balance = 0;
        for (int i = parity; i < Math.min(start.remaining(), BYTES_TO_DETECT); i += 2) {
            balance += start.get(i) == 0 ? 1 : -1;
        }
        return balance > 0;
    }
}

package org.tercet.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import org.tercet.app.io.TerminalText;

/** Shows bytes as text without control characters, since anybody could have written what was decrypted. */
final class TerminalOutput extends OutputStream {
    private final PrintWriter screen;
    private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();

    /** The start of a character that the last write cut in two. */
    private ByteBuffer rest = ByteBuffer.allocate(0);

    private boolean midLine;

    TerminalOutput(PrintWriter screen) {
        this.screen = screen;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        rest = ByteBuffer.allocate(rest.remaining() + length)
                .put(rest)
                .put(bytes, offset, length)
                .flip();
        CharBuffer decoded = CharBuffer.allocate(rest.remaining());
        if (decoder.decode(rest, decoded, false).isError()) {
            throw new IOException("The content is not UTF-8 text, so it is not shown here. Save it with -o FILE.");
        }
        String text = TerminalText.clean(decoded.flip().toString());
        midLine = text.isEmpty() ? midLine : !text.endsWith("\n");
        screen.print(text);
        screen.flush();
    }

    /** The output is flushed only at its end, and the shell's prompt should then start on a line of its own. */
    @Override
    public void flush() {
        if (midLine) {
            screen.println();
            midLine = false;
        }
    }
}

package org.tercet.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import org.tercet.app.io.TerminalText;
import org.tercet.text.Utf8Decoder;

/** Shows bytes as text without control characters, since anybody could have written what was decrypted. */
final class TerminalOutput extends OutputStream {
    private final PrintWriter screen;
    private final Utf8Decoder decoder = new Utf8Decoder(CodingErrorAction.REPORT);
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
        String text;
        try {
            text = TerminalText.clean(decoder.decode(bytes, offset, length));
        } catch (CharacterCodingException e) {
            throw notText();
        }
        midLine = text.isEmpty() ? midLine : !text.endsWith("\n");
        screen.print(text);
        screen.flush();
    }

    /** The output is flushed only at its end, and the shell's prompt should then start on a line of its own. */
    @Override
    public void flush() throws IOException {
        if (midLine) {
            screen.println();
            midLine = false;
        }
        if (decoder.isMidCharacter()) {
            throw notText();
        }
    }

    private static IOException notText() {
        return new IOException("The content is not UTF-8 text, so it is not shown here. Save it with -o FILE.");
    }
}

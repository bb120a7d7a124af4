package org.tercet.app.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.tercet.text.Utf8Decoder;

/** Streams of UTF-8 over a console that deals in characters. */
final class ConsoleStreams {
    private static final String CTRL_Z = "\u001a";

    private ConsoleStreams() {}

    interface Screen {
        void show(String text) throws IOException;
    }

    interface Keyboard {
        /** Without its line break. */
        String readLine() throws IOException;
    }

    static OutputStream output(Screen screen) {
        return new OutputStream() {
            private final Utf8Decoder decoder = new Utf8Decoder(CodingErrorAction.REPLACE);

            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
                screen.show(decoder.decode(bytes, offset, length));
            }
        };
    }

    /** Each line ends in a line feed, and a line that starts with Ctrl-Z ends the stream. */
    static InputStream input(Keyboard keyboard) {
        return new InputStream() {
            private ByteBuffer line = ByteBuffer.allocate(0);
            private boolean ended;

            @Override
            public int read() throws IOException {
                return hasMore() ? Byte.toUnsignedInt(line.get()) : -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (length > 0 && !hasMore()) {
                    return -1;
                }
                int count = Math.min(length, line.remaining());
                line.get(bytes, offset, count);
                return count;
            }

            private boolean hasMore() throws IOException {
                if (!ended && !line.hasRemaining()) {
                    String typed = keyboard.readLine();
                    ended = typed.startsWith(CTRL_Z);
                    line = StandardCharsets.UTF_8.encode(ended ? "" : typed + "\n");
                }
                return !ended;
            }
        };
    }
}

package org.tercet.app.link.wire;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.tercet.InvalidInputException;

/**
 * Records with a two-byte length over TCP. Reads obey a deadline that only real progress renews, so that neither
 * a trickle of bytes nor a damaged length can keep the reader waiting.
 */
final class RecordSocket {
    /** More than the keep-alives of one deadline, which would otherwise feed a damaged length for hours. */
    private static final int PROGRESS_BYTES = 1024;

    private final Socket socket;
    private final DataInputStream in;
    private final OutputStream out;
    private long deadlineNanos;
    private Duration renewal = Duration.ZERO;
    private int bytesSinceRenewal;

    RecordSocket(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(new DeadlineStream()));
        out = socket.getOutputStream();
    }

    /** The message as it stands on the wire. */
    static byte[] record(byte[] message) {
        return ByteBuffer.allocate(Short.BYTES + message.length)
                .putShort((short) message.length)
                .put(message)
                .array();
    }

    /** Reads from now on fail with {@link SocketTimeoutException} once this time has passed. */
    void allow(Duration time) {
        deadlineNanos = System.nanoTime() + time.toNanos();
        renewal = Duration.ZERO;
    }

    /** As {@link #allow}, but each KiB that arrives starts the time again. */
    void allowWhileMoving(Duration time) {
        allow(time);
        renewal = time;
        bytesSinceRenewal = 0;
    }

    Hello readHello() throws IOException {
        return Hello.read(in);
    }

    byte[] readMessage(int maxBytes) throws IOException {
        int length = in.readUnsignedShort();
        if (length > maxBytes) {
            throw new InvalidInputException("a message of " + length + " bytes is too long");
        }
        byte[] message = new byte[length];
        in.readFully(message);
        return message;
    }

    void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    void endOutput() throws IOException {
        socket.shutdownOutput();
    }

    /** Waits for the peer's end. Closing with bytes unread would reset the connection and lose our last ones. */
    void drain(Duration time) {
        allow(time);
        try {
            in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException expected) {
            // The peer is gone or slow; either way the socket is closed next.
        }
    }

    private final class DeadlineStream extends InputStream {
        @Override
        public int read() throws IOException {
            return timedInput().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = timedInput().read(buffer, offset, length);
            bytesSinceRenewal += Math.max(0, count);
            if (bytesSinceRenewal >= PROGRESS_BYTES && !renewal.isZero()) {
                allowWhileMoving(renewal);
            }
            return count;
        }

        private InputStream timedInput() throws IOException {
            long millis = TimeUnit.NANOSECONDS.toMillis(deadlineNanos - System.nanoTime());
            if (millis <= 0) {
                throw new SocketTimeoutException("the deadline has passed");
            }
            socket.setSoTimeout((int) Math.min(millis, Integer.MAX_VALUE));
            return socket.getInputStream();
        }
    }
}

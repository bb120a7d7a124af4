package org.tercet.app.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Utf8;

/** Hands the frames of an open connection to the link's owner, and answers them. Runs on the reading thread. */
final class Inbox {
    private static final int CLOSE_CHECK_MILLIS = 200;

    private final Connection connection;
    private final Context context;
    private final Channel channel;
    private final Outbox outbox;
    private volatile OptionalLong showingSince = OptionalLong.empty();

    /** The owner's fault, as opposed to the peer's or the network's. */
    static final class OwnerException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private OwnerException(Exception cause) {
            super(cause);
        }

        static void guard(Ledger.Action call) {
            try {
                call.run();
            } catch (IOException | RuntimeException e) {
                throw new OwnerException(e);
            }
        }
    }

    Inbox(Connection connection, Context context, Channel channel, Outbox outbox) {
        this.connection = connection;
        this.context = context;
        this.channel = channel;
        this.outbox = outbox;
    }

    void receive(Frame frame) throws IOException {
        switch (frame.type()) {
            case TEXT_RECEIPT -> outbox.confirm(frame.id());
            default -> {
                // A side that is closing can no longer send receipts, so it takes nothing that would need one.
                if (connection.isOpen()) {
                    receiveContent(frame);
                }
            }
        }
        outbox.checkBacklog();
    }

    /** Whether the owner has been showing one text for too long. Any thread may ask. */
    boolean isStalled() {
        OptionalLong since = showingSince;
        return since.isPresent()
                && System.nanoTime() - since.getAsLong()
                        > context.timing().silence().toNanos();
    }

    private void receiveContent(Frame frame) throws IOException {
        switch (frame.type()) {
            case PART -> receiveLong(frame);
            default -> deliver(frame, frame.body(), List.of(channel.lastRecord()));
        }
    }

    private void receiveLong(Frame first) throws IOException {
        Semaphore room = context.longMessages();
        if (!await(room)) {
            return;
        }
        try {
            List<byte[]> parts = new ArrayList<>();
            List<byte[]> records = new ArrayList<>();
            Frame frame = first;
            while (true) {
                parts.add(frame.body());
                records.add(channel.lastRecord());
                if (frame.type() == Frame.Type.TEXT || frame.type() == Frame.Type.LAB) {
                    break;
                }
                checkPart(frame, parts.size());
                frame = Frame.decode(channel.read(context.timing().silence()));
            }
            byte[] content = LongMessages.join(parts);
            parts.clear();
            deliver(frame, content, records);
        } finally {
            room.release();
        }
    }

    private static void checkPart(Frame frame, int partsSoFar) {
        if (frame.type() != Frame.Type.PART || frame.body().length != Frame.MAX_BODY_BYTES) {
            throw new InvalidInputException("a long message is interrupted");
        }
        if (partsSoFar * Frame.MAX_BODY_BYTES >= Link.MAX_TEXT_BYTES) {
            throw new InvalidInputException("a message is longer than 1 MiB");
        }
    }

    private boolean await(Semaphore room) throws InterruptedIOException {
        try {
            while (connection.isOpen()) {
                if (room.tryAcquire(CLOSE_CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private void deliver(Frame last, byte[] content, List<byte[]> records) throws IOException {
        if (last.type() == Frame.Type.LAB) {
            OwnerException.guard(() -> context.events().lab(connection, content));
            return;
        }
        var text = new IncomingText(last.id(), Utf8.decode(content), records);
        Ledger.Entry entry = Ledger.Entry.of(channel.peer(), last.id(), content);
        showingSince = OptionalLong.of(System.nanoTime());
        try {
            OwnerException.guard(() ->
                    context.ledger().once(entry, () -> context.events().text(connection, text)));
        } finally {
            showingSince = OptionalLong.empty();
        }
        outbox.addControl(Frame.of(Frame.Type.TEXT_RECEIPT, last.id()));
    }
}

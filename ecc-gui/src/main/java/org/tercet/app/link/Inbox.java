package org.tercet.app.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.link.NotStoredException.Reason;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Utf8;

/** The peer's texts and Lab messages: gathered on the reading thread, then stored and confirmed on the event thread. */
final class Inbox {
    private static final int END_CHECK_MILLIS = 200;

    private final Context context;
    private final Outbox outbox;
    private final EventThread events;
    private final Connection connection;
    private final Channel channel;
    private final ReceiptWindow window = new ReceiptWindow();

    /** Other long messages have held all permits for too long. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    Inbox(Connection connection, Channel channel) {
        this.context = connection.context;
        this.outbox = connection.outbox;
        this.events = connection.events;
        this.connection = connection;
        this.channel = channel;
    }

    /** Reads the message that starts with this PART, TEXT or LAB, and queues it for the owner. */
    void receive(Frame first) throws IOException {
        List<byte[]> parts = new ArrayList<>(List.of(first.body()));
        List<byte[]> records = new ArrayList<>(List.of(channel.lastRecord()));
        boolean hasPermit = false;
        try {
            Frame frame = first;
            while (frame.type() != Frame.Type.TEXT && frame.type() != Frame.Type.LAB) {
                checkPart(frame, parts.size());
                if (parts.size() * Frame.MAX_BODY_BYTES == ReceiptWindow.MAX_BYTES) {
                    hasPermit = awaitPermit();
                }
                frame = Frame.decode(channel.read(context.timing().silence()));
                parts.add(frame.body());
                records.add(channel.lastRecord());
            }
            queue(frame, LongMessages.join(parts), records);
        } finally {
            if (hasPermit) {
                events.post(context.longMessages()::release);
            }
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

    /** Nothing is read meanwhile, and the message's id has yet to come, so only hanging up can tell the peer. */
    private boolean awaitPermit() throws IOException {
        long deadline = System.nanoTime() + context.timing().silence().toNanos();
        try {
            while (!connection.hasEnded()) {
                if (context.longMessages().tryAcquire(END_CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new BusyException();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new InterruptedIOException();
    }

    private void queue(Frame last, byte[] content, List<byte[]> records) {
        UUID id = last.id();
        int length = content.length;
        if (!window.tryAdd(length)) {
            throw new InvalidInputException("the peer sends without waiting for receipts");
        }
        IncomingText text = last.type() == Frame.Type.LAB ? null : new IncomingText(id, Utf8.decode(content), records);
        outbox.oweReceipt(id);
        events.post(() -> {
            boolean taken = false;
            try {
                taken = !connection.hasEnded() && (text == null ? takeLab(content) : store(text, content));
            } finally {
                window.remove(length);
                if (taken) {
                    outbox.answer(Frame.of(Frame.Type.RECEIPT, id));
                } else {
                    outbox.dropOwed();
                }
            }
        });
    }

    private boolean takeLab(byte[] message) {
        context.events().lab(connection, message);
        return true;
    }

    /** Tries until it succeeds or the connection ends. Later texts wait, which keeps their order. */
    private boolean store(IncomingText text, byte[] content) throws InterruptedIOException {
        Ledger.Entry entry = Ledger.Entry.of(channel.peer(), text.id(), content);
        for (Duration pause = Duration.ZERO;
                !connection.endsWithin(pause);
                pause = context.timing().keepAlive()) {
            IOException failure;
            try {
                context.ledger().once(entry, () -> context.events().text(connection, text));
                return true;
            } catch (IOException e) {
                failure = e;
            } catch (UncheckedIOException e) {
                failure = new IOException(Failures.describe(e), e);
            }
            outbox.answer(Reason.of(failure).frame(text.id()));
            if (pause.isZero()) {
                context.events().textNotStored(connection, Failures.describe(failure));
            }
        }
        return false;
    }
}

package org.tercet.app.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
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
    private final CountDownLatch ended;
    private final Owner owner;
    private final ReceiptWindow window = new ReceiptWindow();

    /** The calls of {@link LinkEvents}, for one connection. */
    interface Owner {
        void text(IncomingText text) throws IOException;

        void textNotStored(String cause);

        void lab(byte[] message);
    }

    /** Other long messages have held all permits for too long. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    Inbox(Context context, Outbox outbox, EventThread events, CountDownLatch ended, Owner owner) {
        this.context = context;
        this.outbox = outbox;
        this.events = events;
        this.ended = ended;
        this.owner = owner;
    }

    /** Reads the message that starts with this PART, TEXT or LAB, and queues it for the owner. */
    void receive(Channel channel, Frame first) throws IOException {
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
            queue(channel, frame, LongMessages.join(parts), records);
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
            while (ended.getCount() > 0) {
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

    private void queue(Channel channel, Frame last, byte[] content, List<byte[]> records) {
        UUID id = last.id();
        int length = content.length;
        if (!window.tryAdd(length)) {
            throw new InvalidInputException("the peer sends without waiting for receipts");
        }
        Attempt take;
        if (last.type() == Frame.Type.LAB) {
            take = () -> {
                owner.lab(content);
                return true;
            };
        } else {
            var text = new IncomingText(id, Utf8.decode(content), records);
            Ledger.Entry entry = Ledger.Entry.of(channel.peer(), id, content);
            take = () -> store(text, entry);
        }
        outbox.oweReceipt(id);
        events.post(() -> {
            boolean taken = false;
            try {
                taken = ended.getCount() > 0 && take.succeeds();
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

    /** Tries until it succeeds or the connection ends. Later texts wait, which keeps their order. */
    private boolean store(IncomingText text, Ledger.Entry entry) throws InterruptedIOException {
        for (Duration pause = Duration.ZERO;
                !endsWithin(pause);
                pause = context.timing().keepAlive()) {
            IOException failure;
            try {
                context.ledger().once(entry, () -> owner.text(text));
                return true;
            } catch (IOException e) {
                failure = e;
            } catch (UncheckedIOException e) {
                failure = new IOException(Failures.describe(e), e);
            }
            outbox.answer(Reason.of(failure).frame(text.id()));
            if (pause.isZero()) {
                owner.textNotStored(Failures.describe(failure));
            }
        }
        return false;
    }

    private boolean endsWithin(Duration time) throws InterruptedIOException {
        try {
            return ended.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}

package org.tercet.app.link;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Message;

/**
 * What waits to be written to one peer. Control frames go first, then messages in the order given, then file data,
 * so that text flows during a transfer. Adding never blocks.
 */
final class Outbox {
    /** Texts that may await their receipt at once. It bounds the receipts that an honest peer can be owed. */
    static final int TEXT_WINDOW = 256;

    private static final int MAX_OWED_FRAMES = 4 * TEXT_WINDOW;
    private static final Frame KEEP_ALIVE = Frame.of(Frame.Type.KEEP_ALIVE);

    private final Deque<Message> control = new ArrayDeque<>();
    private final Deque<Queued> messages = new ArrayDeque<>();
    private final Deque<Job> fileData = new ArrayDeque<>();
    private final Deque<OutgoingText> unconfirmed = new ArrayDeque<>();
    private long lastReceiptNanos;
    private boolean open;
    private boolean finished;

    /** One turn on the wire, taken on the writing thread. */
    interface Job {
        void writeTo(Channel channel) throws IOException;
    }

    private record Queued(Job job, @Nullable OutgoingText text) {}

    synchronized void addControl(Message frame) {
        if (!finished) {
            control.add(frame);
            notifyAll();
        }
    }

    void addText(OutgoingText text) {
        if (!add(new Queued(text::writeTo, text))) {
            text.settle(Delivery.UNCONFIRMED);
        }
    }

    void addMessage(Job job) {
        add(new Queued(job, null));
    }

    synchronized void addFileData(Job job) {
        if (!finished) {
            fileData.add(job);
            notifyAll();
        }
    }

    /** Queues the frames with nothing between them. */
    synchronized void addControl(Frame first, Frame second) {
        addControl(first);
        addControl(second);
    }

    /** Lets messages out, now that both sides have accepted. */
    synchronized void open() {
        open = true;
        notifyAll();
    }

    /** Makes the peer's reader look at the state of the connection now, and not at the next keep-alive. */
    void wakePeer() {
        addControl(KEEP_ALIVE);
    }

    /** Whether a text awaits its receipt, and none has come for that long. */
    synchronized boolean isReceiptOverdue(Duration limit) {
        return !unconfirmed.isEmpty() && System.nanoTime() - lastReceiptNanos > limit.toNanos();
    }

    /** Nothing more is taken, and only the control frames that are waiting still go out. */
    synchronized void finish(@Nullable Frame last) {
        if (last != null) {
            addControl(last);
        }
        finished = true;
        fileData.clear();
        notifyAll();
    }

    /** Stops a peer that asks for answers and never reads them. */
    synchronized void checkBacklog() {
        if (control.size() > MAX_OWED_FRAMES) {
            throw new InvalidInputException("the peer sends without reading");
        }
    }

    /** Takes a receipt. Receipts come in the order of the texts. */
    void confirm(UUID id) {
        OutgoingText text;
        synchronized (this) {
            text = unconfirmed.peek();
            if (text == null || !text.id().equals(id)) {
                throw new InvalidInputException("a receipt is not for the oldest text");
            }
            unconfirmed.remove();
            lastReceiptNanos = System.nanoTime();
            notifyAll();
        }
        text.settle(Delivery.DELIVERED);
    }

    /** After {@link #finish}, when no more receipts can come. */
    void abandonTexts() {
        List<OutgoingText> texts;
        synchronized (this) {
            texts = new ArrayList<>(unconfirmed);
            for (Queued message : messages) {
                if (message.text() != null) {
                    texts.add(message.text());
                }
            }
            unconfirmed.clear();
            messages.clear();
        }
        texts.forEach(text -> text.settle(Delivery.UNCONFIRMED));
    }

    /** Writes until finished, with a keep-alive whenever there was nothing to write for that long. {@code check} runs after each turn. */
    void pump(Channel channel, Duration keepAlive, Runnable check) throws IOException, InterruptedException {
        for (Job job = take(keepAlive); job != null; job = take(keepAlive)) {
            job.writeTo(channel);
            check.run();
        }
        channel.endOutput();
    }

    private synchronized boolean add(Queued message) {
        if (!finished) {
            messages.add(message);
            notifyAll();
        }
        return !finished;
    }

    private synchronized @Nullable Job take(Duration keepAlive) throws InterruptedException {
        long deadline = System.nanoTime() + keepAlive.toNanos();
        Job job = poll();
        while (job == null && !finished) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return channel -> channel.write(KEEP_ALIVE);
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
            job = poll();
        }
        return job;
    }

    private @Nullable Job poll() {
        Message frame = control.poll();
        if (frame != null) {
            return channel -> channel.write(frame);
        }
        if (!open || finished) {
            return null;
        }
        if (messages.isEmpty() || unconfirmed.size() >= TEXT_WINDOW) {
            return fileData.poll();
        }
        Queued message = messages.remove();
        if (message.text() != null) {
            if (unconfirmed.isEmpty()) {
                lastReceiptNanos = System.nanoTime();
            }
            unconfirmed.add(message.text());
        }
        return message.job();
    }
}

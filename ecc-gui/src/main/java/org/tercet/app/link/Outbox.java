package org.tercet.app.link;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.NotStoredException.Reason;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;

/**
 * What waits to be written to one peer. Control frames go first, then texts and Lab messages in the order given, then
 * file data, so that texts flow during a transfer. Adding never blocks.
 */
final class Outbox {
    private static final int MAX_CONTROL_FRAMES = 4 * ReceiptWindow.MAX_MESSAGES;
    private static final Frame KEEP_ALIVE = Frame.of(Frame.Type.KEEP_ALIVE);

    private final Timing timing;
    private final Deque<byte[]> control = new ArrayDeque<>();
    private final Deque<byte[]> heldUntilOpen = new ArrayDeque<>();
    private final Deque<Queued> messages = new ArrayDeque<>();
    private final Deque<Supplier<byte @Nullable []>> fileData = new ArrayDeque<>();
    private final Deque<Queued> unconfirmed = new ArrayDeque<>();
    private final Deque<UUID> owed = new ArrayDeque<>();
    private final ReceiptWindow window = new ReceiptWindow();
    private Stage stage = Stage.CONTROL_ONLY;
    private @Nullable CloseReason closeReason;

    /** When the peer is to hear about its oldest message. */
    private long answerDue;

    /** Since when we have heard nothing about ours. */
    private long waitingSince;

    private enum Stage {
        CONTROL_ONLY,
        OPEN,
        FINISHING
    }

    /** One turn on the wire, taken on the writing thread. */
    private interface Turn {
        void writeTo(Channel channel) throws IOException;
    }

    private record Queued(
            UUID id, int length, Turn turn, @Nullable OutgoingText text) {}

    Outbox(Timing timing) {
        this.timing = timing;
    }

    synchronized void addControl(Frame frame) {
        if (stage != Stage.FINISHING) {
            control.add(frame.encode());
            notifyAll();
        }
    }

    synchronized void addTransferControl(byte[] frame) {
        if (stage != Stage.FINISHING) {
            (stage == Stage.OPEN ? control : heldUntilOpen).add(frame);
            notifyAll();
        }
    }

    void addText(OutgoingText text) {
        if (!add(new Queued(text.id(), text.length(), text::writeTo, text))) {
            text.settle(Delivery.UNCONFIRMED);
        }
    }

    void addLab(byte[] content) {
        UUID id = UUID.randomUUID();
        Turn turn = channel -> {
            for (byte[] sealed : LongMessages.seal(channel, Frame.of(Frame.Type.LAB, id), content)) {
                channel.writeSealed(sealed);
            }
        };
        add(new Queued(id, content.length, turn, null));
    }

    synchronized void addFileData(Supplier<byte @Nullable []> frame) {
        if (stage != Stage.FINISHING) {
            fileData.add(frame);
            notifyAll();
        }
    }

    /** Lets everything out, now that both sides have accepted. */
    synchronized void open() {
        stage = Stage.OPEN;
        control.addAll(heldUntilOpen);
        heldUntilOpen.clear();
        notifyAll();
    }

    /** A message of the peer's has come. The peer is told if it waits long, and hanging up waits a moment for it. */
    synchronized void oweReceipt(UUID id) {
        if (stage != Stage.FINISHING) {
            if (owed.isEmpty()) {
                answerDue = System.nanoTime() + timing.silence().toNanos();
            }
            owed.add(id);
        }
    }

    /** Sends a RECEIPT or DELAYED for the peer's oldest message. */
    synchronized void answer(Frame frame) {
        if (frame.type() == Frame.Type.RECEIPT) {
            owed.poll();
        }
        if (stage != Stage.FINISHING) {
            answerDue = System.nanoTime() + timing.silence().toNanos();
        }
        control.add(frame.encode());
        notifyAll();
    }

    /** No more of the peer's messages will be stored. */
    synchronized void dropOwed() {
        owed.clear();
        notifyAll();
    }

    /** Nothing more is taken, and only the control frames that are waiting still go out, and then {@code last}. */
    synchronized void finish(@Nullable CloseReason last) {
        stage = Stage.FINISHING;
        closeReason = last;
        answerDue =
                System.nanoTime() + (last == CloseReason.DONE ? timing.linger().toNanos() / 2 : 0);
        fileData.clear();
        notifyAll();
    }

    /** Stops a peer that asks for answers and never reads them. */
    synchronized void checkBacklog() {
        if (control.size() > MAX_CONTROL_FRAMES) {
            throw new InvalidInputException("the peer sends without reading");
        }
    }

    /** A working peer answers far sooner, if only with DELAYED. A millisecond for each byte allows for a slow link. */
    synchronized boolean isAnswerOverdue() {
        Queued oldest = unconfirmed.peek();
        return oldest != null
                && System.nanoTime() - waitingSince
                        > timing.decision().plusMillis(oldest.length()).toNanos();
    }

    /** The text that a RECEIPT or DELAYED is about, which must be the oldest; null for a Lab message. */
    synchronized @Nullable OutgoingText answered(Frame answer) {
        Queued oldest = unconfirmed.peek();
        if (oldest == null || !oldest.id().equals(answer.id())) {
            throw new InvalidInputException("an answer is not for the oldest text");
        }
        waitingSince = System.nanoTime();
        if (answer.type() == Frame.Type.RECEIPT) {
            window.remove(unconfirmed.remove().length());
            notifyAll();
        }
        return oldest.text();
    }

    /** Takes the texts that have no receipt, once none can come. */
    synchronized List<OutgoingText> abandonTexts() {
        List<OutgoingText> texts = Stream.concat(unconfirmed.stream(), messages.stream())
                .map(Queued::text)
                .filter(Objects::nonNull)
                .toList();
        unconfirmed.clear();
        messages.clear();
        return texts;
    }

    /** The writing thread's whole work. */
    void writeAll(Channel channel) throws IOException, InterruptedException {
        for (Turn turn = take(); turn != null; turn = take()) {
            turn.writeTo(channel);
        }
        // take() has seen finish(), after which this no longer changes.
        if (closeReason != null) {
            channel.write(closeReason.frame());
        }
        channel.endOutput();
    }

    private synchronized boolean add(Queued message) {
        notifyAll();
        return stage != Stage.FINISHING && messages.add(message);
    }

    private synchronized @Nullable Turn take() throws InterruptedException {
        long keepAliveDue = System.nanoTime() + timing.keepAlive().toNanos();
        while (true) {
            long now = System.nanoTime();
            if (!owed.isEmpty() && now - answerDue >= 0) {
                if (stage == Stage.FINISHING) {
                    owed.clear();
                } else {
                    control.add(Reason.BLOCKED.frame(owed.element()).encode());
                    answerDue = now + timing.silence().toNanos();
                }
            }
            Turn turn = poll();
            if (turn != null || (stage == Stage.FINISHING && owed.isEmpty())) {
                return turn;
            }
            if (now - keepAliveDue >= 0) {
                return channel -> channel.write(KEEP_ALIVE);
            }
            long wait = owed.isEmpty() ? keepAliveDue - now : Math.min(keepAliveDue - now, answerDue - now);
            TimeUnit.NANOSECONDS.timedWait(this, wait);
        }
    }

    private @Nullable Turn poll() {
        byte[] frame = control.poll();
        if (frame != null) {
            return channel -> channel.write(frame);
        }
        if (stage != Stage.OPEN) {
            return null;
        }
        if (!messages.isEmpty() && window.tryAdd(messages.element().length())) {
            if (unconfirmed.isEmpty()) {
                waitingSince = System.nanoTime();
            }
            unconfirmed.add(messages.element());
            return messages.remove().turn();
        }
        Supplier<byte @Nullable []> data = fileData.poll();
        if (data == null) {
            return null;
        }
        return channel -> {
            byte[] bytes = data.get();
            if (bytes != null) {
                channel.write(bytes);
            }
        };
    }
}

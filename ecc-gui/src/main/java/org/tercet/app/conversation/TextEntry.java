package org.tercet.app.conversation;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.store.StoredEntry;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;

/** A message, sent or received. */
public final class TextEntry extends Entry {
    private static final int KEPT_WIRE_BYTES = 256;

    private final String text;
    private State state;
    private @Nullable Connection sentOn;
    private String delay = "";
    private byte[] wireStart = new byte[0];
    private int wireLength;

    /** Where a message stands. */
    public enum State {
        RECEIVED,
        UNSENT,
        SENDING,
        DELIVERED,
        UNCONFIRMED,
        /** Taken out of the queue. If it was unconfirmed, the peer may have it. */
        WITHDRAWN
    }

    TextEntry(long order, String text) {
        super(order, UUID.randomUUID(), Instant.now(), true);
        this.text = text;
        state = State.UNSENT;
    }

    TextEntry(long order, IncomingText received) {
        super(order, received.id(), Instant.now(), false);
        text = received.text();
        state = State.RECEIVED;
        keepWire(received.wire());
    }

    TextEntry(StoredEntry stored) {
        super(stored.order(), stored.id(), Instant.ofEpochMilli(stored.time()), stored.outgoing());
        text = requireNonNull(stored.text());
        state = switch (stored.state()) {
            case QUEUED -> State.UNSENT;
            case UNCONFIRMED -> State.UNCONFIRMED;
            case DONE -> stored.outgoing() ? State.DELIVERED : State.RECEIVED;
            default -> State.WITHDRAWN;
        };
    }

    public String text() {
        return text;
    }

    public State state() {
        return state;
    }

    /** Why the peer has not stored it yet, while it is being sent. */
    public Optional<String> delay() {
        return Optional.of(delay).filter(cause -> state == State.SENDING && !cause.isEmpty());
    }

    /** The first of the encrypted bytes that carried it. */
    public byte[] wireStart() {
        return wireStart.clone();
    }

    public int wireLength() {
        return wireLength;
    }

    @Override
    public boolean isSettled() {
        return state != State.SENDING && !isQueued();
    }

    @Override
    public boolean isQueued() {
        return state == State.UNSENT || state == State.UNCONFIRMED;
    }

    @Override
    StoredEntry toStored() {
        StoredEntry.State stored = switch (state) {
            case UNSENT -> StoredEntry.State.QUEUED;
            case SENDING, UNCONFIRMED -> StoredEntry.State.UNCONFIRMED;
            case RECEIVED, DELIVERED -> StoredEntry.State.DONE;
            case WITHDRAWN -> StoredEntry.State.STOPPED;
        };
        return stored(stored, text, null);
    }

    void withdraw() {
        state = State.WITHDRAWN;
    }

    void setDelay(String cause) {
        delay = cause;
    }

    /** Sends it unless it is on its way there. One that is on another connection goes again, to keep the order. */
    @SuppressWarnings("FutureReturnValueIgnored") // A delivery never completes with an exception.
    void sendOn(Connection connection, Executor executor, Runnable onOutcome) {
        if (isSettled() || connection.equals(sentOn)) {
            return;
        }
        state = State.SENDING;
        sentOn = connection;
        delay = "";
        OutgoingText attempt = connection.send(id(), text);
        attempt.delivery()
                .thenAccept(delivery -> executor.execute(() -> {
                    boolean delivered = delivery == Delivery.DELIVERED;
                    if (!isSettled() && (delivered || connection.equals(sentOn))) {
                        state = delivered ? State.DELIVERED : State.UNCONFIRMED;
                        sentOn = null;
                        keepWire(attempt.wire());
                        onOutcome.run();
                    }
                }));
    }

    private void keepWire(byte[] wire) {
        wireStart = Arrays.copyOf(wire, Math.min(wire.length, KEPT_WIRE_BYTES));
        wireLength = wire.length;
    }
}

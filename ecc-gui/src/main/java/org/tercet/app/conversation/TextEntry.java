package org.tercet.app.conversation;

import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;

/** A message, sent or received. One of ours keeps its id through every attempt, so the peer shows it once. */
public final class TextEntry implements Entry {
    private static final int KEPT_WIRE_BYTES = 256;

    private final UUID id;
    private final String text;
    private final Instant time;
    private State state;
    private byte[] wireStart = new byte[0];
    private int wireLength;

    /** Where a message stands. */
    public enum State {
        RECEIVED,
        UNSENT,
        SENDING,
        DELIVERED,
        UNCONFIRMED
    }

    TextEntry(UUID id, Instant time, String text, State state) {
        this.id = id;
        this.time = time;
        this.text = text;
        this.state = state;
    }

    TextEntry(String text) {
        this(UUID.randomUUID(), Instant.now(), text, State.UNSENT);
    }

    TextEntry(IncomingText received) {
        this(received.id(), Instant.now(), received.text(), State.RECEIVED);
        keepWire(received.wire());
    }

    public String text() {
        return text;
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public Instant time() {
        return time;
    }

    public State state() {
        return state;
    }

    /** The first of the encrypted bytes that carried it. */
    public byte[] wireStart() {
        return wireStart.clone();
    }

    public int wireLength() {
        return wireLength;
    }

    @Override
    public boolean isOutgoing() {
        return state != State.RECEIVED;
    }

    @Override
    public boolean isSettled() {
        return state == State.RECEIVED || state == State.DELIVERED;
    }

    @Override
    public boolean isQueued() {
        return state == State.UNSENT || state == State.UNCONFIRMED;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A delivery never completes with an exception.
    void sendOn(Connection connection, Executor executor, Runnable onOutcome) {
        state = State.SENDING;
        OutgoingText attempt = connection.send(id, text);
        attempt.delivery()
                .thenAccept(delivery -> executor.execute(() -> {
                    state = delivery == Delivery.DELIVERED ? State.DELIVERED : State.UNCONFIRMED;
                    keepWire(attempt.wire());
                    onOutcome.run();
                }));
    }

    private void keepWire(byte[] wire) {
        wireStart = Arrays.copyOf(wire, Math.min(wire.length, KEPT_WIRE_BYTES));
        wireLength = wire.length;
    }
}

package org.tercet.app.link;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.key.EcPublicKey;

/**
 * One connection to one peer, from dialling to its {@link Ending}. Any thread may call it, and no call waits for the
 * network. What is sent before it opens waits until both sides have accepted; what is sent after its end fails.
 *
 * <p>It has three threads: one reads the socket, one writes it, and one runs the owner's {@link LinkEvents}. Only the
 * last may wait for a disk or a person.
 */
public final class Connection {
    final Context context;
    final Outbox outbox;
    final EventThread events = new EventThread(e -> end(Ending.failed(e), CloseReason.FAILED));

    private final Supplier<Address> address;
    private final boolean incoming;
    private final Closeable socket;

    private final TransferHandler transfers;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final CompletableFuture<Ending> reported = new CompletableFuture<>();
    private volatile State state = new State(Phase.HANDSHAKE, null, 0, null);

    /** How far the two sides have got. An ending leaves it as it is. */
    private enum Phase {
        HANDSHAKE,
        UNDECIDED,
        ACCEPTED_HERE,
        ACCEPTED_BY_PEER,
        OPEN
    }

    /** All that changes. It is replaced under the connection's lock, and read without. */
    private record State(
            Phase phase,
            @Nullable EcPublicKey peer,
            int peerPort,
            @Nullable Ending ending) {
        boolean acceptedHere() {
            return phase == Phase.ACCEPTED_HERE || phase == Phase.OPEN;
        }

        boolean acceptedByPeer() {
            return phase == Phase.ACCEPTED_BY_PEER || phase == Phase.OPEN;
        }
    }

    Connection(Context context, Supplier<Address> address, boolean incoming, Closeable socket) {
        this.context = context;
        this.address = address;
        this.incoming = incoming;
        this.socket = socket;
        this.outbox = new Outbox(context.timing());
        this.transfers = context.transfers().attach(this, new TransferSide());
    }

    /** Whether the peer has proved a key. It has for every event except the end of a dial that failed early. */
    public boolean hasPeer() {
        return state.peer() != null;
    }

    /** The key that the peer has proved it holds. */
    public EcPublicKey peer() {
        EcPublicKey key = state.peer();
        if (key == null) {
            throw new IllegalStateException("the peer has not proved a key");
        }
        return key;
    }

    /** The address that was dialled, or that the call came from. */
    public Address address() {
        return address.get();
    }

    /** Where to dial this peer again. For a caller it is known once open, and only if the caller listens. */
    public Optional<Address> dialAddress() {
        if (!incoming) {
            return Optional.of(address());
        }
        int port = state.peerPort();
        // A caller that came through a tunnel seems to be on this machine, where that port may be our own.
        boolean ours = address().isLoopback() && port == context.policy().listeningPort();
        return port == 0 || ours
                ? Optional.empty()
                : Optional.of(new Address(address().host(), port));
    }

    /** Whether the peer takes calls, as far as is known once open. */
    public boolean peerListens() {
        return !incoming || state.peerPort() != 0;
    }

    public boolean isIncoming() {
        return incoming;
    }

    public boolean isOpen() {
        State now = state;
        return now.phase() == Phase.OPEN && now.ending() == null;
    }

    /** True from the moment that it ends, which is before {@link #ending()} completes. */
    public boolean hasEnded() {
        return state.ending() != null;
    }

    /** What the link's {@link TransferHandler.Factory} made for this connection. */
    public TransferHandler transferHandler() {
        return transfers;
    }

    /** Completes normally, after {@link LinkEvents#closed}. Each copy is held until then, so do not poll this. */
    public CompletableFuture<Ending> ending() {
        return reported.copy();
    }

    /** Trusts {@link #peer()} for this connection. */
    public void accept() {
        if (!hasPeer()) {
            throw new IllegalStateException("there is no key to accept yet");
        }
        Frame accept = Frame.of(Frame.Type.ACCEPT).withNumber(context.policy().listeningPort());
        synchronized (this) {
            if (!state.acceptedHere() && state.ending() == null) {
                outbox.addControl(accept);
                enter(state.acceptedByPeer() ? Phase.OPEN : Phase.ACCEPTED_HERE, state.peerPort());
            }
        }
    }

    public void refuse() {
        end(Ending.REFUSED, CloseReason.REFUSED);
    }

    /** Hangs up, or stops dialling. Texts still waiting become unconfirmed, and transfers fail. */
    public void close() {
        end(Ending.CLOSED, CloseReason.DONE);
    }

    /** Sends a text, or throws {@link InvalidInputException} if it is longer than {@link Link#MAX_TEXT_BYTES}. */
    public OutgoingText send(String text) {
        return send(UUID.randomUUID(), text);
    }

    /** Sends a text under a given id. The peer shows the same id with the same text once. */
    public OutgoingText send(UUID id, String text) {
        var attempt = new OutgoingText(id, text);
        outbox.addText(attempt);
        return attempt;
    }

    /** Sends up to {@link Link#MAX_LAB_BYTES} that the link does not look into, in order with the texts. */
    public void sendLab(byte[] message) {
        if (message.length > Link.MAX_LAB_BYTES) {
            throw new InvalidInputException("The Lab's message is longer than 1 MiB. Use a shorter text.");
        }
        outbox.addLab(message.clone());
    }

    synchronized void identify(EcPublicKey key) {
        state = new State(state.phase(), key, 0, state.ending());
    }

    boolean isAccepted() {
        return state.acceptedHere();
    }

    boolean isAcceptedByPeer() {
        return state.acceptedByPeer();
    }

    /** Whether both sides have accepted. Unlike {@link #isOpen}, it stays true after the end. */
    synchronized boolean isAgreed() {
        return state.phase() == Phase.OPEN;
    }

    boolean endsWithin(Duration time) throws InterruptedIOException {
        try {
            return ended.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** The reading thread's work, once the handshake is done. A dialler that pairs gives the code. */
    void run(Channel channel, boolean trusted, @Nullable String typedCode) {
        synchronized (this) {
            if (state.phase() == Phase.HANDSHAKE) {
                enter(Phase.UNDECIDED, 0);
            }
        }
        Thread writer = Daemons.thread("tercet-link-writer", () -> write(channel));
        writer.start();
        try {
            end(new FrameReader(this, channel, trusted).read(typedCode), null);
        } catch (TercetException e) {
            end(Ending.damaged(e), CloseReason.DAMAGED);
        } catch (Inbox.BusyException e) {
            end(Ending.TOO_MANY_LONG_TEXTS, CloseReason.BUSY);
        } catch (IOException e) {
            end(Ending.lost(e), null);
            Quietly.close(socket);
        }
        channel.drain(context.timing().linger());
        try {
            writer.join(context.timing().linger().toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The first ending stands. The socket stays a moment longer, for our last frames and the peer's receipts. */
    synchronized void end(Ending why, @Nullable CloseReason toldToPeer) {
        if (state.ending() != null) {
            return;
        }
        state = new State(state.phase(), state.peer(), state.peerPort(), why);
        ended.countDown();
        outbox.finish(toldToPeer);
        if (state.phase() == Phase.HANDSHAKE) {
            Quietly.close(socket);
        } else {
            // The timer holds the socket alone, so that a burst of callers leaves no connections waiting in it.
            Closeable lingering = socket;
            afterLinger(() -> Quietly.close(lingering));
        }
    }

    /** Settles everything and reports the end. The last thing that the reading thread does, come what may. */
    void finish() {
        end(new Ending(Ending.Cause.FAILED, "The connection stopped on an internal error."), CloseReason.FAILED);
        Ending why = Objects.requireNonNull(state.ending());
        try {
            Quietly.close(socket);
            outbox.abandonTexts().forEach(text -> text.settle(Delivery.UNCONFIRMED));
            transfers.connectionEnded();
        } finally {
            events.post(() -> context.events().closed(this, why));
            events.postLast(() -> reported.complete(why));
        }
    }

    synchronized void peerAccepted(int port) {
        if (state.acceptedByPeer()) {
            throw new InvalidInputException("the peer accepted twice");
        }
        enter(state.acceptedHere() ? Phase.OPEN : Phase.ACCEPTED_BY_PEER, port);
    }

    /** Holds the lock, so that {@code opened} is queued before the reader can take a text. */
    private void enter(Phase next, int peerPort) {
        state = new State(next, state.peer(), peerPort, state.ending());
        if (isOpen()) {
            outbox.open();
            events.post(() -> context.events().opened(this));
        }
    }

    private void write(Channel channel) {
        try {
            outbox.writeAll(channel);
        } catch (IOException | InterruptedException e) {
            // The reader gets a moment to name the cause: the peer's last frames may still be waiting for it.
            afterLinger(() -> end(Ending.lost(e), null));
        } catch (RuntimeException | Error e) {
            end(Ending.failed(e), null);
        }
    }

    private void afterLinger(Runnable action) {
        CompletableFuture.delayedExecutor(context.timing().linger().toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                .execute(action);
    }

    private final class TransferSide implements TransferChannel {
        @Override
        public EcPublicKey peer() {
            return Connection.this.peer();
        }

        @Override
        public void sendControl(byte[] frame) {
            outbox.addTransferControl(frame);
        }

        @Override
        public void sendData(Supplier<byte @Nullable []> frame) {
            outbox.addFileData(frame);
        }

        @Override
        public void post(Runnable event) {
            events.postLimited(() -> {
                if (isOpen()) {
                    event.run();
                }
            });
        }
    }
}

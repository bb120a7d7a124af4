package org.tercet.app.link;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Inbox.OwnerException;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.key.EcPublicKey;

/**
 * One connection to one peer, from dialling to its {@link Ending}. Any thread may call it, and no call waits for the
 * network. What is sent before it opens waits until both sides have accepted; what is sent after its end fails.
 */
public final class Connection {
    private final Context context;
    private final Supplier<Address> address;
    private final boolean incoming;
    private final Closeable socket;
    private final Outbox outbox = new Outbox();
    private final TransferHandler transfers;
    private final CompletableFuture<Ending> finished = new CompletableFuture<>();
    private volatile @Nullable EcPublicKey peer;
    private volatile @Nullable Ending ending;
    private volatile @Nullable Thread writer;
    private volatile boolean accepted;
    private volatile boolean opened;
    private volatile int peerListeningPort;
    private volatile boolean stalled;
    private @Nullable Pairing pairing;
    private boolean acceptedByPeer;
    private boolean featuresKnown;
    private boolean agreed;

    Connection(Context context, Supplier<Address> address, boolean incoming, Closeable socket) {
        this.context = context;
        this.address = address;
        this.incoming = incoming;
        this.socket = socket;
        this.transfers = context.transfers().attach(this, new Port());
    }

    /** Whether the peer has proved a key. It has for every event except the end of a dial that failed early. */
    public boolean hasPeer() {
        return peer != null;
    }

    /** The key that the peer has proved it holds. */
    public EcPublicKey peer() {
        EcPublicKey key = peer;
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
        return peerListeningPort == 0
                ? Optional.empty()
                : Optional.of(new Address(address().host(), peerListeningPort));
    }

    public boolean isIncoming() {
        return incoming;
    }

    public boolean isOpen() {
        return opened && ending == null;
    }

    /** What the link's {@link TransferHandler.Factory} made for this connection. */
    public TransferHandler transferHandler() {
        return transfers;
    }

    /** Completes normally, after {@link LinkEvents#closed}. */
    public CompletableFuture<Ending> ending() {
        return finished.copy();
    }

    /** Trusts {@link #peer()} for this connection. */
    public synchronized void accept() {
        if (!hasPeer()) {
            throw new IllegalStateException("there is no key to accept yet");
        }
        if (!accepted) {
            accepted = true;
            Frame accept = Frame.of(Frame.Type.ACCEPT);
            outbox.addControl(
                    accept.withNumber(context.policy().listeningPort()), accept.withNumber(Frame.FEATURE_OFFERS));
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

    /** Tries a text again that an earlier connection left unconfirmed. */
    public OutgoingText resend(OutgoingText earlier) {
        return send(earlier.id(), earlier.text());
    }

    /** Sends up to {@link Link#MAX_LAB_BYTES} that the link does not look into, in order and with no receipt. */
    public void sendLab(byte[] message) {
        if (message.length > Link.MAX_LAB_BYTES) {
            throw new InvalidInputException("The Lab's message is longer than 1 MiB. Use a shorter text.");
        }
        byte[] content = message.clone();
        outbox.addMessage(channel -> {
            for (byte[] sealed : LongMessages.seal(channel, Frame.of(Frame.Type.LAB), content)) {
                channel.writeSealed(sealed);
            }
        });
    }

    void identify(EcPublicKey key) {
        peer = key;
    }

    boolean isAccepted() {
        return accepted;
    }

    /** Whether it has ended while its reading thread is stuck in the owner's code. It then takes up no place. */
    boolean isStalled() {
        return stalled;
    }

    /** The reading thread's whole work, once the handshake is done. A dialler that pairs gives the code. */
    void run(Channel channel, boolean trusted, @Nullable String typedCode) {
        var inbox = new Inbox(this, context, channel, outbox);
        Thread pump = Daemons.thread("tercet-link-writer", () -> write(channel, inbox));
        writer = pump;
        pump.start();
        try {
            end(read(channel, inbox, greet(channel, trusted, typedCode)), null);
        } catch (OwnerException e) {
            end(Ending.failed(Objects.requireNonNullElse(e.getCause(), e)), CloseReason.FAILED);
        } catch (TercetException e) {
            end(Ending.damaged(e), CloseReason.DAMAGED);
        } catch (IOException e) {
            end(Ending.lost(e), null);
            Quietly.close(socket);
        }
        channel.drain(context.timing().linger());
    }

    /** The first ending stands. The socket stays a moment longer, for our last frames and the peer's receipts. */
    synchronized void end(Ending why, @Nullable CloseReason farewell) {
        if (ending != null) {
            return;
        }
        ending = why;
        outbox.finish(farewell == null ? null : farewell.frame());
        if (writer == null) {
            Quietly.close(socket);
        } else {
            closeSocketSoon();
        }
    }

    /** Settles everything and reports the end. The last thing that the reading thread does, come what may. */
    void finish() {
        end(new Ending(Ending.Cause.FAILED, "The connection stopped on an internal error."), CloseReason.FAILED);
        Ending why = Objects.requireNonNull(ending);
        try {
            awaitWriter();
            Quietly.close(socket);
            outbox.abandonTexts();
            transfers.connectionEnded();
            context.events().closed(this, why);
        } finally {
            finished.complete(why);
        }
    }

    /** Makes this side's first move, and returns the peer's first frame. */
    private byte[] greet(Channel channel, boolean trusted, @Nullable String typedCode) throws IOException {
        // While a code is shown, only a caller's first frame tells whether to ask the person about it.
        boolean mayPair = incoming && !trusted && context.policy().shownCode().isPresent();
        if (typedCode != null) {
            pairing = Pairing.start(this, context, outbox, channel, typedCode);
        } else if (trusted) {
            accept();
            OwnerException.guard(() -> context.events().waitingForPeer(this));
        } else if (!mayPair) {
            reportStranger();
        }
        byte[] first = channel.read(context.timing().silence());
        if (mayPair && (Frame.isTransfer(first) || Frame.decode(first).type() != Frame.Type.PAIR_SHARE)) {
            reportStranger();
        }
        return first;
    }

    private void reportStranger() {
        if (ending == null) {
            if (!incoming) {
                outbox.wakePeer();
            }
            OwnerException.guard(() -> context.events().stranger(this));
        }
    }

    /** Reads up to the peer's last frame. */
    private Ending read(Channel channel, Inbox inbox, byte[] first) throws IOException {
        long decisionDeadline = System.nanoTime() + context.timing().decision().toNanos();
        Frame frame;
        for (byte[] bytes = first; ; bytes = channel.read(context.timing().silence())) {
            boolean aboutFiles = Frame.isTransfer(bytes);
            frame = aboutFiles ? Frame.of(Frame.Type.PART) : Frame.decode(bytes);
            if (frame.type() == Frame.Type.CLOSE) {
                break;
            }
            if (!opened) {
                learnAcceptance(frame);
                openIfAgreed(decisionDeadline);
            }
            switch (frame.type()) {
                case ACCEPT, KEEP_ALIVE -> {}
                case PAIR_SHARE, PAIR_PROOF -> pair(channel, frame);
                default -> {
                    if (!opened) {
                        throw new InvalidInputException("the peer sent data before both sides had accepted");
                    }
                    if (aboutFiles) {
                        transfers.receive(bytes);
                        outbox.checkBacklog();
                    } else {
                        inbox.receive(frame);
                    }
                }
            }
        }
        CloseReason reason = CloseReason.of(frame);
        return Optional.ofNullable(pairing)
                .flatMap(attempt -> attempt.explain(reason))
                .orElseGet(() -> Ending.byPeer(reason, context.ownFingerprint()));
    }

    /** The frame after the first ACCEPT is a second one that names features, unless the peer has none. */
    private void learnAcceptance(Frame frame) {
        boolean accept = frame.type() == Frame.Type.ACCEPT;
        if (acceptedByPeer && !featuresKnown) {
            featuresKnown = true;
        } else if (accept && !acceptedByPeer) {
            acceptedByPeer = true;
            peerListeningPort = (int) frame.number();
        }
    }

    private void pair(Channel channel, Frame frame) {
        if (ending != null) {
            return;
        }
        if (pairing == null) {
            if (!incoming || acceptedByPeer) {
                throw new InvalidInputException("a pairing frame is out of turn");
            }
            Optional<ShownCode> shown = context.policy().shownCode();
            if (shown.isEmpty()) {
                end(Ending.failedToPair(CloseReason.NO_CODE), CloseReason.NO_CODE);
                return;
            }
            pairing = Pairing.answer(this, context, outbox, channel, shown.get());
        }
        pairing.receive(frame);
    }

    private void openIfAgreed(long decisionDeadline) {
        if (!isAgreed()) {
            if (pairing != null && pairing.isOverdue()) {
                end(Ending.notPaired("The peer did not finish pairing in time. Try again."), CloseReason.UNANSWERED);
            } else if (System.nanoTime() - decisionDeadline > 0) {
                end(Ending.UNANSWERED, CloseReason.UNANSWERED);
            }
            return;
        }
        if (!agreed) {
            agreed = true;
            outbox.wakePeer();
        }
        if (featuresKnown) {
            opened = true;
            outbox.open();
            OwnerException.guard(() -> context.events().opened(this));
        }
    }

    /** Shares a lock with {@link #accept}, so that our ACCEPT is queued before any message can be. */
    private synchronized boolean isAgreed() {
        return accepted && acceptedByPeer && ending == null;
    }

    private void write(Channel channel, Inbox inbox) {
        boolean complete = false;
        try {
            outbox.pump(channel, context.timing().keepAlive(), () -> endIfStuck(inbox));
            complete = true;
        } catch (IOException expected) {
            // The reader names the cause: the peer's last frames may still be waiting for it.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (!complete) {
                closeSocketSoon();
            }
        }
    }

    /** Runs on the writing thread, since it is the reading one that gets stuck. */
    private void endIfStuck(Inbox inbox) {
        if (!stalled && inbox.isStalled()) {
            stalled = true;
            end(Ending.STALLED, CloseReason.STALLED);
            Daemons.thread("tercet-files", transfers::connectionEnded).start();
        } else if (outbox.isReceiptOverdue(context.timing().receipt())) {
            end(Ending.NO_RECEIPT, CloseReason.DONE);
        }
    }

    private void awaitWriter() {
        Thread pump = writer;
        try {
            if (pump != null) {
                pump.join(context.timing().linger().toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Port implements TransferChannel {
        @Override
        public EcPublicKey peer() {
            return Connection.this.peer();
        }

        @Override
        public void sendControl(byte[] frame) {
            outbox.addControl(() -> frame);
        }

        @Override
        public void sendData(Supplier<byte @Nullable []> frame) {
            outbox.addFileData(channel -> {
                byte[] bytes = frame.get();
                if (bytes != null) {
                    channel.write(() -> bytes);
                }
            });
        }

        @Override
        public void post(Runnable event) {
            if (isOpen()) {
                OwnerException.guard(event::run);
            }
        }
    }

    private void closeSocketSoon() {
        // The timer holds the socket alone, so that a burst of callers leaves no connections waiting in it.
        Closeable doomed = socket;
        CompletableFuture.delayedExecutor(context.timing().linger().toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                .execute(() -> Quietly.close(doomed));
    }
}

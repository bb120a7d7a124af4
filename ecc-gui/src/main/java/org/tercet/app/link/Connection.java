package org.tercet.app.link;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.TercetException;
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
    private final Address address;
    private final boolean incoming;
    private final Closeable socket;
    private final Outbox outbox = new Outbox();
    private final Transfers transfers;
    private final CompletableFuture<Ending> finished = new CompletableFuture<>();
    private volatile @Nullable EcPublicKey peer;
    private volatile @Nullable Ending ending;
    private volatile @Nullable Thread writer;
    private volatile boolean accepted;
    private volatile boolean opened;
    private volatile int peerListeningPort;
    private boolean acceptedByPeer;

    Connection(Context context, Address address, boolean incoming, Closeable socket) {
        this.context = context;
        this.address = address;
        this.incoming = incoming;
        this.socket = socket;
        this.transfers = new Transfers(outbox, context.ledger());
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
        return address;
    }

    /** Where to dial this peer again. For a caller it is known once open, and only if the caller listens. */
    public Optional<Address> dialAddress() {
        if (!incoming) {
            return Optional.of(address);
        }
        return peerListeningPort == 0 ? Optional.empty() : Optional.of(new Address(address.host(), peerListeningPort));
    }

    public boolean isIncoming() {
        return incoming;
    }

    public boolean isOpen() {
        return opened && ending == null;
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
            outbox.addControl(Frame.of(Frame.Type.ACCEPT)
                    .withNumber(context.listeningPort().getAsInt()));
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

    /** Offers a file. One that cannot be read gives a transfer that has failed. */
    public OutgoingFile sendFile(Path path) {
        return transfers.send(OutgoingFile.of(path, null, outbox));
    }

    /** Offers a file again, from its start. */
    public OutgoingFile retry(OutgoingFile earlier) {
        return transfers.send(OutgoingFile.of(earlier.path(), earlier, outbox));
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

    /** The reading thread's whole work, once the handshake is done. */
    void run(Channel channel, boolean trusted) {
        Thread pump = Link.daemon("tercet-link-writer", () -> write(channel));
        writer = pump;
        pump.start();
        try {
            if (trusted) {
                accept();
                OwnerException.guard(() -> context.events().waitingForPeer(this));
            } else if (ending == null) {
                OwnerException.guard(() -> context.events().stranger(this));
            }
            end(read(channel), null);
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
            transfers.abandon();
            context.events().closed(this, why);
        } finally {
            finished.complete(why);
        }
    }

    /** Reads up to the peer's last frame. */
    private Ending read(Channel channel) throws IOException {
        var inbox = new Inbox(this, context, channel, outbox, transfers);
        long decisionDeadline = System.nanoTime() + context.timing().decision().toNanos();
        while (true) {
            Frame frame = channel.read(context.timing().silence());
            if (frame.type() == Frame.Type.CLOSE) {
                return Ending.byPeer(CloseReason.of(frame), context.ownFingerprint());
            }
            if (frame.type() == Frame.Type.ACCEPT && !acceptedByPeer) {
                acceptedByPeer = true;
                peerListeningPort = (int) frame.number();
            }
            if (!opened) {
                openIfAgreed(decisionDeadline);
            }
            if (frame.type() != Frame.Type.ACCEPT && frame.type() != Frame.Type.KEEP_ALIVE) {
                if (!opened) {
                    throw new InvalidInputException("the peer sent data before both sides had accepted");
                }
                inbox.receive(frame);
            }
        }
    }

    private void openIfAgreed(long decisionDeadline) {
        if (isAgreed()) {
            opened = true;
            outbox.open();
            OwnerException.guard(() -> context.events().opened(this));
        } else if (System.nanoTime() - decisionDeadline > 0) {
            end(Ending.UNANSWERED, CloseReason.UNANSWERED);
        }
    }

    /** Shares a lock with {@link #accept}, so that our ACCEPT is queued before any message can be. */
    private synchronized boolean isAgreed() {
        return accepted && acceptedByPeer && ending == null;
    }

    private void write(Channel channel) {
        boolean complete = false;
        try {
            outbox.pump(channel, context.timing().keepAlive());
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

    private void closeSocketSoon() {
        // The timer holds the socket alone, so that a burst of callers leaves no connections waiting in it.
        Closeable doomed = socket;
        CompletableFuture.delayedExecutor(context.timing().linger().toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                .execute(() -> Quietly.close(doomed));
    }
}

package org.tercet.app.link;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Failures;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Handshake;
import org.tercet.key.EcPrivateKey;

/**
 * One identity's end of the link: it holds the connections. Keep one for as long as the identity
 * is in use, since it is what remembers the texts already shown. Its threads are daemons.
 */
public final class Link implements AutoCloseable {
    public static final int DEFAULT_PORT = 7339;

    /** The longest text, in UTF-8. */
    public static final int MAX_TEXT_BYTES = 1 << 20;

    public static final int MAX_LAB_BYTES = MAX_TEXT_BYTES;

    public static final int MAX_CALLERS = 32;
    public static final int MAX_STRANGERS = 8;

    private static final int MAX_LONG_MESSAGES = 4;

    private final Handshake handshake;
    private final Context context;
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final Set<Connection> callers = ConcurrentHashMap.newKeySet();
    private boolean closed;

    /** Throws {@link InvalidInputException} if the identity is not on a named curve. */
    public Link(
            EcPrivateKey identity,
            LinkPolicy policy,
            LinkEvents events,
            TransferHandler.Factory transfers,
            Ledger ledger,
            Timing timing) {
        if (!identity.curve().isNamed()) {
            throw new InvalidInputException("The link needs a key on a named curve; `ecc curves` lists them.");
        }
        this.handshake = new Handshake(identity, timing.handshake());
        this.context = new Context(
                policy,
                events,
                transfers,
                timing,
                ledger,
                new Semaphore(MAX_LONG_MESSAGES, true),
                new AtomicReference<>(),
                identity.publicKey().fingerprint());
    }

    public Handshake handshake() {
        return handshake;
    }

    /**
     * Starts a call and returns at once. However it fails, {@link LinkEvents#closed} says why.
     *
     * @param expected whether {@code dialler} lets only trusted keys through
     * @param typedCode the six digits that the peer must prove, if this call pairs
     */
    public Connection dial(Dial dialler, boolean expected, @Nullable String typedCode) {
        var connection = new Connection(context, dialler::address, false, dialler);
        if (!register(connection)) {
            connection.close();
        }
        start(connection, () -> {
            Channel channel = dialler.dial(handshake, context.timing().handshake(), connection::identify);
            boolean trusted = typedCode == null && (expected || context.policy().trusts(channel.peer()));
            connection.run(channel, trusted, typedCode);
        });
        return connection;
    }

    /** Hangs up on everybody. Waits, a few seconds at most, until drafts are removed or kept. */
    @Override
    public void close() {
        List<Connection> open;
        synchronized (this) {
            closed = true;
            open = List.copyOf(connections);
        }
        open.forEach(Connection::close);
        CompletableFuture.allOf(open.stream().map(Connection::ending).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 2 * context.timing().linger().toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    /**
     * Makes a connection of a caller who has finished the handshake, if there is room.
     *
     * @param claim takes the socket from the listener, unless that has dropped it
     * @throws DialException if the policy fails, and the caller is turned away for that
     */
    public boolean admit(Socket socket, Address address, Channel channel, BooleanSupplier claim) throws IOException {
        boolean trusted;
        try {
            trusted = context.policy().trusts(channel.peer());
        } catch (RuntimeException e) {
            dismiss(channel, CloseReason.FAILED);
            throw new DialException(Ending.Cause.FAILED, Failures.describe(e));
        }
        var connection = new Connection(context, () -> address, true, socket);
        connection.identify(channel.peer());
        if (trusted) {
            connection.accept();
        }
        synchronized (this) {
            if (hasRoomFor(connection) && claim.getAsBoolean() && register(connection)) {
                callers.add(connection);
                start(connection, () -> connection.run(channel, trusted, null));
                return true;
            }
        }
        return dismiss(channel, CloseReason.BUSY);
    }

    private boolean dismiss(Channel channel, CloseReason reason) throws IOException {
        channel.write(reason.frame());
        channel.endOutput();
        channel.drain(context.timing().linger());
        return false;
    }

    /** Strangers are counted apart, so that they cannot keep a contact out. */
    private boolean hasRoomFor(Connection caller) {
        long alike = callers.stream()
                .filter(other -> other.isAccepted() == caller.isAccepted())
                .count();
        return alike < (caller.isAccepted() ? MAX_CALLERS : MAX_STRANGERS);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void start(Connection connection, Runnable work) {
        connection.ending().thenRun(() -> forget(connection));
        Runnable lifetime = () -> {
            try {
                work.run();
            } catch (DialException e) {
                connection.end(e.ending(), null);
            } catch (RuntimeException e) {
                connection.end(Ending.failed(e), null);
            } finally {
                freeSlot(connection);
                connection.finish();
            }
        };
        Daemons.thread("tercet-link-reader", lifetime).start();
    }

    /** A stalled disk or output must not keep contacts out. A stranger's slot is held until its threads are gone. */
    private void freeSlot(Connection connection) {
        if (connection.isAccepted()) {
            callers.remove(connection);
        }
    }

    private void forget(Connection connection) {
        callers.remove(connection);
        connections.remove(connection);
    }

    private synchronized boolean register(Connection connection) {
        return !closed && connections.add(connection);
    }
}

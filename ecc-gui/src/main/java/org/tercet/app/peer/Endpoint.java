package org.tercet.app.peer;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.Link;
import org.tercet.app.link.LinkPolicy;
import org.tercet.app.link.ShownCode;
import org.tercet.app.link.Timing;
import org.tercet.app.link.transfer.FileService;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** One identity on the network: it listens, dials and shows pairing codes. Its threads are daemons. */
public final class Endpoint implements AutoCloseable {
    private final Link link;
    private final Predicate<EcPublicKey> known;
    private final PeerEvents events;
    private final Timing timing;
    private final FileService files;
    private final List<Listener> listeners = new ArrayList<>();
    private volatile @Nullable PairingCode code;
    private boolean closed;

    /**
     * An endpoint that neither listens nor dials yet.
     *
     * @param known the keys to let in without asking; called from the link's threads, once for each connection
     * @throws InvalidInputException if the identity is not on a named curve
     */
    public Endpoint(EcPrivateKey identity, Predicate<EcPublicKey> known, PeerEvents events) {
        this(identity, known, events, null, Timing.STANDARD);
    }

    /** With a home folder, it remembers what was delivered across restarts. */
    public Endpoint(
            EcPrivateKey identity,
            Predicate<EcPublicKey> known,
            PeerEvents events,
            @Nullable Path home,
            Timing timing) {
        this.known = known;
        this.events = events;
        this.timing = timing;
        var ledger = new Ledger(timing.silence().multipliedBy(2), home);
        files = new FileService(identity, ledger, home, events::fileOffered);
        link = new Link(identity, new Policy(), events, files, ledger, timing);
    }

    public FileService files() {
        return files;
    }

    /** The Noise protocol name, such as {@code Noise_XXhfs_3dik255+MLKEM768_ChaChaPoly_SHA256}. */
    public String protocolName() {
        return link.handshake().protocolName();
    }

    /**
     * Starts to take calls.
     *
     * @param address one of this machine's addresses, or null for all
     * @param port 0 for any free one
     * @throws PortBusyException if the port is taken
     */
    public Listener listen(@Nullable InetAddress address, int port) throws IOException {
        synchronized (this) {
            if (closed) {
                throw new IOException("The link is closed.");
            }
            var listener = new Listener(Ports.bind(address, port), link, events);
            listeners.removeIf(Listener::isClosed);
            listeners.add(listener);
            listener.start();
            return listener;
        }
    }

    /** Starts a call and returns at once. However it fails, {@link LinkEvents#closed} says why. */
    public Connection dial(Destination destination) {
        return call(destination, null);
    }

    /** Starts a call to a contact, likewise. */
    public Connection dial(ContactDialler dialler) {
        return link.dial(dialler, true, null);
    }

    /** Makes a new pairing code for callers to prove, and withdraws the one before. */
    public PairingCode showCode() {
        var next = new PairingCode(timing.decision());
        replaceCode(next);
        return next;
    }

    /**
     * Calls a peer who shows this code, and trusts it only if it proves the code too.
     *
     * @throws InvalidInputException if the code is not six digits
     */
    public Connection pair(Destination destination, String typedCode) {
        return call(destination, PairingCode.parse(typedCode));
    }

    private void replaceCode(@Nullable PairingCode next) {
        PairingCode before;
        synchronized (this) {
            before = code;
            code = next;
        }
        if (before != null) {
            before.withdraw();
        }
    }

    private Connection call(Destination destination, @Nullable String typedCode) {
        return link.dial(new Dialler(destination), !destination.expected().isEmpty(), typedCode);
    }

    /** Stops listening and hangs up on everybody. Waits, a few seconds at most, until drafts are removed or kept. */
    @Override
    public void close() {
        List<Listener> listening;
        synchronized (this) {
            closed = true;
            listening = List.copyOf(listeners);
        }
        replaceCode(null);
        listening.forEach(Listener::close);
        link.close();
    }

    private synchronized int firstPort() {
        return listeners.stream()
                .filter(listener -> !listener.isClosed())
                .mapToInt(Listener::port)
                .findFirst()
                .orElse(0);
    }

    private final class Policy implements LinkPolicy {
        @Override
        public boolean trusts(EcPublicKey key) {
            return known.test(key);
        }

        @Override
        public int listeningPort() {
            return firstPort();
        }

        @Override
        public Optional<ShownCode> shownCode() {
            return Optional.ofNullable(code).filter(PairingCode::isLive).map(ShownCode.class::cast);
        }

        @Override
        public String ownName() {
            return Introductions.ownName();
        }
    }
}

package org.tercet.app.peer;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tercet.TercetException;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Address;
import org.tercet.app.link.Dial;
import org.tercet.app.link.DialException;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Handshake;
import org.tercet.app.link.wire.IncompatiblePeerException;
import org.tercet.key.EcPublicKey;

/** One outgoing call, up to the end of its handshake. Closing it from another thread stops it at any stage. */
final class Dialler implements Dial {
    /** Each gets a second at least. */
    private static final int MAX_ADDRESSES = 10;

    private final Destination destination;
    private final Resolver resolver;
    private final Supplier<Socket> sockets;
    private Socket socket = new Socket();
    private boolean closed;

    /** Finds the addresses of a host. */
    interface Resolver {
        InetAddress[] addressesOf(String host) throws UnknownHostException;
    }

    Dialler(Destination destination) {
        this(destination, InetAddress::getAllByName, Socket::new);
    }

    Dialler(Destination destination, Resolver resolver, Supplier<Socket> sockets) {
        this.destination = destination;
        this.resolver = resolver;
        this.sockets = sockets;
    }

    @Override
    public Address address() {
        return destination.address();
    }

    @Override
    public Channel dial(Handshake handshake, Duration timeLimit, Consumer<EcPublicKey> onKey) {
        Address address = destination.address();
        Socket connected = connect(address, timeLimit);
        try {
            return handshake.initiate(connected, onKey.andThen(this::requireExpected));
        } catch (IncompatiblePeerException e) {
            throw new DialException(Cause.INCOMPATIBLE, String.valueOf(e.getMessage()));
        } catch (TercetException e) {
            throw new DialException(
                    Cause.DAMAGED,
                    "The handshake with " + address + " failed: " + e.getMessage() + ". Check the address and port.");
        } catch (IOException e) {
            String how =
                    e instanceof SocketTimeoutException ? " did not answer the handshake" : " hung up in the handshake";
            throw new DialException(Cause.LOST, address + how + ". Check that Tercet listens there, and try again.");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        Quietly.close(socket);
    }

    /** Whether the host has answered, though the handshake may not be over. */
    synchronized boolean isConnected() {
        return socket.isConnected();
    }

    private void requireExpected(EcPublicKey key) {
        if (!destination.expected().isEmpty() && !destination.expected().contains(key.fingerprint())) {
            throw new DialException(
                    Cause.KEY_CHANGED,
                    "The key of " + destination.label() + " is not the expected one: it is " + key.fingerprint()
                            + ", not " + String.join(" or ", destination.expected()) + ".\nNothing was sent. Someone"
                            + " may be in the middle: compare fingerprints another way before you trust the new key.");
        }
    }

    /** Tries each address of the host in turn, sharing the time among them. */
    private Socket connect(Address address, Duration timeLimit) {
        InetAddress[] candidates;
        try {
            candidates = resolver.addressesOf(address.host());
        } catch (UnknownHostException e) {
            throw new DialException(
                    Cause.UNREACHABLE, "No contact or host is called " + address.host() + ". Check the spelling.");
        }
        int tried = Math.min(candidates.length, MAX_ADDRESSES);
        int millisEach = (int) (timeLimit.toMillis() / tried);
        String problem = "";
        for (int i = 0; i < tried; i++) {
            try {
                Socket attempt = freshSocket();
                attempt.connect(new InetSocketAddress(candidates[i], address.port()), millisEach);
                return attempt;
            } catch (IOException e) {
                problem = describe(e, address);
            }
        }
        throw new DialException(Cause.UNREACHABLE, problem);
    }

    private static String describe(IOException failure, Address address) {
        if (failure instanceof SocketTimeoutException) {
            return address + " does not answer. Check the address, and that no firewall blocks the port.";
        }
        return "Cannot connect to " + address + " (" + failure.getMessage() + "). "
                + (failure instanceof ConnectException
                        ? "Check the address, and that the other side is listening."
                        : "Check the address and the network.");
    }

    private synchronized Socket freshSocket() throws SocketException {
        if (closed) {
            throw new SocketException("cancelled");
        }
        Quietly.close(socket);
        socket = sockets.get();
        return socket;
    }
}

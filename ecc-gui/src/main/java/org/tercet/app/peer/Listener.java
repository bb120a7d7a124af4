package org.tercet.app.peer;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.tercet.TercetException;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Address;
import org.tercet.app.link.DialException;
import org.tercet.app.link.Link;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.IncompatiblePeerException;
import org.tercet.app.peer.discovery.Announcement;
import org.tercet.key.EcPublicKey;

/** A listening port. Each handshake has a thread, and their number is bounded however many callers come. */
public final class Listener implements AutoCloseable {
    public static final int MAX_PENDING = 64;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final ServerSocket server;
    private final PeerEvents events;
    private final Link link;
    private final Semaphore threads = new Semaphore(MAX_PENDING);
    private final List<Socket> pending = new ArrayList<>();
    private final Thread acceptor = Daemons.thread("tercet-link-listener", this::acceptCalls);

    Listener(ServerSocket server, Link link, PeerEvents events) {
        this.server = server;
        this.events = events;
        this.link = link;
    }

    public int port() {
        return server.getLocalPort();
    }

    /** What the socket is bound to: {@code 0.0.0.0} stands for all addresses, of IPv6 too. */
    public Address boundAddress() {
        return Address.of(server.getInetAddress(), port());
    }

    /** What to announce of this listener. */
    public Announcement.Subject subject(EcPublicKey key, Announcement.Audience audience) {
        return new Announcement.Subject(server.getInetAddress(), port(), key, audience);
    }

    /** The addresses to give to a peer, the likeliest first. */
    public List<Address> addresses() {
        InetAddress bound = server.getInetAddress();
        List<InetAddress> hosts = bound.isAnyLocalAddress() ? Ports.localAddresses() : List.of(bound);
        return hosts.stream().map(host -> Address.of(host, port())).toList();
    }

    /** Frees the port and drops the handshakes under way. Connections stay. */
    @Override
    public void close() {
        Quietly.close(server);
        synchronized (this) {
            pending.forEach(Quietly::close);
            pending.clear();
        }
        try {
            // The port is free only once the thread has left accept().
            acceptor.join(TimeUnit.SECONDS.toMillis(1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void start() {
        acceptor.start();
    }

    boolean isClosed() {
        return server.isClosed();
    }

    private void acceptCalls() {
        while (!server.isClosed()) {
            try {
                Socket socket = server.accept();
                enter(socket);
                threads.acquireUninterruptibly();
                Daemons.thread("tercet-link-handshake", () -> answer(socket)).start();
            } catch (IOException e) {
                if (!server.isClosed()) {
                    // Out of file descriptors, most likely; handshakes that end will free some.
                    LockSupport.parkNanos(PAUSE_NANOS);
                }
            }
        }
    }

    private void answer(Socket socket) {
        Address address = Address.of(socket.getInetAddress(), socket.getPort());
        boolean admitted = false;
        try {
            Channel channel = link.handshake().respond(socket);
            admitted = link.admit(socket, address, channel, () -> leave(socket));
        } catch (IncompatiblePeerException e) {
            events.turnedAway(address, String.valueOf(e.getMessage()));
        } catch (DialException e) {
            events.turnedAway(address, e.ending().message());
        } catch (IOException | TercetException expected) {
            // Scanners, rubbish and callers who expected another key: nothing that the user could act on.
        } finally {
            if (!admitted) {
                leave(socket);
                Quietly.close(socket);
            }
            threads.release();
        }
    }

    private synchronized void enter(Socket socket) {
        if (pending.size() == MAX_PENDING) {
            Quietly.close(pending.remove(indexToDrop()));
        }
        pending.add(socket);
        if (server.isClosed()) {
            Quietly.close(socket);
        }
    }

    private synchronized boolean leave(Socket socket) {
        return pending.remove(socket);
    }

    /** The oldest handshake of the host that has the most, so that one host's flood displaces only its own. */
    private int indexToDrop() {
        Map<InetAddress, Integer> counts = new HashMap<>();
        pending.forEach(socket -> counts.merge(socket.getInetAddress(), 1, Integer::sum));
        int oldest = 0;
        int most = 0;
        for (int i = 0; i < pending.size(); i++) {
            int count = counts.getOrDefault(pending.get(i).getInetAddress(), 0);
            if (count > most) {
                most = count;
                oldest = i;
            }
        }
        return oldest;
    }
}

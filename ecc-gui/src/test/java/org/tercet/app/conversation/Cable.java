package org.tercet.app.conversation;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicLong;
import org.tercet.app.link.Address;
import org.tercet.app.workspace.Workers;

/** Relays calls to a listener on loopback, and breaks the one that carries a given byte. */
final class Cable implements AutoCloseable {
    final AtomicLong carriedToListener = new AtomicLong();
    private final ServerSocket server = new ServerSocket(0, 4, InetAddress.getByName("127.0.0.1"));

    Cable(Address listener, long breakAt) throws IOException {
        start(() -> {
            while (true) {
                Socket caller = server.accept();
                Socket callee = new Socket(server.getInetAddress(), listener.port());
                start(() -> pump(callee, caller, new AtomicLong(), Long.MAX_VALUE));
                start(() -> pump(caller, callee, carriedToListener, breakAt));
            }
        });
    }

    Address address() {
        return Address.of(server.getInetAddress(), server.getLocalPort());
    }

    /** Ends only its own direction, so that all that was relayed before the break is read. */
    private static void pump(Socket from, Socket to, AtomicLong carried, long breakAt) throws IOException {
        byte[] buffer = new byte[16_384];
        try {
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                to.getOutputStream().write(buffer, 0, count);
                long before = carried.getAndAdd(count);
                if (before < breakAt && before + count >= breakAt) {
                    from.close();
                }
            }
        } finally {
            to.shutdownOutput();
        }
    }

    private static void start(Workers.Chore work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException expected) {
                // One of its sockets was closed.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}

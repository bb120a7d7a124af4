package org.tercet.app.peer.discovery;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import org.tercet.key.EcPublicKey;

/** Tells the local network a listener's name, port and fingerprint, until it is closed. */
public final class Announcement implements Closeable {
    private final Responders responders;

    private Announcement(Responders responders) {
        this.responders = responders;
    }

    /**
     * Starts to announce.
     *
     * @param bound the address that the listener is bound to; null or a wildcard for all
     * @throws IOException if that is a loopback address, or is on no network that carries multicast
     */
    public static Announcement start(@Nullable InetAddress bound, int port, String name, EcPublicKey key)
            throws IOException {
        if (bound != null && bound.isLoopbackAddress()) {
            throw new IOException("A listener on a loopback address is not announced: no other machine can reach it.");
        }
        return new Announcement(Responders.start(
                address -> bound == null || bound.isAnyLocalAddress() || bound.equals(address),
                (responder, address) -> responder.registerService(
                        ServiceRecord.write(responder.getName(), port, name, key.fingerprint()))));
    }

    /** Takes about two seconds, in which the network is told that the listener has gone. */
    @Override
    public void close() {
        try {
            for (Thread goodbye : responders.stop()) {
                goodbye.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

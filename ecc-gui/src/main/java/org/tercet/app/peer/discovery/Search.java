package org.tercet.app.peer.discovery;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceListener;
import javax.jmdns.impl.JmDNSImpl;

/** Looks for listeners on the local network, this machine's own included, until it is closed. */
public final class Search implements Closeable {
    /** Further ones are ignored until some have gone. */
    public static final int MAX_SIGHTINGS = 256;

    private final Sightings sightings;
    private final Responders responders;

    private Search(Sightings sightings, Responders responders) {
        this.sightings = sightings;
        this.responders = responders;
    }

    /**
     * Starts to search, and returns at once. Both consumers are called on a background thread, and must not block.
     *
     * @param ownAddress where this machine listens, or empty; a loopback address there keeps it off the network
     * @param changed is given the whole list after each change
     * @param onProblem hears when no network carries multicast, and when one does again
     */
    public static Search start(
            String ownAddress, Consumer<List<Sighting>> changed, Consumer<Optional<String>> onProblem) {
        Sightings sightings = new Sightings(changed);
        return new Search(sightings, Responders.start(onProblem, new Responders.Use() {
            @Override
            public Predicate<InetAddress> wanted() throws IOException {
                if (!ownAddress.isEmpty() && InetAddress.getByName(ownAddress).isLoopbackAddress()) {
                    throw new IOException("Nearby is off while Options names a loopback address.");
                }
                return address -> true;
            }

            @Override
            public void opened(JmDNS responder, InetAddress address) {
                sightings.open(responder.getName());
                responder.addServiceListener(ServiceRecord.TYPE, new Listener(sightings, responder.getName(), address));
                // What JmDNS heard before it had a listener is never reported, so it forgets that and asks again.
                JmDNSImpl inside = (JmDNSImpl) responder;
                inside.getCache().clear();
                inside.startServiceResolver(ServiceRecord.TYPE);
            }

            @Override
            public void closing(JmDNS responder) {
                sightings.forget(responder.getName());
            }
        }));
    }

    /** Those that are there now, in the order of their names. */
    public List<Sighting> sightings() {
        return sightings.list();
    }

    /** Returns at once: nobody is waiting for a search to say goodbye. */
    @Override
    public void close() {
        responders.stop();
    }

    private record Listener(Sightings sightings, String network, InetAddress heardAt) implements ServiceListener {
        @Override
        public void serviceAdded(ServiceEvent event) {
            // JmDNS goes on to ask for its address and text by itself.
        }

        @Override
        public void serviceResolved(ServiceEvent event) {
            ServiceRecord.read(event.getInfo(), heardAt)
                    .ifPresentOrElse(
                            sighting -> sightings.put(network, event.getName(), sighting), () -> serviceRemoved(event));
        }

        @Override
        public void serviceRemoved(ServiceEvent event) {
            sightings.remove(network, event.getName());
        }
    }
}

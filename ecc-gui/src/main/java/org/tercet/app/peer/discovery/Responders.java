package org.tercet.app.peer.discovery;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javax.jmdns.JmDNS;
import javax.jmdns.impl.JmDNSImpl;
import org.jspecify.annotations.Nullable;

/** Keeps one multicast DNS responder on each network of this machine, for IPv4 and for IPv6, as networks come and go. */
final class Responders {
    /** JmDNS remembers all that it hears, without a limit. Past this, a responder is replaced by an empty one. */
    static final int MAX_RECORDS = 10_000;

    /** A pause after each packet bounds what can be heard between two checks. */
    private static final long PAUSE_MILLIS = 2;

    private static final long CHECK_MILLIS = 1000;

    static {
        // RFC 6762's lifetime. With JmDNS's own, a machine that lost its power would stay listed for an hour.
        System.getProperties().putIfAbsent("net.dns.ttl", "120");
    }

    /** What the responders are for. */
    interface Use {
        void opened(JmDNS responder, InetAddress address) throws IOException;

        default void closing(JmDNS responder) {}
    }

    private final Predicate<InetAddress> wanted;
    private final Use use;
    private final Map<InetAddress, JmDNS> open = new HashMap<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    private Responders(Predicate<InetAddress> wanted, Use use) {
        this.wanted = wanted;
        this.use = use;
    }

    static Responders start(Predicate<InetAddress> wanted, Use use) throws IOException {
        Responders responders = new Responders(wanted, use);
        IOException failure = responders.refresh();
        if (responders.open.isEmpty()) {
            String cause = failure == null
                    ? "no network here carries multicast"
                    : "multicast DNS did not start (" + failure.getMessage() + ")";
            throw new IOException("Nearby cannot work: " + cause + ". Use the machine's address instead.", failure);
        }
        inBackground(responders::follow);
        return responders;
    }

    /** Returns the threads that send the goodbyes, which takes about two seconds. */
    synchronized List<Thread> stop() {
        closed.countDown();
        return List.copyOf(open.keySet()).stream().map(this::retire).toList();
    }

    private void follow() {
        try {
            while (!closed.await(CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
                refresh();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the last failure. A network that fails does not stop the others, and is tried again next time. */
    private synchronized @Nullable IOException refresh() {
        List<InetAddress> addresses;
        try {
            addresses = closed.getCount() == 0 ? List.of() : addresses();
        } catch (IOException e) {
            return e;
        }
        Map.copyOf(open).forEach((address, responder) -> {
            if (!addresses.contains(address) || isOverfull(responder)) {
                retire(address);
            }
        });
        IOException failure = null;
        for (InetAddress address : addresses) {
            try {
                if (!open.containsKey(address)) {
                    open(address);
                }
            } catch (IOException e) {
                failure = e;
            }
        }
        return failure;
    }

    private void open(InetAddress address) throws IOException {
        // A random label tells nothing of this machine, and cannot clash with the system's own responder.
        String label = "tercet-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong());
        JmDNS responder = JmDNS.create(named(address, label), label, PAUSE_MILLIS);
        open.put(address, responder);
        try {
            use.opened(responder, address);
        } catch (IOException e) {
            retire(address);
            throw e;
        }
    }

    private Thread retire(InetAddress address) {
        JmDNS responder = Objects.requireNonNull(open.remove(address));
        use.closing(responder);
        return inBackground(() -> {
            try {
                responder.close();
            } catch (IOException goodbyeNotSent) {
                // Its records run out by themselves.
            }
        });
    }

    /** One address of each family for each interface, since a responder speaks only its own. */
    private List<InetAddress> addresses() throws IOException {
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (network.isUp() && network.supportsMulticast() && !network.isLoopback() && !network.isPointToPoint()) {
                for (Class<?> family : List.of(Inet4Address.class, Inet6Address.class)) {
                    network.inetAddresses()
                            .filter(wanted.and(family::isInstance))
                            .min(Comparator.comparing(InetAddress::isLinkLocalAddress))
                            .ifPresent(addresses::add);
                }
            }
        }
        return addresses;
    }

    private static boolean isOverfull(JmDNS responder) {
        JmDNSImpl inside = (JmDNSImpl) responder;
        return inside.getCache().allValues().size() + inside.getServiceTypes().size() > MAX_RECORDS;
    }

    /** Given an address with no name, JmDNS waits for a name server to supply one. */
    private static InetAddress named(InetAddress address, String name) throws IOException {
        return address instanceof Inet6Address six
                ? Inet6Address.getByAddress(name, six.getAddress(), six.getScopeId())
                : InetAddress.getByAddress(name, address.getAddress());
    }

    private static Thread inBackground(Runnable task) {
        Thread thread = new Thread(task, "nearby");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}

package org.tercet.app.peer.discovery;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.jmdns.JmDNS;
import javax.jmdns.impl.JmDNSImpl;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Failures;
import org.tercet.app.io.Quietly;

/** Keeps one multicast DNS responder on each network of this machine, for IPv4 and for IPv6, as networks come and go. */
final class Responders {
    /** JmDNS remembers all that it hears, without a limit. Past this, a responder is replaced by an empty one. */
    static final int MAX_RECORDS = 10_000;

    /** A pause after each packet bounds what can be heard between two checks. */
    private static final long PAUSE_MILLIS = 2;

    private static final long CHECK_MILLIS = 1000;
    private static final long GOODBYE_MILLIS = 300;
    private static final String NO_MULTICAST = "no network here carries multicast";

    static {
        // RFC 6762's lifetime. With JmDNS's own, a machine that lost its power would stay listed for an hour.
        System.getProperties().putIfAbsent("net.dns.ttl", "120");
    }

    /** What the responders are for. It is called on their thread. */
    interface Use {
        /** The addresses to speak on. Throws if there must be none. */
        Predicate<InetAddress> wanted() throws IOException;

        void opened(JmDNS responder, InetAddress address) throws IOException;

        default void closing(JmDNS responder) {}
    }

    private final Use use;
    private final Consumer<Optional<String>> onProblem;
    private final Map<InetAddress, JmDNS> open = new HashMap<>();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread thread = Daemons.thread("tercet-discovery", this::run);

    private Responders(Use use, Consumer<Optional<String>> onProblem) {
        this.use = use;
        this.onProblem = onProblem;
    }

    /** Returns at once. {@code onProblem} hears when no network works, and when one does again. */
    static Responders start(Consumer<Optional<String>> onProblem, Use use) {
        Responders responders = new Responders(use, onProblem);
        responders.thread.start();
        return responders;
    }

    void stop() {
        stopped.countDown();
    }

    /** Stops, and waits for the first goodbye. JmDNS would repeat it for two more seconds. */
    void finish() {
        stop();
        try {
            thread.join(CHECK_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            Optional<String> told = Optional.empty();
            do {
                Optional<String> problem = refresh();
                if (!problem.equals(told) && stopped.getCount() > 0) {
                    told = problem;
                    onProblem.accept(problem);
                }
            } while (!stopped.await(CHECK_MILLIS, TimeUnit.MILLISECONDS));
            if (!open.isEmpty()) {
                List.copyOf(open.keySet()).forEach(this::retire);
                Thread.sleep(GOODBYE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Says why no network works, if none does. One that fails does not stop the others, and is tried again. */
    private Optional<String> refresh() {
        Map<InetAddress, NetworkInterface> addresses;
        try {
            addresses = addresses(use.wanted());
        } catch (IOException e) {
            List.copyOf(open.keySet()).forEach(this::retire);
            return Optional.of(e instanceof SocketException ? cannotWork(NO_MULTICAST) : Failures.describe(e));
        }
        Map.copyOf(open).forEach((address, responder) -> {
            if (!addresses.containsKey(address) || isOverfull(responder)) {
                retire(address);
            }
        });
        String cause = NO_MULTICAST;
        for (Map.Entry<InetAddress, NetworkInterface> each : addresses.entrySet()) {
            try {
                if (!open.containsKey(each.getKey())) {
                    open(each.getKey(), each.getValue());
                }
            } catch (IOException e) {
                cause = "multicast DNS did not start (" + e.getMessage() + ")";
            }
        }
        return open.isEmpty() ? Optional.of(cannotWork(cause)) : Optional.empty();
    }

    private static String cannotWork(String cause) {
        return "Nearby cannot work now: " + cause + ". Use the machine's address instead.";
    }

    private void open(InetAddress address, NetworkInterface network) throws IOException {
        // A random label tells nothing of this machine, and cannot clash with the system's own responder.
        String label = "tercet-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong());
        JmDNS responder = OnLinkSocket.responder(network, named(address, label), label, PAUSE_MILLIS);
        open.put(address, responder);
        try {
            use.opened(responder, address);
        } catch (IOException e) {
            retire(address);
            throw e;
        }
    }

    private void retire(InetAddress address) {
        JmDNS responder = Objects.requireNonNull(open.remove(address));
        use.closing(responder);
        // If the goodbye is not sent, its records run out by themselves.
        Daemons.thread("tercet-goodbye", () -> Quietly.close(responder)).start();
    }

    /** One address of each family for each interface, since a responder speaks only its own. */
    private static Map<InetAddress, NetworkInterface> addresses(Predicate<InetAddress> wanted) throws SocketException {
        Map<InetAddress, NetworkInterface> addresses = new HashMap<>();
        for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (network.isUp() && network.supportsMulticast() && !network.isLoopback() && !network.isPointToPoint()) {
                for (Class<?> family : List.of(Inet4Address.class, Inet6Address.class)) {
                    network.inetAddresses()
                            .filter(wanted.and(family::isInstance))
                            .min(Comparator.comparing(InetAddress::isLinkLocalAddress))
                            .ifPresent(address -> addresses.put(address, network));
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
}

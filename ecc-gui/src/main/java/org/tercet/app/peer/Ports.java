package org.tercet.app.peer;

import java.io.IOException;
import java.net.BindException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;

/** This machine's ports and addresses. */
final class Ports {
    private static final int BACKLOG = 1024;
    private static final int NEARBY_PORTS = 20;
    private static final int FIRST_UNPRIVILEGED_PORT = 1024;
    // Other machines can seldom reach the networks of containers and virtual machines.
    private static final Pattern FOR_GUEST_SYSTEMS =
            Pattern.compile("docker|br-|virbr|vmnet|vboxnet|lx[cd]br|podman|cni");

    private Ports() {}

    /** Binds, or says why not. The JDK tells the causes apart only in the system's language, so this probes. */
    static ServerSocket bind(@Nullable InetAddress address, int port) throws IOException {
        try {
            return new ServerSocket(port, BACKLOG, address);
        } catch (BindException e) {
            OptionalInt anyPort = probe(address, 0);
            if (anyPort.isEmpty()) {
                String host = address == null
                        ? "any address"
                        : Address.of(address, port).host();
                throw new IOException("Cannot listen on " + host + ". Give an address of this machine.", e);
            }
            if (port < FIRST_UNPRIVILEGED_PORT) {
                throw new IOException(
                        "Cannot listen on port " + port + " (" + e.getMessage() + "). Use one above 1023.", e);
            }
            throw new PortBusyException(port, nearbyFreePort(address, port).orElse(anyPort.getAsInt()), e);
        }
    }

    /** The addresses of all working interfaces, the likeliest to be of use to a peer first. Loopback only if alone. */
    static List<InetAddress> localAddresses() {
        List<InetAddress> addresses = new ArrayList<>();
        try {
            List<NetworkInterface> networks = Collections.list(NetworkInterface.getNetworkInterfaces());
            networks.sort(Comparator.comparing(
                    network -> FOR_GUEST_SYSTEMS.matcher(network.getName()).lookingAt()));
            for (NetworkInterface network : networks) {
                if (network.isUp() && !network.isLoopback()) {
                    addresses.addAll(Collections.list(network.getInetAddresses()));
                }
            }
        } catch (SocketException expected) {
            // No interface is configured, or one has just gone: what was found still holds.
        }
        // An IPv6 link-local address needs the zone of the peer's interface, which cannot be known here.
        addresses.removeIf(address -> address instanceof Inet6Address && address.isLinkLocalAddress());
        addresses.sort(Comparator.comparing((InetAddress address) -> address instanceof Inet6Address)
                .thenComparing(InetAddress::isLinkLocalAddress));
        return addresses.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : addresses;
    }

    private static OptionalInt nearbyFreePort(@Nullable InetAddress address, int port) {
        for (int next = port + 1; next <= Math.min(port + NEARBY_PORTS, Address.MAX_PORT); next++) {
            OptionalInt free = probe(address, next);
            if (free.isPresent()) {
                return free;
            }
        }
        return OptionalInt.empty();
    }

    private static OptionalInt probe(@Nullable InetAddress address, int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(address, port));
            return OptionalInt.of(socket.getLocalPort());
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }
}

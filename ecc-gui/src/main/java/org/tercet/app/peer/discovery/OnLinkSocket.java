package org.tercet.app.peer.discovery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigInteger;
import java.net.DatagramPacket;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import javax.jmdns.JmDNS;
import javax.jmdns.impl.JmDNSImpl;
import org.jspecify.annotations.Nullable;

/**
 * Drops the packets that come from another network than the responder's, as RFC 6762 asks in 5.5 and 11. JmDNS binds to
 * the wildcard address, and would answer and believe whatever any interface receives.
 */
final class OnLinkSocket extends MulticastSocket {
    private final NetworkInterface network;
    private @Nullable MulticastSocket real;

    private OnLinkSocket(NetworkInterface network) throws IOException {
        super((SocketAddress) null);
        close();
        this.network = network;
    }

    /** A responder that hears only its own network. */
    static JmDNS responder(NetworkInterface network, InetAddress address, String label, long pauseMillis)
            throws IOException {
        var filter = new OnLinkSocket(network);
        return new JmDNSImpl(address, label, pauseMillis) {
            /** Only the receiving thread asks for it. */
            @Override
            public MulticastSocket getSocket() {
                filter.real = super.getSocket();
                return filter;
            }
        };
    }

    @Override
    public void receive(DatagramPacket packet) throws IOException {
        MulticastSocket socket = requireNonNull(real);
        int room = packet.getLength();
        do {
            packet.setLength(room);
            socket.receive(packet);
        } while (!isOnLink(packet.getAddress()));
    }

    private boolean isOnLink(InetAddress source) {
        if (source instanceof Inet6Address six && six.isLinkLocalAddress()) {
            return six.getScopeId() == network.getIndex();
        }
        byte[] theirs = source.getAddress();
        return network.getInterfaceAddresses().stream().anyMatch(own -> {
            byte[] ours = own.getAddress().getAddress();
            int hostBits = Byte.SIZE * ours.length - own.getNetworkPrefixLength();
            return ours.length == theirs.length
                    && new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength() <= hostBits;
        });
    }
}

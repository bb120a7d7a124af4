package org.tercet.app.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.Address;
import org.tercet.app.link.Party;
import org.tercet.app.link.Timing;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Handshake;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** A name with many addresses. Its sockets note how long they were told to wait, and time out at once. */
class DiallerTest {
    private final Handshake handshake = new Handshake(EcPrivateKey.generate(Curve.defaultCurve()), Party.PATIENCE);
    private final List<SocketAddress> tried = new ArrayList<>();
    private final List<Integer> waits = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 7, 11, 200})
    void silentAddressesShareTenSeconds(int addresses) throws IOException {
        try (Dialler dialler = dialler(addresses, 7339, false)) {
            assertThatThrownBy(() -> dialler.dial(handshake, Timing.STANDARD.handshake(), key -> {}))
                    .hasMessageStartingWith("pi:7339 does not answer");
        }
        assertThat(tried).doesNotHaveDuplicates().hasSize(Math.min(addresses, 10));
        assertThat(waits).allMatch(millis -> millis >= 1000);
        assertThat(waits.stream().mapToInt(Integer::intValue).sum()).isBetween(9_990, 10_000);
    }

    @Test
    void theLastOfFiveAddressesIsReached() throws IOException {
        try (var bob = new Party();
                Dialler dialler = dialler(5, bob.address().port(), true)) {
            Channel channel = dialler.dial(handshake, Party.PATIENCE, key -> {});

            assertThat(channel.peer()).isEqualTo(bob.key.publicKey());
            assertThat(tried).hasSize(5);
        }
    }

    /** The name has the addresses from 127.0.0.{@code count} down to 127.0.0.1. Only that one is ever really called. */
    private Dialler dialler(int count, int port, boolean lastAnswers) throws IOException {
        InetAddress[] addresses = new InetAddress[count];
        for (int i = 0; i < count; i++) {
            addresses[i] = InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) (count - i)});
        }
        return new Dialler(Destination.of(new Address("pi", port)), host -> addresses, () -> new Socket() {
            @Override
            public void connect(SocketAddress address, int millis) throws IOException {
                tried.add(address);
                waits.add(millis);
                if (!lastAnswers || !address.equals(new InetSocketAddress(addresses[count - 1], port))) {
                    throw new SocketTimeoutException();
                }
                super.connect(new InetSocketAddress(Party.LOOPBACK, port), millis);
            }
        });
    }
}

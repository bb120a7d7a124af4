package org.tercet.app.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.tercet.app.link.Party.LOOPBACK;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.Link;
import org.tercet.app.link.Party;
import org.tercet.app.link.RawPeer;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.link.wire.Hello;
import org.tercet.curve.Curve;

class ListenerTest {
    private final Party alice = new Party();
    private final Party bob = new Party();
    private final List<AutoCloseable> callers = new ArrayList<>();

    @AfterEach
    void hangUp() throws Exception {
        for (AutoCloseable caller : callers) {
            caller.close();
        }
        alice.close();
        bob.close();
    }

    @Test
    void fiveHundredBadCallersNeitherStopAContactNorPileUpThreads() throws IOException {
        Connection earlier = alice.connect(bob);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        threads.resetPeakThreadCount();
        int before = threads.getThreadCount();
        var random = new Random(500);
        for (int i = 0; i < 500; i++) {
            Socket socket = call();
            byte[] rubbish = new byte[1 + random.nextInt(2000)];
            random.nextBytes(rubbish);
            if (i % 4 == 1) {
                socket.getOutputStream().write(Hello.of(Curve.defaultCurve()).encode());
            } else if (i % 4 == 2) {
                socket.getOutputStream().write(rubbish);
            }
        }

        assertThat(await(alice.connect(bob).send("through").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(await(earlier.send("undisturbed").delivery())).isEqualTo(Delivery.DELIVERED);
        // A thread that has given back its place may take a moment to exit.
        assertThat(threads.getPeakThreadCount() - before).isLessThan(2 * Listener.MAX_PENDING);
        assertThat(bob.strangers).isEmpty();
        assertThat(bob.turnedAway).isEmpty();
    }

    @Test
    void theOldestHandshakeGivesWay() throws IOException {
        Socket oldest = call();
        Socket second = call();
        for (int i = 1; i < Listener.MAX_PENDING; i++) {
            call();
        }

        assertThat(oldest.getInputStream().read()).isEqualTo(-1);
        assertStillAnswered(second);
    }

    @Test
    void aFloodFromOneHostDoesNotDisplaceAnother() throws IOException {
        Socket other;
        try {
            other = new Socket(LOOPBACK, bob.address().port(), InetAddress.getByName("127.0.0.2"), 0);
        } catch (IOException e) {
            other = abort("this system has only one loopback address");
        }
        callers.add(other);
        Socket firstOfFlood = call();
        for (int i = 0; i < Listener.MAX_PENDING; i++) {
            call();
        }

        assertThat(firstOfFlood.getInputStream().read()).isEqualTo(-1);
        assertStillAnswered(other);
    }

    @Test
    void waitingStrangersAreBoundedAndDoNotKeepAContactOut() throws IOException {
        for (int i = 0; i < Link.MAX_STRANGERS; i++) {
            callers.add(RawPeer.stranger(bob));
            next(bob.strangers);
        }
        try (var oneTooMany = RawPeer.stranger(bob)) {
            assertThat(CloseReason.of(oneTooMany.awaitFrame(Type.CLOSE))).isEqualTo(CloseReason.BUSY);
        }
        assertThat(await(alice.connect(bob).send("a contact").delivery())).isEqualTo(Delivery.DELIVERED);
    }

    @Test
    void pastTheLimitEvenAContactIsToldToWait() throws IOException {
        for (int i = 0; i < Link.MAX_CALLERS; i++) {
            callers.add(RawPeer.contact(bob));
        }
        assertThat(await(alice.dial(bob, bob.address()).ending()).cause()).isEqualTo(Cause.BUSY);
    }

    @Test
    void aBusyPortComesWithAFreeOne() throws IOException {
        int taken = bob.address().port();
        PortBusyException busy =
                catchThrowableOfType(PortBusyException.class, () -> alice.link.listen(LOOPBACK, taken));

        Listener listener = alice.link.listen(LOOPBACK, busy.freePort());
        assertThat(listener.addresses()).containsExactly(Address.of(LOOPBACK, busy.freePort()));
    }

    @Test
    void closingFreesThePortAndKeepsTheConnections() throws IOException {
        Listener listener = bob.link.listen(LOOPBACK, 0);
        Connection toBob = alice.dial(bob, listener.boundAddress());
        next(bob.opened);
        listener.close();

        Ending refused = await(alice.dial(bob, listener.boundAddress()).ending());
        assertThat(refused.cause()).isEqualTo(Cause.UNREACHABLE);
        assertThat(refused.message()).contains("that the other side is listening");
        assertThat(await(toBob.send("still here").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(bob.link.listen(LOOPBACK, listener.port()).port()).isEqualTo(listener.port());
    }

    @Test
    void aClosedLinkNeitherListensNorDials() {
        alice.close();

        assertThatThrownBy(() -> alice.link.listen(LOOPBACK, 0)).hasMessageContaining("closed");
        assertThat(await(alice.dial(bob, bob.address()).ending()).cause()).isEqualTo(Cause.CLOSED);
    }

    @Test
    void aNameAndAnIpv6AddressCanBeDialled() throws IOException {
        alice.dial(bob, Address.parse("localhost:" + bob.address().port())).send("by name");
        assertThat(next(bob.texts).text()).isEqualTo("by name");

        Listener six;
        try {
            six = bob.link.listen(InetAddress.getByName("::1"), 0);
        } catch (IOException e) {
            six = abort("this system has no IPv6");
        }
        assertThat(six.boundAddress()).hasToString("[::1]:" + six.port());
        alice.dial(bob, Address.parse("[::1]:" + six.port())).send("by IPv6");
        assertThat(next(bob.texts).text()).isEqualTo("by IPv6");
    }

    @Test
    void aCallerWhoListensCanBeCalledBack() {
        alice.connect(bob);
        assertThat(next(bob.opened).dialAddress()).isEmpty();

        Address alices = alice.address();
        assertThat(alice.connect(bob).dialAddress()).contains(bob.address());
        assertThat(next(bob.opened).dialAddress()).contains(alices);
    }

    @Test
    void diallingCanBeCancelled() throws IOException {
        try (var mute = new ServerSocket(0, 1, LOOPBACK)) {
            Connection call = alice.link.dial(Destination.of(Address.of(LOOPBACK, mute.getLocalPort())));
            callers.add(mute.accept());
            call.close();

            assertThat(await(call.ending()).cause()).isEqualTo(Cause.CLOSED);
            assertThat(call.hasPeer()).isFalse();
        }
    }

    private Socket call() throws IOException {
        var socket = new Socket(LOOPBACK, bob.address().port());
        socket.setSoTimeout((int) Party.PATIENCE.toMillis() / 2);
        callers.add(socket);
        return socket;
    }

    private static void assertStillAnswered(Socket socket) throws IOException {
        Hello hello = Hello.of(Curve.defaultCurve());
        socket.getOutputStream().write(hello.encode());
        assertThat(Hello.read(socket.getInputStream())).isEqualTo(hello);
    }
}

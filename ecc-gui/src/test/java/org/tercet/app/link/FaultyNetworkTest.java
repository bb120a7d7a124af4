package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Handshake;
import org.tercet.app.link.wire.Hello;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

@Tag("slow")
class FaultyNetworkTest {
    private static final Timing BRISK = Party.withSilence(Duration.ofSeconds(2));
    private static final int UNITS = 9;
    private static final List<String> TEXTS = IntStream.range(0, 8)
            .mapToObj(i -> i + " héllo 世界".repeat(i == 2 ? 5000 : i))
            .toList();

    @ParameterizedTest
    @EnumSource(names = {"DELAY", "SPLIT"})
    void aSlowNetworkLosesNothing(Fault fault) throws IOException {
        try (var alice = new Party();
                var bob = new Party();
                var proxy = new FaultProxy(bob.address(), 1, (toListener, index, unit) -> fault)) {
            Connection toBob = alice.dial(bob, proxy.address());

            assertThat(TEXTS.stream().map(toBob::send).toList())
                    .allMatch(text -> await(text.delivery()) == Delivery.DELIVERED);
            assertThat(shown(bob)).isEqualTo(TEXTS);
        }
    }

    /** The fault strikes each unit in turn, in each direction: hello, handshake, acceptance, texts and receipts. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "DELAY", "SPLIT", "END"})
    void everyTextIsShownWholeAndOnceWhereverTheFaultStrikes(Fault fault) throws Exception {
        List<Callable<Long>> trials = IntStream.range(0, 2 * UNITS)
                .<Callable<Long>>mapToObj(i -> () -> trial(fault, i % 2 == 0, i / 2))
                .toList();
        // Together, since many of them do nothing but wait for a time-out.
        ExecutorService pool = Executors.newFixedThreadPool(trials.size());
        try {
            long unconfirmed = 0;
            for (Future<Long> trial : pool.invokeAll(trials)) {
                unconfirmed += trial.get();
            }
            assertThat(unconfirmed).isPositive();
        } finally {
            pool.shutdown();
        }
    }

    private static long trial(Fault fault, boolean direction, int victim) throws IOException {
        String name = fault + " at unit " + victim + (direction ? " of the dialler" : " of the listener");
        long seed = new Random(name.hashCode()).nextLong();
        try (var alice = new Party(BRISK);
                var bob = new Party(BRISK);
                var proxy = new FaultProxy(
                        bob.address(),
                        seed,
                        (toListener, index, unit) -> toListener == direction && index == victim ? fault : Fault.NONE)) {
            Connection faulty = alice.dial(bob, proxy.address());
            List<OutgoingText> pending =
                    unconfirmed(TEXTS.stream().map(faulty::send).toList(), bob);
            long unconfirmed = pending.size();
            assertThat(await(faulty.ending()).isFailure()).as(name).isTrue();

            for (int attempt = 0; !pending.isEmpty(); attempt++) {
                assertThat(attempt).as(name).isLessThan(20);
                Connection again = alice.dial(bob, bob.address());
                pending = unconfirmed(
                        pending.stream()
                                .map(text -> again.send(text.id(), text.text()))
                                .toList(),
                        bob);
            }
            assertThat(shown(bob)).as(name).isEqualTo(TEXTS);
            return unconfirmed;
        }
    }

    private static List<OutgoingText> unconfirmed(List<OutgoingText> sent, Party receiver) {
        List<OutgoingText> unconfirmed = new ArrayList<>();
        for (OutgoingText text : sent) {
            if (await(text.delivery()) == Delivery.DELIVERED) {
                assertThat(shown(receiver)).as("a receipt means shown").contains(text.text());
            } else {
                unconfirmed.add(text);
            }
        }
        return unconfirmed;
    }

    @Test
    void anIdleLinkThatIsCutWithoutAWordIsNoticedOnBothSides() throws Exception {
        // A machine too slow for one limit tries a longer one.
        for (Duration limit = Duration.ofMillis(500); !opensAndIsCut(limit); limit = limit.multipliedBy(2)) {
            assertThat(limit).isLessThan(Duration.ofSeconds(30));
        }
    }

    /** False if the limit fired before the cut. */
    private static boolean opensAndIsCut(Duration silence) throws Exception {
        var cut = new AtomicBoolean();
        var timing = new Timing(Party.PATIENCE, silence.dividedBy(20), silence, Party.PATIENCE, silence);
        try (var alice = new Party(timing);
                var bob = new Party(timing);
                var proxy = new FaultProxy(
                        bob.address(), 0, (toListener, index, unit) -> cut.get() ? Fault.FALL_SILENT : Fault.NONE)) {
            Connection call = alice.dial(bob, proxy.address());
            Party.until(
                    "it has opened or ended",
                    () -> (call.isOpen() && !bob.opened.isEmpty())
                            || call.ending().isDone());
            cut.set(true);
            if (!call.isOpen() || !bob.opened.stream().anyMatch(Connection::isOpen)) {
                return false;
            }
            for (Ending ending : List.of(next(alice.endings), next(bob.endings))) {
                assertThat(ending.cause()).isEqualTo(Cause.LOST);
                assertThat(ending.message()).contains("fell silent");
            }
            return true;
        }
    }

    /** At 1.2 kB/s one frame takes longer than the limit on silence. Here both are scaled, and the frame takes 3 limits. */
    @Test
    void aFrameThatKeepsComingIsASignOfLife() throws Exception {
        for (Duration limit = Duration.ofMillis(400); !survivesASlowFrame(limit); limit = limit.multipliedBy(2)) {
            assertThat(limit).isLessThan(Duration.ofSeconds(10));
        }
    }

    private static boolean survivesASlowFrame(Duration silence) throws Exception {
        try (var bob = new Party(new Timing(Party.PATIENCE, Party.PATIENCE, silence, Party.PATIENCE, silence));
                var peer = RawPeer.contact(bob)) {
            Frame text = Frame.of(Frame.Type.TEXT).withBody(new byte[Frame.MAX_BODY_BYTES]);
            byte[] sealed = peer.channel.seal(text.encode());
            for (int start = 0; start < sealed.length; start += 512) {
                peer.channel.writeSealed(Arrays.copyOfRange(sealed, start, Math.min(sealed.length, start + 512)));
                Thread.sleep(silence.toMillis() * 3 / 64);
            }
            return Frame.decode(peer.nextFrame()).type() == Frame.Type.RECEIPT;
        } catch (IOException takenForSilent) {
            return false;
        }
    }

    @Test
    void aTrickleOfBytesDoesNotStretchTheHandshake() throws Exception {
        Duration limit = Duration.ofMillis(500);
        var sent = new AtomicInteger();
        try (var server = new ServerSocket(0, 1, Party.LOOPBACK);
                var caller = new Socket(Party.LOOPBACK, server.getLocalPort());
                Socket answered = server.accept()) {
            var handshake = new Handshake(EcPrivateKey.generate(Curve.defaultCurve()), limit);
            OutputStream out = caller.getOutputStream();
            out.write(Hello.of(Curve.defaultCurve()).encode());
            // The longest message there may be, each byte well within the limit. Whole, it would be no valid key.
            out.write(new byte[] {8, 0});
            Thread trickle = Daemons.thread(
                    "trickle",
                    () -> Quietly.close(() -> {
                        while (sent.incrementAndGet() <= 2048) {
                            out.write(4);
                            LockSupport.parkNanos(limit.dividedBy(20).toNanos());
                        }
                    }));
            trickle.start();

            assertThatThrownBy(() -> handshake.respond(answered)).isInstanceOf(SocketTimeoutException.class);
        }
    }

    private static List<String> shown(Party party) {
        return party.texts.stream().map(IncomingText::text).toList();
    }
}

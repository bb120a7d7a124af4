package org.tercet.app.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.tercet.app.link.Party.PATIENCE;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.FaultProxy;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.link.Party;
import org.tercet.app.link.RawPeer;
import org.tercet.app.link.Timing;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.curve.Curve;

class TrustTest {
    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party();

    @Test
    void strangersTalkOnlyOnceBothHaveConfirmed() {
        Connection toBob = alice.link.dial(Destination.of(bob.address()));
        OutgoingText early = toBob.send("early");
        Connection toAlice = next(bob.strangers);

        assertThat(next(alice.strangers).peer()).isEqualTo(bob.key.publicKey());
        assertThat(toAlice.peer()).isEqualTo(alice.key.publicKey());
        toBob.accept();
        assertThat(toBob.isOpen()).isFalse();
        assertThat(early.wire()).isEmpty();

        toAlice.accept();
        assertThat(await(early.delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(bob.opened).containsExactly(toAlice);
        assertThat(next(bob.texts).text()).isEqualTo("early");
    }

    @Test
    void aDecisionMayOutlastTheHandshakeAndSilenceLimits() throws Exception {
        // A machine too slow for one limit tries a longer one.
        for (Duration limit = Duration.ofMillis(300); !outlasts(limit); limit = limit.multipliedBy(2)) {
            assertThat(limit).isLessThan(Duration.ofSeconds(30));
        }
    }

    /** False if the limit fired. If keep-alives did not renew it, it would fire however long it was. */
    private static boolean outlasts(Duration limit) throws Exception {
        var keepAlives = new AtomicInteger();
        try (var carol = new Party(Party.withSilence(limit));
                var dave = new Party(Party.withSilence(limit));
                var proxy = new FaultProxy(dave.address(), 0, (toListener, index, unit) -> {
                    keepAlives.addAndGet(toListener ? 1 : 0);
                    return Fault.NONE;
                })) {
            Connection call = carol.link.dial(Destination.of(proxy.address()).expecting(dave.fingerprint()));
            OutgoingText text = call.send("worth the wait");
            Party.until(
                    "more keep-alives than fit in the limit",
                    () -> keepAlives.get() > 30 || call.ending().isDone());
            assertThat(dave.texts).isEmpty();
            dave.strangers.forEach(Connection::accept);
            return !dave.strangers.isEmpty() && await(text.delivery()) == Delivery.DELIVERED;
        }
    }

    @Test
    void aDecisionThatNeverComesEndsBothSides() {
        try (var absent = new Party(new Timing(PATIENCE, Duration.ofMillis(50), PATIENCE, Duration.ZERO, PATIENCE))) {
            Connection call = alice.link.dial(Destination.of(absent.address()).expecting(absent.fingerprint()));

            assertThat(await(call.ending()).cause()).isEqualTo(Cause.UNANSWERED);
            assertThat(next(absent.endings).cause()).isEqualTo(Cause.UNANSWERED);
        }
    }

    @Test
    void aRefusedCallerLearnsWhatToAskFor() {
        Connection toBob = alice.link.dial(Destination.of(bob.address()).expecting(bob.fingerprint()));
        OutgoingText text = toBob.send("let me in");
        next(bob.strangers).refuse();

        Ending ending = await(toBob.ending());
        assertThat(ending.cause()).isEqualTo(Cause.PEER_REFUSED);
        assertThat(ending.message()).contains(alice.fingerprint());
        assertThat(await(text.delivery())).isEqualTo(Delivery.UNCONFIRMED);
        assertThat(text.wire()).isEmpty();
        assertThat(next(bob.endings).cause()).isEqualTo(Cause.REFUSED);
    }

    @ParameterizedTest
    @ValueSource(bytes = {3, 4, 5, 16, 17, 18})
    void noFrameIsTakenBeforeThePersonHasConfirmed(byte type) throws IOException {
        try (var stranger = RawPeer.stranger(bob)) {
            stranger.send(Frame.of(Type.ACCEPT), () -> Arrays.copyOf(new byte[] {type}, 17));

            assertThat(CloseReason.of(stranger.awaitFrame(Type.CLOSE))).isEqualTo(CloseReason.DAMAGED);
        }
        assertThat(next(bob.endings).message()).contains("before both sides had accepted");
        next(bob.strangers).accept();
        assertThat(bob.opened).isEmpty();
        assertThat(bob.texts).isEmpty();
        assertThat(bob.offers).isEmpty();
        assertThat(bob.labMessages).isEmpty();
    }

    @Test
    void aChangedKeyStopsTheDiallerBeforeItShowsItsOwn() throws Exception {
        var units = new AtomicInteger();
        try (var impostor = new Party();
                var proxy = new FaultProxy(impostor.address(), 0, (toListener, index, unit) -> {
                    units.addAndGet(toListener ? 1 : 0);
                    return Fault.NONE;
                })) {
            alice.known.add(impostor.key.publicKey());
            Connection call = alice.dial(bob, proxy.address());

            Ending ending = await(call.ending());
            assertThat(ending.cause()).isEqualTo(Cause.KEY_CHANGED);
            assertThat(ending.message()).contains(bob.fingerprint(), impostor.fingerprint());
            assertThat(call.peer()).isEqualTo(impostor.key.publicKey());
            assertThat(units).as("the hello and the first message").hasValue(2);
            assertThat(alice.strangers).isEmpty();
            assertThat(impostor.strangers).isEmpty();
        }
    }

    @Test
    void aRecordedCallCannotBePlayedAgain() throws Exception {
        var recording = new ByteArrayOutputStream();
        try (var proxy = new FaultProxy(bob.address(), 0, (toListener, index, unit) -> {
            recording.writeBytes(toListener ? unit : new byte[0]);
            return Fault.NONE;
        })) {
            await(alice.dial(bob, proxy.address()).send("pay 10").delivery());
        }
        try (var replay = new Socket(Party.LOOPBACK, bob.address().port())) {
            replay.getOutputStream().write(recording.toByteArray());
            replay.shutdownOutput();
            assertThat(replay.getInputStream().readAllBytes())
                    .as("a hello and message 2")
                    .hasSize(16 + 2 + 1266);
        }
        assertThat(bob.opened).hasSize(1);
    }

    @Test
    void unreadableContactsLetNobodyIn() throws IOException {
        try (var link = new Endpoint(
                bob.key,
                key -> {
                    throw new InvalidInputException("the contacts are damaged");
                },
                bob)) {
            Connection call = alice.dial(bob, link.listen(Party.LOOPBACK, 0).boundAddress());

            assertThat(await(call.ending()).cause()).isEqualTo(Cause.FAILED);
            assertThat(next(bob.turnedAway)).isEqualTo("the contacts are damaged");
        }
    }

    @Test
    void everyNamedCurveCarriesAText() {
        for (Curve curve : Curve.all()) {
            try (var carol = new Party(curve, Party.PATIENT);
                    var dave = new Party(curve, Party.PATIENT)) {
                carol.connect(dave).send(curve.name());
                assertThat(next(dave.texts).text()).isEqualTo(curve.name());
            }
        }
    }

    @Test
    void anotherCurveIsExplainedOnBothSides() {
        try (var nist = new Party(Curve.named("P-256"), Party.PATIENT)) {
            Ending ending = await(alice.dial(nist, nist.address()).ending());

            assertThat(ending.cause()).isEqualTo(Cause.INCOMPATIBLE);
            assertThat(ending.message()).contains("is on P-256 and yours is on 3dik-255", "ecc keygen --curve P-256");
            assertThat(next(nist.turnedAway)).contains("is on 3dik-255 and yours is on P-256");
        }
    }

    @Test
    void aCallerOfAnotherVersionGetsOurHello() throws IOException {
        try (var socket = new Socket(Party.LOOPBACK, bob.address().port())) {
            socket.getOutputStream().write("TERCET\3and whatever comes then".getBytes(StandardCharsets.US_ASCII));
            assertThat(socket.getInputStream()).hasContent("TERCET\2\b3dik-255");
        }
        assertThat(next(bob.turnedAway)).contains("version 3", "Update Tercet on this machine");
    }

    @ParameterizedTest
    @CsvSource({
        "'TERCET\3', INCOMPATIBLE, Update Tercet on this machine",
        "'HTTP/1.1 400', DAMAGED, not those of a Tercet link",
        "'TERCET\2\4\33[2J', DAMAGED, names no curve"
    })
    void anotherKindOfListenerIsExplained(String answer, Cause cause, String advice) throws IOException {
        try (var server = new ServerSocket(0, 1, Party.LOOPBACK)) {
            Connection call = alice.link.dial(Destination.of(Address.of(Party.LOOPBACK, server.getLocalPort())));
            try (Socket socket = server.accept()) {
                socket.getOutputStream().write(answer.getBytes(StandardCharsets.US_ASCII));

                assertThat(await(call.ending()).cause()).isEqualTo(cause);
                assertThat(await(call.ending()).message()).contains(advice).doesNotContain("\33");
                assertThatIllegalStateException().isThrownBy(call::accept);
            }
        }
    }
}

package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.pairing.Cpace;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.PairingCode;
import org.tercet.app.peer.PairingCode.Outcome;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;

@Tag("slow")
class PairingTest {
    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party();

    private final PairingCode code = bob.link.showCode();

    @Test
    void theRightCodeIntroducesBothWithNoQuestionAndServesOnce() {
        OutgoingText text = pair(alice, code.digits()).send("hello");

        assertThat(await(text.delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(await(code.outcome())).isEqualTo(Outcome.USED);
        assertThat(alice.known).containsExactly(bob.key.publicKey());
        assertThat(List.of(next(alice.pairedNames), next(bob.pairedNames))).containsOnly(Introductions.ownName());
        assertThat(alice.strangers).isEmpty();
        assertThat(bob.strangers).isEmpty();

        try (var carol = new Party()) {
            assertFails(carol, code.digits(), "no pairing code");
        }
        assertThat(bob.known).containsExactly(alice.key.publicKey());
    }

    @Test
    void theSameCodeHealsALostLastFrameForThatKeyAloneWhileItIsAContact() throws IOException {
        // The listener's longer records are its handshake message, its share and its proof.
        var shares = new AtomicInteger();
        try (var proxy = new FaultProxy(
                bob.address(),
                0,
                (toListener, index, unit) -> !toListener && unit.length > 40 && shares.incrementAndGet() == 3
                        ? FaultProxy.Fault.END
                        : FaultProxy.Fault.NONE)) {
            await(alice.link
                    .pair(Destination.of(proxy.address()), code.digits())
                    .ending());
        }
        assertThat(alice.known).isEmpty();
        assertThat(bob.known).containsExactly(alice.key.publicKey());

        assertFails(alice, wrong(), "no pairing code");
        bob.known.clear();
        assertFails(alice, code.digits(), "no pairing code");
        bob.known.add(alice.key.publicKey());
        assertThat(await(pair(alice, code.digits()).send("hi").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(alice.known).containsExactly(bob.key.publicKey());

        try (var carol = new Party()) {
            bob.known.add(carol.key.publicKey());
            assertFails(carol, code.digits(), "no pairing code");
        }
    }

    @Test
    void twoWrongTriesLeaveTheCodeAlive() {
        assertFails(alice, wrong(), "is wrong");
        assertFails(alice, wrong(), "is wrong");
        assertThat(bob.known).isEmpty();

        assertThat(await(pair(alice, code.digits()).send("hi").delivery())).isEqualTo(Delivery.DELIVERED);
    }

    @Test
    void triesMadeSideBySideCountAllTheSame() throws IOException {
        List<RawPeer> callers = new ArrayList<>();
        List<byte[]> proofs = new ArrayList<>();
        for (String guess : List.of(wrong(), wrong(), wrong(), code.secret())) {
            var caller = RawPeer.stranger(bob);
            callers.add(caller);
            Cpace cpace = Cpace.start(Cpace.Role.INITIATOR, guess, caller.channel.handshakeHash());
            caller.send(Frame.of(Type.PAIR_SHARE).withBody(cpace.share()));
            proofs.add(cpace.finish(caller.awaitFrame(Type.PAIR_SHARE).body()).tag());
        }
        List<CloseReason> answers = new ArrayList<>();
        for (int i = 0; i < callers.size(); i++) {
            try (RawPeer caller = callers.get(i)) {
                caller.send(Frame.of(Type.PAIR_PROOF).withBody(proofs.get(i)));
                answers.add(CloseReason.of(caller.awaitFrame(Type.CLOSE)));
            }
        }
        assertThat(answers)
                .containsExactly(
                        CloseReason.WRONG_CODE, CloseReason.WRONG_CODE, CloseReason.WRONG_CODE, CloseReason.NO_CODE);
        assertThat(await(code.outcome())).isEqualTo(Outcome.TOO_MANY_TRIES);
        assertThat(bob.known).isEmpty();
    }

    @Test
    void aCodeThatExpiredOrWasReplacedServesNoMore() {
        var expired = new PairingCode(Duration.ZERO);
        assertThat(expired.judge(true)).contains(CloseReason.NO_CODE);
        assertThat(await(expired.outcome())).isEqualTo(Outcome.EXPIRED);

        bob.link.showCode().withdraw();
        assertThat(await(code.outcome())).isEqualTo(Outcome.WITHDRAWN);
        assertFails(alice, code.digits(), "no pairing code");
    }

    @Test
    void aRelayWithTwoHandshakesOfItsOwnPairsNobody() throws IOException {
        try (var server = new ServerSocket(0, 1, Party.LOOPBACK);
                var toBob = RawPeer.stranger(bob)) {
            Connection call =
                    alice.link.pair(Destination.of(Address.of(Party.LOOPBACK, server.getLocalPort())), code.digits());
            try (var toAlice = RawPeer.answering(server)) {
                toBob.send(toAlice.awaitFrame(Type.PAIR_SHARE));
                toAlice.send(toBob.awaitFrame(Type.PAIR_SHARE));
                Frame proof = toAlice.awaitFrame(Type.PAIR_PROOF);
                toBob.send(proof);
                assertThat(CloseReason.of(toBob.awaitFrame(Type.CLOSE))).isEqualTo(CloseReason.WRONG_CODE);

                // All that the relay has left to try on Alice is her own proof.
                toAlice.send(Frame.of(Type.ACCEPT), proof);
                assertThat(CloseReason.of(toAlice.awaitFrame(Type.CLOSE))).isEqualTo(CloseReason.WRONG_CODE);
            }
            assertThat(await(call.ending()).cause()).isEqualTo(Cause.NOT_PAIRED);
        }
        assertThat(List.of(alice, bob)).allMatch(party -> party.known.isEmpty() && party.opened.isEmpty());
    }

    @Test
    void aCallerThatNeverProvesTheCodeIsSentAwayAndLeavesTheCodeAlive() throws Exception {
        try (var hasty = new Party(new Timing(
                Party.PATIENCE, Duration.ofMillis(200), Duration.ofSeconds(2), Party.PATIENCE, Party.PATIENCE))) {
            PairingCode shown = hasty.link.showCode();
            try (var caller = RawPeer.stranger(hasty)) {
                byte[] share =
                        Cpace.start(Cpace.Role.INITIATOR, "other", new byte[32]).share();
                caller.send(Frame.of(Type.PAIR_SHARE).withBody(share));
                keepAliveUntilClosed(caller);
            }
            // On a slow machine, the same two seconds may pass between two frames.
            assertThat(next(hasty.endings).cause()).isIn(Cause.NOT_PAIRED, Cause.LOST);
            assertThat(shown.isLive()).isTrue();
        }
    }

    @Test
    void keysThatAreKnownAlreadyMustStillProveTheCode() {
        bob.known.add(alice.key.publicKey());
        alice.known.add(bob.key.publicKey());

        assertThat(await(pair(alice, wrong()).ending()).cause()).isEqualTo(Cause.NOT_PAIRED);
        assertThat(await(pair(alice, code.digits()).send("hi").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(bob.pairedNames).hasSize(1);
    }

    @Test
    void aCallerWithNoCodeIsAskedAboutAsEver() {
        alice.link.dial(Destination.of(bob.address()));

        assertThat(next(bob.strangers).peer()).isEqualTo(alice.key.publicKey());
        assertThat(code.isLive()).isTrue();
    }

    @Test
    void aContactThatCannotBeSavedFailsBothSides() {
        try (var full = new Party() {
            @Override
            public void paired(Connection connection, String name) throws IOException {
                throw new IOException("the disk is full");
            }
        }) {
            Connection call = alice.link.pair(
                    Destination.of(full.address()), full.link.showCode().digits());

            assertThat(await(call.ending()).cause()).isEqualTo(Cause.FAILED);
            assertThat(alice.known).isEmpty();
        }
    }

    @Test
    void randomPairingFramesPairNobody() throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            bob.link.showCode();
            try (var caller = RawPeer.stranger(bob)) {
                byte[] point =
                        Cpace.start(Cpace.Role.INITIATOR, "other", new byte[32]).share();
                point[random.nextInt(point.length)] ^= (byte) (seed % 3 == 0 ? 1 : 0);
                byte[] proof = new byte[random.nextInt(40)];
                random.nextBytes(proof);
                List<Frame> frames = List.of(
                        Frame.of(Type.PAIR_SHARE).withBody(point),
                        Frame.of(Type.PAIR_PROOF).withBody(proof));
                caller.send(frames.get(seed % 4 / 3), frames.get(random.nextInt(2)), frames.get(1));
                caller.channel.endOutput();
                assertThat(next(bob.endings).cause()).as("seed %d", seed).isIn(Cause.DAMAGED, Cause.NOT_PAIRED);
            }
        }
        assertThat(bob.known).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"012-345", "012345", " 012 345\n", "012–345", "０１２３４５"})
    void aCodeIsReadAsPeopleTypeIt(String typed) {
        assertThat(PairingCode.parse(typed)).isEqualTo("012345");
    }

    @ParameterizedTest
    @CsvSource({
        "bank.example, bank-example",
        "10.0.0.1:7339, 10-0-0-1-7339",
        "'\33[2J<b>é', 2J-b-é",
        "'', peer",
        "LocalHost, peer"
    })
    void aSuggestedNameCannotPassForAnAddress(String suggested, String name) {
        assertThat(Introductions.plain(suggested)).isEqualTo(name);
    }

    @Test
    void aSuggestedNameTakesOverNeitherAContactNorItsHost(@TempDir Path home) throws IOException {
        Contacts contacts = Home.at(home).contacts();
        contacts.add(new Contact("raspberrypi-2", alice.key.publicKey(), "RaspberryPi"));

        assertThat(Introductions.save(contacts, alice.connect(bob), "raspberrypi")
                        .name())
                .isEqualTo("raspberrypi-3");
        assertThat(Destination.resolve("raspberrypi", contacts).expected()).containsExactly(alice.fingerprint());
    }

    @Test
    void aSuggestedNameThatGrowsInNormalFormStillFitsAContact() {
        String name = Introductions.plain("\u0958".repeat(40));

        assertThat(new Contact(name, bob.key.publicKey(), null).name()).isEqualTo("\u0915\u093c".repeat(20));
    }

    private static void keepAliveUntilClosed(RawPeer caller) {
        try {
            while (Frame.decode(caller.channel.read(Party.PATIENCE)).type() != Type.CLOSE) {
                caller.send(Frame.of(Type.KEEP_ALIVE));
            }
        } catch (IOException hungUp) {
            // The listener's ending says why.
        }
    }

    private Connection pair(Party caller, String digits) {
        return caller.link.pair(Destination.of(bob.address()), digits);
    }

    private void assertFails(Party caller, String digits, String words) {
        Ending ending = await(pair(caller, digits).ending());
        assertThat(ending.cause()).isEqualTo(Cause.NOT_PAIRED);
        assertThat(ending.message()).contains(words);
        assertThat(caller.known).isEmpty();
    }

    private String wrong() {
        return code.secret().equals("000000") ? "000001" : "000000";
    }
}

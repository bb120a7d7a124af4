package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.link.wire.Message;

/** A trusted key does not make its frames right. */
@Tag("slow")
class MisbehavingPeerTest {
    private static final UUID ID = new UUID(0, 1);
    private static final Frame PART = Frame.of(Type.PART).withBody(new byte[Frame.MAX_BODY_BYTES]);

    @AutoClose
    private final Party bob = new Party();

    static Stream<Arguments> violations() {
        Message unassigned = () -> new byte[] {15};
        return Stream.of(
                Arguments.of("longer than 1 MiB", Collections.nCopies(32, PART)),
                Arguments.of("is interrupted", List.of(PART, Frame.of(Type.KEEP_ALIVE))),
                Arguments.of("is interrupted", List.of(Frame.of(Type.PART))),
                Arguments.of("not UTF-8", List.of(Frame.of(Type.TEXT, ID).withBody(new byte[] {(byte) 0xc3}))),
                Arguments.of("not for the oldest text", List.of(Frame.of(Type.RECEIPT, ID))),
                Arguments.of("not for the oldest text", List.of(Frame.of(Type.DELAYED, ID))),
                Arguments.of("accepted twice", List.of(Frame.of(Type.ACCEPT))),
                Arguments.of("unknown type", List.of(unassigned)),
                Arguments.of("out of turn", List.of(Frame.of(Type.PAIR_PROOF))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("violations")
    void aViolationEndsTheConnection(String cause, List<Message> frames) throws IOException {
        try (var peer = RawPeer.contact(bob)) {
            peer.send(frames.toArray(Message[]::new));
            assertThat(CloseReason.of(peer.awaitFrame(Type.CLOSE))).isEqualTo(CloseReason.DAMAGED);
        }
        assertThat(next(bob.endings).message()).contains(cause);
        assertThat(bob.texts).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"256, 0", "8, 32768"})
    void messagesBeyondTheWindowAreNotHeld(int fitting, int length) throws IOException {
        var unblocked = new CompletableFuture<Void>();
        try (var busy = new Party() {
                    @Override
                    public void opened(Connection connection) {
                        super.opened(connection);
                        await(unblocked);
                    }
                };
                var peer = RawPeer.contact(busy)) {
            OutgoingText ours = next(busy.opened).send("still open?");
            peer.awaitFrame(Type.TEXT);
            for (int i = 0; i < fitting; i++) {
                peer.send(Frame.of(Type.TEXT, new UUID(0, i)).withBody(new byte[length]));
            }
            peer.send(Frame.of(Type.RECEIPT, ours.id()), Frame.of(Type.LAB, ID).withBody(new byte[1]));
            peer.awaitFrame(Type.CLOSE);
            peer.channel.endOutput();
            unblocked.complete(null);

            assertThat(next(busy.endings).message()).contains("without waiting for receipts");
            assertThat(await(ours.delivery())).isEqualTo(Delivery.DELIVERED);
        }
    }

    @Test
    void aPeerThatNeverReadsCannotPileUpReceipts() throws Exception {
        var timing = new Timing(Party.PATIENCE, Party.PATIENCE, Party.PATIENCE, Party.PATIENCE, Duration.ofMillis(100));
        try (var carol = new Party(timing);
                var peer = RawPeer.contact(carol)) {
            peer.socket.setReceiveBufferSize(1024);
            Connection connection = next(carol.opened);
            // Blind receipts draw out enough to fill both sockets, so that our own receipts have nowhere to go.
            String filler = "x".repeat(Link.MAX_TEXT_BYTES);
            for (int i = 0; i < 40; i++) {
                OutgoingText text = connection.send(filler);
                long deadline = System.nanoTime() + Duration.ofSeconds(1).toNanos();
                Party.until("it is sealed", () -> text.wire().length > 0 || System.nanoTime() - deadline > 0);
                if (text.wire().length == 0) {
                    break;
                }
                peer.send(Frame.of(Type.RECEIPT, text.id()));
            }
            try {
                while (connection.isOpen()) {
                    for (int i = 0; i < 100; i++) {
                        peer.send(Frame.of(Type.LAB, ID));
                    }
                    Party.until("they are taken", () -> carol.labMessages.size() == 100 || !connection.isOpen());
                    carol.labMessages.clear();
                }
            } catch (IOException hungUp) {
                assertThat(connection.isOpen()).isFalse();
            }
            assertThat(next(carol.endings).message()).contains("sends without reading");
        }
    }

    /** Mostly right answers to our own texts, so that a run gets somewhere before its first violation. */
    @Test
    void randomFramesCauseNoInternalErrorAndConfirmOnlyWhatTheyName() throws IOException {
        List<Cause> causes = new ArrayList<>();
        for (int seed = 0; seed < 150; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            try (var peer = RawPeer.contact(bob)) {
                OutgoingText ours = next(bob.opened).send(ID, "ours");
                peer.awaitFrame(Type.TEXT);
                boolean confirmed = false;
                for (int i = random.nextInt(8); i > 0; i--) {
                    byte[] frame = randomFrame(random);
                    confirmed |= Arrays.equals(frame, Frame.of(Type.RECEIPT, ID).encode());
                    peer.channel.write(frame);
                }
                peer.send(CloseReason.DONE.frame());
                peer.channel.endOutput();
                Ending ending = next(bob.endings);
                causes.add(ending.cause());

                assertThat(ending.message()).as("seed %d", seed).doesNotContainIgnoringCase("internal");
                assertThat(ours.delivery()).as("seed %d", seed).isDone();
                assertThat(confirmed || await(ours.delivery()) == Delivery.UNCONFIRMED)
                        .as("seed %d", seed)
                        .isTrue();
            }
        }
        assertThat(causes).contains(Cause.DAMAGED, Cause.PEER_CLOSED, Cause.FAILED);
    }

    private static byte[] randomFrame(Random random) {
        Type type = Type.values()[random.nextInt(Type.values().length)];
        Frame frame =
                Frame.of(type, random.nextInt(8) == 0 ? new UUID(0, 2) : ID).withNumber(random.nextInt(9));
        byte[] bytes = switch (type) {
            case PART -> PART.encode();
            case TEXT, LAB -> frame.withBody(new byte[random.nextInt(3)]).encode();
            default -> frame.encode();
        };
        if (random.nextInt(6) == 0) {
            bytes = Arrays.copyOf(bytes, 1 + random.nextInt(70));
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
        }
        return bytes;
    }

    @Test
    void aPeerThatOnlyKeepsAliveIsNotWaitedForWithoutLimit() throws Exception {
        var timing = new Timing(Party.PATIENCE, Party.PATIENCE, Party.PATIENCE, Duration.ofMillis(50), Party.PATIENCE);
        try (var carol = new Party(timing)) {
            OutgoingText text;
            try (var peer = RawPeer.contact(carol)) {
                Connection connection = next(carol.opened);
                text = connection.send("anybody?");
                peer.awaitFrame(Type.TEXT);
                Party.until("it gives up", () -> {
                    Quietly.close(() -> peer.send(Frame.of(Type.KEEP_ALIVE)));
                    return connection.hasEnded();
                });
            }
            assertThat(next(carol.endings)).isEqualTo(Ending.NO_RECEIPT);
            assertThat(Party.await(text.delivery())).isEqualTo(Delivery.UNCONFIRMED);
        }
    }
}

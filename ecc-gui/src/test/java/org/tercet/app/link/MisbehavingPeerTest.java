package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.transfer.Entry;
import org.tercet.app.link.transfer.FileFrame;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.Offer;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.link.wire.Message;

/** A trusted key does not make its frames right. */
class MisbehavingPeerTest {
    private static final UUID ID = new UUID(0, 1);
    private static final Frame PART = Frame.of(Type.PART).withBody(new byte[Frame.MAX_BODY_BYTES]);
    private static final FileFrame OFFER = RawPeer.offer(ID, 2, "a");

    @AutoClose
    private final Party bob = new Party();

    @TempDir
    private Path inbox;

    static Stream<Arguments> violations() {
        List<FileFrame> offers = Stream.generate(() -> RawPeer.offer(UUID.randomUUID(), 0, "a"))
                .limit(17)
                .toList();
        FileFrame badName = RawPeer.offer(ID, 2, "a");
        badName.body()[badName.body().length - 1] = (byte) 0xff;
        return Stream.of(
                Arguments.of("longer than 1 MiB", Collections.nCopies(32, PART)),
                Arguments.of("is interrupted", List.of(PART, Frame.of(Type.KEEP_ALIVE))),
                Arguments.of("is interrupted", List.of(Frame.of(Type.PART))),
                Arguments.of("not UTF-8", List.of(Frame.of(Type.TEXT, ID).withBody(new byte[] {(byte) 0xc3}))),
                Arguments.of("not UTF-8", List.of(badName)),
                Arguments.of("not for the oldest text", List.of(Frame.of(Type.TEXT_RECEIPT, ID))),
                Arguments.of(
                        "not asked for",
                        List.of(
                                OFFER,
                                FileFrame.of(FileFrame.Type.FILE_CHUNK, ID).withBody(new byte[1]))),
                Arguments.of(
                        "before its last byte",
                        List.of(RawPeer.offer(ID, 0, "a"), FileFrame.of(FileFrame.Type.FILE_END, ID))),
                Arguments.of("not asked to", List.of(OFFER, FileFrame.of(FileFrame.Type.FILE_FROM, ID))),
                Arguments.of("cut short", List.of(FileFrame.of(FileFrame.Type.OFFER, ID))),
                Arguments.of("out of turn", List.of(Frame.of(Type.PAIR_PROOF))),
                Arguments.of("one twice", List.of(OFFER, OFFER)),
                Arguments.of("too many files", offers));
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
        assertThat(bob.offers).allMatch(file -> file.state() == Transfer.State.FAILED);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFileOfAnotherSizeThanOfferedIsNotStored(int size) throws IOException {
        try (var peer = RawPeer.contact(bob)) {
            peer.send(OFFER);
            next(bob.offers).accept(inbox);
            peer.awaitFrame(FileFrame.Type.FILE_ACCEPT);
            peer.send(
                    FileFrame.of(FileFrame.Type.FILE_CHUNK, ID).withBody(new byte[size]),
                    FileFrame.of(FileFrame.Type.FILE_END, ID));
            peer.awaitFrame(Type.CLOSE);
        }
        assertThat(next(bob.endings).cause()).isEqualTo(Cause.DAMAGED);
        assertThat(inbox).isEmptyDirectory();
    }

    @Test
    void aPeerThatNeverReadsCannotPileUpReceipts() throws Exception {
        var timing = new Timing(Party.PATIENCE, Party.PATIENCE, Party.PATIENCE, Party.PATIENCE, Duration.ofMillis(100));
        try (var carol = new Party(timing);
                var peer = RawPeer.contact(carol)) {
            // Enough to fill both sockets, so that the receipts have nowhere to go.
            Connection connection = next(carol.opened);
            String filler = "x".repeat(Link.MAX_TEXT_BYTES);
            for (int i = 0; i < 40; i++) {
                connection.send(filler);
            }
            try {
                while (connection.isOpen()) {
                    peer.send(Frame.of(Type.TEXT, ID));
                }
            } catch (IOException hungUp) {
                assertThat(connection.isOpen()).isFalse();
            }
            assertThat(next(carol.endings).message()).contains("sends without reading");
        }
    }

    @Test
    void randomFramesNeverCauseAnInternalErrorOrLeaveADraft() throws IOException {
        List<Cause> causes = new ArrayList<>();
        try (var taker = new Party() {
            @Override
            public void fileOffered(Connection connection, IncomingFile file) {
                file.accept(inbox);
            }
        }) {
            for (int seed = 0; seed < 100; seed++) {
                var random = new Random(seed * 0x9E3779B97F4A7C15L);
                try (var peer = RawPeer.contact(taker)) {
                    for (int i = 0; i < 12; i++) {
                        peer.send(randomFrame(random));
                    }
                    peer.send(CloseReason.DONE.frame());
                    peer.channel.endOutput();
                    causes.add(next(taker.endings).cause());
                }
                assertThat(inbox.toFile().list()).as("seed %d", seed).noneMatch(name -> name.startsWith("."));
            }
        }
        assertThat(causes).containsOnly(Cause.DAMAGED, Cause.PEER_CLOSED);
    }

    private static Message randomFrame(Random random) {
        var id = new UUID(0, random.nextInt(3));
        if (random.nextBoolean()) {
            Type type = Type.values()[random.nextInt(Type.values().length)];
            return switch (type) {
                case PART -> PART;
                case CLOSE, TEXT -> Frame.of(Type.TEXT, id).withBody(new byte[random.nextInt(3)]);
                default -> Frame.of(type, id).withNumber(random.nextInt(3));
            };
        }
        FileFrame.Type type = FileFrame.Type.values()[random.nextInt(FileFrame.Type.values().length)];
        FileFrame frame = FileFrame.of(type, id).withNumber(random.nextInt(3));
        return switch (type) {
            case OFFER -> new Offer(frame.number(), 1, 1, new Entry(Entry.Kind.FOLDER, 0, 0, "d")).frame(frame.id());
            case FILE_RESUME -> frame.withBody(new byte[32]);
            case FILE_CHUNK -> frame.withBody(new byte[random.nextInt(3)]);
            default -> frame;
        };
    }
}

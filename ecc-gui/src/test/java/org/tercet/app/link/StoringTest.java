package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.PATIENCE;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.NotStoredException.Reason;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.testing.Outside;

/** A receiver that cannot store a text, or takes long over it. */
@Tag("slow")
class StoringTest {
    private final AtomicReference<IOException> failure = new AtomicReference<>();
    private final BlockingQueue<String> notStored = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> unblocked = new CompletableFuture<>();
    private final Queue<Connection> blocked = new ConcurrentLinkedQueue<>();

    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party() {
        @Override
        public void text(Connection connection, IncomingText text) throws IOException {
            IOException now = failure.get();
            if (now != null) {
                throw now;
            }
            super.text(connection, text);
        }

        @Override
        public void textNotStored(Connection connection, String cause) {
            notStored.add(cause);
        }
    };

    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(new IOException("Cannot write.", new IOException("No space left on device")), "no room"),
                Arguments.of(new AccessDeniedException("/home/bob/private"), "no permission"),
                Arguments.of(new NotStoredException(Reason.OUTPUT_CLOSED, new IOException("Pipe")), "output is closed"),
                Arguments.of(new IOException("private words"), "error of its own"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void theSenderHearsTheCauseAndGetsNoReceipt(IOException thrown, String words) {
        failure.set(thrown);
        Connection call = alice.connect(bob);
        OutgoingText text = call.send("keep this");

        assertThat(await(text.delivery())).isEqualTo(Delivery.UNCONFIRMED);
        assertThat(await(call.ending()).cause()).isEqualTo(Cause.FAILED);
        assertThat(await(call.ending()).message()).contains(words).doesNotContain("private");
        assertThat(next(notStored)).isNotEmpty();

        failure.set(null);
        assertThat(await(alice.connect(bob).send(text.id(), text.text()).delivery()))
                .isEqualTo(Delivery.DELIVERED);
        assertThat(bob.texts).hasSize(1);
    }

    @Test
    void aSenderThatWaitsGetsItsTextsStoredInOrderOnceThereIsRoom() {
        failure.set(new IOException("No space left on device"));
        var causes = new LinkedBlockingQueue<String>();
        try (var patient = new Party() {
            @Override
            public void textDelayed(Connection connection, OutgoingText text, String cause) {
                causes.add(text.text() + ": " + cause);
            }
        }) {
            List<OutgoingText> sent =
                    Stream.of("one", "two").map(patient.connect(bob)::send).toList();
            assertThat(next(causes)).contains("one: ", "no room");
            assertThat(sent).noneMatch(text -> text.delivery().isDone());
            failure.set(null);

            assertThat(sent).allMatch(text -> await(text.delivery()) == Delivery.DELIVERED);
            assertThat(bob.texts).extracting(IncomingText::text).containsExactly("one", "two");
            assertThat(notStored).hasSize(1);
        }
    }

    @Test
    void theSocketIsReadAndWrittenWhileATextIsBeingStored() throws Exception {
        try (var stalled = blocking(Party.PATIENT);
                var peer = RawPeer.contact(stalled)) {
            peer.send(Frame.of(Type.TEXT));
            Party.until("it is being stored", () -> !blocked.isEmpty());
            // Each fills the window, so the next goes out only once the receipt has been read.
            for (int i = 0; i < 2; i++) {
                OutgoingText text = blocked.element().send("x".repeat(ReceiptWindow.MAX_BYTES));
                while (Frame.decode(peer.nextFrame()).type() != Type.TEXT) {
                    assertThat(stalled.texts).isEmpty();
                }
                peer.send(Frame.of(Type.RECEIPT, text.id()));
            }
            unblocked.complete(null);
            peer.awaitFrame(Type.RECEIPT);
        }
    }

    @Test
    void aTextThatWaitsBehindAnotherEventIsReportedAsBlockedToo() {
        var timing = new Timing(PATIENCE, Duration.ofMillis(100), Duration.ofSeconds(2), PATIENCE, PATIENCE);
        try (var stuck = new Party(timing) {
            @Override
            public void opened(Connection connection) {
                await(unblocked);
            }
        }) {
            Ending ending;
            do {
                Connection call = alice.dial(stuck, stuck.address());
                call.send("anybody?");
                ending = await(call.ending());
            } while (ending.cause() == Cause.LOST);
            unblocked.complete(null);

            assertThat(ending.message()).contains("its disk does not answer");
        }
    }

    @Test
    void closingLetsTheTextUnderWayEarnItsReceipt() throws Exception {
        try (var slow = blocking(Party.PATIENT)) {
            OutgoingText text = alice.connect(slow).send("just in time");
            Party.until("it is being stored", () -> !blocked.isEmpty());
            blocked.element().close();
            unblocked.complete(null);

            assertThat(await(text.delivery())).isEqualTo(Delivery.DELIVERED);
        }
    }

    @Test
    void aBlockedOwnerSaysSoAndGivesUpItsPlacesAndALateShowingStillCounts() throws Exception {
        try (var stuck =
                blocking(new Timing(PATIENCE, Duration.ofMillis(100), Duration.ofSeconds(2), PATIENCE, PATIENCE))) {
            List<Connection> calls = new ArrayList<>();
            List<OutgoingText> sent = new ArrayList<>();
            // A call that a slow machine lets fall silent before its text has come is simply made again.
            while (blocked.size() <= Link.MAX_CALLERS) {
                int before = blocked.size();
                if (before == Link.MAX_CALLERS) {
                    assertThat(sent).allMatch(text -> await(text.delivery()) == Delivery.UNCONFIRMED);
                }
                Connection call = alice.dial(stuck, stuck.address());
                calls.add(call);
                sent.add(call.send("text"));
                Party.until(
                        "the text has come",
                        () -> blocked.size() > before || call.ending().isDone());
                assertThat(calls).hasSizeLessThan(2 * Link.MAX_CALLERS);
            }
            assertThat(calls).anyMatch(call -> await(call.ending()).message().contains("its output is blocked"));

            unblocked.complete(null);
            blocked.forEach(Connection::close);
            blocked.forEach(connection -> await(connection.ending()));
            UUID id = next(stuck.texts).id();
            assertThat(await(alice.dial(stuck, stuck.address()).send(id, "text").delivery()))
                    .isEqualTo(Delivery.DELIVERED);
            assertThat(stuck.texts).noneMatch(text -> text.id().equals(id));
        }
    }

    @Test
    void aLongTextThatCannotEvenBeReadIsToldThatThePeerIsBusy() throws Exception {
        String text = "x".repeat(ReceiptWindow.MAX_BYTES + 1);
        try (var stuck =
                blocking(new Timing(PATIENCE, Duration.ofMillis(100), Duration.ofSeconds(2), PATIENCE, PATIENCE))) {
            // Each text that is stuck keeps its permit. On a slow machine some calls fall silent instead.
            for (int calls = 0; ; calls++) {
                assertThat(calls).isLessThan(20);
                int before = blocked.size();
                Connection call = alice.dial(stuck, stuck.address());
                call.send(text);
                Party.until(
                        "it has come or failed",
                        () -> blocked.size() > before || call.ending().isDone());
                if (blocked.size() == before && await(call.ending()).cause() == Cause.BUSY) {
                    break;
                }
            }
            assertThat(blocked).hasSize(4);

            unblocked.complete(null);
        }
    }

    /** It tells the most where the C library's German messages are installed. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsKnownInAnyLanguage() {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String classes = System.getProperty("java.class.path");

        assertThat(Outside.run("env", "LC_ALL=C.UTF-8", "LANGUAGE=de", java, "-cp", classes, FullDisk.class.getName()))
                .asString()
                .isEqualTo("NO_ROOM OTHER");
    }

    static final class FullDisk {
        public static void main(String[] arguments) {
            try (var full = new FileOutputStream("/dev/full")) {
                full.write(0);
            } catch (IOException e) {
                System.out.print(Reason.of(e) + " " + Reason.of(new IOException("Eingabe-/Ausgabefehler")));
            }
        }
    }

    private Party blocking(Timing timing) {
        return new Party(timing) {
            @Override
            public void text(Connection connection, IncomingText text) throws IOException {
                blocked.add(connection);
                await(unblocked);
                super.text(connection, text);
            }
        };
    }
}

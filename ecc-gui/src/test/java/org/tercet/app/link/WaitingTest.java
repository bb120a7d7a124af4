package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Frame.Type;

/** Nobody waits for ever. */
class WaitingTest {
    @Test
    void aBlockedOwnerGivesUpItsPlacesAndALateShowingStillCounts() throws Exception {
        var unblocked = new CompletableFuture<Void>();
        var timing = new Timing(
                Party.PATIENCE, Duration.ofMillis(100), Duration.ofSeconds(2), Party.PATIENCE, Party.PATIENCE);
        var blocked = new ConcurrentLinkedQueue<Connection>();
        try (var alice = new Party();
                var bob = new Party(timing) {
                    @Override
                    public void text(Connection connection, IncomingText text) throws IOException {
                        blocked.add(connection);
                        await(unblocked);
                        super.text(connection, text);
                    }
                }) {
            List<Connection> calls = new ArrayList<>();
            List<OutgoingText> sent = new ArrayList<>();
            // A call that a slow machine lets fall silent before its text has come is simply made again.
            while (blocked.size() <= Link.MAX_CALLERS) {
                int before = blocked.size();
                if (before == Link.MAX_CALLERS) {
                    assertThat(sent).allMatch(text -> await(text.delivery()) == Delivery.UNCONFIRMED);
                }
                Connection call = alice.dial(bob, bob.address());
                calls.add(call);
                sent.add(call.send("text"));
                Party.until(
                        "the text has come",
                        () -> blocked.size() > before || call.ending().isDone());
                assertThat(calls).hasSizeLessThan(2 * Link.MAX_CALLERS);
            }
            assertThat(calls).anyMatch(call -> await(call.ending()).message().contains("its output is blocked"));

            unblocked.complete(null);
            blocked.forEach(connection -> connection.close());
            blocked.forEach(connection -> await(connection.ending()));
            UUID id = next(bob.texts).id();
            assertThat(await(alice.dial(bob, bob.address()).send(id, "text").delivery()))
                    .isEqualTo(Delivery.DELIVERED);
            assertThat(bob.texts).noneMatch(text -> text.id().equals(id));
        }
    }

    @Test
    void aPeerThatStaysAliveAndNeverConfirmsIsGivenUp() throws Exception {
        var timing = Party.withSilence(Duration.ofMillis(500));
        Ending ending;
        do {
            try (var bob = new Party(new Timing(
                            Party.PATIENCE, timing.keepAlive(), timing.silence(), Party.PATIENCE, timing.linger()));
                    var peer = RawPeer.contact(bob)) {
                Party.until("it has opened or ended", () -> !bob.opened.isEmpty() || !bob.endings.isEmpty());
                bob.opened.forEach(connection -> connection.send("anybody?"));
                Quietly.close(() -> {
                    while (Frame.decode(peer.channel.read(Party.PATIENCE)).type() != Type.CLOSE) {
                        peer.send(Frame.of(Type.KEEP_ALIVE));
                    }
                });
                ending = next(bob.endings);
            }
            timing = Party.withSilence(timing.silence().multipliedBy(2));
        } while (ending.cause() == Ending.Cause.LOST);
        assertThat(ending).isEqualTo(Ending.NO_RECEIPT);
    }
}

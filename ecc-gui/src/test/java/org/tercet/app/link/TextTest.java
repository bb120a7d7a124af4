package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Ending.Cause;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.wire.Frame;

class TextTest {
    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party();

    @Test
    void textsOfEverySizeArriveExactly() {
        Connection toBob = alice.connect(bob);
        int frame = Frame.MAX_BODY_BYTES;
        for (String text : List.of(
                "",
                "héllo 世界 🙂\r\n<html>\0\33[2J",
                "a".repeat(frame),
                "a".repeat(frame + 1),
                "a".repeat(frame - 1) + "🙂",
                "🙂".repeat(Link.MAX_TEXT_BYTES / 4))) {
            assertThat(await(toBob.send(text).delivery())).isEqualTo(Delivery.DELIVERED);
            assertThat(bob.texts.remove().text()).isEqualTo(text);
        }
    }

    @Test
    void whatCannotBeSentIsRefusedAtOnce() {
        Connection toBob = alice.connect(bob);

        assertThatThrownBy(() -> toBob.send("é".repeat(Link.MAX_TEXT_BYTES / 2) + "!"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("1 MiB");
        assertThatThrownBy(() -> toBob.send("🙂".substring(1))).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> toBob.sendLab(new byte[Link.MAX_LAB_BYTES + 1]))
                .isInstanceOf(InvalidInputException.class);
        assertThat(await(toBob.send("still open").delivery())).isEqualTo(Delivery.DELIVERED);
    }

    @Test
    void theBytesShownAreTheBytesOnTheWire() throws IOException {
        var seen = new ByteArrayOutputStream();
        try (var proxy = new FaultProxy(bob.address(), 0, (toListener, index, unit) -> {
            seen.writeBytes(toListener ? unit : new byte[0]);
            return Fault.NONE;
        })) {
            OutgoingText sent = alice.dial(bob, proxy.address()).send("secret ".repeat(6000));
            await(sent.delivery());
            String tapped = seen.toString(StandardCharsets.ISO_8859_1);

            assertThat(next(bob.texts).wire()).isEqualTo(sent.wire()).hasSize(42_000 + 19 + 35);
            assertThat(tapped)
                    .contains(new String(sent.wire(), StandardCharsets.ISO_8859_1))
                    .doesNotContain("secret");
        }
    }

    @Test
    void burstsInBothDirectionsKeepTheirOrder() {
        Connection toBob = alice.connect(bob);
        Connection toAlice = next(bob.opened);
        List<String> texts = IntStream.range(0, 5 * ReceiptWindow.MAX_MESSAGES)
                .mapToObj(Integer::toString)
                .toList();
        List<OutgoingText> sent = new ArrayList<>();
        texts.forEach(text -> sent.addAll(List.of(toBob.send(text), toAlice.send(text))));

        assertThat(sent).allMatch(text -> await(text.delivery()) == Delivery.DELIVERED);
        assertThat(alice.texts.stream().map(IncomingText::text).toList()).isEqualTo(texts);
        assertThat(bob.texts.stream().map(IncomingText::text).toList()).isEqualTo(texts);
    }

    @Test
    void severalPeersAreKeptApartEvenUnderOneId() {
        try (var carol = new Party()) {
            UUID id = UUID.randomUUID();
            await(alice.connect(bob).send(id, "same").delivery());
            await(carol.connect(bob).send(id, "same").delivery());
            bob.opened.forEach(
                    caller -> await(caller.send(caller.peer().fingerprint()).delivery()));

            assertThat(bob.texts).hasSize(2);
            assertThat(next(alice.texts).text()).isEqualTo(alice.fingerprint());
            assertThat(next(carol.texts).text()).isEqualTo(carol.fingerprint());
        }
    }

    @Test
    void aResendIsShownOnceButOtherWordsUnderItsIdAreShown() {
        Connection first = alice.connect(bob);
        OutgoingText text = first.send("once");
        await(text.delivery());
        first.close();
        Connection second = alice.connect(bob);

        assertThat(await(second.send(text.id(), text.text()).delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(await(second.send(text.id(), "other").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(bob.texts).extracting(IncomingText::text).containsExactly("once", "other");
    }

    @Test
    void aResendWaitsForAShowingThatIsStillUnderWay() throws Exception {
        var shown = new CompletableFuture<Void>();
        try (var reader = new Party() {
            @Override
            public void text(Connection connection, IncomingText text) throws IOException {
                super.text(connection, text);
                await(shown);
            }
        }) {
            OutgoingText text = alice.connect(reader).send("slow");
            next(reader.texts);
            OutgoingText again = alice.connect(reader).send(text.id(), text.text());
            Party.until("the resend is on its way", () -> again.wire().length > 0);
            assertThat(text.delivery()).isNotDone();
            assertThat(again.delivery()).isNotDone();
            shown.complete(null);

            assertThat(await(again.delivery())).isEqualTo(Delivery.DELIVERED);
            assertThat(reader.texts).isEmpty();
        }
    }

    @Test
    void afterAGoodbyeNothingIsLeftWaiting() {
        Connection toBob = alice.connect(bob);
        next(bob.opened).close();

        assertThat(await(toBob.ending()).cause()).isEqualTo(Cause.PEER_CLOSED);
        assertThat(next(bob.endings).cause()).isEqualTo(Cause.CLOSED);
        assertThat(toBob.send("too late").delivery()).isCompletedWithValue(Delivery.UNCONFIRMED);
    }

    @Test
    void labMessagesArriveWholeAndInOrder() {
        Connection toBob = alice.connect(bob);
        byte[] large = new byte[Link.MAX_LAB_BYTES];
        new Random(1).nextBytes(large);
        toBob.sendLab(large);
        toBob.sendLab(new byte[0]);

        assertThat(next(bob.labMessages)).isEqualTo(large);
        assertThat(next(bob.labMessages)).isEmpty();
    }
}

package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;

import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.wire.Hello;
import org.tercet.app.peer.Destination;
import org.tercet.curve.Curve;

/** Volume against a real listener whose heap is 64 MB, and which exits if that runs out. */
@Tag("soak")
class LinkSoakTest {
    private static final int MESSAGES = 10_000;

    @TempDir
    private Path folder;

    private LinkProcess listener;

    @BeforeEach
    void listen() throws Exception {
        listener = new LinkProcess(
                folder.resolve("bob"), "listen", "--bind", "127.0.0.1", "--port", 0, "--allow-any", "--save", inbox());
    }

    @AfterEach
    void stop() {
        listener.close();
    }

    @Test
    void tenThousandMessages() throws Exception {
        try (var sender = new LinkProcess(Sender.class, folder.resolve("alice"), listener.address())) {
            sender.exitsWith(0);
        }
        assertThat(Files.readAllLines(listener.outFile()))
                .isEqualTo(IntStream.range(0, MESSAGES)
                        .mapToObj(LinkSoakTest::message)
                        .toList());
    }

    @Test
    void aFileOfTwoGibibytes() throws Exception {
        Path file = folder.resolve("large");
        var random = new SplittableRandom(2);
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] block = new byte[1 << 20];
            for (int i = 0; i < 2048; i++) {
                random.nextBytes(block);
                out.write(block);
            }
        }
        try (var sender =
                new LinkProcess(folder.resolve("alice"), "send", listener.address(), "--trust-new", "--file", file)) {
            sender.exitsWith(0);
        }
        assertThat(Files.mismatch(file, inbox().resolve("large"))).isEqualTo(-1);
    }

    @Test
    void theLongestTextsFromAsManyPeersAsThereMayBe() throws Exception {
        // One wide character doubles what Java needs for all the others.
        String text = "世" + "x".repeat(Link.MAX_TEXT_BYTES - 3);
        try (var alice = new Party()) {
            List<OutgoingText> sent = new ArrayList<>();
            for (int i = 0; i < Link.MAX_CALLERS; i++) {
                alice.link.dial(Destination.of(Address.parse(listener.address())));
                Party.next(alice.strangers).accept();
            }
            for (int i = 0; i < Link.MAX_CALLERS; i++) {
                Connection connection = Party.next(alice.opened);
                sent.addAll(List.of(connection.send(text), connection.send(text), connection.send(text)));
            }
            assertThat(sent).allMatch(each -> await(each.delivery()) == Delivery.DELIVERED);
            assertThat(listener.outFile()).hasSize(sent.size() * (Link.MAX_TEXT_BYTES + 1L));
        }
    }

    @Test
    void wavesOfBadCallers() throws Exception {
        Address address = Address.parse(listener.address());
        var random = new SplittableRandom(500);
        for (int wave = 0; wave < 20; wave++) {
            List<Socket> callers = new ArrayList<>();
            for (int i = 0; i < 500; i++) {
                var socket = new Socket(address.host(), address.port());
                callers.add(socket);
                byte[] rubbish = new byte[i % 3 == 0 ? 0 : 4000];
                random.nextBytes(rubbish);
                if (i % 3 == 1) {
                    byte[] hello = Hello.of(Curve.defaultCurve()).encode();
                    System.arraycopy(hello, 0, rubbish, 0, hello.length);
                }
                socket.getOutputStream().write(rubbish);
            }
            try (var sender = new LinkProcess(folder.resolve("alice"), "send", address, "--trust-new", "wave")) {
                sender.exitsWith(0);
            }
            callers.forEach(Quietly::close);
        }
        assertThat(Files.readAllLines(listener.outFile())).hasSize(20);
    }

    private Path inbox() {
        return folder.resolve("inbox");
    }

    private static String message(int number) {
        return number + " héllo 世界".repeat(number % 100);
    }

    /** Sends all the messages at once, from a heap as small as the listener's. */
    static final class Sender {
        public static void main(String[] arguments) {
            try (var alice = new Party()) {
                Connection connection = alice.link.dial(Destination.of(Address.parse(arguments[0])));
                Party.next(alice.strangers).accept();
                var deliveries = IntStream.range(0, MESSAGES)
                        .mapToObj(number -> connection.send(message(number)).delivery())
                        .toList();
                assertThat(deliveries).allMatch(delivery -> await(delivery) == Delivery.DELIVERED);
            }
        }
    }
}

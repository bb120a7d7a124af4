package org.tercet.app.cli;

import java.net.InetAddress;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ecc demo}: the real link between two throw-away identities. It stores nothing. */
@Command(name = "demo", description = "Send a text between two parties on this machine, and show each stage.")
final class DemoCommand implements Callable<Integer> {
    private static final int HEX_BYTES_PER_LINE = 32;
    private static final int MAX_HEX_BYTES = 8 * HEX_BYTES_PER_LINE;

    private final Shell shell;

    @Parameters(arity = "0..1", paramLabel = "TEXT", description = "What Alice sends to Bob.")
    private String text = "Hello, Bob!";

    @Option(names = "--curve", paramLabel = "C", description = "A named curve. By default, 3dik-255.")
    private @Nullable String curveName;

    DemoCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws Exception {
        OutgoingText.check(text);
        Curve curve = curveName == null ? Curve.defaultCurve() : CurveArgument.resolve(curveName);
        long start = System.nanoTime();
        EcPrivateKey alice = EcPrivateKey.generate(curve);
        EcPrivateKey bob = EcPrivateKey.generate(curve);
        String aliceFingerprint = alice.publicKey().fingerprint();
        String bobFingerprint = bob.publicKey().fingerprint();
        String keysTime = since(start);

        var atAlice = new Party();
        var atBob = new Party();
        try (var bobsLink = new Endpoint(bob, alice.publicKey()::equals, atBob);
                var alicesLink = new Endpoint(alice, bob.publicKey()::equals, atAlice)) {
            show("curve", curve.name() + ", tuned engine");
            show("Alice's key", aliceFingerprint);
            show("Bob's key", bobFingerprint);
            Address address =
                    bobsLink.listen(InetAddress.getLoopbackAddress(), 0).boundAddress();
            start = System.nanoTime();
            Connection connection = alicesLink.dial(Destination.of(address).expecting(bobFingerprint));
            atAlice.opened.get();
            String linkTime = since(start);
            show("link", alicesLink.protocolName() + " over TCP, to Bob at " + address);

            start = System.nanoTime();
            OutgoingText sent = connection.send(text);
            if (sent.delivery().get() != Delivery.DELIVERED) {
                throw new TercetException(connection.ending().get().message());
            }
            String textTime = since(start);
            show("Alice sends", sent.text());
            showCiphertext(atBob.received.get().wire());
            show("Bob reads", atBob.received.get().text());
            show("receipt", "delivered");
            show("times", "keys " + keysTime + ", handshake " + linkTime + ", text and receipt " + textTime);
            show("", "(a first run on a cold JVM, not a benchmark)");
        }
        return 0;
    }

    private void showCiphertext(byte[] wire) {
        show("ciphertext", wire.length + " bytes on the wire");
        for (int from = 0; from < Math.min(wire.length, MAX_HEX_BYTES); from += HEX_BYTES_PER_LINE) {
            show("", HexFormat.of().formatHex(wire, from, Math.min(wire.length, from + HEX_BYTES_PER_LINE)));
        }
        if (wire.length > MAX_HEX_BYTES) {
            show("", "and " + (wire.length - MAX_HEX_BYTES) + " more");
        }
    }

    private void show(String label, String value) {
        shell.out().printf("%-13s%s%n", label, TerminalText.clean(value));
    }

    private static String since(long startNanos) {
        return String.format(Locale.ROOT, "%.1f ms", (System.nanoTime() - startNanos) / 1e6);
    }

    private static final class Party implements PeerEvents {
        private final CompletableFuture<Connection> opened = new CompletableFuture<>();
        private final CompletableFuture<IncomingText> received = new CompletableFuture<>();

        @Override
        public void opened(Connection connection) {
            opened.complete(connection);
        }

        @Override
        public void text(Connection connection, IncomingText text) {
            received.complete(text);
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            opened.completeExceptionally(new TercetException(ending.message()));
        }
    }
}

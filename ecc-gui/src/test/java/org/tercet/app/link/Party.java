package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.Listener;
import org.tercet.app.peer.PeerEvents;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** One end of a link on loopback, with its events in queues. */
public class Party implements PeerEvents, AutoCloseable {
    public static final Duration PATIENCE = Duration.ofSeconds(90);
    public static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    /** No time-out fires, however slow the machine. */
    public static final Timing PATIENT = new Timing(PATIENCE, Duration.ofMillis(200), PATIENCE, PATIENCE, PATIENCE);

    public final EcPrivateKey key;
    public final Endpoint link;
    public final Set<EcPublicKey> known = ConcurrentHashMap.newKeySet();
    public final BlockingQueue<Connection> strangers = new LinkedBlockingQueue<>();
    public final BlockingQueue<Connection> opened = new LinkedBlockingQueue<>();
    public final BlockingQueue<IncomingText> texts = new LinkedBlockingQueue<>();
    public final BlockingQueue<IncomingFile> offers = new LinkedBlockingQueue<>();
    public final BlockingQueue<byte[]> labMessages = new LinkedBlockingQueue<>();
    public final BlockingQueue<Ending> endings = new LinkedBlockingQueue<>();
    public final BlockingQueue<String> turnedAway = new LinkedBlockingQueue<>();
    public final BlockingQueue<String> pairedNames = new LinkedBlockingQueue<>();
    private Listener listener;

    public Party() {
        this(Curve.defaultCurve(), PATIENT);
    }

    public Party(Timing timing) {
        this(Curve.defaultCurve(), timing);
    }

    public Party(Curve curve, Timing timing) {
        this(EcPrivateKey.generate(curve), null, timing);
    }

    public Party(EcPrivateKey key, Path home, Timing timing) {
        this.key = key;
        link = new Endpoint(key, known::contains, this, home, timing);
    }

    public static Timing withSilence(Duration silence) {
        return new Timing(silence, silence.dividedBy(20), silence, PATIENCE, silence);
    }

    public synchronized Address address() {
        try {
            if (listener == null) {
                listener = link.listen(LOOPBACK, 0);
            }
            return listener.boundAddress();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String fingerprint() {
        return key.publicKey().fingerprint();
    }

    /** Dials a party that knows us, by way of any address. */
    public Connection dial(Party other, Address via) {
        other.known.add(key.publicKey());
        return link.dial(Destination.of(via).expecting(other.fingerprint()));
    }

    public Connection connect(Party other) {
        Connection connection = dial(other, other.address());
        assertThat(next(opened)).isSameAs(connection);
        return connection;
    }

    public static <T> T next(BlockingQueue<T> queue) {
        try {
            T event = queue.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(event).as("an event in time").isNotNull();
            return event;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public static <T> T await(Future<T> future) {
        try {
            return future.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    public static void until(String what, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline).as(what).isNegative();
            Thread.sleep(5);
        }
    }

    @Override
    public void stranger(Connection connection) {
        strangers.add(connection);
    }

    @Override
    public void paired(Connection connection, String suggestedName) throws IOException {
        known.add(connection.peer());
        pairedNames.add(Introductions.plain(suggestedName));
    }

    @Override
    public void opened(Connection connection) {
        opened.add(connection);
    }

    @Override
    public void text(Connection connection, IncomingText text) throws IOException {
        texts.add(text);
    }

    @Override
    public void fileOffered(Connection connection, IncomingFile file) {
        offers.add(file);
    }

    @Override
    public void lab(Connection connection, byte[] message) {
        labMessages.add(message);
    }

    @Override
    public void closed(Connection connection, Ending ending) {
        endings.add(ending);
    }

    @Override
    public void turnedAway(Address address, String message) {
        turnedAway.add(message);
    }

    @Override
    public void close() {
        link.close();
    }

    public static OutgoingFile sendOne(Connection connection, Path path) {
        return Transfers.of(connection).send(UUID.randomUUID(), FileSet.of(List.of(path)));
    }
}

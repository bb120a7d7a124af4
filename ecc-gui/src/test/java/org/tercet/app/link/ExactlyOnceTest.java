package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/**
 * Stops the sender, the receiver or the disk at each step of a run of texts, and then sends the same again. A step is
 * a record that passes in either direction, or the moment before or after a text is stored.
 */
@Tag("slow")
class ExactlyOnceTest {
    enum Stop {
        SENDER_QUITS,
        RECEIVER_QUITS,
        /** Nothing more leaves it, and it starts again from what was on its disk at that moment. */
        RECEIVER_IS_KILLED,
        STORE_FAILS,
        LEDGER_FAILS
    }

    private final EcPrivateKey alicesKey = EcPrivateKey.generate(Curve.defaultCurve());
    private final EcPrivateKey bobsKey = EcPrivateKey.generate(Curve.defaultCurve());

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource
    void everyTextEndsUpStoredOnceAndInOrder(Stop stop) throws Exception {
        int step = 0;
        int interrupted = 0;
        for (Trial trial = new Trial(stop, step); trial.run(); trial = new Trial(stop, ++step)) {
            interrupted += trial.interrupted ? 1 : 0;
        }
        assertThat(step).isGreaterThan(15);
        assertThat(interrupted).isGreaterThan(5);
    }

    private final class Trial {
        private final Stop stop;
        private final int victim;
        private final List<String> texts;
        private final Path home;
        private final Path homeAtKill;
        private final List<String> stored = new CopyOnWriteArrayList<>();
        private final AtomicInteger steps = new AtomicInteger();
        private final AtomicBoolean stopped = new AtomicBoolean();
        private volatile Connection sending;
        private volatile Connection receiving;
        private List<String> storedAtKill;
        private volatile String lastStoredAtKill;
        private boolean interrupted;

        Trial(Stop stop, int victim) throws IOException {
            this.stop = stop;
            this.victim = victim;
            var random = new Random(31L * victim + stop.ordinal());
            texts = IntStream.range(0, 3)
                    .mapToObj(i -> i + "é".repeat(random.nextInt(i == 1 ? 40_000 : 100)))
                    .toList();
            home = Files.createTempDirectory(folder, "home");
            homeAtKill = Files.createTempDirectory(folder, "killed");
        }

        /** Returns false if the texts needed fewer steps than this trial's. */
        boolean run() throws Exception {
            List<OutgoingText> first;
            try (var sender = new Party(alicesKey, null, Party.PATIENT);
                    var bob = receiver(home);
                    var proxy = new FaultProxy(bob.address(), victim, (toListener, index, unit) -> {
                        step();
                        return stop == Stop.RECEIVER_IS_KILLED && stopped.get() ? Fault.END : Fault.NONE;
                    })) {
                synchronized (this) {
                    sending = sender.dial(bob, proxy.address());
                }
                first = send(sending);
                first.forEach(text -> await(text.delivery()));
                synchronized (this) {
                    steps.set(Integer.MIN_VALUE);
                }
                if (stop == Stop.LEDGER_FAILS && stopped.get()) {
                    // The same process goes on, once its disk works again.
                    checkReceipts(first);
                    withLedgerStill(this::mendLedger);
                    finish(sender, bob);
                }
            }
            boolean struck = stopped.getAndSet(false);
            boolean killed = struck && stop == Stop.RECEIVER_IS_KILLED;
            if (killed) {
                stored.retainAll(storedAtKill);
                lastStoredAtKill = stored.isEmpty() ? null : stored.get(stored.size() - 1);
            }
            if (!struck || stop != Stop.LEDGER_FAILS) {
                checkReceipts(first);
            }
            try (var sender = new Party(alicesKey, null, Party.PATIENT);
                    var bob = receiver(killed ? homeAtKill : home)) {
                finish(sender, bob);
            }
            return struck;
        }

        private void finish(Party sender, Party bob) {
            assertThat(send(sender.dial(bob, bob.address())))
                    .as(toString())
                    .allMatch(text -> await(text.delivery()) == Delivery.DELIVERED);
            assertThat(stored).as(toString()).isEqualTo(texts);
        }

        private void checkReceipts(List<OutgoingText> sent) {
            for (OutgoingText text : sent) {
                if (await(text.delivery()) == Delivery.DELIVERED) {
                    assertThat(stored).as("a receipt after %s", this).contains(text.text());
                } else {
                    interrupted = true;
                }
            }
        }

        private List<OutgoingText> send(Connection connection) {
            return IntStream.range(0, texts.size())
                    .mapToObj(i -> connection.send(new UUID(victim, i), texts.get(i)))
                    .toList();
        }

        private Party receiver(Path itsHome) {
            return new Party(bobsKey, itsHome, Party.PATIENT) {
                @Override
                public void waitingForPeer(Connection connection) {
                    receiving = connection;
                    if (stop == Stop.RECEIVER_QUITS && stopped.get()) {
                        connection.close();
                    }
                }

                @Override
                public void text(Connection connection, IncomingText text) throws IOException {
                    step();
                    if (stop == Stop.STORE_FAILS && stopped.get()) {
                        throw new IOException("No space left on device");
                    }
                    // All that the link leaves to its owner: the one text that a kill may have kept from the ledger.
                    if (!text.text().equals(lastStoredAtKill)) {
                        stored.add(text.text());
                    }
                    step();
                }
            };
        }

        private synchronized void step() {
            if (steps.getAndIncrement() == victim) {
                withLedgerStill(this::strike);
            }
        }

        private void mendLedger() throws IOException {
            Files.delete(home.resolve("delivered.txt"));
            if (Files.exists(home.resolve("aside"))) {
                Files.move(home.resolve("aside"), home.resolve("delivered.txt"));
            }
        }

        private void withLedgerStill(Ledger.Action action) {
            try {
                new LockFile(home.resolve("delivered.lock"), Party.PATIENCE).whileLocked(0, action);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }

        private void strike() throws IOException {
            stopped.set(true);
            Path ledger = home.resolve("delivered.txt");
            switch (stop) {
                case SENDER_QUITS -> sending.close();
                case RECEIVER_QUITS -> {
                    if (receiving != null) {
                        receiving.close();
                    }
                }
                case RECEIVER_IS_KILLED -> {
                    storedAtKill = new ArrayList<>(stored);
                    if (Files.exists(ledger)) {
                        Files.copy(ledger, homeAtKill.resolve("delivered.txt"));
                    }
                }
                case LEDGER_FAILS -> {
                    if (Files.exists(ledger)) {
                        Files.move(ledger, home.resolve("aside"));
                    }
                    Files.createDirectory(ledger);
                }
                default -> {}
            }
        }

        @Override
        public String toString() {
            return stop + " at step " + victim;
        }
    }
}

package org.tercet.app.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.link.Party.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

class LedgerTest {
    private static final Ledger.Entry ENTRY = new Ledger.Entry(-1, 2);

    private final AtomicInteger runs = new AtomicInteger();

    @TempDir
    private Path home;

    @Test
    void aResendAfterARestartIsShownOnce() {
        UUID id = UUID.randomUUID();
        EcPrivateKey bobsKey = EcPrivateKey.generate(Curve.defaultCurve());
        List<Integer> shown = new ArrayList<>();
        try (var alice = new Party()) {
            for (int run = 0; run < 2; run++) {
                try (var bob = new Party(bobsKey, home.resolve("new"), Party.PATIENT)) {
                    assertThat(await(alice.connect(bob).send(id, "once").delivery()))
                            .isEqualTo(Delivery.DELIVERED);
                    shown.add(bob.texts.size());
                }
            }
        }
        assertThat(shown).containsExactly(1, 0);
    }

    @Test
    void theStoredSampleIsRead() throws IOException {
        Files.copy(Path.of("src/test/samples/link-v1/delivered.txt"), file());
        EcPublicKey sender = EcPublicKey.of(Curve.named("P-256").generator());

        assertThat(reopened().contains(Ledger.Entry.of(sender, new UUID(1, 2), "hello".getBytes(UTF_8))))
                .isTrue();
        assertThat(reopened().contains(Ledger.Entry.of(sender, new UUID(1, 2), "other".getBytes(UTF_8))))
                .isFalse();
    }

    @Test
    void damageCostsOnlyItsLineAndANewerFileIsLeftAlone() throws IOException {
        Files.writeString(file(), "\uFEFFtercet-delivered v1\r\n\0\0\r\n" + "0".repeat(32) + "\r\nffff");
        reopened().once(ENTRY, () -> {});
        assertThat(reopened().contains(ENTRY)).isTrue();
        assertThat(reopened().contains(new Ledger.Entry(0, 0))).isTrue();

        Files.writeString(file(), "tercet-delivered v2\nwhatever");
        assertThatThrownBy(() -> reopened().once(ENTRY, runs::incrementAndGet)).hasMessageContaining("newer Tercet");
        assertThat(runs).hasValue(0);
        assertThat(file()).hasContent("tercet-delivered v2\nwhatever");
    }

    @Test
    void theFileStopsGrowing() throws IOException {
        Files.writeString(file(), "tercet-delivered v1\n" + ("0".repeat(32) + "\n").repeat(2 * Ledger.CAPACITY));
        reopened().once(ENTRY, () -> {});

        assertThat(Files.readString(file()).strip().lines()).hasSize(3);
    }

    @Test
    void aFullFileOfTheLastReleaseOpensWhole() throws IOException {
        var text = new StringBuilder("tercet-delivered v1\n");
        for (int i = 0; i < Ledger.CAPACITY; i++) {
            text.append("0".repeat(24)).append(HexFormat.of().toHexDigits(i)).append('\n');
        }
        Files.writeString(file(), text);
        Ledger ledger = reopened();
        for (int i = 0; i < Ledger.CAPACITY; i++) {
            assertThat(ledger.contains(new Ledger.Entry(0, i))).isTrue();
        }
        ledger.once(ENTRY, () -> {});
        assertThat(Files.readString(file()).startsWith(text.toString())).isTrue();
    }

    @Test
    void anEntryNeedsNoRoomThatWasNotTakenBeforeItsAction() throws IOException {
        Ledger ledger = reopened();
        var size = new AtomicLong();
        for (int i = 0; i < 200; i++) {
            ledger.once(new Ledger.Entry(1, i), () -> size.set(Files.size(file())));
            assertThat(file()).hasSize(size.get());
        }
    }

    @Test
    void anEntryThatCouldNotBeWrittenIsWrittenLaterWithoutItsAction() throws IOException {
        Ledger ledger = reopened();
        assertThatThrownBy(() -> ledger.once(ENTRY, () -> {
                    Files.delete(file());
                    Files.createDirectory(file());
                }))
                .hasMessageContaining(LedgerFile.NAME);
        Files.delete(file());
        ledger.once(ENTRY, runs::incrementAndGet);

        assertThat(runs).hasValue(0);
        assertThat(reopened().contains(ENTRY)).isTrue();
    }

    @Test
    void aLedgerSeesWhatAnotherAddsAndRewrites() throws IOException {
        Files.writeString(file(), "tercet-delivered v1\n" + ("0".repeat(32) + "\n").repeat(2 * Ledger.CAPACITY - 1));
        List<Ledger> ledgers = List.of(reopened(), reopened());
        for (int i = 1; i <= 4; i++) {
            ledgers.get(i % 2).once(new Ledger.Entry(0, i), runs::incrementAndGet);
            ledgers.get(1 - i % 2).once(new Ledger.Entry(0, i), runs::incrementAndGet);
        }
        assertThat(runs).hasValue(4);
        assertThat(Files.readString(file()).strip().lines()).hasSize(6);
    }

    /** The other process holds each entry for a moment, and is killed while it holds the last. */
    @Test
    void twoProcessesOfOneHomeRunEachActionOnceAndAKilledOneHoldsNothing() throws Exception {
        Path shared = home.resolve("shared");
        var ledger = new Ledger(Party.PATIENCE, shared);
        try (var other = new LinkProcess(OtherProcess.class, shared, shared)) {
            other.awaitError("holding 1");
            ledger.once(new Ledger.Entry(8, 2), () -> other.stdin().close());
            ledger.once(new Ledger.Entry(4, 1), runs::incrementAndGet);
            assertThat(runs).hasValue(0);
            other.awaitError("holding 3");
        }
        ledger.once(new Ledger.Entry(12, 3), runs::incrementAndGet);
        assertThat(runs).hasValue(1);
    }

    static final class OtherProcess {
        public static void main(String[] arguments) throws IOException {
            var ledger = new Ledger(Party.PATIENCE, Path.of(arguments[0]));
            ledger.once(new Ledger.Entry(4, 1), () -> {
                System.err.println("holding 1");
                System.in.readAllBytes();
                LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
            });
            ledger.once(new Ledger.Entry(12, 3), () -> {
                System.err.println("holding 3");
                LockSupport.parkNanos(Party.PATIENCE.toNanos());
            });
        }
    }

    private Ledger reopened() {
        return new Ledger(Party.PATIENCE, home);
    }

    private Path file() {
        return home.resolve(LedgerFile.NAME);
    }

    @Test
    void onlyTheOldestEntryIsForgotten() throws IOException {
        var ledger = new Ledger(Party.PATIENCE, null);
        for (int i = 0; i <= Ledger.CAPACITY; i++) {
            ledger.once(new Ledger.Entry(0, i), () -> {});
        }

        assertThat(ledger.contains(new Ledger.Entry(0, 0))).isFalse();
        assertThat(ledger.contains(new Ledger.Entry(0, 1))).isTrue();
        assertThat(ledger.contains(new Ledger.Entry(0, Ledger.CAPACITY))).isTrue();
    }
}

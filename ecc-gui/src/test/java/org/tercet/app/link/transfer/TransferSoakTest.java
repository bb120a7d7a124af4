package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.link.Address;
import org.tercet.app.link.FaultProxy;

/** Large transfers between real processes whose heaps are 64 MB. */
@Tag("soak")
class TransferSoakTest {
    private static final long GIBIBYTE = 1L << 30;

    private final AtomicLong onTheWire = new AtomicLong();

    @TempDir
    private Path folder;

    @Test
    void aGibibyteCutFiveTimesCrossesTheWireOnce() throws Exception {
        Path file = folder.resolve("large");
        var random = new SplittableRandom(13);
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] block = new byte[1 << 20];
            for (long written = 0; written < GIBIBYTE; written += block.length) {
                random.nextBytes(block);
                out.write(block);
            }
        }
        List<String> cuts = List.of("network", "kill the sender", "network", "kill the listener", "stop the sender");
        for (int attempt = 0; attempt <= cuts.size(); attempt++) {
            try (var listener = listen();
                    var proxy = countingProxy(listener);
                    var sender = send(proxy.address(), file)) {
                if (attempt == cuts.size()) {
                    sender.exitsWith(0);
                    break;
                }
                while (onTheWire.get() < (attempt + 1) * GIBIBYTE / 6) {
                    assertThat(sender.isAlive()).as(sender.err()).isTrue();
                    Thread.sleep(20);
                }
                switch (cuts.get(attempt)) {
                    case "network" -> proxy.close();
                    case "kill the sender" -> sender.close();
                    case "kill the listener" -> listener.close();
                    default -> sender.stop();
                }
                assertThat(sender.awaitExit()).isNotZero();
                listener.awaitExit();
                assertThat(inbox().resolve("large")).doesNotExist();
            }
        }
        assertThat(inbox().toFile().list()).containsExactly("large");
        assertThat(Files.mismatch(file, inbox().resolve("large"))).isEqualTo(-1);
        System.out.printf("%.4f times the file's size crossed the wire%n", (double) onTheWire.get() / GIBIBYTE);
        assertThat(onTheWire).hasValueBetween(GIBIBYTE, GIBIBYTE * 11 / 10);
    }

    @Test
    void aFolderOfAHundredThousandFilesSurvivesAKilledListener() throws Exception {
        Path tree = Trees.create(folder.resolve("tree"), 100_000);
        try (var listener = listen();
                var proxy = countingProxy(listener);
                var sender = send(proxy.address(), tree)) {
            while (onTheWire.get() < 50_000_000) {
                assertThat(sender.isAlive()).as(sender.err()).isTrue();
                Thread.sleep(20);
            }
            listener.close();
            proxy.close();
            sender.exitsWith(1);
        }
        try (var listener = listen();
                var sender = send(Address.parse(listener.address()), tree)) {
            sender.exitsWith(0);
            assertThat(sender.err()).contains("resumed after");
            listener.exitsWith(0);
        }
        assertThat(inbox().toFile().list()).containsExactly("tree");
        assertThat(Trees.contents(inbox().resolve("tree")).equals(Trees.contents(tree)))
                .isTrue();
    }

    private LinkProcess listen() throws IOException {
        return new LinkProcess(
                folder.resolve("bob"),
                "listen",
                "--bind",
                "127.0.0.1",
                "--port",
                0,
                "--allow-any",
                "--once",
                "--save",
                inbox());
    }

    private LinkProcess send(Address address, Path path) throws IOException {
        return new LinkProcess(folder.resolve("alice"), "send", address, "--trust-new", "--file", path);
    }

    private FaultProxy countingProxy(LinkProcess listener) throws Exception {
        return new FaultProxy(Address.parse(listener.address()), 0, (toListener, index, unit) -> {
            onTheWire.addAndGet(unit.length);
            return FaultProxy.Fault.NONE;
        });
    }

    private Path inbox() {
        return folder.resolve("inbox");
    }
}

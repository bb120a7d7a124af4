package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.app.link.transfer.Transfer.State;

/**
 * Stops a transfer at each of its steps in turn, stops the next attempt at a seeded step too, and then lets it finish.
 * A step is a frame, or a call to the file system.
 */
@Tag("slow")
class StoppedTransferTest {
    private static final long SEED = Long.getLong("seed", 21);
    private static final int NEVER = Integer.MAX_VALUE;

    private final List<Throwable> falseReceipts = new CopyOnWriteArrayList<>();
    private final Random random = new Random(SEED);

    @TempDir
    private Path folder;

    private List<Path> items;
    private Path inbox;
    private Path home;
    private TestDisk bobsDisk;

    enum Fault {
        /** The connection ends at a frame, as when either process is killed between two of its steps. */
        CUT,
        SENDER_DIES,
        SENDERS_DISK_FAILS,
        RECEIVER_DIES,
        /** The receiver dies, and its files lose what was not flushed. */
        POWER_CUT,
        RECEIVERS_DISK_FAILS
    }

    static Stream<Arguments> cases() {
        return Stream.of("file", "folder", "many")
                .flatMap(what -> Arrays.stream(Fault.values()).map(fault -> Arguments.of(what, fault)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void whereverItStopsARepeatLeavesOneWholeCopy(String what, Fault fault) throws IOException {
        items = create(what);
        int steps = NEVER;
        for (int step = -1; step < steps; step++) {
            inbox = Files.createDirectories(folder.resolve(step + "/inbox"));
            home = inbox.resolveSibling("home");
            bobsDisk = new TestDisk();
            Files.writeString(inbox.resolve("a"), "mine");
            var key = new UUID(0, step);
            if (step < 0) {
                steps = attempt(key, fault, NEVER);
                assertThat(steps).isGreaterThan(4);
            } else {
                attempt(key, fault, step);
                attempt(key, fault, random.nextInt(steps));
            }
            attempt(key, fault, NEVER);

            String where = "seed " + SEED + ", step " + step;
            assertThat(falseReceipts).as(where).isEmpty();
            assertThat(Trees.names(inbox))
                    .as(where)
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(Stream.of("a"), items.stream().map(this::savedName))
                                    .toList());
            assertThat(inbox.resolve("a")).hasContent("mine");
        }
    }

    /** Returns the number of steps that it took. */
    private int attempt(UUID key, Fault fault, int faultyStep) throws IOException {
        var steps = new AtomicInteger();
        var alicesDisk = new TestDisk();
        try (var pipe = new Pipe(bobsDisk.path(home), bobsDisk.path(inbox))) {
            pipe.bob.watch(bobsDisk.path(inbox));
            boolean dies = fault != Fault.SENDERS_DISK_FAILS && fault != Fault.RECEIVERS_DISK_FAILS;
            TestDisk.Hook hook = (name, path) -> {
                // A date that cannot be set is no failure, and a process that dies while it looks has changed nothing.
                boolean counts = dies ? !name.equals("stat") : !name.equals("describe");
                int step = counts ? steps.getAndIncrement() : steps.get() - 1;
                if (dies ? step >= faultyStep : counts && step == faultyStep) {
                    if (dies) {
                        pipe.cut();
                    }
                    throw new IOException("Input/output error");
                }
            };
            bobsDisk.hook = (name, path) -> {};
            switch (fault) {
                case CUT -> {}
                case SENDER_DIES, SENDERS_DISK_FAILS -> alicesDisk.hook = hook;
                default -> bobsDisk.hook = hook;
            }
            pipe.passes = frame -> {
                if (frame.type() == FileFrame.Type.FILE_RECEIPT) {
                    checkStored();
                }
                return fault != Fault.CUT || steps.getAndIncrement() < faultyStep;
            };
            OutgoingFile sent = pipe.send(
                    key, FileSet.of(items.stream().map(alicesDisk::path).toList()));
            if (faultyStep == NEVER) {
                assertThat(sent.state()).as(sent.detail()).isEqualTo(State.DONE);
            }
        }
        if (fault == Fault.POWER_CUT) {
            for (Path path : Trees.walk(inbox)) {
                if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS) && !bobsDisk.isFlushed(path)) {
                    Files.write(path, new byte[random.nextInt((int) Files.size(path) + 1)]);
                }
            }
        }
        return steps.get();
    }

    private void checkStored() {
        try {
            assertThat(bobsDisk.isFlushed(inbox)).as("the inbox is flushed").isTrue();
            for (Path item : items) {
                Path saved = inbox.resolve(savedName(item));
                assertThat(Trees.contents(saved)).isEqualTo(Trees.contents(item));
                for (Path path : Trees.walk(saved)) {
                    assertThat(Files.isSymbolicLink(path) || bobsDisk.isFlushed(path))
                            .as("%s is flushed", path)
                            .isTrue();
                }
            }
        } catch (IOException | AssertionError e) {
            falseReceipts.add(e);
        }
    }

    private String savedName(Path item) {
        return item.endsWith("a") ? "a (2)" : item.getFileName().toString();
    }

    private List<Path> create(String what) throws IOException {
        Path source = folder.resolve("source");
        return switch (what) {
            case "file" -> List.of(Trees.randomFile(source.resolve("a"), 70_000));
            case "folder" -> {
                Trees.randomFile(source.resolve("d/large"), 40_000).toFile().setExecutable(true);
                Trees.randomFile(source.resolve("d/below/empty"), 0);
                Files.createSymbolicLink(source.resolve("d/below/link"), Path.of("../large"));
                yield List.of(source.resolve("d"));
            }
            default ->
                List.of(
                        Trees.randomFile(source.resolve("b"), 40_000),
                        Trees.randomFile(source.resolve("a"), 5),
                        Trees.randomFile(source.resolve("c/e"), 9).getParent(),
                        Trees.randomFile(source.resolve("f"), 0));
        };
    }
}

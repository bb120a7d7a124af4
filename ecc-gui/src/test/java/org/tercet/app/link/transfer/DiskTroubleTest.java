package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.transfer.Transfer.State;

/** When the receiver cannot store something, there is no receipt, and the sender hears why. */
@Tag("slow")
class DiskTroubleTest {
    private static final UUID KEY = new UUID(1, 2);
    private static final String NO_ROOM = "The peer has no room for it.";

    private final TestDisk disk = new TestDisk();

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    @TempDir
    private Path home;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatDoesNotFitIsRefusedBeforeAnyDataMoves(boolean manySmallFiles) throws IOException {
        // The small files hold a tenth of the room in bytes, but each takes a block.
        Path path = manySmallFiles ? smallFiles(300) : Trees.randomFile(source.resolve("a"), 1_100_000);
        disk.usableSpace = () -> Space.RESERVE + 1_000_000;
        try (var pipe = new Pipe(home, disk.path(inbox))) {
            assertThat(pipe.send(KEY, FileSet.of(List.of(path))).detail()).isEqualTo(NO_ROOM);
            assertThat(next(pipe.offers).detail()).isEqualTo("There is no room for it in " + inbox + ".");
            assertThat(pipe.dataBytes).hasValue(0);
        }
        assertThat(inbox).isEmptyDirectory();
    }

    @Test
    void roomThatGoesMeanwhileStopsItBeforeTheDiskFillsAndOnlyTheRestNeedsRoomLater() throws IOException {
        Path tree = smallFiles(900);
        disk.hook = (step, path) -> {
            if (step.equals("write") && path.getParent().endsWith("tree")) {
                disk.usableSpace = () -> Space.RESERVE + 4096;
            }
        };
        assertThat(send(tree).detail()).isEqualTo(NO_ROOM);

        disk.hook = (step, path) -> {};
        disk.usableSpace = () -> Space.RESERVE + 500 * 4096;
        OutgoingFile again = send(tree);
        assertThat(again.state()).isEqualTo(State.DONE);
        assertThat(again.resumedAt()).isPositive();
    }

    @Test
    void filesOfADraftThatAreNoLongerSentGiveUpTheirRoom() throws IOException {
        Path stale = Trees.randomFile(source.resolve("tree/stale"), 3_000_000);
        disk.hook = (step, path) -> {
            if (step.equals("write") && path.endsWith("stale") && Files.size(path) > 2_500_000) {
                throw new IOException("Input/output error");
            }
        };
        assertThat(send(stale.getParent()).state()).isEqualTo(State.FAILED);

        Files.delete(stale);
        Path fresh = Trees.randomFile(source.resolve("tree/fresh"), 2_500_000);
        disk.usableSpace = () -> Space.RESERVE + 3_000_000 - bytesIn(inbox.toFile());
        disk.hook = (step, path) -> {
            if (step.equals("write") && disk.usableSpace.getAsLong() < Space.RESERVE) {
                throw new IOException("No space left on device");
            }
        };

        assertThat(send(fresh.getParent()).detail()).isEmpty();
        assertThat(inbox.resolve("tree/fresh")).hasSameBinaryContentAs(fresh);
    }

    @ParameterizedTest
    @CsvSource({"No space left on device, 0", "No space left on device, 999999999", "Disk quota exceeded, 999999999"})
    void aDraftDoesNotKeepAFullDiskFull(String error, long freeBytes) throws IOException {
        var writes = new AtomicInteger();
        disk.hook = (step, path) -> {
            if (step.equals("write") && writes.incrementAndGet() > 3) {
                disk.usableSpace = () -> freeBytes;
                throw new IOException(error);
            }
        };

        assertThat(send(Trees.randomFile(source.resolve("a"), 500_000)).detail())
                .isEqualTo(NO_ROOM);
        assertThat(inbox).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedFlushGivesNoReceiptAndItsDataIsNeverResumed(boolean ofTheInbox) throws IOException {
        Path file = Trees.randomFile(source.resolve("a"), 100);
        disk.hook = (step, path) -> {
            if (step.equals("flush") && (ofTheInbox ? path.equals(inbox) : path.endsWith("a"))) {
                throw new IOException("Input/output error");
            }
        };
        assertThat(send(file).detail()).isEqualTo("The peer could not store it: input/output error.");

        disk.hook = (step, path) -> {};
        OutgoingFile again = send(file);
        assertThat(again.state()).isEqualTo(State.DONE);
        assertThat(again.resumedAt()).isZero();
        assertThat(Trees.names(inbox)).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFolderThatAScannerHoldsIsTriedAgainAndKept(boolean letsGoInTime) throws IOException {
        Path tree = smallFiles(2);
        var tries = new AtomicInteger();
        disk.hook = (step, path) -> {
            if (step.equals("move")
                    && path.equals(inbox.resolve("tree"))
                    && (tries.incrementAndGet() < 3 || !letsGoInTime)) {
                throw new AccessDeniedException(path.toString());
            }
        };
        assertThat(send(tree).detail())
                .isEqualTo(letsGoInTime ? "" : "The peer could not store it: permission denied.");

        disk.hook = (step, path) -> {};
        assertThat(send(tree).transferred()).isZero();
        assertThat(Trees.names(inbox)).containsExactly("tree");
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
    }

    @Test
    void aNameThatIsTakenAtTheLastMomentIsNotReplaced() throws IOException {
        disk.hook = (step, path) -> {
            if (step.equals("link") && path.equals(inbox.resolve("a"))) {
                Files.writeString(path, "mine");
            }
        };

        assertThat(send(Trees.randomFile(source.resolve("a"), 9)).notes()).containsExactly("a was saved as a (2).");
        assertThat(inbox.resolve("a")).hasContent("mine");
    }

    @Test
    void thereIsNoReceiptUntilTheOwnerHasHeardOfTheFiles() throws IOException {
        Path file = Trees.randomFile(source.resolve("a"), 9);
        List<Path> heard = new ArrayList<>();
        try (var pipe = new Pipe(home, null)) {
            OutgoingFile sent = pipe.sender.send(KEY, FileSet.of(List.of(file)));
            next(pipe.offers).accept(inbox, saved -> {
                throw new IOException("Broken pipe");
            });
            await(sent.outcome());
            assertThat(sent.detail()).isEqualTo("The peer could not store it: broken pipe.");

            OutgoingFile again = pipe.sender.send(KEY, FileSet.of(List.of(file)));
            next(pipe.offers).accept(inbox, heard::addAll);
            assertThat(await(again.outcome())).isEqualTo(State.DONE);
        }
        assertThat(heard).containsExactly(inbox.resolve("a"));
        assertThat(Trees.names(inbox)).containsExactly("a");
    }

    @Test
    void aSavedFileThatStillHasItsNameInTheDraftIsNeverWrittenAgain() throws IOException {
        Path file = Files.writeString(source.resolve("log"), "one");
        disk.hook = (step, path) -> {
            if (step.equals("delete") && path.endsWith("items/log")) {
                throw new IOException("Input/output error");
            }
        };
        assertThat(send(file).state()).isEqualTo(State.FAILED);

        disk.hook = (step, path) -> {};
        assertThat(send(Files.writeString(file, "one two")).state()).isEqualTo(State.DONE);
        assertThat(inbox.resolve("log")).hasContent("one");
        assertThat(inbox.resolve("log (2)")).hasContent("one two");
    }

    private OutgoingFile send(Path path) {
        try (var pipe = new Pipe(home, disk.path(inbox))) {
            return pipe.send(KEY, FileSet.of(List.of(path)));
        }
    }

    private static long bytesIn(File file) {
        File[] children = file.listFiles();
        return children == null
                ? file.length()
                : Arrays.stream(children).mapToLong(DiskTroubleTest::bytesIn).sum();
    }

    private Path smallFiles(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            Trees.randomFile(source.resolve("tree/" + i), 300);
        }
        return source.resolve("tree");
    }
}

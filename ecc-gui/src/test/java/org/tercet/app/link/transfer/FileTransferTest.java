package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.conversation.StalledDisk;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.FaultProxy;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.Party;
import org.tercet.app.link.transfer.Transfer.State;

class FileTransferTest {
    /** Far more than two sockets and a proxy can hold, so that a stalled transfer is surely unfinished. */
    private static final int LARGE = 256 << 20;

    private final AtomicInteger chunksSeen = new AtomicInteger();

    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party();

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, FileFrame.MAX_DATA_BYTES, 5 * FileFrame.MAX_DATA_BYTES + 1})
    void aFileIsAskedAboutAndThenArrivesWhole(int size) throws IOException {
        Path file = randomFile("my report.pdf", size);
        OutgoingFile sent = sendOne(alice.connect(bob), file);
        IncomingFile offer = next(bob.offers);

        assertThat(offer.name()).isEqualTo("my report.pdf");
        assertThat(offer.size()).isEqualTo(size);
        assertThat(sent.state()).isEqualTo(State.WAITING);
        assertThat(sent.transferred()).isZero();
        offer.accept(inbox.resolve("new"));

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(names(inbox.resolve("new"))).containsExactly("my report.pdf");
        assertThat(offer.saved().get(0)).hasSameBinaryContentAs(file);
        assertThat(List.of(sent.transferred(), offer.transferred())).containsOnly((long) size);
    }

    @Test
    void aDeclinedFileCanBeOfferedAgain() throws IOException {
        Connection toBob = alice.connect(bob);
        OutgoingFile sent = sendOne(toBob, randomFile("a", 10));
        next(bob.offers).decline();
        assertThat(await(sent.outcome())).isEqualTo(State.DECLINED);
        assertThat(inbox).isEmptyDirectory();

        OutgoingFile again = sendOne(toBob, sent.paths().get(0));
        next(bob.offers).accept(inbox);
        assertThat(await(again.outcome())).isEqualTo(State.DONE);
    }

    @Test
    void aFileOnAStalledDiskHoldsUpNoOtherOnceItIsCancelled() throws Exception {
        Connection toBob = alice.connect(bob);
        try (var disk = new StalledDisk()) {
            OutgoingFile stuck = sendOne(toBob, disk.path(source.resolve("stuck")));
            disk.awaitSomebodyStuck();
            sendOne(toBob, randomFile("later", 10));
            stuck.cancel();

            assertThat(next(bob.offers).name()).isEqualTo("later");
        }
    }

    @Test
    void manyFilesOfOneNameWaitTheirTurnAndOverwriteNothing() throws IOException {
        Files.writeString(inbox.resolve("a.txt"), "mine");
        Files.createSymbolicLink(inbox.resolve("a (2).txt"), source.resolve("elsewhere"));
        Connection toBob = alice.connect(bob);
        Path file = randomFile("a.txt", 100_000);
        List<OutgoingFile> sent = new ArrayList<>();
        for (int i = 0; i < 2 * Transfers.MAX_OFFERS; i++) {
            sent.add(sendOne(toBob, file));
        }
        sent.forEach(each -> next(bob.offers).accept(inbox));

        assertThat(sent).allMatch(each -> await(each.outcome()) == State.DONE);
        assertThat(names(inbox)).hasSize(2 + sent.size());
        assertThat(inbox.resolve("a.txt")).hasContent("mine");
        assertThat(inbox.resolve("a (34).txt")).hasSameBinaryContentAs(file);
        assertThat(source.resolve("elsewhere")).doesNotExist();
    }

    @Test
    void textAndSmallFilesOvertakeALargeFile() throws Exception {
        var resume = new CompletableFuture<Void>();
        var atText = new CompletableFuture<State>();
        try (var proxy = stallingProxy(resume)) {
            Connection toBob = alice.dial(bob, proxy.address());
            OutgoingFile sent = sendOne(toBob, sparseFile("large"));
            IncomingFile large = acceptAndAwaitProgress();
            toBob.send("meanwhile").delivery().thenRun(() -> atText.complete(large.state()));
            OutgoingFile small = sendOne(toBob, randomFile("small", 1));
            resume.complete(null);
            next(bob.offers).accept(inbox);

            assertThat(await(atText)).isEqualTo(State.RUNNING);
            assertThat(await(small.outcome())).isEqualTo(State.DONE);
            assertThat(sent.state()).isEqualTo(State.RUNNING);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eitherSideCanCancelAndNothingIsLeft(boolean bySender) throws Exception {
        var resume = new CompletableFuture<Void>();
        try (var proxy = stallingProxy(resume)) {
            Connection toBob = alice.dial(bob, proxy.address());
            OutgoingFile sent = sendOne(toBob, sparseFile("large"));
            IncomingFile incoming = acceptAndAwaitProgress();
            assertThat(inbox.resolve("large")).doesNotExist();
            (bySender ? sent : incoming).cancel();
            resume.complete(null);

            assertThat(await(sent.outcome())).isEqualTo(State.CANCELLED);
            assertThat(await(incoming.outcome())).isEqualTo(State.CANCELLED);
            assertThat(inbox).isEmptyDirectory();
            assertThat(await(toBob.send("still here").delivery())).isEqualTo(Delivery.DELIVERED);
        }
    }

    @Test
    void aCutLeavesOnlyAHiddenDraftAndARetrySucceeds() throws Exception {
        Path file = randomFile("photo.jpg", 3_000_000);
        OutgoingFile sent;
        try (var proxy = new FaultProxy(
                bob.address(), 0, (toListener, index, unit) -> isLateChunk(unit) ? Fault.CUT : Fault.NONE)) {
            sent = sendOne(alice.dial(bob, proxy.address()), file);
            IncomingFile incoming = next(bob.offers);
            incoming.accept(inbox);

            assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
            assertThat(await(sent.outcome())).isIn(State.FAILED, State.UNCONFIRMED);
            assertThat(List.of(sent, incoming)).allMatch(Transfer::wasCutOff);
            assertThat(names(inbox)).singleElement().asString().startsWith(".ecc-");
        }
        OutgoingFile again = repeat(sent);
        next(bob.offers).accept(inbox);

        assertThat(await(again.outcome())).isEqualTo(State.DONE);
        assertThat(inbox.resolve("photo.jpg")).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 200})
    void aFileThatChangesBeforeItIsReadArrivesAsItIsThen(int newSize) throws IOException {
        OutgoingFile sent = sendOne(alice.connect(bob), randomFile("log", 100));
        IncomingFile incoming = next(bob.offers);
        Path file = randomFile("log", newSize);
        incoming.accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(inbox.resolve("log")).hasSameBinaryContentAs(file);
        assertThat(sent.size()).isEqualTo(newSize);
    }

    @Test
    void aFileThatOutgrowsItsOfferIsNotSent() throws IOException {
        OutgoingFile sent = sendOne(alice.connect(bob), randomFile("log", 100));
        IncomingFile incoming = next(bob.offers);
        randomFile("log", 2 << 20);
        incoming.accept(inbox);

        assertThat(whyItFailed(sent)).contains("no longer what was offered");
        assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
        assertThat(inbox).isEmptyDirectory();
    }

    @Test
    void aStalledDiskStopsNeitherTextsNorACancel() throws Exception {
        var disk = new TestDisk();
        var stuck = new CompletableFuture<Void>();
        var freed = new CompletableFuture<Void>();
        disk.hook = (step, path) -> {
            if (step.equals("write") && path.endsWith("large")) {
                stuck.complete(null);
                await(freed);
            }
        };
        Connection toBob = alice.connect(bob);
        OutgoingFile sent = sendOne(toBob, sparseFile("large"));
        IncomingFile incoming = next(bob.offers);
        incoming.accept(disk.path(inbox));
        await(stuck);
        long window = 64L * FileFrame.MAX_DATA_BYTES;
        Party.until("the window is full", () -> sent.transferred() > window);

        assertThat(await(toBob.send("there").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(await(next(bob.opened).send("back").delivery())).isEqualTo(Delivery.DELIVERED);
        assertThat(sent.transferred()).isLessThanOrEqualTo(window + FileFrame.MAX_DATA_BYTES);
        incoming.cancel();
        assertThat(await(sent.outcome())).isEqualTo(State.CANCELLED);
        freed.complete(null);
        await(incoming.outcome());
        assertThat(inbox).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileOverwrittenOnTheWayIsNotStoredEvenIfItsDateStays(boolean mapped) throws Exception {
        var resume = new CompletableFuture<Void>();
        Path file = sparseFile("large", 8 << 20);
        try (var proxy = stallingProxy(resume);
                var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            // Once a page is dirty, further writes to it change no date at all.
            ByteBuffer map = channel.map(FileChannel.MapMode.READ_WRITE, 0, 1).put(0, (byte) 1);
            FileTime date = Files.getLastModifiedTime(file);
            OutgoingFile sent = sendOne(alice.dial(bob, proxy.address()), file);
            IncomingFile incoming = acceptAndAwaitProgress();
            if (mapped) {
                map.put(0, (byte) 2);
            } else {
                Files.setLastModifiedTime(Files.writeString(file, "new", StandardOpenOption.WRITE), date);
            }
            resume.complete(null);

            assertThat(whyItFailed(sent)).contains("large changed while it was being read");
            assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
            assertThat(incoming.detail())
                    .isEqualTo("The peer could not send it: a file changed while it was being read.");
            assertThat(inbox.resolve("large")).doesNotExist();
        }
    }

    @Test
    void aFileThatIsLongerThanItSaysIsNotOffered() {
        Path file = Path.of("/proc/version");
        assumeTrue(Files.exists(file));

        assertThat(whyItFailed(sendOne(alice.connect(bob), file))).contains("not as long as the system says");
    }

    @Test
    void aFileWithNoPathArrivesBesideOthersAndIsKnownAgainByItsContent() throws IOException {
        Connection toBob = alice.connect(bob);
        List<Path> other = List.of(randomFile("other", 5));
        var key = UUID.randomUUID();
        for (String content : List.of("one", "one", "two")) {
            try (var spool = FileChannel.open(Files.writeString(source.resolve("spool"), content))) {
                OutgoingFile sent =
                        Transfers.of(toBob).send(key, FileSet.of(other).plus("piped", spool));
                if (!Files.exists(inbox.resolve("piped")) || content.equals("two")) {
                    next(bob.offers).accept(inbox);
                }
                assertThat(await(sent.outcome())).isEqualTo(State.DONE);
            }
        }
        assertThat(inbox.resolve("piped")).hasContent("one");
        assertThat(inbox.resolve("piped (2)")).hasContent("two");
    }

    @Test
    void theDateAndTheExecutableBitArriveAndAChangedNameIsTold() throws IOException {
        Path file = randomFile(".run", 10);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(981_173_106_789L));
        Files.createFile(inbox.resolve("_run"));
        OutgoingFile sent = sendOne(alice.connect(bob), file);
        next(bob.offers).accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(sent.notes()).containsExactly(".run was saved as _run (2).");
        Path saved = inbox.resolve("_run (2)");
        assertThat(Files.getLastModifiedTime(saved).toMillis()).isEqualTo(981_173_106_789L);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
                .isEqualTo("rwx------");
    }

    @Test
    void troubleWithEitherDiskFailsOnlyThatFile() throws IOException {
        Connection toBob = alice.connect(bob);
        assertThat(whyItFailed(sendOne(toBob, source.resolve("missing")))).contains("missing: no such file");
        assertThat(whyItFailed(sendOne(toBob, Path.of("/dev/null")))).contains("not a regular file");

        Path file = randomFile("a", 1);
        OutgoingFile sent = sendOne(toBob, file);
        IncomingFile incoming = next(bob.offers);
        incoming.accept(file.resolve("below a file"));

        assertThat(await(sent.outcome())).isEqualTo(State.FAILED);
        assertThat(incoming.detail()).contains("Cannot write");
        assertThat(sent.wasCutOff()).isFalse();
        assertThat(await(toBob.send("still here").delivery())).isEqualTo(Delivery.DELIVERED);
    }

    private OutgoingFile repeat(OutgoingFile cut) {
        return Transfers.of(alice.dial(bob, bob.address())).send(cut.key(), FileSet.of(cut.paths()));
    }

    private static String whyItFailed(OutgoingFile file) {
        assertThat(await(file.outcome())).isEqualTo(State.FAILED);
        return file.detail();
    }

    /** Holds the data after a few chunks, until told to go on. */
    private FaultProxy stallingProxy(CompletableFuture<Void> resume) throws IOException {
        return new FaultProxy(bob.address(), 0, (toListener, index, unit) -> {
            if (isLateChunk(unit)) {
                await(resume);
            }
            return Fault.NONE;
        });
    }

    private boolean isLateChunk(byte[] unit) {
        return unit.length > FileFrame.MAX_DATA_BYTES && chunksSeen.incrementAndGet() > 10;
    }

    private IncomingFile acceptAndAwaitProgress() throws InterruptedException {
        IncomingFile incoming = next(bob.offers);
        incoming.accept(inbox);
        Party.until("some data has come", () -> incoming.transferred() > 0);
        return incoming;
    }

    private Path randomFile(String name, int size) throws IOException {
        byte[] content = new byte[size];
        new Random(size).nextBytes(content);
        return Files.write(source.resolve(name), content);
    }

    private Path sparseFile(String name) throws IOException {
        return sparseFile(name, LARGE);
    }

    private Path sparseFile(String name, int size) throws IOException {
        try (var file = new RandomAccessFile(source.resolve(name).toFile(), "rw")) {
            file.setLength(size);
        }
        return source.resolve(name);
    }

    private static List<String> names(Path folder) {
        return List.of(folder.toFile().list());
    }
}

package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.io.RandomAccessFile;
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
import java.util.concurrent.atomic.AtomicBoolean;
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
import org.tercet.app.link.RawPeer;
import org.tercet.app.link.transfer.FileFrame.Type;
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
    @ValueSource(ints = {0, 1, FileFrame.MAX_BODY_BYTES, 5 * FileFrame.MAX_BODY_BYTES + 1})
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

        OutgoingFile again = sendOne(toBob, sent.path());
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

    @Test
    void aFileWhoseReceiptWasLostIsNotStoredTwice() throws Exception {
        var answered = new AtomicBoolean();
        OutgoingFile sent;
        // The listener's two frames of 35 bytes are the acceptance and the receipt.
        try (var proxy = new FaultProxy(
                bob.address(),
                0,
                (toListener, index, unit) ->
                        !toListener && unit.length == 35 && answered.getAndSet(true) ? Fault.CUT : Fault.NONE)) {
            sent = sendOne(alice.dial(bob, proxy.address()), randomFile("once", 10));
            next(bob.offers).accept(inbox);
            assertThat(await(sent.outcome())).isEqualTo(State.UNCONFIRMED);
        }

        assertThat(await(repeat(sent).outcome())).isEqualTo(State.DONE);
        assertThat(bob.offers).isEmpty();
        assertThat(names(inbox)).containsExactly("once");

        Files.setLastModifiedTime(sent.path(), FileTime.fromMillis(5));
        OutgoingFile touched = repeat(sent);
        next(bob.offers).accept(inbox);
        assertThat(await(touched.outcome())).isEqualTo(State.DONE);
        assertThat(names(inbox)).containsExactlyInAnyOrder("once", "once (2)");
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 200})
    void aFileThatChangesIsNotStored(int newSize) throws IOException {
        OutgoingFile sent = sendOne(alice.connect(bob), randomFile("log", 100));
        IncomingFile incoming = next(bob.offers);
        randomFile("log", newSize);
        incoming.accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.FAILED);
        assertThat(sent.detail()).contains("changed while it was being sent");
        assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
        assertThat(inbox).isEmptyDirectory();
    }

    @Test
    void aFileOverwrittenOnTheWayIsNotStoredEvenWithItsDatePutBack() throws Exception {
        var resume = new CompletableFuture<Void>();
        try (var proxy = stallingProxy(resume)) {
            Path file = sparseFile("large", 24 << 20);
            FileTime date = Files.getLastModifiedTime(file);
            OutgoingFile sent = sendOne(alice.dial(bob, proxy.address()), file);
            IncomingFile incoming = acceptAndAwaitProgress();
            Files.writeString(file, "new", StandardOpenOption.WRITE);
            Files.setLastModifiedTime(file, date);
            resume.complete(null);

            assertThat(await(sent.outcome())).isEqualTo(State.FAILED);
            assertThat(sent.detail()).contains("changed while it was being sent");
            assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
            assertThat(inbox).isEmptyDirectory();
        }
    }

    @Test
    void aFileThatIsLongerThanItSaysIsNotStoredEmpty() {
        Path file = Path.of("/proc/version");
        assumeTrue(Files.exists(file));
        OutgoingFile sent = sendOne(alice.connect(bob), file);
        next(bob.offers).accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.FAILED);
        assertThat(sent.detail()).contains("not as long as the system says");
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

    @Test
    void aFileLargerThanTheDiskIsStoppedBeforeItStarts() throws IOException {
        try (var peer = RawPeer.contact(bob)) {
            peer.send(RawPeer.offer(UUID.randomUUID(), Long.MAX_VALUE, "a"));
            IncomingFile incoming = next(bob.offers);
            incoming.accept(inbox);

            peer.awaitFrame(Type.FILE_STOP);
            assertThat(incoming.detail()).contains("no room");
            assertThat(inbox).isEmptyDirectory();
        }
    }

    @Test
    void aNameCannotLeaveTheFolder() throws IOException {
        try (var peer = RawPeer.contact(bob)) {
            UUID id = UUID.randomUUID();
            peer.send(RawPeer.offer(id, 0, "../.\33profile"));
            next(bob.offers).accept(inbox.resolve("chosen"));
            peer.awaitFrame(Type.FILE_ACCEPT);
            peer.send(FileFrame.of(Type.FILE_END, id));
            peer.awaitFrame(Type.FILE_RENAMED);
            peer.awaitFrame(Type.FILE_RECEIPT);
        }
        assertThat(names(inbox)).containsExactly("chosen");
        assertThat(names(inbox.resolve("chosen"))).containsExactly("__profile");
    }

    private OutgoingFile repeat(OutgoingFile cut) {
        return Transfers.of(alice.dial(bob, bob.address()))
                .send(cut.key(), cut.paths())
                .get(0);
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
        return unit.length > FileFrame.MAX_BODY_BYTES && chunksSeen.incrementAndGet() > 10;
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

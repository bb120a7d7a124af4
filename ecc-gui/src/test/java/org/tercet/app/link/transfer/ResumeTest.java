package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.io.Folders;
import org.tercet.app.link.Party;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** Every attempt runs between new services, as after a restart of both sides. */
@Tag("slow")
class ResumeTest {
    private static final int SIZE = 2 << 20;
    private static final int PIECE = 300_000;
    private static final UUID KEY = new UUID(1, 2);

    private long onTheWire;

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    @TempDir
    private Path home;

    @Test
    void aFileCutFiveTimesIsSentOnce() throws Exception {
        Path file = file();
        long kept = 0;
        for (int cut = 0; cut < 5; cut++) {
            IncomingFile incoming = cut(5, file);
            assertThat(incoming.resumedAt()).isEqualTo(kept);
            assertThat(incoming.transferred()).isGreaterThan(kept);
            kept = incoming.transferred();
        }
        finish(file);

        assertThat(Trees.names(inbox)).containsExactly("large");
        assertThat(inbox.resolve("large")).hasSameBinaryContentAs(file);
        assertThat(onTheWire).isBetween((long) SIZE, SIZE * 101L / 100);
    }

    @Test
    void aFolderOfMoreFilesThanOneQueryHoldsResumesAndAppearsOnlyWhenWhole() throws Exception {
        Path tree = Trees.create(source.resolve("tree"), 1400);
        cut(10, tree);
        IncomingFile second = cut(8, tree);

        assertThat(second.resumedAt()).isPositive();
        assertThat(finish(tree).resumedAt()).isGreaterThanOrEqualTo(second.transferred());
        assertThat(Trees.names(inbox)).containsExactly("tree");
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void aChangeToOneFileCostsOnlyThatFile(int changed) throws Exception {
        var files = new Path[6];
        for (int i = 0; i < files.length; i++) {
            files[i] = Trees.randomFile(source.resolve("f" + i), PIECE);
        }
        long kept = cut(5 * PIECE / FileFrame.MAX_DATA_BYTES, files).transferred();
        FileTime date = Files.getLastModifiedTime(files[changed]);
        Files.setLastModifiedTime(overwrite(files[changed]), date);

        assertThat(finish(files).resumedAt()).isEqualTo(changed == 0 ? kept - PIECE : kept);
        assertThat(files)
                .allSatisfy(
                        file -> assertThat(inbox.resolve(file.getFileName())).hasSameBinaryContentAs(file));
    }

    @Test
    void filesAddedRemovedOrTurnedIntoFoldersAfterACutArriveAsTheyAreNow() throws Exception {
        Path tree = Trees.create(source.resolve("tree"), 400);
        cut(5, tree);
        for (Path part : List.of(tree.resolve("part 0"), tree.resolve("part 1"))) {
            Files.delete(part.resolve(part.endsWith("part 0") ? "Note 3" : "Note 23"));
            Files.delete(part.resolve("empty"));
            Files.writeString(part.resolve("empty"), "a file now");
            Path wasFile = part.resolve(part.endsWith("part 0") ? "note 4" : "note 24");
            Files.delete(wasFile);
            Trees.randomFile(wasFile.resolve("inside"), 10);
        }

        assertThat(finish(tree).resumedAt()).isPositive();
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
    }

    @Test
    void twoEqualFilesOfOneNameBothResume() throws Exception {
        Path one = Trees.randomFile(source.resolve("x/same"), PIECE);
        Path other = Trees.randomFile(source.resolve("y/same"), PIECE);
        cut(6, one, other);
        finish(one, other);

        assertThat(Trees.names(inbox)).containsExactly("same", "same (2)");
        assertThat(inbox.resolve("same (2)")).hasSameBinaryContentAs(other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"changed", "too long", "expired", "a link", "in a link"})
    void aDraftThatCannotBeTrustedStartsAgain(String damage) throws Exception {
        Path file = file();
        cut(5, file);
        Path begun = draft().resolve("items/large");
        Path outside = Files.copy(begun, home.resolve("large"));
        long size = Files.size(outside);
        switch (damage) {
            case "changed" -> overwrite(begun);
            case "too long" -> Files.write(begun, new byte[SIZE], StandardOpenOption.APPEND);
            case "a link" -> {
                Files.delete(begun);
                Files.createSymbolicLink(begun, outside);
            }
            case "in a link" -> {
                Folders.delete(begun.getParent());
                Files.createSymbolicLink(begun.getParent(), home);
            }
            default ->
                Files.setLastModifiedTime(draft(), FileTime.from(Instant.now().minus(Duration.ofDays(8))));
        }

        assertThat(finish(file).resumedAt()).isZero();
        assertThat(Trees.names(inbox)).containsExactly("large");
        assertThat(inbox.resolve("large")).hasSameBinaryContentAs(file);
        assertThat(outside).hasSize(size);
    }

    @Test
    void anotherKeyNeitherResumesNorRemovesTheDraft() throws Exception {
        Path file = file();
        long kept = cut(5, file).transferred();
        try (var pipe = new Pipe(EcPrivateKey.generate(Curve.defaultCurve()), Pipe.BOB, home, inbox)) {
            pipe.bob.watch(inbox);
            pipe.sender.withdraw(List.of(file));
            assertThat(pipe.send(KEY, FileSet.of(List.of(file))).resumedAt()).isZero();
        }
        assertThat(finish(file).resumedAt()).isEqualTo(kept);
    }

    @Test
    void cancellingAfterACutRemovesTheDraftWithTheNextConnection() throws Exception {
        Path file = file();
        cut(5, file);
        try (var pipe = new Pipe(home, null)) {
            pipe.bob.watch(inbox);
            pipe.sender.withdraw(List.of(file));
            Party.until("the draft has gone", () -> inbox.toFile().list().length == 0);
        }
        cut(5, file).cancel();
        Party.until(
                "the receiver's own cancel has removed it", () -> inbox.toFile().list().length == 0);
    }

    @Test
    void anOfferMadeBeforeTheOldConnectionIsKnownDeadWaitsForItsDraft() throws Exception {
        Path file = file();
        try (var old = new Pipe(home, inbox);
                var again = new Pipe(home, null)) {
            var offer = new Offer(KEY, KEY, SIZE, 1, 1, List.of(new Offer.Item("large", false)));
            old.receiver.receive(
                    FileFrame.of(FileFrame.Type.FILE_OFFER, KEY, offer::write).encode());
            IncomingFile first = next(old.offers);
            OutgoingFile sent = again.sender.send(KEY, FileSet.of(List.of(file)));
            IncomingFile second = next(again.offers);
            Party.until("the first has its draft", () -> second.hasDraftIn(inbox));
            assertThat(second.repeats(first)).isTrue();
            second.accept(inbox);
            old.cut();

            assertThat(await(sent.outcome())).isEqualTo(State.DONE);
            assertThat(Trees.names(inbox)).containsExactly("large");
        }
    }

    @Test
    void aDraftIsNoYesToAnotherOfferOfItsNameNorToASecondCopy() throws Exception {
        Path file = file();
        IncomingFile first = cut(5, file);
        try (var pipe = new Pipe(home, null)) {
            pipe.sender.send(UUID.randomUUID(), FileSet.of(List.of(Trees.randomFile(source.resolve("x/large"), 9))));
            pipe.sender.send(KEY, FileSet.of(List.of(Trees.randomFile(source.resolve("y/large"), 3 * SIZE))));
            for (IncomingFile other : List.of(next(pipe.offers), next(pipe.offers))) {
                assertThat(other.repeats(first) || other.hasDraftIn(inbox)).isFalse();
                other.decline();
            }
            pipe.sender.send(UUID.randomUUID(), FileSet.of(List.of(file)));
            pipe.sender.send(UUID.randomUUID(), FileSet.of(List.of(file)));

            assertThat(next(pipe.offers).hasDraftIn(inbox)).isTrue();
            assertThat(next(pipe.offers).hasDraftIn(inbox)).isFalse();
        }
    }

    @Test
    void aConnectionEndsOnlyOnceItsLookAtTheDiskIsOver() throws Exception {
        var disk = new TestDisk();
        var looking = new AtomicBoolean();
        var entered = new CompletableFuture<Void>();
        try (var pipe = new Pipe(disk.path(home), inbox)) {
            disk.hook = (step, path) -> {
                looking.set(true);
                entered.complete(null);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
                looking.set(false);
                throw new IOException("Input/output error");
            };
            pipe.sender.send(KEY, FileSet.of(List.of(file())));
            Party.await(entered);
        }
        assertThat(looking).isFalse();
    }

    @Test
    void aCommandIsOneCopyUntilItIsConfirmedAndAnotherAfterwards() throws Exception {
        Path tree = Trees.create(source.resolve("d"), 3);
        Path alicesHome = source.resolve("home");
        for (boolean receiptIsLost : List.of(true, true, false)) {
            FileSet files = FileSet.of(List.of(tree));
            RetryKey retry = RetryKey.of(alicesHome, Pipe.BOB.publicKey(), files, UUID.randomUUID());
            try (var pipe = new Pipe(home, inbox)) {
                pipe.passes = frame -> !receiptIsLost || frame.type() != FileFrame.Type.FILE_RECEIPT;
                OutgoingFile sent = pipe.send(retry.key(), files);
                assertThat(sent.state() == State.DONE).isNotEqualTo(receiptIsLost);
                if (!receiptIsLost) {
                    assertThat(sent.notes()).containsExactly("The peer had stored this already.");
                    assertThat(pipe.offers).isEmpty();
                    retry.confirm();
                }
            }
            assertThat(Trees.names(inbox)).containsExactly("d");
        }
        try (var pipe = new Pipe(home, inbox)) {
            FileSet files = FileSet.of(List.of(tree));
            pipe.send(
                    RetryKey.of(alicesHome, Pipe.BOB.publicKey(), files, UUID.randomUUID())
                            .key(),
                    files);
        }
        assertThat(Trees.names(inbox)).containsExactly("d", "d (2)");
    }

    @Test
    void aFileThatChangedSinceItWasStoredGetsNoReceiptForTheOldOne() throws Exception {
        Path file = file();
        finish(file);
        FileTime date = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(overwrite(file), date);
        finish(file);

        assertThat(inbox.resolve("large (2)")).hasSameBinaryContentAs(file);
    }

    @Test
    void onlyOldDraftsAreSwept() throws IOException {
        FileTime old = FileTime.from(Instant.now().minus(Duration.ofDays(8)));
        String young = ".ecc-" + "a".repeat(32) + ".draft";
        Files.createDirectory(inbox.resolve(young));
        Files.setLastModifiedTime(Files.createFile(inbox.resolve(".ecc-notes.part")), old);
        Path expired = Files.createDirectories(inbox.resolve(".ecc-" + "b".repeat(32) + ".draft/items"));
        Files.setLastModifiedTime(expired.getParent(), old);
        new Drafts(Pipe.BOB).prepare(inbox);

        assertThat(Trees.names(inbox)).containsExactly(young, ".ecc-notes.part");
    }

    /** Cuts once the receiver has written so many frames' worth of files that it did not have. */
    private IncomingFile cut(int frames, Path... paths) throws Exception {
        var disk = new TestDisk();
        try (var pipe = new Pipe(home, disk.path(inbox))) {
            disk.hook = (step, path) -> {
                IncomingFile incoming = pipe.offers.element();
                long passed = incoming.transferred() - incoming.resumedAt();
                if (step.equals("write") && passed >= (long) frames * FileFrame.MAX_DATA_BYTES) {
                    onTheWire += passed;
                    pipe.cut();
                    // The write that is under way ends, and no other starts.
                    incoming.connectionEnded();
                }
            };
            assertThat(pipe.send(KEY, FileSet.of(List.of(paths))).wasCutOff()).isTrue();
            IncomingFile incoming = pipe.offers.element();
            assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
            assertThat(draft().getFileName().toString()).startsWith(".ecc-");
            return incoming;
        }
    }

    private OutgoingFile finish(Path... paths) {
        try (var pipe = new Pipe(home, inbox)) {
            OutgoingFile sent = pipe.send(KEY, FileSet.of(List.of(paths)));
            assertThat(sent.state()).as(sent.detail()).isEqualTo(State.DONE);
            assertThat(sent.transferred()).isEqualTo(sent.offer().size());
            onTheWire += pipe.dataBytes.get();
            return sent;
        }
    }

    private Path file() throws IOException {
        return Trees.randomFile(source.resolve("large"), SIZE);
    }

    private Path draft() throws IOException {
        assertThat(Trees.names(inbox)).hasSize(1);
        return inbox.resolve(Trees.names(inbox).get(0));
    }

    private static Path overwrite(Path file) throws IOException {
        return Files.writeString(file, "other bytes", StandardOpenOption.WRITE);
    }
}

package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.Connection;
import org.tercet.app.link.FaultProxy;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.Party;
import org.tercet.app.link.RawPeer;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** Every attempt runs between new links, as after a restart of both sides. */
class ResumeTest {
    private static final int SIZE = 1 << 20;
    private static final int CUT_AFTER = 5 * FileFrame.MAX_BODY_BYTES;

    private final EcPrivateKey alicesKey = EcPrivateKey.generate(Curve.defaultCurve());
    private final EcPrivateKey bobsKey = EcPrivateKey.generate(Curve.defaultCurve());
    private final AtomicLong onTheWire = new AtomicLong();

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    @Test
    void aFileCutFiveTimesIsSentOnce() throws Exception {
        Path file = file();
        for (int cut = 0; cut < 5; cut++) {
            assertThat(cut(file).resumedAt()).isEqualTo((long) cut * CUT_AFTER);
        }
        finish(alicesKey, file);

        assertThat(inbox.toFile().list()).containsExactly("large");
        assertThat(inbox.resolve("large")).hasSameBinaryContentAs(file);
        assertThat(onTheWire).hasValueBetween(SIZE, SIZE * 11L / 10);
    }

    @Test
    void aDraftThatIsWholeIsSavedWithNothingSentAgain() throws Exception {
        Path file = file();
        cut(file);
        Files.write(draft(), Files.readAllBytes(file));
        Files.createFile(inbox.resolve("large"));
        OutgoingFile sent = finish(alicesKey, file);

        assertThat(sent.resumedAt()).isEqualTo(SIZE);
        assertThat(sent.notes()).containsExactly("large was saved as large (2).");
        assertThat(inbox.resolve("large (2)")).hasSameBinaryContentAs(file);
    }

    @Test
    void aFolderResumesAndAppearsOnlyWhenWhole() throws Exception {
        Path tree = Trees.create(source.resolve("tree"), 400);
        cut(tree);
        long second = cut(tree).resumedAt();

        assertThat(finish(alicesKey, tree).resumedAt()).isGreaterThan(second);
        assertThat(second).isPositive();
        assertThat(inbox.toFile().list()).containsExactly("tree");
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "file and date", "draft", "draft too long", "draft expired"})
    void aChangeOnEitherSideStartsAgain(String changed) throws Exception {
        Path file = file();
        FileTime date = Files.getLastModifiedTime(file);
        cut(file);
        switch (changed) {
            case "file" -> Files.setLastModifiedTime(overwrite(file), date);
            case "file and date" -> Files.setLastModifiedTime(overwrite(file), FileTime.fromMillis(5));
            case "draft" -> overwrite(draft());
            case "draft too long" -> Files.write(draft(), new byte[SIZE], StandardOpenOption.APPEND);
            default ->
                Files.setLastModifiedTime(draft(), FileTime.from(Instant.now().minus(Duration.ofDays(8))));
        }

        assertThat(finish(alicesKey, file).resumedAt()).isZero();
        assertThat(inbox.toFile().list()).containsExactly("large");
        assertThat(inbox.resolve("large")).hasSameBinaryContentAs(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"file changed", "file removed", "file added", "journal"})
    void aDamagedDraftOfAFolderStartsAgain(String damage) throws Exception {
        Path tree = Trees.create(source.resolve("tree"), 200);
        cut(tree);
        Path some;
        try (Stream<Path> all = Files.walk(draft().resolve("items"))) {
            some = all.filter(path -> Files.isRegularFile(path) && path.toFile().length() > 1900)
                    .findFirst()
                    .orElseThrow();
        }
        switch (damage) {
            case "file changed" -> overwrite(some);
            case "file removed" -> Files.delete(some);
            case "file added" -> Files.createFile(some.resolveSibling("planted"));
            default -> overwrite(draft().resolve("journal"));
        }

        assertThat(finish(alicesKey, tree).resumedAt()).isZero();
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
    }

    @Test
    void anotherKeyNeitherResumesNorRemovesTheDraft() throws Exception {
        Path file = file();
        cut(file);

        assertThat(finish(EcPrivateKey.generate(Curve.defaultCurve()), file).resumedAt())
                .isZero();
        assertThat(finish(alicesKey, file).resumedAt()).isEqualTo(CUT_AFTER);
    }

    @Test
    void anOfferMadeBeforeTheOldConnectionIsKnownDeadWaitsForItsDraft() throws Exception {
        var passed = new AtomicLong();
        try (var alice = new Party();
                var bob = new Party();
                var proxy = new FaultProxy(
                        bob.address(),
                        0,
                        (toListener, index, unit) -> isPastCut(unit, passed) ? Fault.FALL_SILENT : Fault.NONE)) {
            Path file = file();
            sendOne(alice.dial(bob, proxy.address()), file);
            IncomingFile first = next(bob.offers);
            assertThat(first.hasDraftIn(inbox)).isFalse();
            first.accept(inbox);
            Party.until("all before the cut has come", () -> first.transferred() == CUT_AFTER);

            Connection again = alice.dial(bob, bob.address());
            OutgoingFile sent = sendOne(again, file);
            IncomingFile second = next(bob.offers);
            assertThat(second.repeats(first) && second.hasDraftIn(inbox)).isTrue();
            second.accept(inbox);
            sendOne(
                    again,
                    Files.writeString(
                            Files.createDirectory(source.resolve("other")).resolve("large"), "x"));
            IncomingFile namesake = next(bob.offers);
            assertThat(namesake.repeats(first) || namesake.hasDraftIn(inbox)).isFalse();
            proxy.close();

            assertThat(await(sent.outcome())).isEqualTo(State.DONE);
            assertThat(sent.resumedAt()).isEqualTo(CUT_AFTER);
        }
    }

    @Test
    void theSameOfferOnTheSameConnectionResumesNothingAndNeedsItsOwnAnswer() throws Exception {
        try (var bob = new Party();
                var alice = RawPeer.contact(bob)) {
            var offer = new Offer(2, 1, 1, new Entry(Entry.Kind.FILE, 0, 2, "a"));
            alice.send(offer.frame(UUID.randomUUID()));
            IncomingFile first = next(bob.offers);
            first.accept(inbox);
            alice.awaitFrame(FileFrame.Type.FILE_ACCEPT);
            alice.send(offer.frame(UUID.randomUUID()));
            IncomingFile second = next(bob.offers);

            assertThat(List.of(second.repeats(first), second.hasDraftIn(inbox))).containsOnly(false);
        }
    }

    @Test
    void aDraftOutlivesAnAttemptThatFindsNoRoomForTheRest() throws Exception {
        long huge = Long.MAX_VALUE / 2;
        var offer = new Offer(huge, 1, 1, new Entry(Entry.Kind.FILE, 0, huge, "a"));
        try (var bob = new Party();
                var alice = RawPeer.contact(bob)) {
            var drafts = new Drafts(bob.key);
            Draft begun = drafts.open(inbox, next(bob.opened).peer(), offer);
            begun.write("begun".getBytes(StandardCharsets.UTF_8));
            drafts.keep(begun);

            alice.send(offer.frame(UUID.randomUUID()));
            IncomingFile incoming = next(bob.offers);
            incoming.accept(inbox);
            alice.awaitFrame(FileFrame.Type.FILE_STOP);

            assertThat(draft()).hasContent("begun");
            assertThat(incoming.detail())
                    .contains("no room", draft().getFileName().toString(), "resumes");
        }
    }

    private IncomingFile cut(Path path) throws Exception {
        var passed = new AtomicLong();
        try (var alice = new Party(alicesKey, null, Party.PATIENT);
                var bob = new Party(bobsKey, null, Party.PATIENT);
                var proxy = new FaultProxy(
                        bob.address(),
                        0,
                        (toListener, index, unit) -> isPastCut(unit, passed) ? Fault.END : count(unit))) {
            sendOne(alice.dial(bob, proxy.address()), path);
            IncomingFile incoming = next(bob.offers);
            incoming.accept(inbox);
            assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
            assertThat(draft().getFileName().toString()).startsWith(".ecc-");
            return incoming;
        }
    }

    private OutgoingFile finish(EcPrivateKey sender, Path path) throws IOException {
        try (var bob = new Party(bobsKey, null, Party.PATIENT);
                var proxy = new FaultProxy(bob.address(), 0, (toListener, index, unit) -> count(unit));
                var alice = new Party(sender, null, Party.PATIENT)) {
            OutgoingFile sent = sendOne(alice.dial(bob, proxy.address()), path);
            next(bob.offers).accept(inbox);
            assertThat(await(sent.outcome())).as(sent.detail()).isEqualTo(State.DONE);
            assertThat(sent.transferred()).isEqualTo(sent.size());
            return sent;
        }
    }

    private Fault count(byte[] unit) {
        onTheWire.addAndGet(unit.length);
        return Fault.NONE;
    }

    private static boolean isPastCut(byte[] unit, AtomicLong passed) {
        return unit.length > 2000 && passed.addAndGet(FileFrame.MAX_BODY_BYTES) > CUT_AFTER;
    }

    private Path file() throws IOException {
        byte[] content = new byte[SIZE];
        new Random(1).nextBytes(content);
        return Files.write(source.resolve("large"), content);
    }

    private Path draft() throws IOException {
        try (Stream<Path> all = Files.list(inbox)) {
            List<Path> paths = all.toList();
            assertThat(paths).hasSize(1);
            return paths.get(0);
        }
    }

    private static Path overwrite(Path file) throws IOException {
        return Files.writeString(file, "other bytes", StandardOpenOption.WRITE);
    }
}

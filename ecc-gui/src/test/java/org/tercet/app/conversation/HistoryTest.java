package org.tercet.app.conversation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.conversation.FileEntry.Stage;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Link;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Outside;

@Timeout(180)
@Tag("slow")
class HistoryTest {
    private static final Path SAMPLES = Outside.projectRoot().resolve("ecc-gui/src/test/samples");
    private static final EcPrivateKey SENDER = EcPrivateKey.generate(Curve.defaultCurve());

    @TempDir
    Path folder;

    @RegisterExtension
    final Sides sides = new Sides();

    private final EcPublicKey friend =
            EcPrivateKey.generate(Curve.defaultCurve()).publicKey();

    @Test
    void nothingIsStoredWhileItIsTurnedOff() throws Exception {
        Side side = sides.start(folder);
        Conversation conversation = side.know("Friend", friend, null);
        side.act(() -> conversation.send("private"));
        side.close();

        assertThat(side.home.directory().resolve("conversations")).doesNotExist();
    }

    @Test
    void aRestartFindsTheConversationAndSendsWhatWasQueued() throws Exception {
        Side pi = sides.start(folder.resolve("pi"));
        Side laptop = keeping(folder.resolve("laptop"));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        Conversation before = laptop.know("Pi", pi.identity.publicKey(), null);
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        laptop.act(() -> {
            before.send("confidential");
            before.offers().send(List.of(file));
            before.setDraft("half a thought");
        });
        laptop.close();
        assertThat(storedFiles(laptop))
                .hasSize(5)
                .allSatisfy(stored -> assertThat(Files.readString(stored, ISO_8859_1))
                        .doesNotContain("confidential", "notes", "thought"));
        assertThat(pi.texts(withLaptop)).isEmpty();

        laptop.home.contacts().setAddress(pi.identity.publicKey(), pi.listen(0).toString());
        Side again = sides.start(folder.resolve("laptop"));
        pi.saveWhatIsOffered(withLaptop);
        again.awaitAllDelivered();
        again.close();

        assertThat(pi.texts(withLaptop)).containsExactly("confidential");
        assertThat(pi.downloads.resolve("notes.txt")).hasContent("notes");
        Side third = keeping(folder.resolve("laptop"));
        Conversation after = third.with("Pi");
        assertThat(third.texts(after)).containsExactly("confidential");
        assertThat(third.files(after)).extracting(FileEntry.Status::stage).containsExactly(Stage.DONE);
        assertThat(third.ask(after::hasQueue)).isFalse();
        assertThat(third.ask(after::draft)).isEqualTo("half a thought");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "typed while locked"})
    void aStoredDraftOutlastsWhatIsWrittenBeforeTheIdentityIsUnlocked(String typed) throws Exception {
        Side first = keeping(folder);
        Conversation before = first.know("Friend", friend, null);
        first.act(() -> before.setDraft("stored"));
        first.close();
        Side locked = sides.startLocked(folder);
        Conversation meanwhile = locked.with("Friend");
        locked.act(() -> {
            meanwhile.send("sent while locked");
            meanwhile.setDraft(typed);
            meanwhile.saveSummary();
            locked.workspace.setUnlockedKey(locked.identity);
        });
        locked.keep().close();

        Side last = keeping(folder);

        assertThat(last.ask(last.with("Friend")::draft)).isEqualTo(("stored\n" + typed).strip());
    }

    @Test
    void aLogThatCannotBeReadIsReportedAndTheReaderStillGetsWhatIsInMemory() throws Exception {
        Side side = keeping(folder);
        Conversation conversation = side.know("Sender", SENDER.publicKey(), null);
        try (Endpoint sender = sender()) {
            sender.dial(Destination.of(side.listen(0))).send("hello").delivery().get();
        }
        Path log = folderOf(side, SENDER.publicKey()).resolve("log");
        Files.move(Files.createSymbolicLink(folder.resolve("link"), folder), log, StandardCopyOption.ATOMIC_MOVE);
        List<Entry> inMemory = side.ask(conversation::entries);
        var read = new CompletableFuture<List<Entry>>();

        side.act(() -> conversation.readAround(inMemory.get(0), 5, read::complete));

        assertThat(read.get()).isEqualTo(inMemory);
        side.awaitNotice(log.toString());
    }

    @Test
    void aPastedPictureOutlastsARestartInTheQueueAndIsOnNoDiskUnencrypted() throws Exception {
        byte[] picture = "the pixels of a secret ".repeat(50).getBytes(UTF_8);
        Side pi = sides.start(folder.resolve("pi"));
        Side first = keeping(folder);
        Conversation before = first.know("Pi", pi.identity.publicKey(), null);
        first.act(() -> {
            before.attachments().addPicture(picture);
            before.sendDraft();
        });
        first.close();
        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(Files.readString(file, ISO_8859_1))
                            .doesNotContain(
                                    "pixels of a secret",
                                    Base64.getEncoder().encodeToString(picture).substring(0, 40)));
        }

        Conversation withLaptop = pi.know("Laptop", first.identity.publicKey(), null);
        first.home.contacts().setAddress(pi.identity.publicKey(), pi.listen(0).toString());
        Side second = keeping(folder);
        pi.saveWhatIsOffered(withLaptop);
        second.awaitAllDelivered();

        try (Stream<Path> saved = Files.list(pi.downloads)) {
            assertThat(saved.filter(file -> file.toString().endsWith(".png")))
                    .singleElement()
                    .satisfies(file -> assertThat(file).hasBinaryContent(picture));
        }
        assertThat(second.ask(second.with("Pi")::entries))
                .singleElement()
                .satisfies(entry -> assertThat(((FileEntry) entry).pictures()).isEmpty());
    }

    @Test
    void aFileWhoseReceiptWasLostInACrashIsNotSavedTwice() throws Exception {
        Side pi = sides.start(folder.resolve("pi"));
        Side laptop = keeping(folder.resolve("laptop"));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        pi.act(() -> withLaptop.offers().setAlwaysAccepting(true));
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), null);
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        laptop.act(() -> withPi.offers().send(List.of(file)));
        laptop.close();
        laptop.home.contacts().setAddress(pi.identity.publicKey(), pi.listen(0).toString());
        Map<Path, byte[]> withoutReceipt = new HashMap<>();
        for (Path stored : storedFiles(laptop)) {
            withoutReceipt.put(stored, Files.readAllBytes(stored));
        }

        for (int start = 0; start < 2; start++) {
            for (Path stored : withoutReceipt.keySet()) {
                Files.write(stored, withoutReceipt.get(stored));
            }
            Side again = keeping(folder.resolve("laptop"));
            again.awaitAllDelivered();
            assertThat(again.files(again.with("Pi")))
                    .extracting(FileEntry.Status::stage)
                    .containsExactly(Stage.DONE);
            again.close();
        }

        assertThat(pi.downloads.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void oneConversationCanBeDeletedAndTurningItOffDeletesAll() throws Exception {
        EcPublicKey other = EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
        Side side = keeping(folder);
        Conversation first = side.know("Friend", friend, null);
        Conversation second = side.know("Other", other, null);
        side.act(() -> List.of(first, second).forEach(conversation -> conversation.send("hello")));
        side.await("both files", () -> Files.exists(folderOf(side, friend)) && Files.exists(folderOf(side, other)));

        side.act(() -> side.conversations.delete(first));
        side.await("the first to go", () -> !Files.exists(folderOf(side, friend)));
        assertThat(folderOf(side, other)).exists();
        assertThat(side.texts(first)).isEmpty();

        side.act(() -> {
            second.send("one more");
            side.conversations.setKeeping(false);
        });
        side.close();
        assertThat(side.home.directory().resolve("conversations")).doesNotExist();
    }

    @Test
    void aSecondWindowSaysThatItStoresNothingAndConfirmsNothing() throws Exception {
        keeping(folder).know("Sender", SENDER.publicKey(), null);
        Side second = sides.start(folder);
        second.awaitNotice("Another Tercet window");

        try (Endpoint sender = sender()) {
            assertThat(sender.dial(Destination.of(second.listen(0)))
                            .send("hello")
                            .delivery()
                            .get())
                    .isEqualTo(Delivery.UNCONFIRMED);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskGivesNoReceiptAndEveryWriteIsTriedAgain() throws Exception {
        Side side = keeping(folder.resolve("full"));
        Side other = sides.start(folder.resolve("other"));
        Conversation here = side.know("Other", other.identity.publicKey(), null);
        Conversation away = side.know("Friend", friend, null);
        Conversation there = other.know("Full", side.identity.publicKey(), side.listen(0));
        other.act(() -> there.send("before"));
        other.awaitAllDelivered();
        Path log = folderOf(side, other.identity.publicKey()).resolve("log");
        Path aside = Files.move(log, folder.resolve("aside"));
        Files.createSymbolicLink(log, Path.of("/dev/full"));
        Path obstacle = Files.createFile(folderOf(side, friend));

        other.act(() -> there.send("meanwhile"));
        side.act(() -> away.send("queued"));
        TextEntry waiting = (TextEntry) other.ask(there::entries).get(1);
        assertThat(other.awaitValue("the cause", waiting::delay)).contains("no room");
        side.awaitNotice("Stored conversations");
        assertThat(side.texts(here)).containsExactly("before");
        assertThat(side.ask(side.conversations.history()::isKeeping)).isFalse();

        Files.move(aside, log, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(obstacle);
        other.awaitAllDelivered();
        side.await("the queued text to be stored", side.conversations.history()::isKeeping);
        side.close();

        Side again = keeping(folder.resolve("full"));
        assertThat(again.texts(again.with("Other"))).containsExactly("before", "meanwhile");
        assertThat(again.texts(again.with("Friend"))).containsExactly("queued");
        assertThat(again.ask(again.with("Other")::unread)).isEqualTo(2);
    }

    /** Each run is ended in the middle of a burst. What had its receipt is there, and the rest comes once. */
    @Test
    void noConfirmedTextIsLostOrDoubledByASignalOrAKill() throws Exception {
        Side first = keeping(folder);
        first.know("Sender", SENDER.publicKey(), null);
        first.close();
        List<UUID> ids = Stream.generate(UUID::randomUUID).limit(150).toList();
        int confirmed = 0;

        for (int run = 0; run < 4; run++) {
            try (var window = new LinkProcess(Listens.class, folder.resolve("home"), folder);
                    Endpoint sender = sender()) {
                Connection call = sender.dial(Destination.of(Address.parse(window.address())));
                List<OutgoingText> burst = IntStream.range(confirmed, run < 3 ? confirmed + 40 : ids.size())
                        .mapToObj(i -> call.send(ids.get(i), "text " + i))
                        .toList();
                burst.get(run < 3 ? 3 * run : burst.size() - 1).delivery().get();
                if (run == 0) {
                    window.stop();
                    window.awaitExit();
                }
                window.close();
                confirmed += (int) burst.stream()
                        .filter(text -> text.delivery().join() == Delivery.DELIVERED)
                        .count();
            }
        }

        Side last = keeping(folder);
        assertThat(last.texts(last.with("Sender")))
                .isEqualTo(IntStream.range(0, ids.size())
                        .mapToObj(i -> "text " + i)
                        .toList());
    }

    @Test
    void aTextThatWasStoredButNotYetInTheLedgerIsNotStoredAgain() throws Exception {
        UUID id = UUID.randomUUID();
        for (int run = 0; run < 2; run++) {
            Side side = keeping(folder);
            Conversation conversation = run == 0 ? side.know("Sender", SENDER.publicKey(), null) : side.with("Sender");
            try (Endpoint sender = sender()) {
                assertThat(sender.dial(Destination.of(side.listen(0)))
                                .send(id, "once")
                                .delivery()
                                .get())
                        .isEqualTo(Delivery.DELIVERED);
            }
            assertThat(side.texts(conversation)).containsExactly("once");
            side.close();
            Files.delete(side.home.directory().resolve("delivered.txt"));
        }
    }

    @Test
    void longTextsLeaveMemoryButNotTheDisk() throws Exception {
        Side side = keeping(folder);
        Conversation conversation = side.know("Sender", SENDER.publicKey(), null);
        try (Endpoint sender = sender()) {
            Connection call = sender.dial(Destination.of(side.listen(0)));
            call.send("an unread Needle");
            for (int i = 0; i < 9; i++) {
                call.send(i + "x".repeat(Link.MAX_TEXT_BYTES - 1)).delivery().get();
            }
        }
        assertThat(side.texts(conversation)).hasSize(7);
        var hits = new CompletableFuture<List<Entry>>();
        side.act(() -> conversation.search("needle", hits::complete));
        assertThat(hits.get()).extracting(hit -> ((TextEntry) hit).text()).containsExactly("an unread Needle");

        side.await("every page", () -> {
            conversation.loadEarlier();
            return !conversation.hasEarlier();
        });

        assertThat(side.texts(conversation).stream().map(text -> text.substring(0, 1)))
                .containsExactly("a", "0", "1", "2", "3", "4", "5", "6", "7", "8");
    }

    @Test
    void historySurvivesANewIdentityMadeInTheWindowOrByACommand() throws Exception {
        Side side = keeping(folder);
        Conversation conversation = side.know("Friend", friend, null);
        side.act(() -> conversation.send("first"));
        EcPrivateKey second = EcPrivateKey.generate(Curve.defaultCurve());
        side.home.identity().replace(second, null);
        side.act(() -> side.workspace.setUnlockedKey(second));
        side.await(
                "the new identity",
                () -> side.workspace.identity().orElseThrow().publicKey().equals(second.publicKey()));
        side.act(() -> conversation.send("second"));
        side.close();
        side.home.identity().delete(side.home.identity().old().get(0));
        side.home.identity().replace(EcPrivateKey.generate(Curve.defaultCurve()), null);

        Side again = keeping(folder);

        assertThat(again.texts(again.with("Friend"))).containsExactly("first", "second");
        assertThat(again.notices).isEmpty();
    }

    @Test
    void whatAMissingIdentityStoredIsReportedAndReturnsWithIt() throws Exception {
        Side side = keeping(folder);
        Conversation conversation = side.know("Friend", friend, null);
        side.act(() -> conversation.send("old"));
        side.close();
        side.home.identity().replace(EcPrivateKey.generate(Curve.defaultCurve()), null);
        side.home.identity().delete(side.home.identity().old().get(0));

        Side again = keeping(folder);
        Conversation after = again.with("Friend");
        again.awaitNotice("earlier identity");
        again.act(() -> after.send("new"));
        again.act(() -> again.conversations.history().takeOver(side.identity));

        again.await("the old messages", () -> !again.conversations.history().needsOldIdentity());
        assertThat(again.texts(after)).containsExactly("old", "new");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theSampleOfEachVersionOpensWholeWithItsQueue(int version) throws Exception {
        Path home = folder.resolve("home");
        copy(SAMPLES.resolve("v1/home"), home);
        Files.delete(home.resolve("settings.txt"));
        Contact laptop = Home.at(home).contacts().require("Laptop");
        for (Contact contact : Home.at(home).contacts().list()) {
            Home.at(home).contacts().setAddress(contact.key(), null);
        }
        Path old = home.resolve("conversations")
                .resolve(Home.at(home).identity().publicKey().fingerprint());
        if (version == 1) {
            Files.copy(
                    SAMPLES.resolve("conversation-v1.age"),
                    Files.createDirectories(old).resolve(laptop.key().fingerprint() + ".age"));
        } else {
            copy(SAMPLES.resolve("conversations-v2"), home.resolve("conversations"));
        }
        Home.at(home).settings().put("keep-conversations", "true");

        for (int start = 0; start < 2; start++) {
            Side side = keeping(folder);
            Conversation conversation = side.with("Laptop");
            assertThat(side.ask(conversation::draft)).isEqualTo("a draft");
            assertThat(side.ask(conversation::entries))
                    .extracting(
                            entry -> entry instanceof TextEntry text
                                    ? text.text()
                                    : ((FileEntry) entry).status().title(),
                            Entry::isOutgoing,
                            Entry::isQueued,
                            entry -> entry.time().toString())
                    .containsExactly(
                            tuple("héllo 世界 🙂\n", false, false, "2026-01-02T03:04:05Z"),
                            tuple("delivered", true, false, "2026-01-02T03:05:05Z"),
                            tuple("unsent", true, true, "2026-01-02T03:06:05Z"),
                            tuple("a.txt", false, false, "2026-01-02T03:07:05Z"),
                            tuple("photos", true, true, "2026-01-02T03:08:05Z"));
            assertThat(side.files(conversation).get(1).paths()).containsExactly(Path.of("/tmp/photos"));
            side.close();
        }
        assertThat(old).doesNotExist();
    }

    private Side keeping(Path place) throws IOException {
        return sides.start(place).keep();
    }

    private static Endpoint sender() {
        return new Endpoint(SENDER, anybody -> true, new PeerEvents() {});
    }

    private static Path folderOf(Side side, EcPublicKey peer) {
        return side.home.directory().resolve("conversations/peers/" + peer.fingerprint());
    }

    private static List<Path> storedFiles(Side side) throws IOException {
        try (Stream<Path> all = Files.walk(side.home.directory().resolve("conversations"))) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path path : all.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }

    /** All of a window but its views, in a process that never closes it. */
    static final class Listens {
        public static void main(String[] arguments) throws IOException {
            System.err.println(
                    "listening on " + new Side(Path.of(arguments[0])).keep().listen(0));
            System.in.readAllBytes();
        }
    }
}

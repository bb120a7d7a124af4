package org.tercet.app.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.conversation.FileEntry.Stage;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Introductions;
import org.tercet.app.store.Contact;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** What two sessions do between them without being asked again: pairing, calling back, resuming. */
@Timeout(180)
class TwoSessionsTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Sides sides = new Sides();

    private Side laptop;
    private Side pi;

    @BeforeEach
    void start() throws IOException {
        laptop = sides.start(folder.resolve("laptop"));
        pi = sides.start(folder.resolve("pi"));
    }

    @Test
    void aWrongCodeSavesNobodyAndTheRightOneSavesBoth() throws IOException {
        pi.act(() -> pi.switchboard.pairing().show(pi.identity));
        String code = pi.awaitValue("a code", pi.switchboard.pairing()::digits);
        Address address = pi.listen(0);
        String wrong = (code.startsWith("0") ? "1" : "0") + code.substring(1);

        laptop.act(() -> laptop.switchboard.pairing().tryCode(laptop.identity, address, wrong));
        laptop.awaitValue("the refusal", laptop.switchboard.pairing()::problem);
        pi.awaitValue("word of the wrong try", pi.switchboard.pairing()::problem);
        assertThat(List.of(laptop, pi)).allSatisfy(side -> {
            assertThat(side.home.contacts().list()).isEmpty();
            assertThat(side.ask(side.switchboard::conversations)).isEmpty();
        });

        laptop.act(() -> laptop.switchboard.pairing().tryCode(laptop.identity, address, code));
        Conversation withPi = laptop.awaitValue("the conversation", laptop.switchboard::selected);
        laptop.act(() -> withPi.send("hello"));
        laptop.awaitAllDelivered();

        assertThat(pi.texts(pi.ask(pi.switchboard::selected).orElseThrow())).containsExactly("hello");
        assertThat(laptop.home.contacts().list())
                .containsExactly(new Contact(Introductions.ownName(), pi.identity.publicKey(), address.toString()));
        assertThat(pi.home.contacts().list()).extracting(Contact::key).containsExactly(laptop.identity.publicKey());
        assertThat(pi.ask(pi.switchboard.pairing()::digits)).isEmpty();
    }

    @Test
    void aCodeThatIsOutOfSightIsNoLongerGood() throws IOException {
        Conversation other =
                pi.know("Other", EcPrivateKey.generate(Curve.defaultCurve()).publicKey(), null);
        pi.act(() -> pi.switchboard.pairing().show(pi.identity));
        String code = pi.awaitValue("a code", pi.switchboard.pairing()::digits);
        Address address = pi.listen(0);
        pi.act(() -> pi.switchboard.select(other));

        laptop.act(() -> laptop.switchboard.pairing().tryCode(laptop.identity, address, code));

        laptop.awaitValue("the refusal", laptop.switchboard.pairing()::problem);
        assertThat(pi.home.contacts().list()).extracting(Contact::name).containsExactly("Other");
    }

    @Test
    void whatWasQueuedGoesByItselfWhenThePeerReturnsAndTakesOneAnswer() throws IOException {
        Address address = pi.listen(0);
        pi.act(pi.switchboard.reception()::stop);
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), address);
        Path album = Files.createDirectories(folder.resolve("album/empty")).getParent();
        Files.writeString(album.resolve("a.jpg"), "a");
        Path note = Files.writeString(folder.resolve("note.txt"), "new");
        Files.writeString(Files.createDirectories(pi.downloads).resolve("note.txt"), "old");
        CompletableFuture<Boolean> portIsFree = new CompletableFuture<>();
        pi.workspace.workers().runInOrder(() -> true, portIsFree::complete, portIsFree::completeExceptionally);
        portIsFree.join();

        laptop.act(() -> {
            withPi.send("while you were out");
            withPi.offers().send(List.of(album, note));
            laptop.switchboard.reach(laptop.identity, withPi);
        });
        laptop.await("a failed call", withPi::isReconnecting);
        pi.listen(address.port());
        pi.saveWhatIsOffered(withLaptop);
        laptop.awaitAllDelivered();

        assertThat(pi.texts(withLaptop)).containsExactly("while you were out");
        assertThat(pi.downloads.resolve("album/a.jpg")).hasContent("a");
        assertThat(pi.downloads.resolve("album/empty")).isEmptyDirectory();
        assertThat(pi.downloads.resolve("note (2).txt")).hasContent("new");
        assertThat(laptop.files(withPi)).singleElement().satisfies(sent -> {
            assertThat(sent.stage()).isEqualTo(Stage.DONE);
            assertThat(sent.remarks()).singleElement().asString().contains("note (2).txt");
        });
    }

    @Test
    void aCutFileResumesInItsOwnBubbleWithNoSecondQuestion() throws IOException {
        byte[] content = new byte[3_000_000];
        new Random(13).nextBytes(content);
        Path file = Files.write(folder.resolve("film.bin"), content);
        try (Cable cable = new Cable(pi.listen(0), content.length * 2L / 3)) {
            Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
            Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), cable.address());
            laptop.act(() -> {
                withPi.offers().send(List.of(file));
                laptop.switchboard.reach(laptop.identity, withPi);
            });
            pi.saveWhatIsOffered(withLaptop);
            laptop.awaitAllDelivered();
            pi.awaitAllDelivered();

            assertThat(pi.downloads.resolve("film.bin")).hasBinaryContent(content);
            assertThat(pi.files(withLaptop)).extracting(FileEntry.Status::stage).containsExactly(Stage.DONE);
            assertThat(pi.ask(() -> ((FileEntry) withLaptop.entries().get(0))
                            .transfer()
                            .orElseThrow()
                            .resumedAt()))
                    .isGreaterThan(content.length / 2);
            assertThat(cable.carriedToListener.get()).isLessThan(content.length * 11L / 10);
        }
    }

    @Test
    void alwaysAcceptingHoldsForThatContactAloneAndOutlastsARestart() throws Exception {
        Conversation before = pi.know("Laptop", laptop.identity.publicKey(), null);
        pi.act(() -> before.offers().setAlwaysAccepting(true));
        pi.close();
        pi = sides.start(folder.resolve("pi"));
        Side guest = sides.start(folder.resolve("guest"));
        Conversation withGuest = pi.know("Guest", guest.identity.publicKey(), null);
        Address address = pi.listen(0);

        for (Side sender : List.of(guest, laptop)) {
            Path file =
                    Files.writeString(sender.home.directory().resolveSibling(sender == guest ? "asked" : "taken"), "x");
            Conversation withPi = sender.know("Pi", pi.identity.publicKey(), address);
            sender.act(() -> {
                withPi.offers().send(List.of(file));
                sender.switchboard.reach(sender.identity, withPi);
            });
        }
        laptop.awaitAllDelivered();
        pi.awaitValue("the guest's offer", withGuest.offers()::question);

        assertThat(pi.downloads.resolve("taken")).hasContent("x");
        assertThat(pi.downloads.resolve("asked")).doesNotExist();
    }

    @Test
    void callingStopsWhenAnotherKeyAnswers() throws IOException {
        Conversation away =
                laptop.know("Away", EcPrivateKey.generate(Curve.defaultCurve()).publicKey(), pi.listen(0));

        laptop.act(() -> {
            away.send("secret");
            laptop.switchboard.reach(laptop.identity, away);
        });

        assertThat(laptop.awaitValue("the warning", away::keyChange).answered()).isEqualTo(pi.identity.publicKey());
        assertThat(laptop.ask(away::isReconnecting)).isFalse();
        assertThat(laptop.ask(away::hasQueue)).isTrue();
    }

    @Test
    void pausesDoubleUpToHalfAMinute() {
        assertThat(Stream.of(1, 2, 3, 4, 5, 6, 64, Integer.MAX_VALUE)
                        .map(rounds -> Redial.pauseAfter(rounds).toSeconds()))
                .containsExactly(1L, 2L, 4L, 8L, 16L, 30L, 30L, 30L);
    }
}

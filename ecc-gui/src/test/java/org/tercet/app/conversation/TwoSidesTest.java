package org.tercet.app.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.conversation.FileEntry.Stage;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Introductions;
import org.tercet.app.peer.NetworkEvents;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Preferences;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** What two windows do between them without being asked again: pairing, calling back, resuming. */
@Timeout(180)
@Tag("slow")
class TwoSidesTest {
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
        pi.act(() -> pi.network.pairing().show());
        String code = pi.awaitValue("a code", pi.network.pairing()::digits);
        Address address = pi.listen(0);
        String wrong = (code.startsWith("0") ? "1" : "0") + code.substring(1);

        laptop.act(() -> laptop.network.pairing().tryCode(address, wrong));
        laptop.awaitValue("the refusal", laptop.network.pairing()::problem);
        pi.awaitValue("word of the wrong try", pi.network.pairing()::codeProblem);
        assertThat(List.of(laptop, pi)).allSatisfy(side -> {
            assertThat(side.home.contacts().list()).isEmpty();
            assertThat(side.ask(side.conversations::list)).isEmpty();
        });

        laptop.act(() -> laptop.network.pairing().tryCode(address, code));
        Conversation withPi = laptop.with(Introductions.ownName());
        laptop.act(() -> withPi.send("hello"));
        laptop.awaitAllDelivered();

        assertThat(pi.texts(pi.with(Introductions.ownName()))).containsExactly("hello");
        assertThat(laptop.home.contacts().list())
                .containsExactly(new Contact(Introductions.ownName(), pi.identity.publicKey(), address.toString()));
        assertThat(pi.home.contacts().list()).extracting(Contact::key).containsExactly(laptop.identity.publicKey());
        assertThat(pi.ask(pi.network.pairing()::digits)).isEmpty();
    }

    @Test
    void aCancelledCodeIsNoLongerGood() throws IOException {
        pi.know("Other", EcPrivateKey.generate(Curve.defaultCurve()).publicKey(), null);
        pi.act(() -> pi.network.pairing().show());
        String code = pi.awaitValue("a code", pi.network.pairing()::digits);
        Address address = pi.listen(0);
        pi.act(pi.network.pairing()::cancel);

        laptop.act(() -> laptop.network.pairing().tryCode(address, code));

        laptop.awaitValue("the refusal", laptop.network.pairing()::problem);
        assertThat(pi.home.contacts().list()).extracting(Contact::name).containsExactly("Other");
    }

    @Test
    void whatWasQueuedGoesByItselfWhenThePeerReturnsAndTakesOneAnswer() throws IOException {
        Address address = pi.listen(0);
        pi.act(pi.network.listening()::stop);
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
        });
        laptop.await("a failed call", withPi.peer()::isRetrying);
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
    void anOfferKeepsItsCountOfItemsThroughARestart() throws Exception {
        Side pi = sides.start(folder.resolve("pi")).keep();
        Side laptop = sides.start(folder.resolve("laptop"));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), pi.listen(0));
        Path album = Files.createDirectory(folder.resolve("album"));
        Files.writeString(album.resolve("a"), "a");
        Files.writeString(album.resolve("b"), "b");
        laptop.act(() -> withPi.offers().send(List.of(album)));
        pi.saveWhatIsOffered(withLaptop);
        pi.awaitAllDelivered();
        pi.close();

        Side again = sides.start(folder.resolve("pi")).keep();

        assertThat(again.files(again.with("Laptop")))
                .extracting(FileEntry.Status::items)
                .containsExactly(3);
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
            });
        }
        laptop.awaitAllDelivered();
        pi.awaitValue("the guest's offer", withGuest.offers()::question);

        assertThat(pi.downloads.resolve("taken")).hasContent("x");
        assertThat(pi.downloads.resolve("asked")).doesNotExist();
    }

    @Test
    void anUnknownKeyAtAContactsAddressIsReportedAndGetsNothing() throws IOException {
        Conversation away =
                laptop.know("Away", EcPrivateKey.generate(Curve.defaultCurve()).publicKey(), pi.listen(0));

        laptop.act(() -> away.send("secret"));

        assertThat(laptop.awaitValue("the warning", away.peer()::keyChange).answered())
                .isEqualTo(pi.identity.publicKey());
        assertThat(laptop.ask(away::hasQueue)).isTrue();
        assertThat(pi.ask(pi.conversations::list)).isEmpty();
    }

    @Test
    void anotherContactAtTheOldAddressIsNoImpostorAndTheQueueGoesWhenTheOwnerReturns() throws Exception {
        Side tenant = sides.start(folder.resolve("tenant"));
        Address address = tenant.listen(0);
        laptop.know("Tenant", tenant.identity.publicKey(), null);
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), address);
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);

        laptop.act(() -> withPi.send("for the Pi"));
        assertThat(laptop.awaitValue("a failed call", withPi.peer()::ending).message())
                .contains("your contact Tenant");
        assertThat(laptop.ask(withPi.peer()::keyChange)).isEmpty();
        tenant.close();
        pi.listen(address.port());
        laptop.awaitAllDelivered();

        assertThat(pi.texts(withLaptop)).containsExactly("for the Pi");
    }

    @Test
    void whenBothDialAtOnceEachTextArrivesOnceAndInOrder() throws IOException {
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), pi.listen(0));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), laptop.listen(0));
        List<String> numbers =
                IntStream.range(0, 40).mapToObj(Integer::toString).toList();

        // Neither owner sees the other's call before it has placed its own.
        laptop.act(() -> {
            pi.act(() -> numbers.forEach(number -> withLaptop.send("pi " + number)));
            numbers.forEach(number -> withPi.send("laptop " + number));
        });
        laptop.awaitAllDelivered();
        pi.awaitAllDelivered();

        assertThat(pi.texts(withLaptop).subList(40, 80))
                .isEqualTo(numbers.stream().map(n -> "laptop " + n).toList());
        assertThat(laptop.texts(withPi).subList(40, 80))
                .isEqualTo(numbers.stream().map(n -> "pi " + n).toList());
        assertThat(List.of(pi.texts(withLaptop), laptop.texts(withPi))).allMatch(texts -> texts.size() == 80);
    }

    @Test
    void withNearbyOnAContactComesOnlineWithNothingToSend() throws IOException {
        Conversation withPi = laptop.know("Pi", pi.identity.publicKey(), pi.listen(0));
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        assertThat(laptop.ask(withPi.peer()::status)).isEqualTo(Peer.Status.OFFLINE);

        laptop.act(() -> laptop.workspace.preferences().set(Preferences.Flag.NEARBY, true));

        pi.await("the laptop", withLaptop.peer()::isOnline);
        // A search would have reported that this side is confined to loopback.
        assertThat(laptop.ask(laptop.network.nearby()::searchingProblem)).isEmpty();
    }

    @Test
    void cancellingAfterACutRemovesThePeersDraftWithTheNextConnection() throws Exception {
        Path file = Files.write(folder.resolve("film.bin"), new byte[3_000_000]);
        Address address = pi.listen(0);
        Conversation withLaptop = pi.know("Laptop", laptop.identity.publicKey(), null);
        Conversation withPi;
        try (Cable cable = new Cable(address, 1_000_000)) {
            withPi = laptop.know("Pi", pi.identity.publicKey(), cable.address());
            laptop.act(() -> withPi.offers().send(List.of(file)));
            pi.awaitValue("the offer", withLaptop.offers()::question);
        }
        pi.saveWhatIsOffered(withLaptop);
        FileEntry sent = (FileEntry) laptop.ask(withPi::entries).get(0);
        laptop.await("the cut", sent::isQueued);
        laptop.act(() -> withPi.offers().stop(sent));
        pi.await(
                "the pause",
                () -> ((FileEntry) withLaptop.entries().get(0)).status().stage() == Stage.PAUSED);
        assertThat(pi.downloads).isNotEmptyDirectory();

        laptop.act(() -> laptop.network.dial(Destination.of(address)));

        pi.await("the draft to go", () -> pi.downloads.toFile().list().length == 0);
    }

    @Test
    void pairingUnderANameThatIsTakenProposesToReplaceThatContact() throws IOException {
        var former = new Contact(
                Introductions.ownName(),
                EcPrivateKey.generate(Curve.defaultCurve()).publicKey(),
                null);
        laptop.know(former.name(), former.key(), null);
        var proposed = new CompletableFuture<List<EcPublicKey>>();
        laptop.network.follow(new NetworkEvents() {
            @Override
            public void mayReplace(Contact old, Contact newcomer) {
                proposed.complete(List.of(old.key(), newcomer.key()));
            }
        });
        pi.act(() -> pi.network.pairing().show());
        String code = pi.awaitValue("a code", pi.network.pairing()::digits);
        Address address = pi.listen(0);

        laptop.act(() -> laptop.network.pairing().tryCode(address, code));

        assertThat(proposed.join()).containsExactly(former.key(), pi.identity.publicKey());
        assertThat(laptop.home.contacts().list()).contains(former).hasSize(2);
    }
}

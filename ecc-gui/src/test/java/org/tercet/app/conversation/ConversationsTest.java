package org.tercet.app.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Link;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Peer.Status;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** One window, against peers that use the link as the commands do. */
@Timeout(180)
@Tag("slow")
class ConversationsTest {
    @RegisterExtension
    final Sides sides = new Sides();

    private final List<Endpoint> links = new ArrayList<>();
    private Side side;
    private Destination here;

    @TempDir
    Path folder;

    @BeforeEach
    void listen() throws IOException {
        side = sides.start(folder);
        here = Destination.of(side.listen(0));
    }

    @AfterEach
    void hangUp() {
        links.forEach(Endpoint::close);
    }

    @Test
    void severalPeersKeepTheirOwnConversations() throws Exception {
        Caller first = new Caller("First");
        Caller second = new Caller("Second");
        first.link.dial(here).send("one").delivery().get();
        second.link.dial(here).send("two").delivery().get();
        side.act(() -> second.conversation.send("for the second"));

        assertThat(second.inbox.take()).isEqualTo("for the second");
        assertThat(first.inbox).isEmpty();
        assertThat(side.texts(first.conversation)).containsExactly("one");
        assertThat(side.texts(second.conversation)).containsExactly("two", "for the second");
    }

    @Test
    void textWrittenWhileApartGoesInOrderWithTheNextCall() throws Exception {
        Caller peer = new Caller("Peer");
        side.act(() -> List.of("one", "two").forEach(peer.conversation::send));
        assertThat(side.ask(side.conversations::hasUnfinishedWork)).isTrue();

        peer.link.dial(here);

        assertThat(List.of(peer.inbox.take(), peer.inbox.take())).containsExactly("one", "two");
        side.awaitAllDelivered();
    }

    @Test
    void aQueuedTextCanBeWithdrawnAndADeliveredOneCannot() throws Exception {
        Caller peer = new Caller("Peer");
        side.act(() -> List.of("regretted", "meant").forEach(peer.conversation::send));
        List<Entry> texts = side.ask(peer.conversation::entries);
        assertThat(side.ask(() -> peer.conversation.withdraw((TextEntry) texts.get(0))))
                .isTrue();

        peer.link.dial(here);
        side.awaitAllDelivered();

        assertThat(peer.inbox).containsExactly("meant");
        assertThat(side.ask(() -> peer.conversation.withdraw((TextEntry) texts.get(1))))
                .isFalse();
    }

    @Test
    void aQueuedRetryIsUnfinishedWork() throws Exception {
        Caller peer = new Caller("Peer");
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        Connection call = peer.link.dial(here);
        side.act(() -> peer.conversation.offers().send(List.of(file)));
        side.awaitAllDelivered();
        assertThat(side.files(peer.conversation))
                .extracting(FileEntry.Status::stage)
                .containsExactly(FileEntry.Stage.STOPPED);
        call.close();
        call.ending().get();
        side.await("the end of the call", () -> peer.conversation.peer().status() == Status.OFFLINE);

        side.act(() -> peer.conversation
                .offers()
                .retry((FileEntry) peer.conversation.entries().get(0), false));

        assertThat(side.ask(side.conversations::hasUnfinishedWork)).isTrue();
    }

    @Test
    void cancellingDoesNotWaitForTheDisk() throws Exception {
        Caller peer = new Caller("Peer");
        Path file = Files.writeString(folder.resolve("notes.txt"), "notes");
        OutgoingFile sent = Transfers.of(peer.link.dial(here)).send(UUID.randomUUID(), FileSet.of(List.of(file)));
        FileEntry offer = side.awaitValue("the offer", peer.conversation.offers()::question);

        try (StalledDisk disk = new StalledDisk()) {
            side.act(() -> peer.conversation.offers().accept(offer, disk.path(side.downloads)));
            disk.awaitSomebodyStuck();
            side.act(() -> peer.conversation.offers().stop(offer));

            side.await("the stop", () -> offer.status().stage() == FileEntry.Stage.STOPPED);
        }
        assertThat(sent.outcome().get()).isEqualTo(Transfer.State.CANCELLED);
    }

    @Test
    void anOfferThatGrowsWithEachAttemptBecomesANewQuestion() throws Exception {
        Caller peer = new Caller("Peer");
        UUID key = UUID.randomUUID();
        for (int attempt = 0; attempt < 3; attempt++) {
            Path file = Files.write(folder.resolve("growing"), new byte[1 + 900_000 * attempt]);
            Connection call = peer.link.dial(here);
            Transfers.of(call).send(key, FileSet.of(List.of(file)));
            side.awaitValue("the offer", peer.conversation.offers()::question);
            assertThat(side.files(peer.conversation)).hasSize(attempt < 2 ? 1 : 2);
            call.close();
            side.await("the cut", () -> peer.conversation.offers().question().isEmpty());
        }
    }

    @Test
    void offeringDoesNotWaitForTheDisk() throws Exception {
        Caller peer = new Caller("Peer");
        peer.link.dial(here).send("hello").delivery().get();

        try (StalledDisk disk = new StalledDisk()) {
            side.act(() -> peer.conversation.offers().send(List.of(disk.path(folder.resolve("notes.txt")))));
            disk.awaitSomebodyStuck();
            side.act(() -> peer.conversation.send("meanwhile"));

            assertThat(peer.inbox.take()).isEqualTo("meanwhile");
        }
    }

    @Test
    void aShortSecondCallLeavesTheFirstInUse() throws Exception {
        Caller peer = new Caller("Peer");
        peer.link.dial(here).send("from the window").delivery().get();
        Connection brief = peer.link.dial(here);
        brief.send("from a script").delivery().get();
        brief.close();
        brief.ending().get();
        side.act(() -> peer.conversation.send("reply"));

        assertThat(peer.inbox.take()).isEqualTo("reply");
        assertThat(side.texts(peer.conversation)).containsExactly("from the window", "from a script", "reply");
    }

    @Test
    void aRefusedStrangerLeavesNothingBehind() throws Exception {
        Connection call = new Caller(null).link.dial(here);
        call.send("let me in");
        Conversation asking = stranger();
        side.act(() -> side.network.hangUp(asking.peer()));

        assertThat(call.ending().get().cause()).isEqualTo(Ending.Cause.PEER_REFUSED);
        side.await("an empty list", () -> side.conversations.list().isEmpty());
        assertThat(side.texts(asking)).isEmpty();
        assertThat(side.home.contacts().list()).isEmpty();
    }

    @Test
    void aWaitingStrangerWhoIsAddedAsAContactIsLetIn() throws Exception {
        Caller peer = new Caller(null);
        OutgoingText text = peer.link.dial(here).send("let me in");
        Conversation asking = stranger();

        side.know("Added", peer.key, null);

        assertThat(text.delivery().get()).isEqualTo(Delivery.DELIVERED);
        assertThat(side.texts(asking)).containsExactly("let me in");
    }

    @Test
    void aContactRemovedByACommandIsHungUpOnAndLosesItsStanding() throws Exception {
        Caller peer = new Caller("Peer");
        Connection call = peer.link.dial(here);
        call.send("hello").delivery().get();
        side.act(() -> peer.conversation.offers().setAlwaysAccepting(true));

        Home.at(side.home.directory()).contacts().remove("Peer");

        assertThat(call.ending().get().cause()).isEqualTo(Ending.Cause.PEER_REFUSED);
        side.await("the new title", () -> peer.conversation.title().equals("Peer (removed)"));
        assertThat(side.ask(() -> side.workspace.preferences().isAlwaysAccepting(peer.key)))
                .isFalse();
    }

    @Test
    void whatIsNotKeptIsBoundedAndNothingUnreadIsDropped() throws Exception {
        Caller peer = new Caller("Peer");
        Connection call = peer.link.dial(here);
        String filler = "x".repeat(Link.MAX_TEXT_BYTES - 1);
        for (int i = 0; i < 7; i++) {
            call.send(i + filler).delivery().get();
        }
        OutgoingText tooMuch = call.send(7 + filler);
        side.awaitNotice("Too many messages are unread");
        assertThat(side.texts(peer.conversation).stream().map(text -> text.charAt(0)))
                .containsExactly('0', '1', '2', '3', '4', '5', '6');
        assertThat(tooMuch.delivery().get()).isEqualTo(Delivery.UNCONFIRMED);

        side.act(peer.conversation::markRead);
        Connection again = peer.link.dial(here);
        for (int i = 7; i < 10; i++) {
            again.send(i + filler).delivery().get();
        }

        assertThat(side.texts(peer.conversation).stream().map(text -> text.charAt(0)))
                .containsExactly('3', '4', '5', '6', '7', '8', '9');
    }

    @Test
    void anErrorInBackgroundWorkIsReportedLikeAnyFailure() throws Exception {
        CompletableFuture<Throwable> reported = new CompletableFuture<>();
        side.workspace
                .workers()
                .run(
                        () -> {
                            throw new StackOverflowError();
                        },
                        result -> {},
                        reported::complete);

        assertThat(reported.get()).isInstanceOf(StackOverflowError.class);
    }

    private Conversation stranger() {
        return side.awaitValue(
                "the stranger",
                () -> side.conversations.list().stream()
                        .filter(conversation -> conversation.peer().status() == Status.CONFIRMING)
                        .findFirst());
    }

    private final class Caller implements PeerEvents {
        final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
        final EcPublicKey key;
        final Endpoint link;
        final Conversation conversation;

        /** Without a name, it is no contact. */
        Caller(String name) throws IOException {
            EcPrivateKey identity = EcPrivateKey.generate(Curve.defaultCurve());
            key = identity.publicKey();
            link = new Endpoint(identity, anybody -> true, this);
            links.add(link);
            conversation = name == null ? null : side.know(name, key, null);
        }

        @Override
        public void text(Connection connection, IncomingText text) {
            inbox.add(text.text());
        }
    }
}

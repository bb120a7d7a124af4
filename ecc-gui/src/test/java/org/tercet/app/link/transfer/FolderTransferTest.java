package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Party;
import org.tercet.app.link.transfer.Transfer.State;

class FolderTransferTest {
    @AutoClose
    private final Party alice = new Party();

    @AutoClose
    private final Party bob = new Party();

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    @Test
    void aFolderIsOneOfferAndArrivesAsItWas() throws IOException {
        Path tree = Trees.create(source.resolve("project"), 150);
        Files.writeString(tree.resolve("run"), "#!/bin/sh").toFile().setExecutable(true);
        OutgoingFile sent = sendOne(alice.connect(bob), tree.resolve("."));
        IncomingFile offer = next(bob.offers);
        assertThat(List.of(offer.kind(), offer.title(), offer.entries()))
                .containsExactly(Transfer.Kind.FOLDER, "project", 156);
        offer.accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(inbox.toFile().list()).containsExactly("project");
        assertThat(Trees.contents(inbox.resolve("project"))).isEqualTo(Trees.contents(tree));
        assertThat(List.of(sent.transferred(), offer.transferred())).containsOnly(offer.size());
        assertThat(sent.notes()).isEmpty();
    }

    @Test
    void severalItemsTakeOneAnswerAndReplaceNothing() throws IOException {
        Files.createDirectory(inbox.resolve("docs"));
        Path docs = Files.createDirectory(source.resolve("docs"));
        Path first = Files.writeString(source.resolve("a.jpg"), "first");
        Path second = Files.writeString(docs.resolve("a.jpg"), "second");
        Files.writeString(docs.resolve("what?"), "");
        OutgoingFile sent = Transfers.of(alice.connect(bob))
                .send(List.of(first, second, docs))
                .get(0);
        IncomingFile offer = next(bob.offers);
        assertThat(offer.title()).isEqualTo("a.jpg and 2 more");
        offer.accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(offer.saved())
                .containsExactly(inbox.resolve("a.jpg"), inbox.resolve("a (2).jpg"), inbox.resolve("docs (2)"));
        assertThat(inbox.resolve("a (2).jpg")).hasContent("second");
        assertThat(inbox.resolve("docs")).isEmptyDirectory();
        assertThat(sent.notes())
                .containsExactly(
                        "a.jpg was saved as a (2).jpg.",
                        "docs was saved as docs (2).",
                        "docs (2)/what? was saved as docs (2)/what_.");
    }

    @Test
    void linksAreLeftOutAndNamed() throws IOException {
        Path tree = Files.createDirectory(source.resolve("tree"));
        Files.createSymbolicLink(tree.resolve("loop"), source);
        OutgoingFile sent = sendOne(alice.connect(bob), tree);
        next(bob.offers).accept(inbox);

        assertThat(await(sent.outcome())).isEqualTo(State.DONE);
        assertThat(inbox.resolve("tree")).isEmptyDirectory();
        assertThat(sent.notes()).containsExactly("Left out a link or special file: " + tree.resolve("loop") + ".");
    }

    @Test
    void theDeepestFolderPassesAndADeeperOneIsRefusedBeforeItIsOffered() throws IOException {
        Path deepest = Files.createDirectories(source.resolve("d/".repeat(Offer.MAX_DEPTH)));
        Connection toBob = alice.connect(bob);
        OutgoingFile sent = sendOne(toBob, source.resolve("d"));
        next(bob.offers).accept(inbox);
        assertThat(await(sent.outcome())).isEqualTo(State.DONE);

        Files.createFile(deepest.resolve("f"));
        OutgoingFile refused = sendOne(toBob, sent.path());
        assertThat(await(refused.outcome())).isEqualTo(State.FAILED);
        assertThat(refused.detail()).contains("more than 64 levels");
        assertThat(bob.offers).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"added", "removed", "rewritten"})
    void aFolderThatChangesAfterItsOfferFailsAloneAndLeavesNothing(String change) throws IOException {
        Path tree = Files.createDirectories(source.resolve("tree/below"));
        Path file = Files.writeString(tree.resolve("a"), "old");
        Connection toBob = alice.connect(bob);
        OutgoingFile sent = sendOne(toBob, tree.getParent());
        IncomingFile offer = next(bob.offers);
        switch (change) {
            case "added" -> Files.createFile(tree.resolve("b"));
            case "removed" -> Files.delete(file);
            default -> Files.setLastModifiedTime(Files.writeString(file, "new"), FileTime.fromMillis(5));
        }
        offer.accept(inbox);

        assertThat(List.of(await(sent.outcome()), await(offer.outcome()))).containsOnly(State.FAILED);
        assertThat(sent.detail()).contains("changed while");
        assertThat(inbox).isEmptyDirectory();
        assertThat(toBob.isOpen()).isTrue();
    }
}

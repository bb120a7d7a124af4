package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        Files.writeString(docs.resolve("what\t"), "");
        OutgoingFile sent =
                Transfers.of(alice.connect(bob)).send(UUID.randomUUID(), FileSet.of(List.of(first, second, docs)));
        IncomingFile offer = next(bob.offers);
        assertThat(offer.title()).isEqualTo("a.jpg and 2 more");
        assertThat(offer.names()).containsExactly("a.jpg", "a.jpg", "docs/");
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
                        "docs/what  was saved as docs (2)/what_.");
    }

    @Test
    void theDeepestFolderPassesAndADeeperOneIsRefusedBeforeItIsOffered() throws IOException {
        Path deepest = Files.createDirectories(source.resolve("d/".repeat(Offer.MAX_DEPTH)));
        Connection toBob = alice.connect(bob);
        OutgoingFile sent = sendOne(toBob, source.resolve("d"));
        next(bob.offers).accept(inbox);
        assertThat(await(sent.outcome())).isEqualTo(State.DONE);

        Files.createFile(deepest.resolve("f"));
        OutgoingFile refused = sendOne(toBob, sent.paths().get(0));
        assertThat(await(refused.outcome())).isEqualTo(State.FAILED);
        assertThat(refused.detail()).contains("more than 64 levels");
        assertThat(bob.offers).isEmpty();
    }
}

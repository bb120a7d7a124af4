package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;

/** What each release left of a transfer that was stopped. */
class StoredDraftsTest {
    static final EcPrivateKey SENDER = key(2);
    static final EcPrivateKey RECEIVER = key(3);

    @TempDir
    private Path folder;

    @Test
    void theFilesOfVersion1AreSentAgainAndItsDraftsRemoved() throws IOException {
        Path inbox = copy("link-v1/drafts");
        Path tree = Trees.randomFile(folder.resolve("a/b"), 3).getParent();
        assertThat(Trees.names(inbox)).hasSize(2);

        assertThat(send(UUID.randomUUID(), FileSet.of(List.of(tree)), inbox).resumedAt())
                .isZero();
        assertThat(Trees.names(inbox)).containsExactly("a");
        assertThat(Trees.contents(inbox.resolve("a"))).isEqualTo(Trees.contents(tree));
    }

    @Test
    void version2ResumesAndFinishesItsNaming() throws IOException {
        Path inbox = copy("link-v2/inbox");
        Path home = copy("link-v2/sender");
        Path tree = Files.createDirectory(folder.resolve("cut"));
        Files.writeString(tree.resolve("whole"), "all of it");
        Files.writeString(tree.resolve("begun"), "half and the rest");

        assertThat(send(UUID.randomUUID(), FileSet.of(List.of(tree)), inbox).resumedAt())
                .isEqualTo("all of it".length() + "half".length());
        assertThat(Trees.contents(inbox.resolve("cut"))).isEqualTo(Trees.contents(tree));
        try (var content = FileChannel.open(tree.resolve("whole"))) {
            FileSet files = FileSet.of(List.of()).plus("named", content).plus("-unnamed", content);
            UUID key = RetryKey.of(home, RECEIVER.publicKey(), files, UUID.randomUUID())
                    .key();
            try (var pipe = new Pipe(SENDER, RECEIVER, null, inbox)) {
                assertThat(pipe.send(key, files).notes())
                        .containsExactly("The peer had stored this already.", "-unnamed was saved as _unnamed.");
                assertThat(next(pipe.offers).saved())
                        .containsExactly(inbox.resolve("named"), inbox.resolve("_unnamed"));
            }
        }
        assertThat(Trees.names(inbox)).containsExactly("_unnamed", "cut", "named");
        assertThat(inbox.resolve("_unnamed")).hasContent("all of it");
    }

    private static OutgoingFile send(UUID key, FileSet files, Path inbox) {
        try (var pipe = new Pipe(SENDER, RECEIVER, null, inbox)) {
            OutgoingFile sent = pipe.send(key, files);
            assertThat(sent.state()).as(sent.detail()).isEqualTo(State.DONE);
            return sent;
        }
    }

    private Path copy(String sample) throws IOException {
        Path from = Path.of("src/test/samples", sample);
        Path to = folder.resolve(from.getFileName());
        for (Path path : Trees.walk(from)) {
            Files.copy(path, to.resolve(from.relativize(path)));
        }
        return to;
    }

    private static EcPrivateKey key(int scalar) {
        return EcPrivateKey.of(Scalar.ofVarTime(Curve.defaultCurve(), BigInteger.valueOf(scalar)));
    }
}

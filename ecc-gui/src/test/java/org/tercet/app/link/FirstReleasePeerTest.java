package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.app.link.transfer.FileFrame;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.app.link.wire.Frame.Type;
import org.tercet.app.peer.Destination;

/** A peer that names no features gets only the frames that it knows, and the user is told what it lacks. */
class FirstReleasePeerTest {
    @AutoClose
    private final Party bob = new Party();

    @TempDir
    private Path folder;

    @Test
    void filesAreOfferedOneByOneAndAFolderIsExplained() throws IOException {
        try (var old = RawPeer.contact(bob)) {
            Connection connection = next(bob.opened);
            List<OutgoingFile> sent = Transfers.of(connection)
                    .send(List.of(
                            folder,
                            Files.writeString(folder.resolve("a"), "1"),
                            Files.writeString(folder.resolve(".b"), "2")));

            assertThat(connection.takesFolders()).isFalse();
            assertThat(old.awaitFrame(FileFrame.Type.FILE_OFFER).body())
                    .asString()
                    .isEqualTo("a");
            assertThat(old.awaitFrame(FileFrame.Type.FILE_OFFER).body())
                    .asString()
                    .isEqualTo("_b");
            assertThat(await(sent.get(0).outcome())).isEqualTo(State.FAILED);
            assertThat(sent.get(0).detail()).contains("first release", "pack the folder");
            connection.send("still here");
            old.awaitFrame(Type.TEXT);
        }
    }

    @Test
    void itsCutFileLeavesNoDraftSinceItCannotResume() throws Exception {
        UUID id = UUID.randomUUID();
        IncomingFile incoming;
        try (var old = RawPeer.contact(bob)) {
            old.send(FileFrame.of(FileFrame.Type.FILE_OFFER, id).withNumber(10));
            incoming = next(bob.offers);
            incoming.accept(folder);
            old.awaitFrame(FileFrame.Type.FILE_ACCEPT);
            old.send(FileFrame.of(FileFrame.Type.FILE_CHUNK, id).withBody(new byte[5]));
            Party.until("the data has come", () -> incoming.transferred() == 5);
        }
        assertThat(await(incoming.outcome())).isEqualTo(State.FAILED);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(names = {"REFUSED", "DAMAGED"})
    void itsAnswerToPairingIsExplained(CloseReason answer) throws IOException {
        try (var server = new ServerSocket(0, 1, Party.LOOPBACK)) {
            Connection call =
                    bob.link.pair(Destination.of(Address.of(Party.LOOPBACK, server.getLocalPort())), "123456");
            try (var old = RawPeer.answering(server)) {
                old.awaitFrame(Type.PAIR_SHARE);
                old.send(answer.frame());
            }
            assertThat(await(call.ending()).cause()).isEqualTo(Ending.Cause.NOT_PAIRED);
            assertThat(await(call.ending()).message()).contains("first release");
        }
    }
}

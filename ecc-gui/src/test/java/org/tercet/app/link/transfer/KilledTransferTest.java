package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Party;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.app.peer.Destination;

/** Kills a real receiving process, as {@code kill -9} does, at the steps where a repeat could double files. */
@Tag("slow")
class KilledTransferTest {
    private static final int FILES = 3000;

    @AutoClose
    private final Party alice = new Party(StoredDraftsTest.SENDER, null, Party.PATIENT);

    @TempDir
    private Path folder;

    @Test
    void threeThousandFilesStayThreeThousand() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < FILES; i++) {
            files.add(Trees.randomFile(folder.resolve("source/" + i), 10));
        }
        Path inbox = folder.resolve("inbox");
        var key = UUID.randomUUID();
        for (String step : List.of("naming", "named", "recorded", "none")) {
            try (var bob = new LinkProcess(Receiver.class, folder.resolve("bob"), folder.resolve("bob"), inbox, step)) {
                String expected = StoredDraftsTest.RECEIVER.publicKey().fingerprint();
                Connection connection = alice.link.dial(
                        Destination.of(Address.parse(bob.address())).expecting(expected));
                OutgoingFile sent = Transfers.of(connection).send(key, FileSet.of(files));
                if (step.equals("none")) {
                    assertThat(await(sent.outcome())).isEqualTo(State.DONE);
                    break;
                }
                bob.awaitError("stopped");
                bob.close();

                assertThat(await(sent.outcome())).isIn(State.UNCONFIRMED, State.FAILED);
                assertThat(Trees.names(inbox)).as(step).hasSize(1 + (step.equals("naming") ? FILES / 2 : FILES));
            }
        }
        assertThat(Trees.names(inbox)).hasSize(FILES);
        for (Path file : files) {
            assertThat(Files.mismatch(file, inbox.resolve(file.getFileName()))).isEqualTo(-1);
        }
    }

    /** Takes one offer, and stands still at the step that it is given. */
    public static final class Receiver {
        public static void main(String[] arguments) throws IOException {
            var disk = new TestDisk();
            Path inbox = disk.path(Path.of(arguments[1]));
            var removals = new AtomicInteger();
            disk.hook = (step, path) -> {
                if (step.equals("delete")) {
                    // The file has both of its names at this moment.
                    boolean half = path.getParent().endsWith("items") && removals.incrementAndGet() == FILES / 2;
                    stopIf(arguments[2].equals("naming") && half);
                    stopIf(arguments[2].equals("recorded") && path.endsWith("seal"));
                }
            };
            var bob = new Party(StoredDraftsTest.RECEIVER, Path.of(arguments[0]), Party.PATIENT) {
                @Override
                public void fileOffered(Connection connection, IncomingFile file) {
                    file.accept(inbox, saved -> stopIf(arguments[2].equals("named")));
                }
            };
            bob.known.add(StoredDraftsTest.SENDER.publicKey());
            bob.link.files().prepare(inbox);
            System.err.println("listening on " + bob.address());
            await(new CompletableFuture<>());
        }

        private static void stopIf(boolean here) {
            if (here) {
                System.err.println("stopped");
                await(new CompletableFuture<>());
            }
        }
    }
}

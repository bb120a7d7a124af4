package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;
import static org.tercet.app.link.Party.sendOne;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.app.link.FaultProxy.Fault;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer.State;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.PairingCode;
import org.tercet.testing.Outside;

/** What the link has gained since the last release, against that release's own {@code ecc.jar}. */
class ReleasedPeerIT {
    private static final Path RELEASE = Path.of(System.getProperty("api.baseline", ""), "ecc.jar");

    @AutoClose
    private final Party alice = new Party();

    @TempDir
    private Path folder;

    private Path inbox;
    private Path photo;

    @BeforeEach
    void writeAPhoto() throws IOException {
        Outside.require(Files.exists(RELEASE), "the last release, which .ci/run builds");
        inbox = Files.createDirectory(folder.resolve("inbox"));
        byte[] content = new byte[1 << 20];
        new Random(1).nextBytes(content);
        photo = Files.write(Files.createDirectory(folder.resolve("album")).resolve("photo"), content);
    }

    @Test
    void aFolderIsExplainedAndTheFilesBesideItArrive() throws Exception {
        Path note = Files.writeString(folder.resolve("note"), "beside it");
        try (var old = listen("--allow-any");
                var sender = current("send", old.address(), "--trust-new", "--file", photo.getParent(), photo, note)) {
            sender.exitsWith(1);
            assertThat(sender.err()).contains("album: not delivered", "first release", "pack the folder");
        }
        assertThat(inbox.toFile().list()).containsExactlyInAnyOrder("photo", "note");
        assertThat(inbox.resolve("photo")).hasSameBinaryContentAs(photo);
    }

    /** The release refuses a stranger, and takes the first frame of pairing from a known key for damage. */
    @Test
    void pairingIsExplainedWhetherItKnowsUsOrNot() throws Exception {
        try (var old = listen("--allow", alice.fingerprint());
                var stranger = new Party()) {
            Address address = Address.parse(old.address());
            for (Party caller : List.of(stranger, alice)) {
                Ending ending = await(
                        caller.link.pair(Destination.of(address), "123456").ending());
                assertThat(ending.message()).contains("first release");
                assertThat(caller.known).isEmpty();
            }
            Connection call = alice.link.dial(Destination.of(address));
            next(alice.strangers).accept();
            assertThat(await(call.send("still here").delivery())).isEqualTo(Delivery.DELIVERED);
        }
    }

    @Test
    void aFileToItThatIsCutIsSaidNotToResumeAndArrivesWholeNextTime() throws Exception {
        try (var old = listen("--allow-any");
                var proxy = cutting(Address.parse(old.address()));
                var sender = current("send", proxy.address(), "--trust-new", "--file", large())) {
            sender.exitsWith(1);
            assertThat(sender.err()).contains("too old to resume").doesNotContain("again to resume");

            Connection call = alice.link.dial(Destination.of(Address.parse(old.address())));
            next(alice.strangers).accept();
            OutgoingFile again = sendOne(call, large());
            assertThat(await(again.outcome())).isEqualTo(State.DONE);
            assertThat(again.resumedAt()).isZero();
        }
        assertThat(Files.mismatch(inbox.resolve("large"), large())).isEqualTo(-1);
    }

    @Test
    void aFileFromItThatIsCutLeavesNoDraftAndArrivesWholeNextTimeEvenWhileACodeIsShown() throws Exception {
        try (var proxy = cutting(alice.address());
                var old = released("send", proxy.address(), "--trust-new", "--file", photo)) {
            next(alice.strangers).accept();
            IncomingFile cut = next(alice.offers);
            cut.accept(inbox);
            assertThat(await(cut.outcome())).isEqualTo(State.FAILED);
            assertThat(cut.transferred()).isPositive();
            assertThat(cut.detail()).doesNotContain("resumes");
            assertThat(inbox).isEmptyDirectory();
            old.exitsWith(1);
        }
        PairingCode code = alice.link.showCode();
        try (var old = released("send", alice.address(), "--expect", alice.fingerprint(), "--file", photo)) {
            next(alice.strangers).accept();
            next(alice.offers).accept(inbox);
            old.exitsWith(0);
        }
        assertThat(inbox.resolve("photo")).hasSameBinaryContentAs(photo);
        assertThat(code.isLive()).isTrue();
    }

    /** More than the sockets can hold, so that the sender is cut before its last byte. */
    private Path large() throws IOException {
        Path file = folder.resolve("large");
        if (Files.notExists(file)) {
            try (var sparse = new RandomAccessFile(Files.copy(photo, file).toFile(), "rw")) {
                sparse.setLength(48 << 20);
            }
        }
        return file;
    }

    private static FaultProxy cutting(Address listener) throws IOException {
        var chunks = new AtomicInteger();
        return new FaultProxy(
                listener,
                0,
                (toListener, index, unit) ->
                        unit.length > 1000 && chunks.incrementAndGet() > 5 ? Fault.END : Fault.NONE);
    }

    private LinkProcess listen(Object... admission) throws IOException {
        var arguments = new ArrayList<Object>(List.of("listen", "--bind", "127.0.0.1", "--port", 0, "--save", inbox));
        arguments.addAll(List.of(admission));
        return released(arguments.toArray());
    }

    private LinkProcess released(Object... arguments) throws IOException {
        return LinkProcess.ofJar(RELEASE, folder.resolve("old"), arguments);
    }

    private LinkProcess current(Object... arguments) throws IOException {
        return LinkProcess.brief(folder.resolve("new"), arguments);
    }
}

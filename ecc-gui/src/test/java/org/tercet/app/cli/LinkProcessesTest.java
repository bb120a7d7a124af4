package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Party;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

@Timeout(300)
@Tag("slow")
class LinkProcessesTest {
    @TempDir
    private Path folder;

    @Test
    void twoProcessesWithTheirOwnHomesPassTextAndAFile() throws Exception {
        Path alice = folder.resolve("alice");
        Path bob = folder.resolve("bob");
        Path inbox = folder.resolve("inbox");
        Path file = Files.writeString(folder.resolve("notes one.txt"), "line\n".repeat(20_000));
        try (var listener = listen(bob, "--allow", fingerprint(alice), "--save", inbox, "--once");
                var sender = LinkProcess.brief(
                        alice, "send", listener.address(), "--expect", fingerprint(bob), "-", "--file", file)) {
            sender.input("héllo 世界 🙂\n\33]0;title\7second line\n".getBytes(UTF_8))
                    .exitsWith(0);
            listener.exitsWith(0);

            assertThat(Files.readString(listener.outFile())).isEqualTo("héllo 世界 🙂\n\33]0;title\7second line\n");
            assertThat(sender.err()).isEqualTo("delivered to " + fingerprint(bob) + "\n");
            assertThat(sender.outFile()).isEmptyFile();
        }
        assertThat(inbox.resolve("notes one.txt")).hasSameBinaryContentAs(file);
    }

    @Test
    void aListenerStoppedDuringAFileSaysGoodbyeAndShowsOnlyWholeFiles() throws Exception {
        Path inbox = folder.resolve("inbox");
        Path small = Files.writeString(FileNames.resolve(folder, "報告.txt"), "whole");
        Path large = folder.resolve("large");
        try (var sparse = new RandomAccessFile(large.toFile(), "rw")) {
            sparse.setLength(512 << 20);
        }
        try (var listener = listen(folder.resolve("bob"), "--allow-any", "--save", inbox)) {
            String address = listener.address();
            var alice = new Ecc(folder.resolve("alice"));
            alice.run("send", address, "--trust-new", "--file", FileNames.display(small))
                    .succeeds();
            var sending = CompletableFuture.supplyAsync(() -> alice.run("send", address, "--file", large));
            while (bytesIn(inbox.toFile()) < 100_000) {
                assertThat(sending).isNotDone();
                Thread.sleep(5);
            }
            listener.stop();

            assertThat(sending.get().exit()).isEqualTo(1);
            assertThat(sending.get().err())
                    .contains("large: not delivered", "again to resume", "The peer disconnected");
            listener.exitsWith(143);
        }
        try (var saved = Files.list(inbox)) {
            assertThat(saved.map(FileNames::name))
                    .hasSize(2)
                    .filteredOn(name -> !name.startsWith(".ecc-"))
                    .containsExactly("報告.txt");
        }
    }

    /** Polling a copy of a future leaves a small object behind each time, until a service runs out of memory. */
    @Test
    void anIdleListenerWithAnIdleContactHoldsNoMoreAsTimePasses() throws Exception {
        Path bob = folder.resolve("bob");
        try (var alice = new Party()) {
            Home.at(bob).contacts().add(new Contact("alice", alice.key.publicKey(), null));
            try (var listener = listen(bob)) {
                alice.known.add(Home.at(bob).identity().publicKey());
                Connection call = alice.link.dial(Destination.of(Address.parse(listener.address())));
                assertThat(call.send("hello").delivery().get()).isEqualTo(Delivery.DELIVERED);

                long before = futuresIn(listener);
                Thread.sleep(3000);
                assertThat(futuresIn(listener)).isPositive().isLessThanOrEqualTo(before + 1);
            }
        }
    }

    @Test
    void aSenderKilledWhileItReadsStandardInputLeavesNoPlaintext() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        try (var sender = LinkProcess.withOption(
                "-Djava.io.tmpdir=" + temporary,
                folder.resolve("alice"),
                "send",
                "127.0.0.1:9",
                "--file",
                "-",
                "--name",
                "x")) {
            // A pipe holds far less, so most of this has been copied once the write returns.
            sender.stdin().write("secret ".repeat(300_000).getBytes(UTF_8));
        }
        try (var left = Files.list(temporary)) {
            assertThat(left).isEmpty();
        }
    }

    /** A limit on file size makes writes fail as a full disk does, and can be lifted while the listener runs. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileOrFolderThatFilledTheDiskResumesOnceThereIsRoom() throws Exception {
        String prlimit = Outside.program("prlimit");
        Path inbox = folder.resolve("inbox");
        byte[] content = new byte[500_000];
        new Random(1).nextBytes(content);
        Path album = Files.createDirectory(folder.resolve("album"));
        Path photo = Files.write(album.resolve("photo"), content);
        var alice = new Ecc(folder.resolve("alice"));
        try (var listener = listen(folder.resolve("bob"), "--allow-any", "--save", inbox)) {
            String address = listener.address();
            for (Path item : List.of(photo, album)) {
                Outside.run(prlimit, "--pid", listener.pid(), "--fsize=200000:");
                assertThat(alice.run("send", address, "--trust-new", "--file", item)
                                .err())
                        .contains("not delivered");
                listener.awaitError("did not save " + item.getFileName());

                Outside.run(prlimit, "--pid", listener.pid(), "--fsize=unlimited:");
                assertThat(alice.run("send", address, "--file", item).succeeds().err())
                        .contains("resumed after 200000 bytes");
            }
        }
        assertThat(inbox.toFile().list()).containsExactlyInAnyOrder("photo", "album");
        assertThat(inbox.resolve("photo")).hasBinaryContent(content);
        assertThat(inbox.resolve("album/photo")).hasBinaryContent(content);
    }

    @Test
    void aSenderStoppedByASignalPrintsTheIdForItsResend() throws Exception {
        var arrived = new CompletableFuture<UUID>();
        var released = new CompletableFuture<Void>();
        PeerEvents neverConfirms = new PeerEvents() {
            @Override
            public void text(Connection connection, IncomingText text) {
                arrived.complete(text.id());
                released.join();
            }
        };
        try (var bob = new Endpoint(EcPrivateKey.generate(Curve.defaultCurve()), key -> true, neverConfirms);
                var sender = LinkProcess.brief(
                        folder.resolve("alice"),
                        "send",
                        bob.listen(InetAddress.getLoopbackAddress(), 0).boundAddress(),
                        "--trust-new",
                        "hi")) {
            UUID id = arrived.get();
            sender.stop();
            sender.awaitExit();
            released.complete(null);

            assertThat(sender.err()).containsOnlyOnce("--resend " + id);
        }
    }

    /** Here the command's own thread never prints the id, just as when the process ends before that thread runs. */
    @Test
    void theIdIsPrintedWhateverTheSenderWasDoing() throws Exception {
        var called = new CompletableFuture<Void>();
        PeerEvents neverAnswers = new PeerEvents() {
            @Override
            public void stranger(Connection connection) {
                called.complete(null);
            }

            @Override
            public void text(Connection connection, IncomingText text) {}
        };
        UUID id = UUID.randomUUID();
        try (var bob = new Endpoint(EcPrivateKey.generate(Curve.defaultCurve()), key -> false, neverAnswers);
                var sender = LinkProcess.brief(
                        folder.resolve("alice"),
                        "send",
                        bob.listen(InetAddress.getLoopbackAddress(), 0).boundAddress(),
                        "--trust-new",
                        "--resend",
                        id,
                        "hi")) {
            called.get();
            sender.stop();
            sender.exitsWith(143);

            assertThat(sender.err()).containsOnlyOnce("--resend " + id);
        }
    }

    private static long futuresIn(LinkProcess process) {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        Matcher row = Pattern.compile("(\\d+) +\\d+ +java.util.concurrent.CompletableFuture ")
                .matcher(new String(
                        Outside.run(
                                jcmd, "-J-Dsun.tools.attach.attachTimeout=120000", process.pid(), "GC.class_histogram"),
                        UTF_8));
        assertThat(row.find()).isTrue();
        return Long.parseLong(row.group(1));
    }

    private static long bytesIn(File file) {
        File[] children = file.listFiles();
        return children == null
                ? file.length()
                : Arrays.stream(children).mapToLong(LinkProcessesTest::bytesIn).sum();
    }

    private static LinkProcess listen(Path home, Object... options) throws Exception {
        var arguments = new ArrayList<Object>(List.of("listen", "--bind", "127.0.0.1", "--port", 0));
        arguments.addAll(List.of(options));
        return LinkProcess.brief(home, arguments.toArray());
    }

    private static String fingerprint(Path home) {
        return new Ecc(home).run("pubkey", "--fingerprint").succeeds().out().strip();
    }
}

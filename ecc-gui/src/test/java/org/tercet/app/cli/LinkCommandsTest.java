package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.io.Passphrases;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Delivery;
import org.tercet.app.link.Ending;
import org.tercet.app.link.Link;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.PeerEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;

@Timeout(300)
@Tag("slow")
class LinkCommandsTest {
    @TempDir
    private Path folder;

    private final ByteArrayOutputStream bobSees = new ByteArrayOutputStream();
    private final ByteArrayOutputStream bobsLog = new ByteArrayOutputStream();
    private Ecc alice;
    private Ecc bob;
    private FutureTask<Integer> listener;
    private Thread listening;

    @BeforeEach
    void createAlice() {
        alice = new Ecc(folder.resolve("alice"));
        bob = new Ecc(folder.resolve("bob"));
    }

    @AfterEach
    void stopListening() throws InterruptedException {
        if (listening != null) {
            listening.interrupt();
            listening.join();
        }
    }

    @Test
    void theDemoShowsCiphertextAndTextAndStoresNothing() {
        String shown = alice.run("demo", "héllo 世界 🙂").succeeds().out();

        assertThat(shown)
                .contains(
                        "3dik-255, tuned engine",
                        "Noise_XXhfs_3dik255+MLKEM768_ChaChaPoly_SHA256",
                        "53 bytes on the wire")
                .containsPattern("(?m)^ +0033[0-9a-f]{60}$")
                .containsPattern("Bob reads +héllo 世界 🙂");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void contactsNeedNoOptionsAndAChangedKeyIsRefused() throws Exception {
        String address = listen(bobSees);
        introduce("bob", "alice", null);
        introduce("alice", "bob", address);
        assertThat(alice.run("send", "bob", "hello").succeeds().err()).isEqualTo("delivered to bob\n");

        introduce("carol", "dave", address);
        var carol = new Ecc(folder.resolve("carol"));
        carol.run("send", "dave", "secret").fails(1, fingerprint("bob"), fingerprint("dave"), "contacts remove");
        carol.run("send", address, "--trust-new", "secret").fails(1, "not the expected one");
        carol.run("send", address, "--expect", fingerprint("bob"), "secret").fails(1, "your contact dave");
        assertThat(bobSees.toString(UTF_8)).isEqualTo("hello\n");
    }

    @Test
    void strangersAreRefusedOnEitherSideWithTheFingerprintShown() throws Exception {
        String address = listen(bobSees, "--once");

        alice.run("send", address, "hi").fails(1, "--expect " + fingerprint("bob"));
        alice.run("send", address, "--expect", "0".repeat(40), "hi").fails(1, fingerprint("bob"));
        alice.run("send", address, "--expect", fingerprint("bob"), "hi").fails(1, "refused", fingerprint("alice"));
        assertThat(bobsLog.toString(UTF_8)).contains("--allow " + fingerprint("alice"));
        assertThat(bobSees.size()).isZero();
        assertThat(listener).isNotDone();
        assertThat(home("alice").contacts().list()).isEmpty();
    }

    @Test
    void aPersonIsAskedOnceAndOnlyAYesCounts() throws Exception {
        String spaced = fingerprint("alice").toUpperCase(Locale.ROOT).replaceAll("....", "$0 ");
        String address = listen(bobSees, "--allow", "0".repeat(40), "--allow", spaced);
        List<String> questions = new ArrayList<>();
        var person = new Ecc(folder.resolve("alice"), new Terminal() {
            @Override
            public boolean isAttachedTo(Stream stream) {
                return false;
            }

            @Override
            public boolean canAsk() {
                return true;
            }

            @Override
            public char[] ask(String prompt, boolean secret) {
                questions.add(prompt);
                return (questions.size() == 1 ? "" : "y").toCharArray();
            }
        });

        person.run("send", address, "one").fails(1, "nothing was sent");
        person.run("send", address, "two").succeeds();
        person.run("send", address, "three").succeeds();
        assertThat(questions).hasSize(2).allMatch(question -> question.contains(fingerprint("bob")));
        assertThat(bobSees.toString(UTF_8)).isEqualTo("two\nthree\n");
    }

    @Test
    void aResendIsShownOnceAndAFileNeedsSave() throws Exception {
        String address = listen(bobSees, "--allow-any");
        UUID id = UUID.randomUUID();
        alice.run("send", address, "--trust-new", "--resend", id, "once").succeeds();
        alice.run("send", address, "--resend", id, "once").succeeds();
        Ecc.Result declined = alice.run("send", address, "--file", Files.writeString(folder.resolve("a"), "x"));

        assertThat(bobSees.toString(UTF_8)).isEqualTo("once\n");
        assertThat(declined.exit()).isEqualTo(1);
        assertThat(declined.err()).contains("a: not delivered", "declined");
        assertThat(bobsLog.toString(UTF_8)).contains("--save DIR");
    }

    @Test
    void everyWordAfterFileIsAFile() throws Exception {
        Path inbox = folder.resolve("inbox");
        String address = listen(bobSees, "--allow-any", "--save", inbox);
        introduce("alice", "bob", address);
        Path a = Files.writeString(folder.resolve("a.jpg"), "x");

        alice.run("send", "bob", "--file", a, "b.jgp").fails(1, "b.jgp", "no such file");
        alice.run("send", "bob", "--file", a, "here it is").fails(1, "no such file");
        alice.run("send", "bob", "b.jgp", "--file", a).fails(2, "--text");
        alice.run("send", "--file", a, "bob").fails(2, "CONTACT");
        assertThat(bobSees.size()).isZero();
        alice.run("send", "bob", "--file", a, "--text", "here it is").succeeds();

        assertThat(bobSees.toString(UTF_8)).isEqualTo("here it is\n");
        assertThat(inbox.toFile().list()).containsExactly("a.jpg");
    }

    @Test
    void aPipedTextArrivesWholeInAPipe() throws Exception {
        byte[] text = "one\r\ntwo\rthree\33[1m\f\r\n".getBytes(UTF_8);
        alice.runWithInput(text, "send", listen(bobSees, "--allow-any"), "--trust-new")
                .succeeds();

        assertThat(bobSees.toByteArray()).isEqualTo(text);
    }

    @Test
    void aTerminalIsShieldedFromControlCharacters() throws Exception {
        bob = new Ecc(folder.resolve("bob"), new Terminal() {
            @Override
            public boolean isAttachedTo(Stream stream) {
                return stream == Stream.OUTPUT;
            }

            @Override
            public char[] ask(String prompt, boolean secret) {
                throw new AssertionError(prompt);
            }
        });
        alice.run("send", listen(bobSees, "--allow-any"), "--trust-new", "one\r\n\33]0;title\7two")
                .succeeds();

        assertThat(bobSees.toString(UTF_8)).isEqualTo("one\n]0;titletwo\n");
    }

    @Test
    void anOptionWithNoEffectIsAWrongCall() throws Exception {
        introduce("alice", "bob", "127.0.0.1:9");

        alice.run("send", "bob", "--trust-new", "hi").fails(2, "--trust-new", "no effect");

        alice.run("send", "bob", "--name", "x", "hi").fails(2, "--name");
        alice.run("listen", "--bind", "127.0.0.1", "--allow", "0".repeat(40), "--allow-any")
                .fails(2, "mutually exclusive");
        alice.run("listen", "--bind", "127.0.0.1", "--announce").fails(2, "--announce", "no effect");
    }

    @Test
    void aGlobAFolderAndStandardInputAllArriveAsJsonLines() throws Exception {
        Path inbox = folder.resolve("inbox");
        String address = listen(bobSees, "--json", "--save", inbox);
        introduce("bob", "alice", null);
        introduce("alice", "bob", address);
        Path a = Files.writeString(folder.resolve("a.jpg"), "a");
        Path b = Files.writeString(folder.resolve("b.jpg"), "b");
        Path notes = Files.createDirectory(folder.resolve("notes"));
        byte[] binary = {0, 1, (byte) 0xff};

        alice.run("send", "bob", "--file", a, b, notes).succeeds();
        alice.runWithInput(binary, "send", "--file", "-", "--name", "x.tar", "bob")
                .succeeds();
        assertThat(alice.run("send", "bob", "--file", a, "--text", "a\n\33\u009b\u202e")
                        .succeeds()
                        .err())
                .isEqualTo("a.jpg was saved as a (2).jpg.\ndelivered to bob\n");
        UUID id = UUID.randomUUID();
        alice.run("send", "bob", "--text", a, "--resend", id).succeeds();
        assertThat(bobSees.toString(UTF_8)).contains("\"id\":\"" + id + "\"");

        assertThat(inbox.resolve("b.jpg")).hasContent("b");
        assertThat(inbox.resolve("x.tar")).hasBinaryContent(binary);
        assertThat(bobSees.toString(UTF_8)).doesNotContain("\33", "\u009b", "\u202e");
        List<String> arrivals = new ArrayList<>();
        for (String line : bobSees.toString(UTF_8).lines().toList()) {
            JsonObject object = JsonParser.parseString(line).getAsJsonObject();
            assertThat(object.get("from").getAsString()).isEqualTo(fingerprint("alice"));
            assertThat(object.get("name").getAsString()).isEqualTo("alice");
            assertThat(Instant.parse(object.get("time").getAsString())).isBeforeOrEqualTo(Instant.now());
            arrivals.add(object.get("type").getAsString() + " "
                    + object.get(object.has("text") ? "text" : "path").getAsString());
        }
        // A text and the file beside it are stored by two threads, in either order.
        Collections.sort(arrivals.subList(4, 6));
        assertThat(arrivals)
                .containsExactly(
                        "file " + inbox.resolve("a.jpg"),
                        "file " + inbox.resolve("b.jpg"),
                        "folder " + inbox.resolve("notes"),
                        "file " + inbox.resolve("x.tar"),
                        "file " + inbox.resolve("a (2).jpg"),
                        "text a\n\33\u009b\u202e",
                        "text " + a);
    }

    @Test
    void aCodeMakesContactsOfBothAndServesOnce() throws Exception {
        String address = listen(bobSees, "--pair");
        String code = awaitLog("pairing code (\\d{3}-\\d{3})\n");
        introduce("alice", "dave", null);

        alice.run("pair", address, "--code", code.equals("000-000") ? "000001" : "000000")
                .fails(1, "wrong");
        alice.run("pair", address, "--code", code, "--name", "Dave").fails(1, "another --name");
        assertThat(home("bob").contacts().list()).isEmpty();
        alice.run("pair", address, "--code", code.replace("-", ""), "--name", "bob")
                .succeeds();
        new Ecc(folder.resolve("carol")).run("pair", address, "--code", code).fails(1, "no pairing code");

        assertThat(home("carol").contacts().list()).isEmpty();
        assertThat(home("bob").contacts().list())
                .extracting(Contact::key)
                .containsExactly(home("alice").identity().publicKey());
        alice.run("send", "bob", "hello").succeeds();
        assertThat(bobSees.toString(UTF_8)).isEqualTo("hello\n");
    }

    @Test
    void aTextThatCannotBePrintedIsUnconfirmed() throws Exception {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Ecc.Result result = alice.run("send", listen(closed, "--allow-any"), "--trust-new", "lost");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).containsPattern("unconfirmed: .* --resend [-0-9a-f]{36}");
        assertThat(listener.get()).isEqualTo(1);
    }

    @Test
    void listeningOnceFailsIfAnOfferWasNotSaved() throws Exception {
        String address = listen(bobSees, "--allow-any", "--once");

        alice.run("send", address, "--trust-new", "--file", Files.writeString(folder.resolve("a"), "x"));

        assertThat(listener.get()).isEqualTo(1);
    }

    @Test
    void aFileWhoseJsonLineHasNoReaderGetsNoReceiptAndTheSameCommandGivesOneCopy() throws Exception {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Path inbox = folder.resolve("inbox");
        Path album = Files.createDirectory(folder.resolve("d"));
        Files.writeString(album.resolve("a"), "x");
        introduce("alice", "bob", listen(closed, "--allow-any", "--json", "--save", inbox));

        assertThat(alice.run("send", "bob", "--file", album).exit()).isEqualTo(1);
        assertThat(listener.get()).isEqualTo(1);
        bobsLog.reset();
        String address = listen(bobSees, "--allow-any", "--json", "--save", inbox);
        home("alice").contacts().setAddress(home("bob").identity().publicKey(), address);
        alice.run("send", "bob", "--file", album).succeeds();

        assertThat(inbox.toFile().list()).containsExactly("d");
        assertThat(bobSees.toString(UTF_8))
                .hasLineCount(1)
                .contains(inbox.resolve("d").toString());
        alice.run("send", "bob", "--file", album).succeeds();
        assertThat(inbox.toFile().list()).containsExactlyInAnyOrder("d", "d (2)");
    }

    @Test
    void aTextBesideFilesThatFailedIsShownOnceWhenTheCommandIsRepeated() throws Exception {
        String address = listen(bobSees, "--allow-any");
        Path file = Files.writeString(folder.resolve("a"), "x");

        for (int run = 0; run < 2; run++) {
            assertThat(alice.run("send", address, "--trust-new", "--file", file, "--text", "see this")
                            .exit())
                    .isEqualTo(1);
        }

        assertThat(bobSees.toString(UTF_8)).isEqualTo("see this\n");
    }

    @Test
    void withAHomeThatKeepsNoKeyThePrintedIdGivesOneCopy() throws Exception {
        Path inbox = folder.resolve("inbox");
        introduce("alice", "bob", listen(bobSees, "--allow-any", "--save", inbox));
        Files.writeString(folder.resolve("alice/unconfirmed"), "in the way");
        Path file = Files.writeString(folder.resolve("a"), "x");

        String said = alice.run("send", "bob", "--file", file).succeeds().err();
        String id = said.replaceFirst("(?s).*--resend (\\S+).*", "$1");
        alice.run("send", "bob", "--resend", id, "--file", file).succeeds();

        assertThat(inbox.toFile().list()).containsExactly("a");
    }

    @Test
    void aRemovedContactIsCutOff() throws Exception {
        introduce("bob", "alice", null);
        Destination there = Destination.of(Address.parse(listen(bobSees)));
        try (var window =
                new Endpoint(home("alice").identity().load(Passphrases.NONE), key -> true, new PeerEvents() {})) {
            Connection talking = window.dial(there);
            Connection idle = window.dial(there);
            talking.send("one").delivery().get();
            idle.send("two").delivery().get();

            home("bob").contacts().remove("alice");

            assertThat(talking.send("three").delivery().get()).isEqualTo(Delivery.UNCONFIRMED);
            assertThat(idle.ending().get().cause()).isEqualTo(Ending.Cause.PEER_REFUSED);
        }
        assertThat(bobSees.toString(UTF_8)).isEqualTo("one\ntwo\n");
    }

    @Test
    void whatCannotBeSentStopsTheOfferUnlessItIsSkippedOrExcluded() throws Exception {
        Path inbox = folder.resolve("inbox");
        introduce("alice", "bob", listen(bobSees, "--allow-any", "--save", inbox));
        Path project = Files.createDirectory(folder.resolve("project"));
        Files.writeString(project.resolve("main.c"), "c");
        Files.writeString(project.resolve("main.o"), "o");
        Files.createSymbolicLink(project.resolve("outside"), folder);

        Ecc.Result refused = alice.run("send", "bob", "--file", project);
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("outside", "--skip", "--exclude");
        assertThat(alice.run("send", "bob", "--file", folder.resolve("alice")).exit())
                .isEqualTo(1);
        assertThat(inbox.toFile().list()).isEmpty();
        assertThat(alice.run("send", "bob", "--skip", "--file", project)
                        .succeeds()
                        .err())
                .contains("outside");
        alice.run("send", "bob", "--file", project, "--exclude", "*.o", "--exclude", "outside")
                .succeeds();

        assertThat(inbox.resolve("project").toFile().list()).containsExactlyInAnyOrder("main.c", "main.o");
        assertThat(inbox.resolve("project (2)").toFile().list()).containsExactly("main.c");
        alice.run("send", "bob", "--skip", "hi").fails(2, "--file");
    }

    @Test
    void keysOnAnotherCurveWorkWhenBothUseThem() throws Exception {
        Path ours = folder.resolve("ours");
        Path theirs = folder.resolve("theirs");
        alice.run("keygen", "--curve", "P-256", "-o", ours).succeeds();
        alice.run("keygen", "--curve", "P-256", "-o", theirs).succeeds();
        String address = listen(bobSees, "--allow-any", "--once", "-i", theirs);

        alice.run("send", address, "--trust-new", "hi").fails(1, "ecc keygen --curve P-256");
        alice.runWithInput("x".repeat(Link.MAX_TEXT_BYTES).getBytes(UTF_8), "send", address, "--trust-new", "-i", ours)
                .succeeds();
        assertThat(listener.get()).isZero();
    }

    @Test
    void mistakesAreNamedBeforeAnythingIsDialled() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "127.0.0.1:" + taken.getLocalPort();
            alice.run("listen", "--bind", "127.0.0.1", "--port", taken.getLocalPort())
                    .fails(1, "in use", "try --port");
            alice.run("listen", "--bind", "127.0.0.1", "--port", 65_536).fails(2, "--port");
            alice.run("listen", "--bind", "127.0.0.1", "--allow", "abcd").fails(2, "40 hex digits");
            alice.run("send", address, "--expect", "0".repeat(40), "--trust-new", "hi")
                    .fails(2, "mutually exclusive");
            alice.run("send", address, "--file", folder.resolve("missing")).fails(1, "no such file");
            alice.run("send", address, "--resend", UUID.randomUUID().toString().substring(1), "hi")
                    .fails(2, "whole id");
            Path file = Files.writeString(folder.resolve("b.jpg"), "b");
            alice.run("send", address, "--file", "/dev/null").fails(1, "not a regular file");
            if (Files.exists(Path.of("/proc/cpuinfo"))) {
                alice.run("send", address, "--file", "/proc/cpuinfo").fails(1, "not as long", "a copy");
            }
            alice.run("send", address, file).fails(2, "names a file", "--file", "--text");
            alice.run("send", address, "--file").fails(2, "--file");
            alice.run("send", address, "--file", "-").fails(2, "--name");
            alice.run("send", address, "--file", "-", "--name", "../x").fails(2, "without a folder");
            alice.run("send", address, "-", "--file", "-", "--name", "x").fails(2, "only once");
            alice.run("send", address, "--text", "a", "b").fails(2, "not both");
            alice.runWithInput("notes\0\0".getBytes(UTF_8), "send", address).fails(1, "zero bytes", "--file - --name");
            alice.run("pair", address, "--code", "12345").fails(2, "six digits");
            alice.run("pair", address, "--code", "123456", "--name", " ").fails(1, "name");
            alice.run("send", "127.0.0.1:http", "hi").fails(1, "not a port");
            alice.runWithInput("a".repeat(Link.MAX_TEXT_BYTES + 1).getBytes(UTF_8), "send", address)
                    .fails(1, "1 MiB");
            alice.runWithInput(new byte[] {(byte) 0xff}, "send", address).fails(1, "UTF-8", "--file");
        }
    }

    /** Starts Bob's listener and returns its address. */
    private String listen(OutputStream out, Object... options) throws InterruptedException {
        List<Object> arguments = new ArrayList<>(List.of("listen", "--bind", "127.0.0.1", "--port", 0));
        arguments.addAll(List.of(options));
        listener = new FutureTask<>(
                () -> bob.runWithStreams(InputStream.nullInputStream(), out, bobsLog, arguments.toArray()));
        listening = new Thread(listener);
        listening.start();
        return awaitLog("^listening on (127\\.0\\.0\\.1:\\d+)\n");
    }

    private String awaitLog(String regex) throws InterruptedException {
        while (true) {
            Matcher ready = Pattern.compile(regex).matcher(bobsLog.toString(UTF_8));
            if (ready.find()) {
                return ready.group(1);
            }
            assertThat(listener).as(bobsLog.toString(UTF_8)).isNotDone();
            Thread.sleep(10);
        }
    }

    private void introduce(String owner, String name, String address) throws IOException {
        home(owner).contacts().add(new Contact(name, home(name).identity().publicKey(), address));
    }

    private Home home(String name) {
        return Home.at(folder.resolve(name));
    }

    private String fingerprint(String name) {
        return new Ecc(folder.resolve(name))
                .run("pubkey", "--fingerprint")
                .succeeds()
                .out()
                .strip();
    }
}

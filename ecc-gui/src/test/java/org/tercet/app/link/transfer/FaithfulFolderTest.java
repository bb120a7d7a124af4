package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.app.link.Party.await;
import static org.tercet.app.link.Party.next;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.transfer.Transfer.State;

/** A folder arrives as it is, or the sender hears why not. */
class FaithfulFolderTest {
    private final TestDisk disk = new TestDisk();

    @TempDir
    private Path source;

    @TempDir
    private Path inbox;

    private Path tree;

    @BeforeEach
    void makeTree() throws IOException {
        tree = Files.createDirectory(source.resolve("tree"));
    }

    @Test
    void aGitCheckoutWithLinksAndOddNamesArrivesClean() throws Exception {
        for (String name : List.of(
                "cafe\u0301",
                "caf\u00e9",
                "Foo::Bar.3pm",
                "-rf",
                "~backup",
                " padded ",
                "dot.",
                "back\\slash",
                "nul.txt",
                "what?*<>|\"",
                "Readme",
                "README",
                "zero\u200bwidth",
                "true\ufffd",
                "x".repeat(255))) {
            file(name);
        }
        file("src/deep/run.sh").toFile().setExecutable(true);
        run(tree, "sh", "-ec", """
                ln -s src/deep/run.sh file; ln -s src/ slash; ln -s ./src/../Readme roundabout; ln -s nowhere dangling
                ln -s ../.. src/deep/top; ln -s slash/deep/top/file chain; ln -s loop loop
                ln -s "$(printf 'caf\\303\\251/')" accent
                git init -q .; git add -A; git -c user.name=a -c user.email=a@example.org commit -qm all""");
        OutgoingFile sent = send(FileSet.of(List.of(tree)), inbox);

        assertThat(sent.state()).as(sent.detail()).isEqualTo(State.DONE);
        assertThat(sent.notes()).isEmpty();
        assertThat(Trees.contents(inbox.resolve("tree"))).isEqualTo(Trees.contents(tree));
        assertThat(run(inbox.resolve("tree"), "git", "status", "--porcelain", "--ignored"))
                .isEmpty();
        assertThat(run(inbox.resolve("tree"), "git", "ls-files").lines()).hasSize(24);
    }

    @Test
    void controlAndDirectionCharactersAreChangedAndALinkFollowsItsTarget() throws Exception {
        file("a\33[2J/photo\u202egpj.exe");
        Files.createSymbolicLink(tree.resolve("link"), Path.of("a\33[2J"));
        Files.createDirectory(inbox.resolve("tree"));

        assertThat(send(FileSet.of(List.of(tree)), inbox).notes())
                .containsExactlyInAnyOrder(
                        "tree was saved as tree (2).",
                        "tree/a[2J was saved as tree (2)/a_[2J.",
                        "tree/a[2J/photogpj.exe was saved as tree (2)/a_[2J/photo_gpj.exe.",
                        "tree/link -> a[2J was saved as tree (2)/link -> a_[2J.");
        assertThat(inbox.resolve("tree (2)/link/photo_gpj.exe")).exists();
    }

    @Test
    void aLinkFollowsItsTargetAndNotTheFileThatTookItsName() throws Exception {
        List<String> twins = List.of("a_b/x_y", "a_b/x\ty", "a\tb/x_y", "a\tb/x\ty");
        Path links = Files.createDirectory(tree.resolve("links"));
        for (int i = 0; i < twins.size(); i++) {
            Files.createSymbolicLink(links.resolve("to" + i), links.relativize(file(twins.get(i))));
        }
        send(FileSet.of(List.of(tree)), inbox);

        for (int i = 0; i < twins.size(); i++) {
            assertThat(inbox.resolve("tree/links/to" + i)).hasContent(twins.get(i));
        }
    }

    @Test
    void aLinkFollowsItsTargetThroughOtherLinks() throws Exception {
        List<String> twins = List.of("x_y", "x\ty");
        Path links = Files.createDirectory(tree.resolve("links"));
        Files.createSymbolicLink(tree.resolve("near"), Path.of("real"));
        Files.createSymbolicLink(links.resolve("far"), Path.of("../near"));
        Files.createSymbolicLink(links.resolve("loop"), Path.of("loop/loop/x_y"));
        for (int i = 0; i < twins.size(); i++) {
            file("real/" + twins.get(i));
            Files.createSymbolicLink(links.resolve("to" + i), Path.of("far", twins.get(i)));
        }
        // A tab is saved as "_", so whichever file comes second gets a number.
        send(FileSet.of(List.of(tree)), inbox);

        for (int i = 0; i < twins.size(); i++) {
            assertThat(inbox.resolve("tree/links/to" + i)).hasContent("real/" + twins.get(i));
        }
    }

    @Test
    void tooManyLinksToHoldStopOnlyOneThatMayLeadToAChangedName() throws Exception {
        var targets = new LinkTargets(inbox);
        targets.add("tree/real", "X", "X (2)");
        for (int i = 0; i < 1000; i++) {
            targets.addLink("tree/link" + i, "x".repeat(1000));
        }

        assertThat(targets.spell(List.of("tree"), "link999/y")).isEqualTo("link999/y");
        assertThat(targets.spell(List.of("tree"), "real/X")).isEqualTo("real/X (2)");
        assertThatThrownBy(() -> targets.spell(List.of("tree"), "link999/X")).hasMessageContaining("too many");
    }

    @Test
    void linksAreNotMadeOnceTheChangedNamesAreTooManyToHold() {
        var targets = new LinkTargets(inbox);
        for (int i = 0; i < 1000; i++) {
            targets.add("x".repeat(1000), "a" + i, "b" + i);
        }

        assertThatThrownBy(() -> targets.spell(List.of("tree"), "a")).hasMessageContaining("too many names");
    }

    @Test
    void aFileGetsANumberIfWindowsDeniesItTheNameOfAFolder() throws Exception {
        Path folder = file("one/same/x").getParent();
        disk.hook = (step, path) -> {
            if (step.equals("create") && Files.isDirectory(path)) {
                throw new AccessDeniedException(path.toString());
            }
        };

        assertThat(send(FileSet.of(List.of(folder, file("two/same"))), disk.path(inbox))
                        .notes())
                .containsExactly("same was saved as same (2).");
    }

    @Test
    void aLinkThatClimbsOutOfAnExcludedFolderIsNamedBeforeAnyDataMoves() throws Exception {
        file("build/x");
        file("good");
        Path link = Files.createSymbolicLink(tree.resolve("link"), Path.of("build/../good"));
        FileSet files = FileSet.of(List.of(tree)).excluding(List.of("tree/build"));

        assertThatThrownBy(files::scan).hasMessageStartingWith("Cannot send " + link);
        assertThat(send(files.skipping(true), inbox).state()).isEqualTo(State.DONE);
        assertThat(Trees.names(inbox.resolve("tree"))).containsExactly("good");
    }

    @Test
    void namesAtTheTopAreRefusedPastTheirLimits() throws Exception {
        FileSet many = FileSet.of(Collections.nCopies(10_000, file("x".repeat(250))));
        assertThatThrownBy(many::scan).hasMessageContaining("2 MiB");
        assertThatThrownBy(() -> many.plus("x".repeat(1025), new byte[0])).hasMessageContaining("1,024 bytes");

        var header = new Header(Header.Kind.FILE, "x".repeat(1024), 0, 0, "");
        var listed = Collections.nCopies(Offer.MAX_LISTED, new Offer.Item(header.name(), false));
        var offer = new Offer(Offer.NONE, Offer.NONE, 0, 3000, 3000, listed);
        var received = new Tally();
        for (int i = 1; i <= 2049; i++) {
            received.add(header);
            assertThat(received.fits(offer)).isEqualTo(i <= 2048);
        }
    }

    @ParameterizedTest
    @CsvSource({"Foo::Bar, Foo__Bar", "nul.txt, _nul.txt", "'dot. ', dot", "..\\..\\up, .._.._up", "-~.ok, -~.ok"})
    void windowsGetsOnlyNamesThatItCanHold(String name, String saved) throws Exception {
        file(name);
        disk.separator = "\\";
        List<String> steps = new ArrayList<>();
        disk.hook = (step, path) -> {
            if (step.startsWith("dos:")) {
                steps.add(step + " " + path.getParent());
            }
        };
        OutgoingFile sent = send(FileSet.of(List.of(tree)), disk.path(inbox));

        assertThat(Trees.names(inbox.resolve("tree"))).containsExactly(saved);
        assertThat(sent.notes()).hasSize(name.equals(saved) ? 0 : 1);
        assertThat(steps).as("the draft is hidden").containsExactly("dos:hidden " + inbox);
    }

    @Test
    void aNameThatTheDiskRefusesOrTakesForAnotherIsChangedAndReported() throws Exception {
        for (String name : List.of("a:b", "x", "X", "cafe\u0301", "caf\u00e9")) {
            file(name);
        }
        disk.foldsBelow = inbox;
        disk.hook = (step, path) -> {
            if (path.toString().contains(":")) {
                throw new FileSystemException(path.toString(), null, "Invalid argument");
            }
        };
        OutgoingFile sent = send(FileSet.of(List.of(tree)), disk.path(inbox));

        assertThat(Trees.names(inbox.resolve("tree")))
                .containsExactly("a_b", "caf\u00e9", "caf\u00e9 (2)", "x", "x (2)");
        assertThat(sent.notes()).hasSize(3).contains("tree/a:b was saved as tree/a_b.");
    }

    @ParameterizedTest
    @CsvSource({
        "/etc, absolute path",
        "../tree/good, out of the folder",
        ".., out of the folder",
        "self/.., out of the folder",
        "Latin-1, not valid unicode",
        "Latin-1 target, not valid unicode",
        "socket, not a regular file",
        "unreadable, permission denied",
        "home, private key"
    })
    void whatCannotBeSentStopsTheOfferAndIsNamedUnlessItIsSkipped(String what, String reason) throws Exception {
        file("good");
        Files.createSymbolicLink(tree.resolve("self"), Path.of("."));
        Path bad = tree.resolve("bad");
        Path latin1 = Path.of(URI.create("file:///bad%E9")).getFileName();
        switch (what) {
            case "Latin-1" -> Files.createFile(tree.resolve(latin1));
            case "Latin-1 target" -> Files.createSymbolicLink(bad, latin1);
            case "socket" ->
                ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                        .bind(UnixDomainSocketAddress.of(bad))
                        .close();
            case "unreadable", "home" -> file("bad/identity.pem");
            default -> Files.createSymbolicLink(bad, Path.of(what));
        }
        disk.hook = (step, path) -> {
            if (what.equals("unreadable") && path.equals(bad) && !step.equals("stat")) {
                throw new AccessDeniedException(path.toString());
            }
        };
        FileSet files = FileSet.of(List.of(disk.path(tree))).protecting(what.equals("home") ? bad : inbox);
        try (var pipe = new Pipe(null, inbox)) {
            OutgoingFile refused = pipe.send(UUID.randomUUID(), files);

            assertThat(refused.wasUnsendable()).isTrue();
            assertThat(refused.detail()).startsWith("Cannot send " + bad).contains(reason);
            assertThat(pipe.offers).isEmpty();
        }
        assertThat(files.excluding(List.of("bad*")).scan().entries()).isEqualTo(3);
        OutgoingFile sent = send(files.skipping(true), inbox);

        assertThat(sent.notes())
                .singleElement()
                .asString()
                .startsWith("Left out " + bad)
                .contains(reason);
        assertThat(Trees.names(inbox.resolve("tree"))).containsExactly("good", "self");
    }

    @Test
    void theHomeFolderIsRefusedUnderEveryNameWithoutBeingAskedFor() throws Exception {
        Path identity = file("home/identity.pem");
        Path alias = Files.createSymbolicLink(source.resolve("alias"), identity);
        for (Path path : List.of(source, tree, identity.getParent(), identity, alias)) {
            try (var pipe = new Pipe(identity.getParent(), null)) {
                OutgoingFile sent = pipe.receiver.send(UUID.randomUUID(), FileSet.of(List.of(path)));

                assertThat(await(sent.outcome())).isEqualTo(State.FAILED);
                assertThat(sent.detail()).contains("private key");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"symbolic link", "hard link", "linked folder"})
    void whatTheHomeFolderKeepsElsewhereIsNeverSent(String how) throws Exception {
        Path home = Files.createDirectory(source.resolve("home"));
        Path secret = file("dotfiles/key");
        Files.writeString(tree.resolve("same size"), "dotfiles/kez");
        switch (how) {
            case "symbolic link" -> Files.createSymbolicLink(home.resolve("identity.pem"), secret);
            case "hard link" -> Files.createLink(home.resolve("identity.pem"), secret);
            default -> Files.createSymbolicLink(home.resolve("conversations"), secret.getParent());
        }
        Files.createSymbolicLink(home.resolve("dangling"), Path.of("nowhere"));

        for (Path path : List.of(tree, secret.getParent(), secret)) {
            assertThatThrownBy(FileSet.of(List.of(path)).protecting(home)::scan).hasMessageContaining("private key");
        }
        OutgoingFile sent = send(FileSet.of(List.of(tree)).protecting(home).skipping(true), inbox);

        assertThat(sent.notes()).singleElement().asString().startsWith("Left out " + secret.getParent());
        assertThat(inbox.resolve("tree/same size")).exists();
        assertThat(inbox.resolve("tree/dotfiles/key")).doesNotExist();
    }

    @Test
    void aJunctionIsNotFollowed() {
        Map<String, Object> junction = Map.of("isDirectory", true, "isOther", true, "isSymbolicLink", false);

        assertThatThrownBy(() -> Source.of(tree, "tree/j", junction)).hasMessageContaining("a junction");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReceiverThatCannotMakeLinksGetsNoDataUnlessTheyAreSkipped(boolean skip) throws Exception {
        Path link = Files.createSymbolicLink(tree.resolve("link"), file("good").getFileName());
        disk.hook = (step, path) -> {
            if (step.equals("symlink")) {
                throw new FileSystemException(path.toString(), null, "A required privilege is not held by the client");
            }
        };
        String named = link + ": a link, which the peer cannot make.";
        try (var pipe = new Pipe(null, disk.path(inbox))) {
            var key = UUID.randomUUID();
            OutgoingFile sent = pipe.send(key, FileSet.of(List.of(tree)).skipping(skip));
            await(next(pipe.offers).outcome());
            if (skip) {
                assertThat(sent.notes()).containsExactly("Left out " + named);
                pipe.send(key, FileSet.of(List.of(tree)).skipping(true));
                assertThat(Trees.names(inbox)).containsExactly("tree");
                assertThat(Trees.names(inbox.resolve("tree"))).containsExactly("good");
            } else {
                assertThat(sent.detail()).isEqualTo("Cannot send " + named);
                assertThat(pipe.dataBytes).hasValue(0);
                assertThat(inbox).isEmptyDirectory();
            }
        }
    }

    @Test
    void globsMatchNamesAndTheEndsOfPathsWithinTheOffer() throws Exception {
        for (String name : List.of("a.o", "a.c", "x/b.o", "x/build/c", "x/src/gen/d", "gen/e", "отчёт", "rebuild")) {
            file(name);
        }
        String outside = source.getFileName() + "/tree";
        send(FileSet.of(List.of(tree)).excluding(List.of("*.o", "build/", "src/gen", "отч*", outside)), inbox);

        assertThat(Trees.contents(inbox.resolve("tree")).keySet())
                .containsExactly("", "a.c", "gen", "gen/e", "rebuild", "x", "x/src");
        assertThatThrownBy(FileSet.of(List.of(tree)).excluding(List.of("*"))::scan)
                .hasMessage("Nothing is left to send.");
        assertThatThrownBy(FileSet.of(List.of(source.resolve("typo"), tree)).skipping(true)::scan)
                .hasMessageContaining("typo");
        for (String glob : List.of("[", "/tmp")) {
            assertThatThrownBy(() -> FileSet.of(List.of(tree)).excluding(List.of(glob)))
                    .isInstanceOf(InvalidInputException.class);
        }
    }

    private static OutgoingFile send(FileSet files, Path into) {
        try (var pipe = new Pipe(null, into)) {
            return pipe.send(UUID.randomUUID(), files);
        }
    }

    private Path file(String path) throws IOException {
        Path file = tree;
        for (String name : path.split("/")) {
            file = FileNames.resolve(Files.createDirectories(file), name);
        }
        return Files.writeString(file, path);
    }

    private static String run(Path folder, String... command) throws Exception {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}

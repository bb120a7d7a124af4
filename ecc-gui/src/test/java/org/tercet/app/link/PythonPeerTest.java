package org.tercet.app.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.cli.LinkProcess;
import org.tercet.testing.Outside;

/** The real listener against a peer that knows only {@code docs/link.md}, and has pyca's ML-KEM. */
@Timeout(300)
@Tag("slow")
class PythonPeerTest {
    private static final int LARGE = 16 << 20;
    private static final FileTime DATE = FileTime.fromMillis(1_234_567_890_000L);

    @TempDir
    private Path folder;

    @Test
    void pairsSendsATextAndResumesAFolder() throws Exception {
        String python = pythonWithMlKem();
        // Long enough to go in parts.
        String text = "héllo 世界 ".repeat(5_000);
        Path textFile = Files.writeString(folder.resolve("text"), text);
        Path project = project();
        Path home = folder.resolve("home");
        Path inbox = folder.resolve("inbox");

        List<String> said;
        try (var listener =
                LinkProcess.brief(home, "listen", "--bind", "127.0.0.1", "--port", 0, "--pair", "--save", inbox)) {
            String port = listener.address().split(":")[1];
            String code = listener.awaitError("pairing code (\\d{3}-\\d{3})").group(1);
            Path peer = Outside.projectRoot().resolve("ecc-gui/src/test/python/peer.py");
            said = new String(Outside.run(python, peer, "127.0.0.1", port, code, textFile, project), UTF_8)
                    .lines()
                    .toList();
            assertThat(Files.readString(listener.outFile())).isEqualTo(text + "\n");
        }

        String[] contact = output(home, "contacts").split("\t");
        assertThat(contact[0]).isEqualTo("python");
        assertThat(said).hasSize(4);
        assertThat(said.get(0)).isEqualTo("paired " + contact[1] + " with " + output(home, "pubkey", "--fingerprint"));
        assertThat(said.get(1)).isEqualTo("cut off");
        assertThat(said.get(2)).matches("stored after \\d+ more bytes, with 1 changed names");
        assertThat(Integer.parseInt(said.get(2).split(" ")[2])).isBetween(LARGE / 3, LARGE * 9 / 10);
        assertThat(said.get(3)).isEqualTo("stored already");

        Path copy = inbox.resolve("project");
        assertThat(inbox.toFile().list()).containsExactly("project");
        assertThat(copy.toFile().list()).containsExactlyInAnyOrder("bin", "empty", "large", "start", "tab_name");
        assertThat(copy.resolve("large")).hasSameBinaryContentAs(project.resolve("large"));
        assertThat(copy.resolve("empty")).isEmptyDirectory();
        assertThat(Files.readSymbolicLink(copy.resolve("start"))).hasToString("bin/run");
        assertThat(copy.resolve("start")).hasContent("#!/bin/sh");
        assertThat(Files.getPosixFilePermissions(copy.resolve("bin/run"))).contains(PosixFilePermission.OWNER_EXECUTE);
        assertThat(Files.getLastModifiedTime(copy.resolve("bin/run"))).isEqualTo(DATE);
        assertThat(Files.getLastModifiedTime(copy.resolve("bin"))).isEqualTo(DATE);
    }

    private Path project() throws Exception {
        Path project = folder.resolve("project");
        Files.createDirectories(project.resolve("empty"));
        Path run =
                Files.writeString(Files.createDirectory(project.resolve("bin")).resolve("run"), "#!/bin/sh");
        Files.setPosixFilePermissions(run, PosixFilePermissions.fromString("rwx------"));
        Files.setLastModifiedTime(run, DATE);
        Files.setLastModifiedTime(run.getParent(), DATE);
        byte[] large = new byte[LARGE];
        new Random(1).nextBytes(large);
        Files.write(project.resolve("large"), large);
        Files.createSymbolicLink(project.resolve("start"), Path.of("bin/run"));
        Files.createFile(project.resolve("tab\tname"));
        return project;
    }

    private static String pythonWithMlKem() throws Exception {
        String python = Outside.program("python3");
        String probe =
                "from cryptography.hazmat.primitives.asymmetric import mlkem; mlkem.MLKEM768PrivateKey.generate()";
        Outside.require(
                new ProcessBuilder(python, "-c", probe).start().waitFor() == 0,
                "a version of the Python package cryptography that has ML-KEM");
        return python;
    }

    private static String output(Path home, Object... arguments) throws Exception {
        try (var command = LinkProcess.brief(home, arguments)) {
            command.input(new byte[0]).exitsWith(0);
            return Files.readString(command.outFile()).strip();
        }
    }
}

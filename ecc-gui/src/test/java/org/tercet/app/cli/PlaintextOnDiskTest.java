package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.tercet.app.Main;

/** What a real process has on the disk while it works, and after it is killed. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("slow")
class PlaintextOnDiskTest extends CommandFixture {
    private static final int SIZE = 24 << 20;

    private Process process;

    @AfterEach
    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Test
    void aPartIsPrivateAndIsSweptOnceItsWriterIsDead() throws Exception {
        Path key = keygen("key");
        byte[] sealed = ecc.runWithInput(new byte[SIZE], "encrypt", "-r", key).bytes();
        Path out = Files.createDirectory(file("out"));
        Path others = Files.writeString(out.resolve(".ecc-" + "0".repeat(32) + ".part"), "a draft of the link");
        process = command("decrypt", "-i", key, "-o", out.resolve("plain")).start();
        process.getOutputStream().write(sealed, 0, sealed.length - 1);
        Path part = awaitPart(out, others);
        assertThat(mode(part)).isEqualTo("rw-------");

        Path message = Files.write(file("sealed"), sealed);
        Path replaced = Files.writeString(out.resolve("replaced"), "old");
        Files.setPosixFilePermissions(replaced, PosixFilePermissions.fromString("rw-r--r--"));
        assertThat(command("decrypt", "-i", key, "-f", "-o", replaced, message)
                        .start()
                        .waitFor())
                .isZero();
        assertThat(mode(replaced)).isEqualTo("rw-------");
        assertThat(part).exists();

        kill();
        ecc.run("decrypt", "-i", key, "-o", out.resolve("plain"), message).succeeds();
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("plain", "replaced", "" + others.getFileName());
    }

    @Test
    void theCopyOfAPipeThatEd25519SignsHasNoName() throws IOException {
        process = command("sign", "-i", keygen("key", "Ed25519")).start();
        // A pipe holds far less, so by the end of this write the copy has been made.
        process.getOutputStream().write(new byte[SIZE]);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("key", "key.pub");
    }

    @Test
    void aFileOnStandardInputIsCheckedForChangesToo() throws Exception {
        Path plain = Files.write(file("plain"), new byte[SIZE]);
        process = command("encrypt", "-r", keygen("key"))
                .redirectInput(plain.toFile())
                .start();
        // The process stalls on its full output pipe while the file is cut.
        process.getInputStream().readNBytes(1 << 16);
        Files.write(plain, new byte[1]);
        process.getInputStream().readAllBytes();
        assertThat(process.getErrorStream())
                .asString(StandardCharsets.UTF_8)
                .contains("changed while it was being read");
        assertThat(process.waitFor()).isOne();
    }

    private static Path awaitPart(Path out, Path others) throws InterruptedException {
        while (true) {
            Optional<Path> part = Arrays.stream(out.toFile().listFiles())
                    .filter(file -> file.length() > 0)
                    .map(File::toPath)
                    .filter(path -> !path.equals(others))
                    .findFirst();
            if (part.isPresent()) {
                return part.get();
            }
            Thread.sleep(10);
        }
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private ProcessBuilder command(Object... arguments) {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=2",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(line::add);
        ProcessBuilder builder = new ProcessBuilder(line);
        builder.environment().put("ECC_HOME", home.toString());
        return builder;
    }
}

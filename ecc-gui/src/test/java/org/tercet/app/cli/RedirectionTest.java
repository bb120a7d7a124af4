package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.app.Main;
import org.tercet.app.files.Descriptor;
import org.tercet.testing.Outside;

/** Files that the shell opened for the command, which only a real process has. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class RedirectionTest extends CommandFixture {
    private final Identity identity = Identity.generate();

    @BeforeEach
    void writeInputs() throws IOException {
        write("key", identity.encode());
        write("log", "before\n");
        Files.write(file("m.age"), Age.encryptor(List.of(identity.recipient())).encrypt("text\n".getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f -o /dev/fd/1 >> log", "-o /dev/fd/7 7>> log"})
    void anOutputThatIsOpenAlreadyIsAppendedTo(String output) {
        assertThat(inShell("decrypt -i key m.age " + output)).isEqualTo("0\n");
        assertThat(file("log")).hasContent("before\ntext\n");
    }

    @Test
    void aDescriptorThatIsOpenForReadingIsLeftAlone() {
        assertThat(inShell("decrypt -i key m.age -f -o /dev/fd/7 7< log"))
                .contains("not open for writing")
                .endsWith("1\n");
        assertThat(file("log")).hasContent("before\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"encrypt -r key < log >> log", "decrypt -i - -f -o key m.age < key"})
    void standardInputIsNotTheOutputToo(String command) {
        assertThat(inShell(command)).contains("same file").endsWith("1\n");
        assertThat(file("log")).hasContent("before\n");
        assertThat(file("key")).hasContent(identity.encode());
    }

    @Test
    void standardOutputIsKnownByEverySpelling() throws IOException {
        Path link = Files.createSymbolicLink(file("link"), Path.of("/dev/stdout"));
        for (String name :
                List.of("/dev/fd/1", "/proc/self/fd/1", "/dev/./stdout", "/proc/thread-self/fd/1", "" + link)) {
            assertThat(Descriptor.behind(Path.of(name)).orElseThrow().isStandardOutput())
                    .as(name)
                    .isTrue();
        }
        assertThat(Descriptor.behind(Path.of("/dev/stderr")).orElseThrow().isStandardOutput())
                .isFalse();
        assertThat(Descriptor.behind(file("log"))).isEmpty();
    }

    /** Returns standard error, and then the exit status. The limit on file size stops an output that feeds itself. */
    private String inShell(String arguments) {
        String script =
                "cd \"$1\"; ulimit -f 2000; ECC_HOME=$2 \"$3\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp \"$4\" "
                        + Main.class.getName() + " 2>&1 " + arguments + "; echo $?";
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return new String(
                Outside.run("sh", "-c", script, "sh", folder, home, java, System.getProperty("java.class.path")),
                UTF_8);
    }
}

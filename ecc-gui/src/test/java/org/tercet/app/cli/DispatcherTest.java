package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tercet.testing.Outside;

class DispatcherTest extends CommandFixture {
    @Test
    void everyCommandIsListedAndItsOptionsAreDocumented() throws IOException {
        String overview = ecc.run("--help").succeeds().out();
        String manual = Files.readString(Outside.projectRoot().resolve("docs/commands.md"));
        for (String name : Commands.NAMES) {
            String help = ecc.run("help", name).succeeds().out();
            assertThat(overview).contains("\n  " + name + " ");
            assertThat(help).startsWith("Usage: ecc " + name);
            assertThat(manual).contains("ecc " + name);
            Pattern.compile("--[a-z-]+")
                    .matcher(help)
                    .results()
                    .forEach(option ->
                            assertThat(manual).as("the manual of " + name).contains(option.group()));
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aWrongCallExitsWithTwoAndPointsToTheHelp() {
        ecc.run("encrpyt").fails(2, "Did you mean \"encrypt\"", "ecc --help");
        ecc.run("--nonsense").fails(2, "--nonsense");
        ecc.run("--").fails(2, "command");
        ecc.run("encrypt").fails(2, "--recipient", "ecc encrypt --help");
        ecc.run("pubkey", "a", "b").fails(2, "Unexpected argument \"b\"");
        ecc.run("pubkey", "").fails(2, "empty");
        ecc.run("contacts", "rename", "a").fails(2, "NEW", "ecc contacts rename --help");
    }

    @Test
    void anArgumentWithAnAtSignIsNotReadAsAFile() throws IOException {
        ecc.run("contacts", "remove", "@" + write("words", "secret")).fails(1, "no contact named @");
    }

    @Test
    void errorsCannotDriveTheTerminal() {
        assertThat(ecc.run("contacts", "remove", "a\033[2Jb").fails(1).err()).doesNotContain("\033");
    }

    @Test
    void outputThatIsLostIsAFailure() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        assertThat(ecc.runWithStreams(InputStream.nullInputStream(), closed, err, "pubkey"))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("Cannot write to standard output");
    }
}

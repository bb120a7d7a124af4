package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.testing.Outside;

/** Keys from ssh-keygen, and messages to and from the age tool. */
@Tag("slow")
class SshRecipientsTest extends CommandFixture {
    @ParameterizedTest
    @CsvSource({"ed25519, 256, RFC4716", "rsa, 3072, RFC4716", "rsa, 2048, PEM", "rsa, 2048, PKCS8"})
    void ageAndEccOpenEachOthersFiles(String type, int bits, String format) throws IOException {
        String age = Outside.program("age");
        Path key = sshKey("id", type, bits, format);
        Path line = file("id.pub");
        Path text = write("text", TEXT);
        Path exported = Files.write(file("exported"), Outside.run(Outside.program("ssh-keygen"), "-e", "-f", line));
        Path mailed = write("mailed", Files.readString(line).replaceAll(".{1,70}", "> $0\r\n"));
        for (Object recipient :
                List.of(line, exported, mailed, Files.readString(line).strip())) {
            ecc.run("encrypt", "-r", recipient, "-f", "-o", file("ours"), text).succeeds();
            assertThat(Outside.run(age, "-d", "-i", key, file("ours"))).isEqualTo(Files.readAllBytes(text));
        }

        Path theirs = Files.write(file("theirs"), Outside.run(age, "-R", line, text));
        assertThat(ecc.run("decrypt", "-i", key, theirs).succeeds().out()).isEqualTo(TEXT);
        ecc.run("decrypt", "-i", sshKey("other", type, 2048, format), theirs).fails(1, "Wrong key", "ssh-" + type);
        ecc.run("decrypt", "-i", line, theirs).fails(1, "private key is needed");

        Outside.run(
                Outside.program("ssh-keygen"), "-q", "-p", "-m", format, "-a", 2, "-P", "", "-N", "sesame", "-f", key);
        ecc.run("decrypt", "-i", key, theirs).fails(1, "passphrase is needed");
        ecc.run("decrypt", "-i", key, "--passphrase-file", write("wrong", "other"), theirs)
                .fails(1, "wrong");
        assertThat(ecc.run("decrypt", "-i", key, "--passphrase-file", write("pass", "sesame"), theirs)
                        .succeeds()
                        .out())
                .isEqualTo(TEXT);
    }

    @Test
    void everyPublishedKeyOpensTheMessageAndAWeakOneIsNamed() throws IOException {
        List<Path> keys = new ArrayList<>();
        StringBuilder published = new StringBuilder();
        for (String type : List.of("rsa", "ed25519", "ecdsa")) {
            keys.add(sshKey(type, type, type.equals("rsa") ? 2048 : 256, "RFC4716"));
            published.append(Files.readString(file(type + ".pub")));
        }
        Path text = write("text", TEXT);
        byte[] message = ecc.run("encrypt", "-R", write("user.keys", published.toString()), text)
                .succeeds()
                .bytes();
        for (Path key : keys) {
            assertThat(ecc.runWithInput(message, "decrypt", "-i", key).out()).isEqualTo(TEXT);
            byte[] toOneself = ecc.run("encrypt", "-r", key, text).succeeds().bytes();
            assertThat(ecc.runWithInput(toOneself, "decrypt", "-i", key).out()).isEqualTo(TEXT);
        }

        ecc.run("encrypt", "-r", sshKey("weak", "rsa", 1024, "RFC4716"), text).fails(1, "1024 bits");
        Path withWeak = write("weak.keys", published + Files.readString(file("weak.pub")));
        ecc.run("encrypt", "-R", withWeak, text).fails(1, "Line 4", "too weak");
        assertThat(ecc.run("encrypt", "--skip-unsupported", "-R", withWeak, text)
                        .succeeds()
                        .err())
                .contains("Line 4");
    }

    @Test
    void aKeyInPemOpensWhatWasSentToItsSshLine() throws IOException {
        Path key = keygen("ed", "Ed25519");
        Path line = write("line", ecc.run("pubkey", "--ssh", key).out());
        byte[] message = Outside.run(Outside.program("age"), "-R", line, write("text", TEXT));
        assertThat(ecc.runWithInput(message, "decrypt", "-i", key).out()).isEqualTo(TEXT);
    }

    private Path sshKey(String name, String type, int bits, String format) {
        Outside.run(
                Outside.program("ssh-keygen"),
                "-q",
                "-t",
                type,
                "-b",
                bits,
                "-m",
                format,
                "-C",
                "me",
                "-N",
                "",
                "-f",
                file(name));
        return file(name);
    }
}

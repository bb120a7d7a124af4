package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.testing.Mangling;
import org.tercet.testing.Outside;

/** The commands encrypt and decrypt. */
class EncryptCommandsTest extends CommandFixture {
    /** The example pair in the age specification. */
    private static final String AGE_SECRET =
            "AGE-SECRET-KEY-1GFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPYYSJZGFPQ4EGAEX";

    private static final String AGE_PUBLIC = "age1zvkyg2lqzraa2lnjvqej32nkuu0ues2s82hzrye869xeexvn73equnujwj";

    private Path key;
    private Path plain;

    @BeforeEach
    void makeKeyAndText() throws IOException {
        key = keygen("key");
        plain = write("plain text", TEXT);
    }

    @Test
    void aFileAContactAndAnAgeKeyCanAllBeRecipients() throws IOException {
        Ecc bob = new Ecc(file("bob"));
        ecc.run("contacts", "add", "Bob", write("bob.pub", bob.run("pubkey").out()))
                .succeeds();
        byte[] message = ecc.runWithInput(
                        TEXT.getBytes(UTF_8), "encrypt", "-a", "-r", key + ".pub", "-r", "bob", "-r", AGE_PUBLIC)
                .succeeds()
                .bytes();

        assertThat(bob.runWithInput(message, "decrypt").out()).isEqualTo(TEXT);
        assertThat(ecc.runWithInput(message, "decrypt", "-i", keygen("other"), "-i", key, "-")
                        .out())
                .isEqualTo(TEXT);
        assertThat(ecc.runWithInput(message, "decrypt", "-i", write("age", AGE_SECRET))
                        .out())
                .isEqualTo(TEXT);
        ecc.runWithInput(message, "decrypt").fails(1, "no identity", "-i");
        assertThat(home.resolve("identity.pem")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 65_536, 1_000_000})
    void ageAndEccOpenEachOthersFiles(int length) throws IOException {
        String age = Outside.program("age");
        Path identity = file("age.key");
        Outside.run(Outside.program("age-keygen"), "-o", identity);
        Path recipients = Files.write(file("age.pub"), Outside.run("age-keygen", "-y", identity));
        assertThat(ecc.run("pubkey", identity).out()).isEqualToIgnoringNewLines(Files.readString(recipients));
        byte[] content = content(length);
        Files.write(plain, content);

        ecc.run("encrypt", "-r", recipients, "-o", file("ours"), plain).succeeds();
        assertThat(Outside.run(age, "-d", "-i", identity, file("ours"))).isEqualTo(content);
        Outside.run(age, "-R", recipients, "-o", file("theirs"), plain);
        ecc.run("decrypt", "-i", identity, "-o", file("back"), file("theirs")).succeeds();
        assertThat(file("back")).hasBinaryContent(content);
    }

    @Test
    void ageKeyFilesSurviveWindowsAndMail() throws IOException {
        byte[] message = ecc.run("encrypt", "-r", AGE_PUBLIC, plain).bytes();
        for (Mangling mangling : List.of(Mangling.CRLF, Mangling.QUOTED, Mangling.IN_A_LETTER, Mangling.HTML)) {
            for (String encoding : Mangling.ENCODINGS) {
                String text = mangling.apply("# public key: " + AGE_PUBLIC + "\n" + AGE_SECRET + "\n");
                Path identity = Files.write(file("age"), Mangling.encode(text, encoding));
                assertThat(ecc.runWithInput(message, "decrypt", "-i", identity)
                                .succeeds()
                                .out())
                        .isEqualTo(TEXT);
            }
        }
    }

    @Test
    void noRecipientIsSilentlyLeftOutOrTaken() throws IOException {
        Path list = write("list", AGE_PUBLIC + "\n" + AGE_PUBLIC.substring(1) + "\n");
        ecc.run("encrypt", "-r", list, plain).fails(1, "Line 2");
        Path cutShort = write("cut short", AGE_PUBLIC + "\n" + AGE_PUBLIC.substring(0, 20));
        ecc.run("encrypt", "-r", cutShort, plain).fails(1, "Line 2");
        ecc.run("encrypt", "-r", AGE_PUBLIC.replace('q', 'p'), plain).fails(1, "mistyped");
        ecc.run("encrypt", "-r", "nobody", plain).fails(1, "no such file or contact");
        assertThat(ecc.run("encrypt", "-r", AGE_SECRET, plain)
                        .fails(1, "secret")
                        .err())
                .doesNotContain("GFPYY");
        assertThat(ecc.run("decrypt", "-i", AGE_SECRET, plain).fails(1, "file").err())
                .doesNotContain("GFPYY");
        ecc.run("decrypt", "-i", write("public", AGE_PUBLIC), plain).fails(1, "public age key");
        ecc.run("sign", "-i", write("age", AGE_SECRET), plain).fails(1, "only encrypt and decrypt");
    }

    @Test
    void aFailureLeavesNoOutputAndHarmsNoExistingFile() throws IOException {
        byte[] message =
                ecc.runWithInput(content(200_000), "encrypt", "-r", key).bytes();
        byte[] changed = message.clone();
        changed[150_000] ^= 1;
        Path wrongKey = keygen("wrong");
        String[] before = folder.toFile().list();

        for (Path out : List.of(file("new"), plain)) {
            ecc.runWithInput(message, "decrypt", "-i", wrongKey, "--force", "-o", out)
                    .fails(1, "Wrong key");
            ecc.runWithInput(changed, "decrypt", "-i", key, "--force", "-o", out)
                    .fails(1, "changed");
            ecc.runWithInput(Arrays.copyOf(message, 199_000), "decrypt", "-i", key, "--force", "-o", out)
                    .fails(1, "cut off");
            ecc.run("decrypt", "-i", key + ".pub", "--force", "-o", out).fails(1, "public");
            ecc.run("encrypt", "-r", key, "--force", "-o", out, file("missing")).fails(1, "no such file");
            ecc.run("encrypt", "-r", key, "--force", "-o", out, home).fails(1, "folder");
        }
        ecc.run("encrypt", "-r", key, "-o", file("new") + "/", plain).fails(2, "folder");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        assertThat(Files.readString(plain)).isEqualTo(TEXT);
    }

    @Test
    void anExistingOutputNeedsForce() throws IOException {
        Path out = write("out", "mine");
        ecc.run("encrypt", "-r", key, "-o", out, plain).fails(1, "already exists", "--force");
        assertThat(out).hasContent("mine");
        ecc.run("encrypt", "-r", key, "-o", out, "--force", plain).succeeds();
        assertThat(ecc.run("decrypt", "-i", key, out).out()).isEqualTo(TEXT);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void notEvenForceReplacesTheInputAKeyOrTheIdentity() throws IOException {
        String identity = ecc.run("pubkey").out();
        String fingerprint = fingerprint(key);
        Path softLink = Files.createSymbolicLink(file("soft"), plain);
        Path hardLink = Files.createLink(file("hard"), plain);

        for (Path out : List.of(plain, file("./plain text"), softLink, hardLink, key, home.resolve("identity.pem"))) {
            ecc.run("encrypt", "-r", key, "--force", "-o", out, plain).fails(1, "same file");
            ecc.run("decrypt", "-i", key, "--force", "-o", out, plain).fails(1, "same file");
            ecc.run("sign", "-i", key, "--force", "-o", out, plain).fails(1, "same file");
        }
        assertThat(Files.readString(plain)).isEqualTo(TEXT);
        assertThat(fingerprint(key)).isEqualTo(fingerprint);
        assertThat(ecc.run("pubkey").out()).isEqualTo(identity);
    }

    @Test
    void aTerminalGetsNeitherBinaryNorControlCharacters() {
        Ecc atTerminal = new Ecc(home, new ScriptedTerminal());
        atTerminal.run("encrypt", "-r", key, plain).fails(2, "-a");
        atTerminal.run("sign", "-i", key, plain).fails(2, "-o");

        String text = "x".repeat(65_535) + "世界";
        ecc.runWithInput((text + "\033\007").getBytes(UTF_8), "encrypt", "-r", key, "-o", file("text"))
                .succeeds();
        assertThat(atTerminal.run("decrypt", "-i", key, file("text")).out()).isEqualTo(text + System.lineSeparator());
        ecc.runWithInput(content(100), "encrypt", "-r", key, "-o", file("binary"))
                .succeeds();
        atTerminal.run("decrypt", "-i", key, file("binary")).fails(1, "not UTF-8", "-o");
    }

    private static byte[] content(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }
}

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
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.store.Home;
import org.tercet.app.store.IdentityStore;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Outside;

/** Passphrases, post-quantum keys and files of recipients, against age 1.3. */
@Tag("slow")
class AgeCommandsTest extends CommandFixture {
    private static final String PASSPHRASE = "correct horse";

    private Path text;
    private Path passphraseFile;

    @BeforeEach
    void writeInputs() throws IOException {
        text = write("text", TEXT);
        passphraseFile = write("pass", PASSPHRASE + "\r\n");
    }

    @Test
    void ageAndEccOpenEachOthersPassphraseFiles() throws IOException {
        byte[] theirs = ageWithPassphrase("-e", text);
        assertThat(ecc.runWithInput(theirs, "decrypt", "--passphrase-file", passphraseFile)
                        .succeeds()
                        .out())
                .isEqualTo(TEXT);
        assertThat(home).isEmptyDirectory();

        ecc.run("encrypt", "--passphrase-file", passphraseFile, "-o", file("ours"), text)
                .succeeds();
        assertThat(new String(Files.readAllBytes(file("ours")), UTF_8)).containsPattern("\n-> scrypt \\S{22} 18\n");
        assertThat(ageWithPassphrase("-d", file("ours"))).asString(UTF_8).isEqualTo(TEXT);
    }

    @Test
    void ageAndEccOpenEachOthersPostQuantumFiles() throws IOException {
        Outside.run(age("age-keygen"), "-pq", "-o", file("theirs"));
        Path theirsPublic = Files.write(file("theirs.pub"), Outside.run(age("age-keygen"), "-y", file("theirs")));
        Identity own = Identity.generatePostQuantum();
        Path ours = write("ours", own.encode());
        assertThat(Outside.run(age("age-keygen"), "-y", ours)).asString(UTF_8).isEqualTo(own.recipient() + "\n");

        ecc.run("encrypt", "-R", theirsPublic, "-r", own.recipient(), "-o", file("message"), text)
                .succeeds();
        byte[] fromAge = Outside.run(age("age"), "-a", "-R", theirsPublic, "-r", own.recipient(), text);
        for (Path key : List.of(file("theirs"), ours)) {
            assertThat(Outside.run(age("age"), "-d", "-i", key, file("message")))
                    .asString(UTF_8)
                    .isEqualTo(TEXT);
            assertThat(ecc.runWithInput(fromAge, "decrypt", "-i", key)
                            .succeeds()
                            .out())
                    .isEqualTo(TEXT);
        }
    }

    @Test
    void anIdentityFileThatAgeLockedOpensItsMessages() throws IOException {
        Identity identity = Identity.generatePostQuantum();
        Path locked = Files.write(file("locked"), ageWithPassphrase("-e", write("key", identity.encode())));
        byte[] message = Age.encryptor(List.of(identity.recipient())).encrypt(TEXT.getBytes(UTF_8));
        assertThat(ecc.runWithInput(message, "decrypt", "-i", locked, "--passphrase-file", passphraseFile)
                        .succeeds()
                        .out())
                .isEqualTo(TEXT);
        ecc.runWithInput(message, "decrypt", "-i", locked).fails(1, "passphrase");
    }

    @Test
    void aPersonIsAskedForTheMessagesPassphraseAndNoOther() {
        ScriptedTerminal terminal = new ScriptedTerminal(PASSPHRASE);
        assertThat(new Ecc(home, terminal)
                        .runWithInput(cheapMessage(), "decrypt")
                        .succeeds()
                        .out())
                .isEqualTo(TEXT);
        assertThat(terminal.secretPrompts).containsExactly("Passphrase for the message: ");

        new Ecc(home, new ScriptedTerminal("one long passphrase", "another long one"))
                .run("encrypt", "-p", "-o", file("out"), text)
                .fails(1, "differ");
        assertThat(file("out")).doesNotExist();
    }

    @Test
    void aMissingOrWrongPassphraseLeavesNoFile() throws IOException {
        Path out = file("out");
        ecc.runWithInput(cheapMessage(), "decrypt", "-o", out).fails(1, "--passphrase-file");
        ecc.runWithInput(cheapMessage(), "decrypt", "-o", out, "--passphrase-file", text)
                .fails(1, "wrong passphrase");
        ecc.runWithInput(cheapMessage(), "decrypt", "-o", out, "-i", keygen("key"))
                .fails(1, "with a passphrase", "leave out -i");
        ecc.run("encrypt", "-p", "-o", out, text).fails(2, "--passphrase-file");
        assertThat(folder).isDirectoryNotContaining("glob:**/{out,.ecc-*}");
    }

    @Test
    void recipientsThatCannotGoTogetherAreRefused() throws IOException {
        Recipient classic = Identity.generate().recipient();
        Path mixed =
                write("mixed", classic + "\n" + Identity.generatePostQuantum().recipient() + "\n");
        ecc.run("encrypt", "-R", mixed, "-o", file("out"), text).fails(1, "cannot be mixed");
        ecc.run("encrypt", "-p", "-r", classic, "-o", file("out"), text).fails(2, "no other recipient");
        ecc.run("encrypt", "-o", file("out"), text).fails(2, "--recipient", "-p");
        ecc.run("encrypt", "-R", write("empty", "# nobody\n"), "-r", classic, "-o", file("out"), text)
                .fails(1, "empty");
        assertThat(file("out")).doesNotExist();
    }

    @Test
    void aFileOfRecipientsMayComeFromStandardInputAndIsNeverReplaced() throws IOException {
        List<Identity> readers = List.of(Identity.generate(), Identity.generate());
        String list = "# team\r\n" + readers.get(0).recipient() + "\r\n\r\n"
                + readers.get(1).recipient();
        byte[] message = ecc.runWithInput(list.getBytes(UTF_8), "encrypt", "-R", "-", text)
                .succeeds()
                .bytes();
        for (Identity reader : readers) {
            assertThat(Age.decryptor(List.of(reader)).decrypt(message))
                    .asString(UTF_8)
                    .isEqualTo(TEXT);
        }
        Path team = write("team", list);
        ecc.run("encrypt", "-R", team, "-f", "-o", team, text).fails(1, "same file");
    }

    @Test
    void afterANewIdentityAnOlderMessageStillOpens() throws IOException {
        IdentityStore store = Home.at(home).identity();
        Path older = write("older", Age.encrypt(TEXT, store.publicKey()));
        Path backup =
                store.replace(EcPrivateKey.generate(Curve.defaultCurve()), null).orElseThrow();
        assertThat(ecc.run("decrypt", older).succeeds().out()).isEqualTo(TEXT);
        assertThat(ecc.run("decrypt", "-i", backup, older).succeeds().out()).isEqualTo(TEXT);
    }

    private static byte[] cheapMessage() {
        return Age.encryptor(List.of(Recipient.ofPassphrase(PASSPHRASE.toCharArray(), 4)))
                .armored()
                .encrypt(TEXT.getBytes(UTF_8));
    }

    /** The tool asks only a terminal for a passphrase, so it comes with a plugin for scripts. */
    private static byte[] ageWithPassphrase(String mode, Path input) {
        return Outside.run(
                "env",
                "AGE_PASSPHRASE=" + PASSPHRASE,
                "AGE_PASSPHRASE_WORK_FACTOR=10",
                age("age"),
                mode,
                "-j",
                "batchpass",
                input);
    }

    /** That plugin is new in age 1.3, so the programs beside it are recent enough. */
    private static Path age(String program) {
        return Path.of(Outside.program("age-plugin-batchpass")).resolveSibling(program);
    }
}

package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.tercet.format.KeyFiles;

/** The commands keygen, pubkey, contacts and identity. */
@Tag("slow")
class KeyCommandsTest extends CommandFixture {
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void keygenQuietlyWritesAPairOnTheDefaultCurve() throws IOException {
        Ecc.Result result = ecc.run("keygen", "-o", file("key")).succeeds();

        assertThat(result.out() + result.err()).isEmpty();
        assertThat(KeyFiles.readPrivateKey(file("key")).curve().name()).isEqualTo("3dik-255");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file("key"))))
                .isEqualTo("rw-------");
        assertThat(file("key.pub")).hasContent(ecc.run("pubkey", file("key")).out());
    }

    @Test
    void keygenOverwritesNeitherHalf() throws IOException {
        write("a", "mine");
        write("b.pub", "mine");
        ecc.run("keygen", "-o", file("a")).fails(1, "already exists", "another name");
        ecc.run("keygen", "-o", file("b")).fails(1, "b.pub already exists");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b.pub");
        assertThat(file("a")).hasContent("mine");
        assertThat(file("b.pub")).hasContent("mine");
    }

    @Test
    void keygenWantsLeaveForAWeakCurve() {
        ecc.run("keygen", "--curve", "P-192", "-o", file("key")).fails(2, "--allow-weak");
        ecc.run("keygen", "--curve", "P-255", "-o", file("key")).fails(2, "Unknown curve");
        assertThat(folder).isEmptyDirectory();
        ecc.run("keygen", "--curve", "P-192", "--allow-weak", "-o", file("key")).succeeds();
    }

    @Test
    void aPassphraseComesFromAFileOrThePromptAndIsNeverGuessed() throws IOException {
        Path key = file("key");
        new Ecc(home, new ScriptedTerminal("one long passphrase", "another long one"))
                .run("keygen", "-p", "-o", key)
                .fails(1, "differ");
        ecc.run("keygen", "-p", "-o", key).fails(2, "--passphrase-file");
        ecc.run("keygen", "--passphrase-file", write("empty", "\n"), "-o", key).fails(1, "no passphrase");
        ecc.run("keygen", "--passphrase-file", write("pass", "\ufeff pässwörd \r\nmore"), "-o", key)
                .succeeds();

        ecc.run("pubkey", key).fails(1, "passphrase is needed", "--passphrase-file");
        ecc.run("pubkey", "--passphrase-file", write("wrong", "pässwörd"), key).fails(1, "wrong", "passphrase");
        ScriptedTerminal terminal = new ScriptedTerminal(" pässwörd ");
        assertThat(file("key.pub"))
                .hasContent(new Ecc(home, terminal).run("pubkey", key).out());
        assertThat(terminal.secretPrompts).containsExactly("Passphrase for key: ");
    }

    @Test
    void pubkeyPrintsEachFormAndReadsBareHex() throws IOException {
        Path key = keygen("key", "P-256");
        String point = ecc.run("pubkey", "--hex", key).out();
        String scalar =
                HexFormat.of().formatHex(KeyFiles.readPrivateKey(key).scalar().toBytes());

        assertThat(point).matches("04[0-9a-f]{128}\\R");
        assertThat(fingerprint(key)).matches("[0-9a-f]{40}");
        assertThat(ecc.run("pubkey", "--hex", "--curve", "p256", write("scalar", scalar))
                        .out())
                .isEqualTo(point);
        assertThat(file("key.pub"))
                .hasContent(ecc.run("pubkey", "--curve", "p256", write("point", point))
                        .out());
        ecc.run("pubkey", "--hex", "--fingerprint", key).fails(2, "either");
    }

    @Test
    void aBadKeyFileIsNamedWithItsCause() throws IOException {
        ecc.run("pubkey", file("missing")).fails(1, "missing: no such file");
        ecc.run("pubkey", folder).fails(1, "Cannot read " + folder);
        ecc.run("pubkey", write("letter", "Dear Bob,")).fails(1, "letter: ");
        ecc.run("pubkey", write("huge", "a".repeat((1 << 20) + 1))).fails(1, "1 MiB");
    }

    @Test
    void contactsAreAddedListedRenamedAndRemoved() {
        Path key = keygen("key", "P-256");
        assertThat(ecc.run("contacts").succeeds().out()).isEmpty();
        ecc.run("contacts", "add", "Bob", key + ".pub", "--address", "no such:thing")
                .fails(2, "not an address");
        ecc.run("contacts", "add", "Bob", key + ".pub", "--address", "::1").succeeds();
        ecc.run("contacts", "rename", "bob", "Bob 世界").succeeds();

        assertThat(ecc.run("contacts", "list").out().lines())
                .containsExactly("Bob 世界\t" + fingerprint(key) + "\tP-256\t[::1]:7339");
        assertThat(file("key.pub"))
                .hasContent(ecc.run("contacts", "show", "Bob 世界").out());
        ecc.run("contacts", "address", "Bob 世界").succeeds();
        assertThat(ecc.run("contacts").out().strip()).endsWith("\t-");

        ecc.run("contacts", "remove", "Bob").fails(1, "no contact named Bob");
        ecc.run("contacts", "remove", "Bob 世界").succeeds();
        assertThat(ecc.run("contacts").out()).isEmpty();
    }

    @Test
    void theIdentityMovesToAnotherMachineUnderItsPassphrase() throws IOException {
        String fingerprint = ecc.run("pubkey", "--fingerprint").succeeds().out().strip();
        Path pass = write("pass", "secret");
        ecc.run("identity", "passphrase", "--new-passphrase-file", pass).succeeds();
        assertThat(ecc.run("identity").out()).contains(fingerprint, "passphrase: yes");
        ecc.run("identity", "export", file("backup")).fails(1, "passphrase is needed for the identity");
        ecc.run("identity", "export", file("backup"), "--passphrase-file", pass).succeeds();
        assertThat(file("backup")).content().contains("ENCRYPTED PRIVATE KEY");

        Ecc other = new Ecc(file("other"));
        other.run("identity").succeeds();
        other.run("identity", "import", file("backup")).fails(1, "--force");
        assertThat(other.run("identity", "import", "--force", file("backup"), "--passphrase-file", pass)
                        .err())
                .contains("identity-old-1.pem");
        assertThat(other.run("identity").out()).contains(fingerprint, "passphrase: yes");
        other.run("identity", "passphrase", "--remove", "--passphrase-file", write("wrong", "x"))
                .fails(1, "Wrong");
        other.run("identity", "passphrase", "--remove", "--passphrase-file", pass)
                .succeeds();
        assertThat(other.run("identity").out()).contains(fingerprint, "passphrase: no");
    }

    @Test
    void aDamagedIdentityOrAHomeThatIsAFileIsReported() throws IOException {
        Files.writeString(home.resolve("identity.pem"), "");
        ecc.run("pubkey").fails(1, "identity.pem is damaged", "ecc identity restore");
        assertThat(home.resolve("identity.pem")).isEmptyFile();
        new Ecc(write("plain", "mine")).run("pubkey").fails(1, "ECC_HOME");
    }
}

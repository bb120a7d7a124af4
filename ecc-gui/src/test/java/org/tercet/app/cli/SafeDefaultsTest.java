package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the key and file commands refuse unless they are told otherwise. In a command line, @NAME is a file. */
@Tag("slow")
class SafeDefaultsTest extends CommandFixture {
    private static final String LONG = "correct horse battery";

    @Test
    void aWeakCurveNeedsLeaveExceptToDecrypt() throws IOException {
        run("keygen --curve secp160r1 --allow-weak -o @weak").succeeds();
        write("text", TEXT);
        for (String line : new String[] {
            "contacts add old @weak.pub",
            "encrypt -r @weak.pub -o @by-file @text",
            "encrypt -R @weak.pub -o @by-list @text",
            "encrypt -r old -o @by-name @text",
            "sign -i @weak -o @text.sig @text",
            "verify -r @weak.pub @text",
            "verify -r old @text",
            "agree -i @weak -r old"
        }) {
            String[] before = folder.toFile().list();
            assertThat(run(line).fails(2, "secp160r1 is weak", "--allow-weak").out())
                    .isEmpty();
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
            run(line + " --allow-weak").succeeds();
        }
        assertThat(run("decrypt -i @weak @by-name").succeeds().out()).isEqualTo(TEXT);
        assertThat(run("contacts").succeeds().out()).contains("secp160r1");
    }

    @ParameterizedTest
    @CsvSource({
        "encrypt -r @key.pub --passphrase-file @pass -o @out @text, --passphrase-file",
        "encrypt -r @key.pub --passphrase-file @missing -o @out @text, --passphrase-file",
        "encrypt -r bob --curve P-384 -o @out @text, P-384",
        "encrypt -R @age.pub --curve P-256 -o @out @text, --curve",
        "encrypt -r @key.pub --force @text, --force",
        "encrypt --passphrase-file @pass --curve P-256 -o @out @text, --curve",
        "encrypt --passphrase-file @pass --allow-weak -o @out @text, --allow-weak",
        "encrypt --passphrase-file @pass --skip-unsupported -o @out @text, --skip-unsupported",
        "decrypt -i @key --passphrase-file @pass -o @out @sealed, --passphrase-file",
        "decrypt --curve P-256 -o @out @sealed, --curve",
        "sign -i @key --passphrase-file @pass -o @out @text, --passphrase-file",
        "sign --curve 3dik-255 -o @out @text, --curve",
        "verify -r @key.pub --passphrase-file @pass @text, --passphrase-file",
        "verify -r bob --curve P-256 @text, --curve",
        "agree -i @key -r bob --passphrase-file @pass, --passphrase-file",
        "contacts add carol @key.pub --passphrase-file @pass, --passphrase-file",
        "pubkey --curve P-256, --curve",
        "pubkey --passphrase-file @pass @age, --passphrase-file",
        "keygen -p --passphrase-file @pass -o @out, mutually exclusive",
        "keygen --age --curve P-256 -o @out, mutually exclusive",
        "keygen --allow-weak -o @out, --curve",
        "identity export @out --passphrase-file @pass, --passphrase-file",
        "identity import --force @key --passphrase-file @pass, --passphrase-file",
        "identity passphrase --passphrase-file @pass --new-passphrase-file @pass, --passphrase-file",
        "identity passphrase --remove --new-passphrase-file @pass, mutually exclusive"
    })
    void anOptionWithNoEffectIsAWrongCall(String line, String named) throws IOException {
        keygen("key", "P-256");
        write("text", TEXT);
        write("pass", LONG);
        run("keygen --age -o @age").succeeds();
        run("contacts add bob @key.pub").succeeds();
        run("encrypt -r bob -o @sealed @text").succeeds();
        run("sign -i @key -o @text.sig @text").succeeds();
        String identity = run("identity").out();

        assertThat(run(line).fails(2, named).out()).isEmpty();
        assertThat(file("out")).doesNotExist();
        assertThat(run("identity").out()).isEqualTo(identity);
    }

    @Test
    void aPassphraseFileMayUnlockARecipientsKey() throws IOException {
        write("pass", LONG);
        run("keygen --passphrase-file @pass -o @key").succeeds();
        run("encrypt -r @key --passphrase-file @pass -o @sealed @pass").succeeds();
        assertThat(run("decrypt -i @key --passphrase-file @pass @sealed").out()).isEqualTo(LONG);
    }

    @Test
    void thePromptsAskAgainForALongerPassphrase() throws IOException {
        write("text", TEXT);
        for (String line : new String[] {"keygen -p -o @out", "encrypt -p -o @out @text", "identity passphrase"}) {
            Ecc.Result refused = run(new Ecc(home, new ScriptedTerminal("1", "elevenchars", "🙂".repeat(6))), line);
            assertThat(refused.exit()).isOne();
            assertThat(refused.err()).contains("at least 12 characters", "nothing was written");
        }
        assertThat(file("out")).doesNotExist();
        assertThat(run("identity").out()).contains("passphrase: no");

        run(new Ecc(home, new ScriptedTerminal("1", LONG, LONG)), "keygen -p -o @out")
                .succeeds();
        write("pass", LONG);
        run("pubkey --passphrase-file @pass @out").succeeds();
    }

    @Test
    void decryptTriesTheOldIdentitiesAndNamesOneThatStaysLocked() throws IOException {
        write("pass", LONG);
        run("identity export @first").succeeds();
        run("encrypt -r @first -o @sealed @pass").succeeds();
        ecc.run("identity", "import", "--force", keygen("next")).succeeds();
        assertThat(run("decrypt @sealed").out()).isEqualTo(LONG);

        run("identity passphrase --new-passphrase-file @pass").succeeds();
        assertThat(run("decrypt --passphrase-file @pass @sealed").out()).isEqualTo(LONG);

        ecc.run("identity", "import", "--force", keygen("third")).succeeds();
        run("decrypt @sealed").fails(1, "Wrong key", "add -i " + home.resolve("identity-old-1.pem"));
    }

    @Test
    void aBackupIsRestoredOverAnIdentityOnlyWithForce() throws IOException {
        write("pass", LONG);
        run("identity backup --passphrase-file @pass @backup").fails(1, "no identity");
        String first = run("pubkey --fingerprint").out();
        run("identity backup --passphrase-file @pass @backup").succeeds();
        run("identity backup --passphrase-file @pass @backup").fails(1, "exists");
        ecc.run("identity", "import", "--force", keygen("next")).succeeds();

        run("identity restore --passphrase-file @pass @backup").fails(1, "--force");
        run("identity restore --force --passphrase-file @pass @backup").succeeds();

        assertThat(run("pubkey --fingerprint").out()).isEqualTo(first);
        assertThat(run("identity").out()).contains(fingerprint(file("next")));
    }

    @Test
    void oldIdentitiesAreListedLockedAndDeleted() throws IOException {
        String first = run("pubkey --fingerprint").out().strip();
        write("pass", LONG);
        run("identity export @backup").succeeds();
        run("encrypt -r @backup -o @sealed @pass").succeeds();
        run("identity import --force @backup").succeeds();
        assertThat(run("identity").out()).doesNotContain("old 1");

        ecc.run("identity", "import", "--force", keygen("next")).succeeds();
        Path old = home.resolve("identity-old-1.pem");
        assertThat(run("identity").out()).contains("old 1: " + first + "\tunlocked\t" + old);
        run("identity passphrase --new-passphrase-file @pass").succeeds();
        assertThat(run("identity").out()).contains("old 1: " + first + "\tlocked\t" + old);
        ecc.run("decrypt", "-i", old, file("sealed")).fails(1, "passphrase is needed");
        assertThat(ecc.run("decrypt", "-i", old, "--passphrase-file", file("pass"), file("sealed"))
                        .out())
                .isEqualTo(LONG);
        ecc.run("encrypt", "-r", file("backup"), "-f", "-o", old, file("pass")).fails(1, "same file");

        run("identity delete-old 1").fails(1, first, "--force");
        run("identity delete-old 2 --force").fails(1, "no old identity 2");
        run(new Ecc(home, new ScriptedTerminal("")), "identity delete-old 1").fails(1, "Nothing was deleted");
        run(new Ecc(home, new ScriptedTerminal("y")), "identity delete-old 1").succeeds();
        assertThat(old).doesNotExist();
    }

    @Test
    void anEd25519KeyOfSmallOrderVerifiesNothing() throws IOException {
        byte[] spki = HexFormat.of().parseHex("302a300506032b6570032100" + "00".repeat(32));
        write(
                "zero.pub",
                "-----BEGIN PUBLIC KEY-----\n" + Base64.getEncoder().encodeToString(spki)
                        + "\n-----END PUBLIC KEY-----\n");
        Files.write(file("text.sig"), new byte[64]);
        // Without the check, one message in four would pass.
        for (int i = 0; i < 40; i++) {
            write("text", "message " + i);
            assertThat(run("verify -r @zero.pub @text").fails(1).out()).isEmpty();
        }
    }

    @Test
    void nobodyIsLeftOutUnlessThatIsAskedFor() throws IOException {
        write("text", TEXT);
        run("keygen --age -o @age").succeeds();
        keygen("ed", "Ed25519");
        String signOnly = "ssh-dss AAAAB3NzaC1kc3MAAACBA" + "A".repeat(64) + "\n";
        write("team", Files.readString(file("age.pub")) + signOnly);

        run("encrypt -R @team -o @out @text").fails(1, "line 2", "--skip-unsupported");
        assertThat(run("encrypt -r @ed.pub --skip-unsupported -o @out @text")
                        .fails(1)
                        .err())
                .contains("No recipient is left");
        assertThat(file("out")).doesNotExist();
        assertThat(run("encrypt -R @team --skip-unsupported -o @out @text")
                        .succeeds()
                        .err())
                .contains("line 2", "left out");
        assertThat(run("decrypt -i @age @out").out()).isEqualTo(TEXT);
    }

    @Test
    void aListOfRecipientsMayBeLargerThanAKeyFile() throws IOException {
        run("keygen --age -o @age").succeeds();
        write(
                "team",
                "# A comment that stands for the bulk of post-quantum keys.\n".repeat(35_000)
                        + Files.readString(file("age.pub")));
        run("encrypt -R @team -o @out @age.pub").succeeds();
        write("team", "#\n".repeat(3 << 20));
        run("encrypt -R @team @age.pub").fails(1, "4 MiB");
    }

    private Ecc.Result run(String line) {
        return run(ecc, line);
    }

    private Ecc.Result run(Ecc runner, String line) {
        return runner.run(Arrays.stream(line.split(" "))
                .map(word -> word.startsWith("@") ? file(word.substring(1)) : word)
                .toArray());
    }
}

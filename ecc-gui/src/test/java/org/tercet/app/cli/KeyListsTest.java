package org.tercet.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.store.Home;
import org.tercet.testing.Outside;
import org.tercet.text.Pem;

/** Files of several keys, age's own keys, and keys on standard input. */
@Tag("slow")
class KeyListsTest extends CommandFixture {
    private static final String ED25519 =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINbsYdcR0LbfK1pMLwuckqAxT+BlFvDsv2hpJT9hmGaI \n";

    private static final String HARDWARE =
            "sk-ssh-ed25519@openssh.com AAAAGnNrLXNzaC1lZDI1NTE5QG9wZW5zc2guY29t" + "A".repeat(64) + "\n";

    @Test
    void everyLineIsARecipientOrAFailure() throws IOException {
        Path first = keygen("first", "P-256");
        Path second = keygen("second", "P-384");
        Path former = keygen("former", "P-256");
        Path age = file("age");
        ecc.run("keygen", "--age", "-o", age).succeeds();
        String keys = ssh(first) + ssh(second) + "# " + ssh(former) + "@revoked * " + ssh(former);
        for (String list : List.of(keys, keys + Files.readString(file("age.pub")))) {
            assertThat(ecc.run("encrypt", "-R", write("list", HARDWARE + list), write("text", TEXT))
                            .fails(1, "list", "sk-ssh-ed25519@openssh.com key on line 1", "--skip-unsupported")
                            .bytes())
                    .isEmpty();
            Ecc.Result result =
                    ecc.run("encrypt", "-R", write("list", list), file("text")).succeeds();
            for (Path reader : list.equals(keys) ? List.of(first, second) : List.of(first, second, age)) {
                assertThat(ecc.runWithInput(result.bytes(), "decrypt", "-i", reader)
                                .out())
                        .isEqualTo(TEXT);
            }
            ecc.runWithInput(result.bytes(), "decrypt", "-i", former).fails(1);
        }
        ecc.run("encrypt", "-r", write("only", HARDWARE), file("text")).fails(1, "ssh-ed25519", "not supported");
        assertThat(ecc.run(
                                "encrypt",
                                "-r",
                                write("typo", ssh(first) + ssh(second).replace(" AAAA", " AAA")),
                                file("text"))
                        .fails(1)
                        .err())
                .contains("Line 2");
    }

    @Test
    void ofSeveralKeysThatWouldServeNoneIsChosen() throws IOException {
        Path key = keygen("key", "P-256");
        String pem = Files.readString(file("key.pub"));
        Map<String, String> files = Map.of(
                ED25519 + ssh(key), "ssh-ed25519",
                pem + ED25519, "ssh-ed25519",
                pem + Files.readString(keygen("other")), "PRIVATE KEY");
        files.forEach((content, named) -> {
            ecc.runWithInput(content.getBytes(UTF_8), "pubkey", "-").fails(1, "several keys", named);
            if (content.contains(pem)) {
                ecc.runWithInput(content.getBytes(UTF_8), "encrypt", "-r", "-", key)
                        .fails(1, named);
            }
        });
        ecc.run("contacts", "add", "Two", write("two", pem + ssh(keygen("second", "P-256"))))
                .fails(1, "several keys");
        ecc.run("contacts", "add", "Bob", write("github", ED25519 + ssh(key))).succeeds();
        assertThat(ecc.run("contacts").out()).contains(fingerprint(key));

        Ecc.Result result = ecc.run("pubkey", write("rsa", pem + Pem.encode("RSA PUBLIC KEY", new byte[9])))
                .succeeds();
        assertThat(result.out()).isEqualTo(pem);
        assertThat(result.err()).contains("Passed over", "RSA");
        assertThat(ecc.run("pubkey", write("twice", pem + ssh(key) + Files.readString(key)))
                        .succeeds()
                        .err())
                .isEmpty();
    }

    @Test
    void theAgeToolTakesOurIdentity() throws IOException {
        Path key = file("key");
        ecc.run("keygen", "--age", "-o", key).succeeds();
        assertThat(file("key.pub")).hasBinaryContent(Outside.run(Outside.program("age-keygen"), "-y", key));
        ecc.run("keygen", "--age", "--curve", "P-256", "-o", file("other")).fails(2, "--curve");
        Ecc.Result result = ecc.run("pubkey", Files.readAllLines(key).get(2)).fails(1, "must be in a file");
        assertThat(result.err()).doesNotContain("AGE-SECRET");
    }

    @Test
    void aWrappedPostQuantumRecipientAndAFileOfMixedIdentitiesWork() throws IOException {
        Path key = file("key");
        ecc.run("keygen", "--age", "--post-quantum", "-o", key).succeeds();
        String recipient = Files.readString(file("key.pub"));
        assertThat(recipient)
                .startsWith("age1pq1")
                .isEqualTo(ecc.run("pubkey", key).out());
        Path mailed = write("mailed", recipient.replaceAll(".{1,70}", "> $0\r\n"));
        byte[] message =
                ecc.run("encrypt", "-r", mailed, write("text", TEXT)).succeeds().bytes();

        String plugin = "AGE-PLUGIN-YUBIKEY-1" + "Q".repeat(30) + "\n";
        Path mixed = write("mixed", plugin + Identity.generate().encode() + "\n" + Files.readString(key));
        Ecc.Result result = ecc.runWithInput(message, "decrypt", "-i", mixed).succeeds();
        assertThat(result.out()).isEqualTo(TEXT);
        assertThat(result.err()).contains("plugin key on line 1");
        ecc.runWithInput(message, "decrypt", "-i", write("plugin", plugin)).fails(1, "plugin", "not supported");
    }

    @Test
    void aLockedIdentityFileIsAskedForOnce() throws IOException {
        Identity identity = Identity.generate();
        Path key = Files.write(
                file("key.age"),
                Age.encryptor(List.of(Recipient.ofPassphrase("sesame".toCharArray(), 4)))
                        .encrypt(identity.encode().getBytes(UTF_8)));
        ScriptedTerminal terminal = new ScriptedTerminal("sesame");
        assertThat(new Ecc(home, terminal).run("pubkey", key).out().strip())
                .isEqualTo(identity.recipient().toString());
        assertThat(terminal.secretPrompts).containsExactly("Passphrase for key.age: ");

        Path message = Files.write(
                file("message"), Age.encryptor(List.of(identity.recipient())).encrypt(TEXT.getBytes(UTF_8)));
        assertThat(ecc.runWithInput("sesame\n".getBytes(UTF_8), "decrypt", "-i", key, "--passphrase-file", "-", message)
                        .out())
                .isEqualTo(TEXT);
        ecc.run("decrypt", "-i", key, message).fails(1, "passphrase is needed for key.age");
        ecc.run("decrypt", "-i", key, "--passphrase-file", write("pass", "sesame "), message)
                .fails(1, "key.age", "space");
        ecc.run("decrypt", "-i", message, message).fails(1, "message, not a key");
    }

    @Test
    void aDashIsStandardInputOnce() throws IOException {
        Path key = keygen("key");
        byte[] pem = Files.readAllBytes(key);
        Path text = write("text", TEXT);
        assertThat(file("key.pub"))
                .hasContent(ecc.runWithInput(pem, "pubkey", "-").out());
        ecc.runWithInput(pem, "sign", "-i", "-", "-o", file("text.sig"), text).succeeds();
        ecc.runWithInput(pem, "verify", "-r", "-", text).succeeds();
        ecc.runWithInput(pem, "contacts", "add", "Bob", "-").succeeds();
        ecc.runWithInput(pem, "identity", "import", "-").succeeds();
        assertThat(ecc.run("identity").out()).contains(fingerprint(key));
        for (String call :
                List.of("sign -i -", "sign -i /dev/stdin", "encrypt -r -", "agree -i - -r -", "verify -r Bob -s -")) {
            assertThat(ecc.runWithInput(pem, (Object[]) call.split(" "))
                            .fails(2, "Standard input cannot be both")
                            .bytes())
                    .isEmpty();
        }
        ecc.run("pubkey", "-").fails(1, "standard input: The key file is empty");
    }

    @Test
    void pubkeyWithoutTheDashRefusesInput() throws IOException {
        assertThat(ecc.run("pubkey").succeeds().out()).contains("PUBLIC KEY");
        assertThat(ecc.runWithInput(Files.readAllBytes(keygen("key")), "pubkey")
                        .fails(2, "`ecc pubkey -`")
                        .bytes())
                .isEmpty();
    }

    /** The contacts keep what they have parsed, so a command must keep its contacts. */
    @Test
    void manyRecipientsShareOneReadingOfTheContacts() throws IOException {
        ecc.run("contacts", "add", "Bob", keygen("bob")).succeeds();
        ecc.run("contacts", "add", "Eve", keygen("eve")).succeeds();
        var homesOpened = new AtomicInteger();
        var nowhere = OutputStream.nullOutputStream();
        var shell = new Shell(InputStream.nullInputStream(), nowhere, nowhere, new ScriptedTerminal(), () -> {
            homesOpened.incrementAndGet();
            return Home.at(home);
        });

        assertThat(Commands.run(shell, "encrypt", "-a", "-r", "Bob", "-r", "Eve"))
                .isZero();
        assertThat(homesOpened).hasValue(1);
    }

    private String ssh(Path key) {
        return ecc.run("pubkey", "--ssh", key).succeeds().out();
    }
}

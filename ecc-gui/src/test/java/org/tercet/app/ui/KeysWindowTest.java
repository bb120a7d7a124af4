package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Home;
import org.tercet.app.store.IdentityStore;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdsa;

/** Old identities, and the question about weak keys. */
class KeysWindowTest {
    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    @Test
    void anOldIdentityComesUnderThePassphraseAndCanBeDeleted() throws IOException {
        IdentityStore store = Home.at(folder.resolve("home")).identity();
        EcPrivateKey first = store.load(Passphrases.NONE);
        Path old =
                store.replace(EcPrivateKey.generate(Curve.defaultCurve()), null).orElseThrow();
        Machine machine = display.open(folder);
        machine.click("Keys");
        machine.click("Set a passphrase…");
        machine.fill("New passphrase", "1");
        machine.enter("The same again", "1");
        machine.sees("too short");
        machine.fill("New passphrase", "open sesame now");
        machine.enter("The same again", "open sesame now");
        machine.sees("The passphrase is set.");
        assertThat(old).content().contains("ENCRYPTED PRIVATE KEY");

        machine.click("Change the passphrase…");
        machine.fill("Present passphrase", "open sesame now");
        machine.fill("New passphrase", "open barley now");
        machine.enter("The same again", "open barley now");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
        assertThat(KeyFiles.readPrivateKey(Files.readAllBytes(old), "open barley now".toCharArray()))
                .isEqualTo(first);

        machine.click("Old identities…");
        machine.pickFirst("Old identities");
        machine.click("Delete…");
        machine.click("Delete for good");
        machine.sees("identity-old-1.pem is deleted.");
        assertThat(old).doesNotExist();

        machine.click("Import…");
        machine.fill("Private key file", "" + Files.writeString(folder.resolve("key"), KeyFiles.toPem(first)));
        machine.enter("Its passphrase", "1");
        machine.sees("That key has no passphrase.");
    }

    @Test
    void aWeakKeyIsUsedOnlyAfterAQuestion() throws IOException {
        EcPrivateKey weak = EcPrivateKey.generate(Curve.named("secp160r1"));
        Path keyFile = Files.writeString(folder.resolve("weak"), KeyFiles.toPem(weak));
        Home.at(folder.resolve("home")).settings().put("listen-address", "127.0.0.1");
        Machine machine = display.open(folder);
        machine.click("Keys");
        machine.click("Add…");
        machine.enter("Public key file", keyFile.toString());
        agree(machine);
        machine.enter("Name", "old");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());

        machine.click("Encrypt");
        machine.fill("Text to encrypt", "text");
        machine.click("old");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        agree(machine);
        assertThat(Age.decrypt(machine.textOf("Encrypted text"), weak)).isEqualTo("text");
        machine.click("old");
        machine.click("Another key…");
        machine.enter("Key", keyFile.toString());
        machine.sees("Use a weak key?");
        machine.click("Cancel");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
        assertThat(machine.count("weak")).isZero();

        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_3);
        machine.tab("Sign or verify", 1);
        byte[] signature = Ecdsa.on(weak.curve()).sign(weak, "text".getBytes(UTF_8));
        machine.fill("Signature to check", Base64.getEncoder().encodeToString(signature));
        machine.fill("Text that was signed", "text");
        machine.click("Verify");
        agree(machine);
        machine.sees("Valid: signed by old");
    }

    private static void agree(Machine machine) {
        machine.sees("The curve secp160r1 is weak.");
        machine.click("Use it anyway");
    }
}

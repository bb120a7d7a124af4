package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import javax.swing.JFileChooser;
import javax.swing.JList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.ui.widget.Wording;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;

/** Old identities, backups, replaced contacts, and the question about weak keys. */
@Tag("slow")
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

        machine.click("More…");
        machine.chooseFromMenu("Old identities…");
        machine.pickFirst("Old identities");
        machine.click("Delete…");
        machine.enter("Passphrase", "open barley now");
        machine.click("Delete for good");
        machine.sees("identity-old-1.pem is deleted.");
        assertThat(old).doesNotExist();

        machine.click("More…");
        machine.chooseFromMenu("Import a private key…");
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
        machine.click("Choose a file…");
        machine.chooseFile(keyFile);
        machine.click("Next");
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
        machine.enter("Key", KeyFiles.toPem(weak.publicKey()));
        machine.sees("Use a weak key?");
        machine.click("Cancel");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
        machine.seesNo(weak.publicKey().fingerprint().substring(0, 4) + " ");

        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_3);
        machine.tab("Sign or verify", 1);
        byte[] signature = Ecdsa.on(weak.curve()).sign(weak, "text".getBytes(UTF_8));
        machine.fill("Signature to check", Base64.getEncoder().encodeToString(signature));
        machine.fill("Text that was signed", "text");
        machine.click("Verify");
        agree(machine);
        machine.sees("Valid: signed by your contact old");
    }

    @Test
    void aBackupBringsTheIdentityAndTheContactsToAnotherMachine() throws IOException {
        Contact bob = new Contact("bob", newKey(), null);
        Machine first = display.open(folder.resolve("first"));
        first.home.contacts().add(bob);
        Path backup = folder.resolve("backup.age");
        first.click("Keys");
        first.click("Back up…");
        first.chooseFile(backup);
        first.enter("The same again", "");
        first.sees("Type a passphrase first.");
        first.fill("New passphrase", "open sesame now");
        first.enter("The same again", "open sesame now");
        first.sees("Backed up to");

        Machine second = display.open(folder.resolve("second"));
        String before = second.fingerprint();
        second.click("Keys");
        second.click("Restore…");
        second.chooseFile(backup);
        second.enter("Passphrase", "open sesame now");
        second.sees("It has 1 contact.");
        assertThat(second.fingerprint()).isEqualTo(before);
        second.click("Restore");
        second.sees("Restored.");
        second.sees(Wording.grouped(first.fingerprint().substring(0, 20)));
        assertThat(second.home.contacts().list()).containsExactly(bob);
    }

    @Test
    void exportProposesThePersonsOwnFolderAndNotTheLastOne() throws IOException {
        Path pictures = Files.createDirectory(folder.resolve("Pictures"));
        Machine machine = display.open(folder);
        machine.click("Keys");
        machine.click("Save public key…");
        machine.chooseFile(pictures.resolve("identity.pub"));
        machine.sees("Saved as");
        machine.click("More…");
        machine.chooseFromMenu("Export the private key…");

        JFileChooser chooser = Hands.awaitValue(
                () -> "a file chooser",
                () -> Arrays.stream(machine.window.getOwnedWindows())
                        .flatMap(Offscreen::descendants)
                        .filter(component -> component instanceof JFileChooser && component.isShowing())
                        .map(JFileChooser.class::cast)
                        .findFirst());
        assertThat(Hands.onEventThread(chooser::getCurrentDirectory).toPath())
                .isEqualTo(Path.of(System.getProperty("user.home")).toRealPath());
    }

    @Test
    void aReinstalledMachineReplacesItsContactByItsKeyOrByItsName() throws IOException {
        Contacts contacts = Home.at(folder.resolve("home")).contacts();
        contacts.add(new Contact("bob-desktop", newKey(), "127.0.0.1:1"));
        Contact again = new Contact("bob-desktop-2", newKey(), "127.0.0.1:2");
        contacts.add(again);
        Machine machine = display.open(folder);
        machine.click("Keys");
        JList<?> list = machine.named(JList.class, "Contacts");
        Hands.await(() -> "both contacts", () -> list.getModel().getSize() == 2);
        machine.focus(list);
        display.hands.press(KeyEvent.VK_END);
        machine.click("Edit…");
        machine.enter("Name", "bob-desktop");
        machine.sees("Replace bob-desktop?");
        machine.click("Replace");
        Hands.await(() -> "one contact", () -> list.getModel().getSize() == 1);
        assertThat(contacts.list()).containsExactly(new Contact("bob-desktop", again.key(), "127.0.0.1:2"));

        EcPublicKey third = newKey();
        machine.click("Replace key…");
        machine.enter("Key", KeyFiles.toPem(third));
        machine.sees(Wording.grouped(third.fingerprint().substring(0, 20)));
        machine.click("Replace");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
        assertThat(contacts.list()).containsExactly(new Contact("bob-desktop", third, "127.0.0.1:2"));
    }

    @Test
    void aboutNamesTheLicenceAndThePapers() throws IOException {
        Machine machine = display.open(folder);
        machine.click("About");
        machine.sees("Apache License 2.0");
        machine.seesWhole("Mohammad Alkhatib and Wafa S. Aldalbahy");
        machine.seesWhole("Nelson Josias Gbètoho Saho and Eugène C. Ezin");
        display.hands.press(KeyEvent.VK_ESCAPE);
        Hands.await(() -> "About to close", () -> !machine.window.getGlassPane().isVisible());
    }

    private static EcPublicKey newKey() {
        return EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
    }

    private static void agree(Machine machine) {
        machine.sees("The curve secp160r1 is weak.");
        machine.click("Use it anyway");
    }
}

package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** Encrypt and Decrypt with something other than the identity and the contacts. */
class CryptWindowTest {
    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    @Test
    void encryptsToAPostQuantumKeyAndUnderAPassphrase() throws IOException {
        Identity reader = Identity.generatePostQuantum();
        Machine machine = display.open(folder);
        machine.click("Encrypt");
        machine.fill("Text to encrypt", "Grüße");
        machine.click("Another key…");
        machine.enter("Key", reader.recipient().toString());
        awaitNoSheet(machine);
        machine.click("Myself");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        machine.sees("cannot be mixed");
        machine.click("Myself");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        assertThat(open(machine.textOf("Encrypted text"), reader)).isEqualTo("Grüße");

        machine.click("Use a passphrase instead");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        machine.fill("New passphrase", "1");
        machine.enter("The same again", "1");
        machine.sees("too short");
        machine.fill("New passphrase", "open sesame now");
        machine.enter("The same again", "open barley");
        machine.sees("differ");
        machine.enter("The same again", "open sesame now");
        assertThat(open(machine.textOf("Encrypted text"), Identity.ofPassphrase("open sesame now".toCharArray())))
                .isEqualTo("Grüße");
    }

    @Test
    void decryptsWithAPassphraseAndWithThePreviousIdentity() throws IOException {
        Home home = Home.at(folder.resolve("home"));
        String older = Age.encrypt("from before", home.identity().publicKey());
        home.identity().replace(EcPrivateKey.generate(Curve.defaultCurve()), null);
        byte[] locked = Age.encryptor(List.of(Recipient.ofPassphrase("open sesame".toCharArray(), 4)))
                .armored()
                .encrypt("locked".getBytes(UTF_8));
        Machine machine = display.open(folder);
        machine.click("Encrypt");
        machine.tab("Encrypt or decrypt", 1);

        machine.fill("Text to decrypt", new String(locked, UTF_8));
        machine.click("Decrypt");
        machine.enter("Passphrase", "open sesame");
        assertThat(machine.textOf("Decrypted text")).isEqualTo("locked");

        machine.fill("Text to decrypt", older);
        machine.click("Decrypt");
        machine.sees("Wrong key");
        machine.click("Another key…");
        machine.click("Use this key");
        machine.sees("Key: identity-old-1.pem");
        machine.click("Decrypt");
        assertThat(machine.textOf("Decrypted text")).isEqualTo("from before");
        machine.click("Save…");
        machine.chooseFile(folder.resolve("saved.txt"));
        machine.sees("Saved as");
        assertOwnerOnly(folder.resolve("saved.txt"));

        machine.click("Choose a file…");
        machine.chooseFile(Files.write(folder.resolve("locked.age"), locked));
        machine.sees("File to decrypt");
        machine.sees("Decrypted file");
        machine.seesNo("Text to");

        machine.tab("Encrypt or decrypt", 0);
        machine.click("Choose a file…");
        machine.chooseFile(folder.resolve("locked.age"));
        machine.sees("File to encrypt");
        machine.seesNo("Text to");
    }

    @Test
    void namesTheSavedFileAndLeavesTheFocusOnTheButton() throws IOException {
        Path plain = Files.writeString(folder.resolve("notes.txt"), "Grüße");
        Path sealed = folder.resolve("sealed.age");
        Machine machine = display.open(folder);
        machine.click("Encrypt");
        machine.click("Choose a file…");
        machine.chooseFile(plain);
        machine.click("Myself");
        machine.pressWithSpace(machine.showing(JButton.class, "Encrypt"));
        machine.chooseFile(sealed);
        machine.seesWhole("Saved as sealed.age");
        machine.seesNo("You will be asked");
        awaitFocusOn(machine, "Encrypt");

        machine.tab("Encrypt or decrypt", 1);
        machine.click("Choose a file…");
        machine.chooseFile(sealed);
        machine.pressWithSpace(machine.showing(JButton.class, "Decrypt"));
        machine.chooseFile(folder.resolve("opened.txt"));
        machine.seesWhole("Saved as opened.txt");
        awaitFocusOn(machine, "Decrypt");
        assertThat(folder.resolve("opened.txt")).hasSameBinaryContentAs(plain);
        assertOwnerOnly(folder.resolve("opened.txt"));

        machine.click("Choose a file…");
        machine.chooseFile(plain);
        machine.sees("You will be asked");
    }

    private static void assertOwnerOnly(Path file) throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    private static void awaitFocusOn(Machine machine, String caption) {
        JButton button = machine.showing(JButton.class, caption);
        // With no window manager, nothing gives the window the focus back after a dialog.
        Hands.await(() -> "the focus on " + caption, () -> machine.window.getMostRecentFocusOwner() == button);
    }

    private static void awaitNoSheet(Machine machine) {
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());
    }

    private static String open(String armored, Identity identity) {
        return new String(Age.decryptor(List.of(identity)).decrypt(armored.getBytes(UTF_8)), UTF_8);
    }
}

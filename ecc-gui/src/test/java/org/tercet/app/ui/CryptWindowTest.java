package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import javax.swing.JButton;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;

/** Encrypt and Decrypt: many files, the keys that they choose, and other keys. */
@Tag("slow")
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
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        machine.sees("but not for you");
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
        assertThat(machine.textOf("Decrypted text")).isEqualTo("from before");
        machine.click("Save…");
        machine.chooseFile(folder.resolve("saved.txt"));
        machine.sees("Saved as");
        assertOwnerOnly(folder.resolve("saved.txt"));

        machine.click("Choose files…");
        machine.chooseFile(Files.write(folder.resolve("locked.age"), locked));
        machine.sees("File to decrypt");
        machine.sees("Decrypted file");
        machine.seesNo("Text to");

        machine.tab("Encrypt or decrypt", 0);
        machine.click("Choose files…");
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
        machine.click("Choose files…");
        machine.chooseFile(plain);
        machine.pressWithSpace(machine.showing(JButton.class, "Encrypt"));
        machine.chooseFile(sealed);
        machine.seesWhole("sealed.age");
        machine.sees("The file was encrypted for you alone.");
        machine.seesNo("You will be asked");
        awaitFocusOn(machine, "Encrypt");

        machine.tab("Encrypt or decrypt", 1);
        machine.click("Choose files…");
        machine.chooseFile(sealed);
        machine.pressWithSpace(machine.showing(JButton.class, "Decrypt"));
        machine.chooseFile(folder.resolve("opened.txt"));
        machine.seesWhole("opened.txt");
        awaitFocusOn(machine, "Decrypt");
        assertThat(folder.resolve("opened.txt")).hasSameBinaryContentAs(plain);
        assertOwnerOnly(folder.resolve("opened.txt"));

        machine.click("Choose files…");
        machine.chooseFile(plain);
        machine.sees("You will be asked");
    }

    @Test
    void encryptsEveryPastedFileForTheSenderTooAndIsGreenOnlyIfAllWereDone() throws IOException {
        EcPrivateKey reader = EcPrivateKey.generate(Curve.named("P-256"));
        Path a = Files.writeString(folder.resolve("a.txt"), "a");
        Path b = Files.writeString(folder.resolve("b.txt"), "b");
        Path c = Files.writeString(folder.resolve("c.txt"), "c");
        Path out = Files.createDirectory(folder.resolve("out"));
        Machine machine = display.open(folder);
        Identity own = Identity.of(machine.home.identity().load(Passphrases.NONE));
        machine.click("Encrypt");
        machine.click("Another key…");
        machine.enter("Key", KeyFiles.toPem(reader.publicKey()));
        awaitNoSheet(machine);
        machine.focus(machine.named(JTextComponent.class, "Text to encrypt"));
        paste(display, a, b, c);
        machine.sees("3 files to encrypt");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        machine.chooseFile(out);
        machine.sees("All 3 files were encrypted for");
        for (String name : List.of("a", "b", "c")) {
            for (Identity identity : List.of(own, Identity.of(reader))) {
                assertThat(Age.decryptor(List.of(identity)).decrypt(Files.readAllBytes(out.resolve(name + ".txt.age"))))
                        .asString(UTF_8)
                        .isEqualTo(name);
            }
        }

        machine.tab("Encrypt or decrypt", 1);
        paste(display, out.resolve("a.txt.age"), b, out.resolve("c.txt.age"));
        machine.click("Decrypt");
        machine.chooseFile(out);
        machine.sees("1 of 3 files failed, and 2 were decrypted.");
        machine.sees("This is not an encrypted message");
        assertThat(out.resolve("c.txt")).hasContent("c");
    }

    @Test
    void asksBeforeItLeavesOutALineOfAListAndNamesNoFlag() throws IOException {
        Identity reader = Identity.generate();
        Path list = Files.writeString(folder.resolve("team.txt"), reader.recipient() + "\nbob@example.com\n");
        Machine machine = display.open(folder);
        machine.click("Encrypt");
        machine.fill("Text to encrypt", "text");
        machine.click("Another key…");
        machine.click("Choose a file…");
        machine.chooseFile(list);
        machine.click("Next");
        machine.sees("team.txt: Line 2 is not an age key");
        machine.seesNo("--");
        machine.click("Use only 1 key");
        awaitNoSheet(machine);
        awaitFocusOn(machine, "Another key…");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        assertThat(open(machine.textOf("Encrypted text"), reader)).isEqualTo("text");
    }

    @Test
    void asksForOnePassphraseForAllIdentitiesAndTakesAPastedKey() throws IOException {
        Home home = Home.at(folder.resolve("home"));
        String older = Age.encrypt("from before", home.identity().publicKey());
        home.identity().replace(EcPrivateKey.generate(Curve.defaultCurve()), "open sesame".toCharArray());
        EcPrivateKey other = EcPrivateKey.generate(Curve.named("P-256"));
        Machine machine = display.open(folder);
        machine.click("Encrypt");
        machine.tab("Encrypt or decrypt", 1);
        machine.fill("Text to decrypt", older);
        machine.click("Decrypt");
        machine.enter("Passphrase", "open barley");
        machine.sees("Wrong passphrase");
        assertThat(machine.named(JTextComponent.class, "Passphrase").getComponents())
                .extracting(reveal -> reveal.getAccessibleContext().getAccessibleName())
                .containsExactly("Show the passphrase");
        machine.enter("Passphrase", "open sesame");
        assertThat(machine.textOf("Decrypted text")).isEqualTo("from before");

        machine.fill("Text to decrypt", Age.encrypt("for another", other.publicKey()));
        machine.click("Decrypt");
        machine.sees("Wrong key");
        machine.click("Another key…");
        machine.enter("Key", KeyFiles.toPem(other, "its own".toCharArray()));
        machine.enter("Passphrase", "its own");
        machine.sees("Decrypt with the pasted key");
        machine.click("Decrypt");
        assertThat(machine.textOf("Decrypted text")).isEqualTo("for another");
    }

    /** Pastes files as a file manager offers them. */
    static void paste(Display display, Path... files) {
        Transferable copied = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return DataFlavor.javaFileListFlavor.equals(flavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return Arrays.stream(files).map(Path::toFile).toList();
            }
        };
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(copied, null);
        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_V);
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

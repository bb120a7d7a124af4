package org.tercet.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.swing.JList;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.widget.Legible;
import org.tercet.app.ui.widget.Wording;

/** Two real windows talk over loopback, worked only by the mouse and the keyboard. */
@Tag("slow")
class TwoWindowsTest {
    private static final String MARKUP = "<html><h1>big</h1>";

    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    private Machine laptop;
    private Machine pi;

    @Test
    void meetTalkSendAFileExchangeInTheLabAndRefuseAChangedKey() throws IOException {
        laptop = display.open(folder.resolve("laptop"));
        pi = display.open(folder.resolve("pi"));

        meet();
        talk();
        sendFiles();
        exchangeInTheLab();
        keepUnsentTextThroughADisconnection();
        refuseAChangedKey();
        replaceTheContact();
    }

    private void meet() throws IOException {
        pi.click("Add a machine");
        String address = pi.address();
        laptop.click("Add a machine");
        laptop.fill("Their address", address);
        laptop.click("No code? Compare fingerprints");
        pi.sees("calls without a code");
        pi.click("Compare fingerprints");
        for (Machine side : new Machine[] {laptop, pi}) {
            side.sees("Their fingerprint");
            side.sees(Wording.grouped(laptop.fingerprint().substring(0, 20)));
            side.sees(Wording.grouped(pi.fingerprint().substring(20)));
        }
        laptop.enter("Name for this contact", "raspberry pi");
        laptop.sees("Waiting for them to confirm");
        pi.fill("Name for this contact", MARKUP);
        pi.click("They match");
        laptop.sees("Online · encrypted");
        pi.sees("Online · encrypted");
        assertThat(pi.home.contacts().list())
                .containsExactly(new Contact(MARKUP, laptop.home.identity().publicKey(), laptop.address()));
    }

    private void talk() {
        laptop.fill("Message", "first line");
        display.hands.press(KeyEvent.VK_SHIFT, KeyEvent.VK_ENTER);
        display.hands.type("second");
        display.hands.press(KeyEvent.VK_ENTER);
        pi.sees("first line\nsecond");
        laptop.sees("Delivered");

        pi.fill("Message", MARKUP + " Grüße 你好 🔑 \u001b[2J\u202eend");
        pi.click("Send");
        String shown = Hands.onEventThread(() -> Legible.spelled(MARKUP + " Grüße 你好 🔑 [2Jend"));
        laptop.chooseFromMenu(shown, "Show the encrypted bytes");
        laptop.sees("bytes on the wire");
    }

    private void sendFiles() throws IOException {
        byte[] content = new byte[300_000];
        new Random(5).nextBytes(content);
        Path file = Files.write(folder.resolve("<html><b>notes.bin"), content);

        laptop.click("Files…");
        laptop.chooseFile(file);
        laptop.click("Send");
        pi.click("Decline");
        laptop.sees("declined");
        assertThat(pi.downloads).doesNotExist();

        laptop.click("Try again");
        pi.click("Save");
        pi.sees("Saved as");
        Hands.await(() -> "the focus to return", pi.named(JTextComponent.class, "Message")::isFocusOwner);
        laptop.sees("300.0 kB · Delivered");
        try (var saved = Files.list(pi.downloads)) {
            assertThat(saved.toList())
                    .singleElement()
                    .satisfies(copy -> assertThat(copy).hasBinaryContent(content));
        }
        assertThat(laptop.renderingHtml()).isEmpty();
        assertThat(pi.renderingHtml()).isEmpty();
    }

    private void exchangeInTheLab() {
        laptop.click("Lab");
        laptop.fill("Lab text", "across the link");
        laptop.click("Run with");
        pi.click("Open the Lab");
        pi.sees(MARKUP + " proposes ElGamal on a 3DIK curve of 255 bits");
        pi.click("Agree");

        assertThat(pi.textOf("Decoding: Text")).isEqualTo("across the link");
        laptop.sees("raspberry pi has read the text");
        assertThat(laptop.textOf("The peer's key: Q")).isEqualTo(pi.textOf("Keys: Q"));
        assertThat(laptop.textOf("Encoding: M[1]")).isEqualTo(pi.textOf("Decryption: M[1]"));
        assertThat(pi.renderingHtml()).isEmpty();
        laptop.click("Messages");
        pi.click("Messages");
    }

    private void keepUnsentTextThroughADisconnection() {
        laptop.fill("Message", "kept");
        pi.click("More");
        pi.chooseFromMenu("Disconnect");
        laptop.sees("Offline · what you send goes when they are back");
        laptop.click("Send");
        pi.sees("kept");
        assertThat(pi.count("kept")).isOne();
    }

    private void refuseAChangedKey() throws IOException {
        String trusted = pi.fingerprint();
        String last = laptop.home.contacts().require("raspberry pi").address();
        String port = last.substring(last.indexOf(':') + 1);
        pi.click("Keys");
        pi.click("More…");
        pi.chooseFromMenu("New identity…");
        pi.click("Replace my identity");
        pi.sees("The identity is replaced");
        pi.click("Messages");
        pi.click("Options");
        pi.enter("Port to listen on", port);
        pi.sees("Listening at 127.0.0.1:" + port);

        laptop.sees("Offline");
        laptop.enter("Message", "secret");
        laptop.sees("Another key answered at");
        laptop.sees(Wording.grouped(pi.fingerprint()));
        laptop.sees("· Waiting");
        assertThat(pi.count("secret")).isZero();
        assertThat(laptop.home.contacts().list())
                .extracting(contact -> contact.key().fingerprint())
                .containsExactly(trusted);
    }

    private void replaceTheContact() throws IOException {
        pi.click("Add a machine");
        laptop.click("Add a machine");
        laptop.fill("Their address", pi.address());
        laptop.enter("Their code", pi.textOf("Pairing code"));
        laptop.sees("Replace raspberry pi?");
        laptop.click("Replace");
        laptop.enter("Message", "welcome back");

        pi.sees("welcome back");
        JList<?> list = laptop.named(JList.class, "Conversations");
        assertThat(Hands.onEventThread(() -> list.getAccessibleContext()
                        .getAccessibleChild(0)
                        .getAccessibleContext()
                        .getAccessibleName()))
                .isEqualTo("raspberry pi (removed), Offline");
        assertThat(pi.count("secret")).isZero();
        assertThat(laptop.home.contacts().list())
                .containsExactly(new Contact("raspberry pi", pi.home.identity().publicKey(), pi.address()));
    }
}

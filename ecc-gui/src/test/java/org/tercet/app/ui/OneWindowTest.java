package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.age.Age;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Ecdsa;

/** The views that need no peer. What they give is checked by the library, and what they take is made by it. */
@Tag("slow")
class OneWindowTest {
    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    private final EcPrivateKey other = EcPrivateKey.generate(Curve.named("P-256"));

    @Test
    void addsAContactThenEncryptsDecryptsSignsAndVerifies() throws IOException {
        Machine machine = display.open(folder);
        EcPublicKey own = machine.home.identity().publicKey();
        machine.click("Keys");
        machine.click("Add…");
        machine.fill("Key", KeyFiles.toPem(other.publicKey()));
        machine.click("Next");
        machine.enter("Name", "<html><i>server");
        Hands.await(
                () -> "the form to close", () -> !machine.window.getGlassPane().isVisible());

        machine.click("Encrypt");
        machine.fill("Text to encrypt", "Grüße");
        machine.click("<html><i>server");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_E);
        assertThat(Age.decrypt(machine.textOf("Encrypted text"), other)).isEqualTo("Grüße");
        assertThat(machine.renderingHtml()).isEmpty();

        machine.tab("Encrypt or decrypt", 1);
        machine.fill("Text to decrypt", Age.encrypt("not for this machine", other.publicKey()));
        machine.click("Decrypt");
        machine.sees("Wrong key");
        machine.fill("Text to decrypt", Age.encrypt("für dich", own));
        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_ENTER);
        assertThat(machine.textOf("Decrypted text")).isEqualTo("für dich");

        display.hands.press(KeyEvent.VK_CONTROL, KeyEvent.VK_3);
        machine.fill("Text to sign", "mine");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_S);
        byte[] signature = Base64.getDecoder().decode(machine.textOf("Signature"));
        assertThat(Ecdsa.on(own.curve()).verify(own, "mine".getBytes(UTF_8), signature))
                .isTrue();

        machine.tab("Sign or verify", 1);
        byte[] theirs = Ecdsa.on(other.curve()).sign(other, "theirs".getBytes(UTF_8));
        machine.fill("Signature to check", Base64.getEncoder().encodeToString(theirs));
        machine.fill("Text that was signed", "theirs");
        machine.click("Verify");
        machine.sees("Valid: signed by your contact <html><i>server");
        machine.fill("Text that was signed", "theirs.");
        machine.click("Verify");
        machine.sees("Not valid");
    }

    @Test
    void asksForThePassphraseAndOffersAnotherPortFromTheKeyboardAlone() throws IOException {
        try (ServerSocket occupant = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            Home home = Home.at(folder.resolve("home"));
            home.identity().changePassphrase(null, "open sesame".toCharArray());
            home.settings().put("listen-address", "127.0.0.1");
            home.settings().put("listen-port", Integer.toString(occupant.getLocalPort()));
            home.contacts().add(new Contact("Friend", other.publicKey(), null));
            Machine machine = display.open(folder);

            JTextComponent passphrase = machine.named(JTextComponent.class, "Passphrase");
            Hands.await(() -> "the focus on the passphrase", passphrase::isFocusOwner);
            machine.sees("Forgotten it? Nobody can recover it. Under Keys, restore a backup or make a new identity");
            display.hands.type("open sesame");
            display.hands.press(KeyEvent.VK_ENTER);
            machine.sees("Another program is using port " + occupant.getLocalPort());
            display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_U);

            assertThat(machine.address()).startsWith("127.0.0.1:").doesNotEndWith(":" + occupant.getLocalPort());
        }
    }

    @Test
    void reportsADamagedIdentityAndLeavesItAlone() throws IOException {
        Home home = Home.at(folder.resolve("home"));
        home.identity().publicKey();
        byte[] whole = Files.readAllBytes(home.identity().path());
        byte[] cut = Arrays.copyOf(whole, whole.length / 2);
        Files.write(home.identity().path(), cut);

        display.open(folder).sees("damaged");

        assertThat(home.identity().path()).hasBinaryContent(cut);
    }

    @Test
    void saysWhyTypedParametersAreNoCurve() throws IOException {
        Machine machine = display.open(folder);
        machine.click("Lab");
        machine.click("Parameters…");
        machine.enter("Parameter a", "0x28");
        machine.sees("not on the curve");
        machine.enter("Parameter a", "0x27");
        machine.click("Run here");

        assertThat(machine.textOf("Decoding: Text")).isEqualTo("Hello, curve!");
    }
}

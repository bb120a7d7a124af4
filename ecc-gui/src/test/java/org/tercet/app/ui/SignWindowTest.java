package org.tercet.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Base64;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.scheme.Ecdsa;

/** Signing and verifying, with signatures that the JDK makes. */
@Tag("slow")
class SignWindowTest {
    @RegisterExtension
    final Display display = new Display();

    @TempDir
    Path folder;

    @Test
    void signsWithAKeyFileAndFindsTheSignatureBesideAFile() throws Exception {
        KeyPair pair = KeyPairGenerator.getInstance("Ed25519", "SunEC").generateKeyPair();
        Signature jdk = Signature.getInstance("Ed25519", "SunEC");
        jdk.initSign(pair.getPrivate());
        jdk.update("mine".getBytes(UTF_8));
        byte[] signature = jdk.sign();
        Files.write(folder.resolve("note.sig"), signature);

        Machine machine = display.open(folder);
        machine.click("Sign");
        machine.click("Another key…");
        machine.click("Choose a file…");
        machine.chooseFile(Files.write(folder.resolve("key"), pair.getPrivate().getEncoded()));
        machine.click("Next");
        machine.sees("Sign with the key in key");
        machine.fill("Text to sign", "mine");
        display.hands.press(KeyEvent.VK_ALT, KeyEvent.VK_S);
        assertThat(Base64.getDecoder().decode(machine.textOf("Signature"))).isEqualTo(signature);

        machine.tab("Sign or verify", 1);
        machine.click("Another key…");
        machine.click("Choose a file…");
        machine.chooseFile(Files.write(folder.resolve("pub"), pair.getPublic().getEncoded()));
        machine.click("Next");
        machine.sees("Check with the key in pub");
        machine.click("Choose a file: Text that was signed");
        machine.chooseFile(Files.writeString(folder.resolve("note"), "mine"));
        machine.sees("note.sig");
        machine.click("Verify");
        machine.sees("Valid: signed by the key in pub");

        machine.click("Choose a file: Text that was signed");
        machine.chooseFile(Files.writeString(folder.resolve("other"), "mine"));
        machine.sees("other");
        assertThat(machine.count("note.sig")).isZero();
    }

    @Test
    void findsTheSignerAmongTheContactsAndTheIdentities() throws Exception {
        Home home = Home.at(folder.resolve("home"));
        EcPrivateKey earlier = home.identity().load(Passphrases.NONE);
        EcPrivateKey own = EcPrivateKey.generate(Curve.defaultCurve());
        home.identity().replace(own, null);
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "SunEC");
        generator.initialize(384);
        home.contacts()
                .add(new Contact(
                        "alice",
                        KeyFiles.readPublicKey(
                                generator.generateKeyPair().getPublic().getEncoded()),
                        null));
        KeyPair carol = generator.generateKeyPair();
        home.contacts()
                .add(new Contact(
                        "carol", KeyFiles.readPublicKey(carol.getPublic().getEncoded()), null));
        Signature jdk = Signature.getInstance("SHA384withECDSA", "SunEC");
        jdk.initSign(carol.getPrivate());
        jdk.update("text".getBytes(UTF_8));
        Path text = Files.writeString(folder.resolve("note"), "text");
        Path signature = Files.write(folder.resolve("note.sig"), jdk.sign());
        Machine machine = display.open(folder);
        machine.click("Sign");
        machine.focus(machine.named(JTextComponent.class, "Text to sign"));
        CryptWindowTest.paste(display, text, signature);
        machine.sees("That was 2 files. Give one at a time.");

        machine.tab("Sign or verify", 1);
        machine.focus(machine.named(JTextComponent.class, "Text that was signed"));
        CryptWindowTest.paste(display, signature, text);
        machine.sees("note.sig");
        machine.click("Verify");
        machine.sees("Valid: signed by your contact carol");

        verifyAs(own, signature, machine);
        machine.sees("Valid: signed by you,");
        verifyAs(earlier, signature, machine);
        machine.sees("Valid: signed by an old identity of yours");
        verifyAs(EcPrivateKey.generate(Curve.defaultCurve()), signature, machine);
        machine.sees("Not valid: it was changed, or was not signed by you or a contact.");
    }

    private static void verifyAs(EcPrivateKey key, Path signature, Machine machine) throws IOException {
        Files.write(signature, Ecdsa.on(key.curve()).sign(key, "text".getBytes(UTF_8)));
        machine.click("Verify");
    }
}

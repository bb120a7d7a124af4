package org.tercet.app.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.age.Identity;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.Mangling;

/** Nobody is left out of a message, or put in another's place, unawares. */
class RecipientsTest {
    private static final String ALICE = Identity.generate().recipient().toString();
    private static final String BOB = Identity.generate().recipient().toString();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bob",
                "bob.pub",
                "age1yubikey1qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq",
                "ssh-dss AAAAB3NzaC1kc3MAAACBANbsYdcR0LbfK1pMLwuckqAxT+BlFvDsv2hpJT9hmGaI",
                "036b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
            })
    void aLineThatCannotBeUsedFailsUnlessItIsSkipped(String line) throws IOException {
        KeyFile list = list(ALICE + " # Alice\n" + line + "\n# " + BOB + "\n");
        assertThatThrownBy(list::recipients).hasMessageContainingAll("list: ", "ine 2", "--skip-unsupported");
        List<String> skipped = new ArrayList<>();
        assertThat(list.recipients(skipped::add)).singleElement().hasToString(ALICE);
        assertThat(skipped).singleElement().asString().contains("list: ", "ine 2", "left out");
    }

    @Test
    void aListThatLostItsLineEndsFails() {
        assertThatThrownBy(list(ALICE + " # Bob " + BOB)::recipients).hasMessageContaining("line ends were lost");
        assertThatThrownBy(list("# Alice " + ALICE + " # Bob " + BOB)::recipients)
                .hasMessageContaining("line ends were lost");
    }

    @Test
    void aMistypedKeyIsNotSkipped() {
        KeyFile list = list(ALICE + "\n" + BOB.substring(0, 61));
        assertThatThrownBy(() -> list.recipients(note -> {})).hasMessageContaining("Line 2");
    }

    @Test
    void aKeyFileMayBeALetter() throws IOException {
        byte[] letter = Mangling.IN_A_LETTER.apply(ALICE).getBytes(UTF_8);
        assertThat(KeyFile.of(letter, null, Passphrases.NONE).recipients())
                .singleElement()
                .hasToString(ALICE);
    }

    @Test
    void aListHoldsAsManyPostQuantumRecipientsAsAMessage() throws IOException {
        String line = Identity.generatePostQuantum().recipient() + "\r\n# a colleague\r\n";
        byte[] saved = Mangling.encode(line.repeat(1024), "+UTF-16LE");
        assertThat(KeyFile.ofList("list", saved, null, Passphrases.NONE).recipients())
                .hasSize(1024);
        assertThatThrownBy(() -> list(line.repeat(2200))).hasMessageContaining("4 MiB");
    }

    @Test
    void aNameOfBothAContactAndAFileIsRefused(@TempDir Path folder) throws IOException {
        // A relative name is looked for in the working folder, where only the build's own folder may be written.
        Path file = Files.createTempFile(Path.of("target"), "backup", "");
        try {
            EcPublicKey inFile = EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
            Files.writeString(file, KeyFiles.toPem(inFile));
            String name = "target/" + file.getFileName();
            Contacts contacts = Home.at(folder).contacts();
            contacts.add(new Contact(name, ForeignSamples.KEY.publicKey(), null));

            assertThatThrownBy(() -> find(name, contacts))
                    .hasMessageContainingAll("both a contact and a file", "contact:" + name, "./" + name);
            assertThat(find("contact:" + name, contacts)).isEqualTo(ForeignSamples.KEY.publicKey());
            assertThat(find("./" + name, contacts)).isEqualTo(inFile);
        } finally {
            Files.delete(file);
        }
    }

    private static EcPublicKey find(String name, Contacts contacts) throws IOException {
        return KeyLookup.find(name, contacts, file -> KeyFile.read(file, null, Passphrases.NONE))
                .publicKey();
    }

    private static KeyFile list(String text) {
        return KeyFile.ofList("list", text.getBytes(UTF_8), null, Passphrases.NONE);
    }
}

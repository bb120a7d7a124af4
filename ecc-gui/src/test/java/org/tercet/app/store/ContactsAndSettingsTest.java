package org.tercet.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

class ContactsAndSettingsTest {
    @TempDir
    Path folder;

    @Test
    void aNameNeverMovesToAnotherKeyAndAKeyHasOneName() throws IOException {
        Contacts contacts = Home.at(folder).contacts();
        Contact zoe = new Contact("Zoë", newKey(), null);
        contacts.add(zoe);
        contacts.add(new Contact("Bob", newKey(), null));

        assertThatThrownBy(() -> contacts.add(new Contact(" ZOE\u0308", newKey(), null)))
                .hasMessageContaining("already a contact named Zoë");
        assertThatThrownBy(() -> contacts.add(new Contact("Eve", zoe.key(), null)))
                .hasMessageContaining("belongs to the contact Zoë");
        assertThatThrownBy(() -> contacts.rename("bob", "zoë")).isInstanceOf(InvalidInputException.class);
        assertThat(contacts.list()).extracting(Contact::name).containsExactly("Bob", "Zoë");
        assertThat(contacts.byKey(zoe.key())).contains(zoe);
    }

    @Test
    void anAddressIsRecordedOnlyForAContact() throws IOException {
        Contacts contacts = Home.at(folder).contacts();
        EcPublicKey key = newKey();
        contacts.setAddress(key, "[::1]:9");
        assertThat(folder).isEmptyDirectory();

        contacts.add(new Contact("a", key, null));
        contacts.setAddress(key, "[::1]:9");
        contacts.rename("a", "A");
        assertThat(contacts.list()).containsExactly(new Contact("A", key, "[::1]:9"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "a\tb", "a\nb", "a\033[2J", "a\u202eb"})
    void refusesANameThatCouldNotBeStoredOrShown(String name) {
        assertThatThrownBy(() -> new Contact(name, newKey(), null)).isInstanceOf(InvalidInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bob", "Bob\tP-256\tzz", "Bob\tP-255\t04", "Bob\tP-256\t0400"})
    void aDamagedEntryIsNamedAndTheFileIsNotRewritten(String entry) throws IOException {
        String text = "tercet-contacts v1\n" + entry + "\n";
        Path file = Files.writeString(folder.resolve("contacts.tsv"), text);
        assertThatThrownBy(() -> Home.at(folder).contacts().add(new Contact("a", newKey(), null)))
                .hasMessageContainingAll("damaged", "\"Bob\"");
        assertThat(file).hasContent(text);
    }

    @Test
    void aNameOrKeyThatStandsTwiceIsReported() throws IOException {
        Contacts contacts = Home.at(folder).contacts();
        contacts.add(new Contact("Bob", newKey(), null));
        contacts.add(new Contact("Eve", newKey(), null));
        Path file = folder.resolve("contacts.tsv");
        List<String> lines = Files.readAllLines(file);

        for (String added :
                List.of(lines.get(2).replace("Eve", "BOB"), lines.get(1).replace("Bob", "Rob"))) {
            Files.write(file, List.of(lines.get(0), lines.get(1), added));
            assertThatThrownBy(() -> contacts.remove("Bob")).hasMessageContainingAll("damaged", "repeats");
        }
    }

    @Test
    void threadsThatWriteAtOnceLoseNothing() throws Exception {
        List<Callable<EcPublicKey>> writers = IntStream.range(0, 8)
                .<Callable<EcPublicKey>>mapToObj(i -> () -> {
                    Home home = Home.at(folder);
                    EcPublicKey identity = home.identity().publicKey();
                    home.contacts().add(new Contact("contact " + i, newKey(), null));
                    home.settings().put("key" + i, Integer.toString(i));
                    return identity;
                })
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(writers.size());
        Home home = Home.at(folder);
        try {
            List<Future<EcPublicKey>> identities = pool.invokeAll(writers);
            for (int i = 0; i < writers.size(); i++) {
                assertThat(identities.get(i).get()).isEqualTo(home.identity().publicKey());
                assertThat(home.settings().getInt("key" + i, -1)).isEqualTo(i);
            }
        } finally {
            pool.shutdownNow();
        }
        assertThat(home.contacts().list()).hasSize(writers.size());
    }

    @Test
    void settingsKeepAnyOneLineValueAndRefuseToOutgrowWhatCanBeRead() throws IOException {
        Settings settings = Home.at(folder).settings();
        assertThat(settings.get("folder", "none")).isEqualTo("none");
        settings.put("folder", "C:\\new = 世界");

        assertThatThrownBy(() -> settings.put("folder", "a\nport=1")).hasMessageContaining("one line");
        assertThatThrownBy(() -> settings.put("big", "x".repeat(1 << 20))).hasMessageContaining("full");
        assertThat(settings.get("folder", "none")).isEqualTo("C:\\new = 世界");
        assertThat(settings.getInt("folder", 7)).isEqualTo(7);
    }

    private static EcPublicKey newKey() {
        return EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
    }
}

package org.tercet.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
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
                assertThat(home.settings().getInt("key" + i, -1, 0, 65535)).isEqualTo(i);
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
        assertThat(settings.getInt("port", 7, 0, 65535)).isEqualTo(7);
        for (String value : List.of("\"quoted\"", "a # b", "#", "'a' # \"b\"", "/music/disc #1")) {
            settings.put("any", value);
            assertThat(settings.get("any", "none")).isEqualTo(value);
        }
    }

    @Test
    void commentsAboveTheFirstLineStayThere() throws IOException {
        Home home = Home.at(folder);
        home.contacts().add(new Contact("bob", newKey(), null));
        home.settings().put("a", "1");
        home.identity().publicKey();
        List<Path> files = List.of(
                folder.resolve("contacts.tsv"),
                folder.resolve("settings.txt"),
                home.identity().path());
        for (Path file : files) {
            Files.writeString(file, "\ufeff# checked by phone\r\n\r\n# twice\r\n" + Files.readString(file));
        }

        home.contacts().rename("bob", "robert");
        home.settings().put("a", "2");
        home.identity().changePassphrase(null, null);

        assertThat(files)
                .allSatisfy(file -> assertThat(file).content().startsWith("# checked by phone\n# twice\ntercet-"));
        assertThat(home.contacts().list()).extracting(Contact::name).containsExactly("robert");
        assertThat(home.settings().get("a", "")).isEqualTo("2");
    }

    @Test
    void settingsMayHaveQuotesAndCommentsWhichAChangeKeeps() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.txt"), """
                tercet-settings v1
                # theme=light
                Theme = "Dark"
                listen-port=7400  # office
                save-folder=/home/me/disc #1
                other='/a #1' # quoted
                """);
        Settings settings = Home.at(folder).settings();
        settings.put("new", "1");
        assertThat(settings.getChoice("theme", "light", "light", "dark")).isEqualTo("dark");
        assertThat(settings.getInt("listen-port", 7339, 0, 65535)).isEqualTo(7400);
        assertThat(settings.get("save-folder", "")).isEqualTo("/home/me/disc #1");
        assertThat(settings.get("other", "")).isEqualTo("/a #1");
        assertThat(file).content().contains("# theme=light", "# office");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "74OO", "7,400", "65536", "-1", "99999999999"})
    void aSettingThatDoesNotFitIsReportedWithItsLine(String value) throws IOException {
        Files.writeString(folder.resolve("settings.txt"), "tercet-settings v1\n\nport=" + value);
        Settings settings = Home.at(folder).settings();
        assertThatThrownBy(() -> settings.getInt("port", 1, 0, 65535))
                .hasMessageEndingWith("line 3: port must be a number from 0 to 65535.");
        assertThatThrownBy(() -> settings.getChoice("port", "a", "a", "b")).hasMessageEndingWith("must be a or b.");
    }

    @Test
    void anEntryWithoutItsNameIsToldWhatTheFieldsAre() throws IOException {
        Files.writeString(
                folder.resolve("contacts.tsv"),
                "tercet-contacts v1\nP-256\t" + HexFormat.of().formatHex(newKey().encode()) + "\t127.0.0.1:7001\n");
        assertThatThrownBy(() -> Home.at(folder).contacts().list())
                .hasMessageContainingAll(
                        "line 2", "a name, a curve, a key in hex and an optional address", "second field");
    }

    @Test
    void aNameIsFoundWhateverItsSpacesAndTwinsThatWereStoredStayApart() throws IOException {
        Contact pasted = new Contact("Bob\u00a0 Smith\u200b", newKey(), null);
        Contacts contacts = Home.at(folder).contacts();
        contacts.add(pasted);
        assertThat(contacts.byName("bob smith")).contains(pasted);
        Contact typed = new Contact("Bob Smith", newKey(), null);
        assertThatThrownBy(() -> contacts.add(typed)).hasMessageContaining("already a contact");

        Files.writeString(folder.resolve("contacts.tsv"), ContactTable.format(typed), StandardOpenOption.APPEND);
        assertThat(contacts.byName(pasted.name())).contains(pasted);
        contacts.remove("Bob Smith");
        assertThat(contacts.list()).containsExactly(pasted);
    }

    @Test
    void contactsAreParsedAgainOnlyWhenTheirBytesChange() throws IOException {
        Home home = Home.at(folder);
        home.contacts().add(new Contact("Bob", newKey(), null));
        assertThat(home.contacts().require("bob"))
                .isSameAs(home.contacts().list().get(0));

        Path file = folder.resolve("contacts.tsv");
        FileTime date = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, Files.readString(file).replace("Bob", "Rob")), date);
        assertThat(home.contacts().list()).extracting(Contact::name).containsExactly("Rob");
    }

    @Test
    void aRelativeFolderInTheEnvironmentIsIgnored() {
        Map<String, String> environment =
                new HashMap<>(Map.of("HOME", folder.toString(), "XDG_CONFIG_HOME", "config", "APPDATA", "data"));
        Function<String, Optional<String>> variables = name -> Optional.ofNullable(environment.get(name));
        assertThat(Home.standard("Linux", variables).directory()).isEqualTo(folder.resolve(".config/tercet"));
        assertThat(Home.standard("Windows 11", variables).directory()).isEqualTo(folder.resolve("Tercet"));
        environment.put("XDG_CONFIG_HOME", folder.resolve("config").toString());
        assertThat(Home.standard("Linux", variables).directory()).isEqualTo(folder.resolve("config/tercet"));
    }

    private static EcPublicKey newKey() {
        return EcPrivateKey.generate(Curve.defaultCurve()).publicKey();
    }
}

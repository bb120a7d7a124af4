package org.tercet.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.DecryptionException;
import org.tercet.PassphraseException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Most backups here are put together by hand, as formats.md describes them, and with a cheap work factor. */
@Tag("slow")
class BackupTest {
    private static final char[] PASSPHRASE = "the backup's own".toCharArray();
    private static final char[] FORGOTTEN = "long forgotten".toCharArray();

    @TempDir
    Path folder;

    private Home source;
    private Home target;

    @BeforeEach
    void makeHomes() {
        source = Home.at(folder.resolve("source"));
        target = Home.at(folder.resolve("target"));
    }

    @Test
    void aBackupIsAZipOfTheStoredFilesInsideAnAgeFile() throws IOException {
        source.identity().publicKey();
        source.identity().replace(newKey(), null);
        source.contacts().add(contact("bob"));
        Path file = folder.resolve("backup.age");

        assertThat(Backup.write(source, file, PASSPHRASE, false)).isEmpty();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        Path zip = Files.write(
                folder.resolve("backup.zip"),
                Age.decryptor(List.of(Identity.ofPassphrase(PASSPHRASE))).decrypt(Files.readAllBytes(file)));
        try (FileSystem unpacked = FileSystems.newFileSystem(zip)) {
            Map<String, String> expected = contents(source.directory());
            expected.put("backup.txt", "tercet-backup v1\n");
            assertThat(contents(unpacked.getPath("/"))).hasSize(4).isEqualTo(expected);
        }
    }

    @Test
    void aLockedIdentityIsBackedUpOnlyUnderItsOwnPassphraseAndNoStoredFileIsReplaced() throws IOException {
        source.identity().replace(newKey(), PASSPHRASE);
        source.contacts().add(contact("bob"));

        assertThatThrownBy(() -> Backup.write(source, folder.resolve("backup.age"), FORGOTTEN, false))
                .isInstanceOf(PassphraseException.class);
        assertThat(folder.resolve("backup.age")).doesNotExist();
        for (String name : List.of("identity.pem", "contacts.tsv")) {
            assertThatThrownBy(() -> Backup.write(source, source.directory().resolve(name), PASSPHRASE, true))
                    .hasMessageContaining("to another");
        }
    }

    @Test
    void restoringKeepsAllThatIsThereAndASecondTimeAddsNothing() throws IOException {
        EcPrivateKey old = source.identity().load(Passphrases.NONE);
        EcPrivateKey restored = newKey();
        source.identity().replace(restored, null);
        Contact alice = contact("alice");
        Contact formerBob = contact("b".repeat(64));
        Contact carol = contact("carol");
        for (Contact contact : List.of(alice, formerBob, carol)) {
            source.contacts().add(contact);
        }
        EcPrivateKey present = target.identity().load(Passphrases.NONE);
        Contact renamed = new Contact("Alice's laptop", alice.key(), "192.0.2.1");
        Contact bob = contact("B".repeat(64));
        target.contacts().add(renamed);
        target.contacts().add(bob);

        assertThat(restore()).hasSize(2).last().asString().contains("has another key");

        assertThat(target.identity().loadAll(Passphrases.NONE).keys()).containsExactly(restored, old, present);
        assertThat(target.contacts().list())
                .containsExactlyInAnyOrder(
                        renamed, bob, carol, new Contact("b".repeat(53) + " (restored)", formerBob.key(), null));
        Map<String, String> once = contents(target.directory());
        assertThat(restore()).isEmpty();
        assertThat(contents(target.directory())).isEqualTo(once);
    }

    @Test
    void aBackupOpensKeysWhosePassphraseWasForgottenAndLeavesNoneUnlocked() throws IOException {
        EcPrivateKey old = newKey();
        EcPrivateKey key = newKey();
        for (Home home : List.of(source, target)) {
            home.identity().replace(old, null);
            home.identity().replace(key, home.equals(target) ? FORGOTTEN : null);
        }

        assertThat(restore()).containsExactly("The identity has the backup's passphrase.");

        assertThat(target.identity().tryUnlockAll(null).keys()).isEmpty();
        assertThat(target.identity().loadAll(Passphrases.of(PASSPHRASE)).keys()).containsExactly(key, old);
    }

    @Test
    void aDamagedIdentityIsKeptByteForByte() throws IOException {
        EcPublicKey key = source.identity().publicKey();
        target.identity().publicKey();
        Files.writeString(target.identity().path(), "half of it");

        restore();

        assertThat(target.identity().publicKey()).isEqualTo(key);
        assertThat(target.directory().resolve("identity-old-1.pem")).hasContent("half of it");
    }

    @Test
    void damagedContactsStopItBeforeAnythingIsWritten() throws IOException {
        source.identity().publicKey();
        target.identity().publicKey();
        Files.writeString(target.directory().resolve("contacts.tsv"), "something else");
        Map<String, String> before = contents(target.directory());

        assertThatThrownBy(this::restore).hasMessageContaining("contacts.tsv is damaged");
        assertThat(contents(target.directory())).isEqualTo(before);
    }

    @Test
    void aWriteThatFailsUndoesThoseBeforeIt() throws IOException {
        Path present = Files.writeString(folder.resolve("present"), "before");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(folder.resolve("new"), new byte[1]);
        files.put(present, new byte[1]);
        files.put(folder.resolve("no folder/last"), new byte[1]);

        assertThatThrownBy(() -> Restoration.writeAllOrNone(files)).hasMessageEndingWith("Nothing was restored.");
        assertThat(contents(folder)).isEqualTo(Map.of("present", "before"));
    }

    @Test
    void whatIsNoBackupOfThisVersionIsRefusedWithItsCause() throws IOException {
        source.identity().publicKey();
        Path whole = pack("tercet-backup v1\n");
        byte[] bytes = Files.readAllBytes(whole);
        Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, bytes.length - 1));
        Path message = Files.writeString(folder.resolve("message"), Age.encrypt("text", newKey().publicKey()));

        assertThatThrownBy(() -> Backup.read(whole, FORGOTTEN)).isInstanceOf(PassphraseException.class);
        assertThatThrownBy(() -> Backup.read(cut, PASSPHRASE)).isInstanceOf(DecryptionException.class);
        for (Path other : List.of(source.identity().path(), message, seal("no zip".getBytes(UTF_8)))) {
            assertThatThrownBy(() -> Backup.read(other, PASSPHRASE)).hasMessageContaining("not a backup");
        }
        assertThatThrownBy(() -> Backup.read(pack("tercet-backup v2\n"), PASSPHRASE))
                .hasMessageContaining("newer version");
        assertThatThrownBy(() -> Backup.read(pack(" ".repeat(9 << 20)), PASSPHRASE))
                .hasMessageContaining("8 MiB");
    }

    private List<String> restore() throws IOException {
        return Backup.read(pack("tercet-backup v1\n"), PASSPHRASE).restoreTo(target, PASSPHRASE);
    }

    private Path pack(String version) throws IOException {
        Map<String, String> files = contents(source.directory());
        files.put("backup.txt", version);
        files.putIfAbsent("contacts.tsv", "tercet-contacts v1\n");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return seal(bytes.toByteArray());
    }

    private Path seal(byte[] content) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "backup", ".age"),
                Age.encryptor(List.of(Recipient.ofPassphrase(PASSPHRASE, 4))).encrypt(content));
    }

    private static Map<String, String> contents(Path directory) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.toList()) {
                contents.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        contents.remove("lock");
        return contents;
    }

    private static Contact contact(String name) {
        return new Contact(name, newKey().publicKey(), null);
    }

    private static EcPrivateKey newKey() {
        return EcPrivateKey.generate(Curve.defaultCurve());
    }
}

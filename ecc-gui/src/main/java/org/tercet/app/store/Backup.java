package org.tercet.app.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.tercet.InvalidInputException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.IdentitySource;
import org.tercet.age.Recipient;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.io.SmallFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** The identity, the old ones and the contacts: a ZIP of their files, inside an age file under a passphrase. */
public final class Backup {
    private static final String VERSION_ENTRY = "backup.txt";
    private static final int MAX_BYTES = 8 << 20;

    final EcPrivateKey key;
    final boolean isLocked;
    final List<byte[]> old;
    private final List<Contact> contacts;

    private Backup(Map<String, byte[]> files, char[] passphrase) {
        // The first line is all that this entry holds, and reading it refuses a newer version.
        versionFile().lines(entry(files, VERSION_ENTRY));
        IdentityFile identity = IdentityFile.parse(
                IdentityFile.at(Path.of("The backup's identity")), entry(files, IdentityStore.FILE_NAME));
        key = identity.privateKey(passphrase);
        IdentityStore.requireFit(key.curve());
        isLocked = identity.isLocked();
        StoredFile table = Contacts.fileAt(Path.of("The backup's list of contacts"));
        byte[] content = entry(files, Contacts.FILE_NAME);
        contacts = new ContactTable(table, content, table.lines(content)).all();
        old = files.keySet().stream()
                .filter(OldIdentities.NAME.asMatchPredicate())
                .map(name -> entry(files, name))
                .toList();
    }

    /**
     * Writes a backup that only its owner can read. If the identity has a passphrase, it must be this one, so that one
     * passphrase restores it.
     *
     * @return the files of old identities that have another passphrase, which they keep in the backup
     */
    public static List<Path> write(Home home, Path target, char[] passphrase, boolean overwrite) throws IOException {
        IdentityStore store = home.identity();
        store.refuseOwnFile(target);
        KeptKeys kept = store.loadAll(Passphrases.of(passphrase));
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(VERSION_ENTRY, (versionFile().firstLine() + "\n").getBytes(StandardCharsets.US_ASCII));
        files.put(IdentityStore.FILE_NAME, IdentityFile.at(store.path()).content());
        for (Path path : new OldIdentities(home.directory()).paths()) {
            files.put(FileNames.name(path), IdentityFile.at(path).content());
        }
        files.put(
                Contacts.FILE_NAME,
                home.contacts().file().encode(Contacts.lines(home.contacts().list())));
        byte[] zip = zip(files);
        // What could not be restored is refused now. That covers a passphrase that another process has just changed.
        new Backup(unzip(zip), passphrase);
        AtomicOutput.writePrivate(
                target,
                Age.encryptor(List.of(Recipient.ofPassphrase(passphrase))).encrypt(zip),
                overwrite);
        return List.copyOf(kept.locked().values());
    }

    /** Opens and checks a backup, and changes nothing. */
    public static Backup read(Path file, char[] passphrase) throws IOException {
        byte[] content = SmallFiles.read(file, "a backup", 2 * MAX_BYTES);
        if (!Age.isEncrypted(content)) {
            throw notABackup();
        }
        IdentitySource source = needsPassphrase -> {
            if (!needsPassphrase) {
                throw notABackup();
            }
            return List.of(Identity.ofPassphrase(passphrase));
        };
        return new Backup(unzip(Age.decryptor(source).decrypt(content)), passphrase);
    }

    public EcPublicKey identity() {
        return key.publicKey();
    }

    public int oldIdentities() {
        return old.size();
    }

    public List<Contact> contacts() {
        return contacts;
    }

    /**
     * Makes its identity the present one, and adds its old identities and its contacts to those that are there. A
     * failure to write undoes the rest, and after a crash restoring again finishes the work.
     *
     * @param passphrase the backup's, which locks the identity if this or the present one had a passphrase
     * @return sentences that say what else the person should know
     */
    public List<String> restoreTo(Home home, char[] passphrase) throws IOException {
        Restoration restoration = new Restoration(this, home, passphrase);
        home.change(restoration);
        return restoration.remarks();
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** The names are only compared, and never used as paths. */
    private static Map<String, byte[]> unzip(byte[] content) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        int room = MAX_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = zip.readNBytes(room + 1);
                room -= bytes.length;
                if (room < 0) {
                    throw new InvalidInputException("This is too large for a backup: the limit is 8 MiB.");
                }
                files.put(entry.getName(), bytes);
            }
        } catch (ZipException | EOFException | IllegalArgumentException otherContent) {
            throw notABackup();
        }
        return files;
    }

    private static byte[] entry(Map<String, byte[]> files, String name) {
        return Optional.ofNullable(files.get(name)).orElseThrow(Backup::notABackup);
    }

    private static StoredFile versionFile() {
        return new StoredFile(Path.of("The backup"), "tercet-backup", "Use another copy.");
    }

    private static InvalidInputException notABackup() {
        return new InvalidInputException("This is not a backup that Tercet made. A key file is imported instead.");
    }
}

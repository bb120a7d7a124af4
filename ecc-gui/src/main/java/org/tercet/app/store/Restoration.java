package org.tercet.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;
import org.tercet.app.io.SmallFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Merges a backup into a home folder. Every file is worked out before the first is written, and no step takes a key or
 * a contact away, so restoring again finishes what a crash has cut short.
 */
final class Restoration implements Home.Change {
    private final Backup backup;
    private final Home home;
    private final char[] passphrase;
    private final Map<Path, byte[]> writes = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();

    Restoration(Backup backup, Home home, char[] passphrase) {
        this.backup = backup;
        this.home = home;
        this.passphrase = passphrase;
    }

    List<String> remarks() {
        return List.copyOf(remarks);
    }

    @Override
    public void apply() throws IOException {
        StoredFile present = IdentityFile.at(home.identity().path());
        OldIdentities old = new OldIdentities(home.directory());
        Set<EcPublicKey> lockedHere =
                home.identity().tryUnlockAll(null).locked().keySet();
        List<byte[]> earlier = new ArrayList<>(backup.old);
        boolean lock = backup.isLocked || lockedHere.contains(backup.identity());
        if (present.exists()) {
            Optional<IdentityFile> sound = OldIdentities.read(present);
            lock |= sound.filter(IdentityFile::isLocked).isPresent();
            if (!sound.map(IdentityFile::publicKey).equals(Optional.of(backup.identity()))) {
                earlier.add(present.content());
                remarks.add("The identity that was here is kept as an old one.");
            }
        }
        if (lock) {
            remarks.add("The identity has the backup's passphrase.");
        }
        planOld(old, earlier, lock, lockedHere);
        writes.put(
                present.path(),
                present.encode(
                        IdentityFile.of(backup.key, lock ? passphrase : null).lines()));
        planContacts();
        writeAllOrNone(writes);
        home.identity().tidyOld(backup.identity(), lock ? passphrase : null);
    }

    /** A copy that is here already counts only if it opens, since its passphrase may be the forgotten one. */
    private void planOld(OldIdentities old, List<byte[]> earlier, boolean lock, Set<EcPublicKey> lockedHere)
            throws IOException {
        List<byte[]> here = new ArrayList<>();
        Set<EcPrivateKey> opening = new HashSet<>(Set.of(backup.key));
        for (Path path : old.paths()) {
            byte[] content = IdentityFile.at(path).content();
            here.add(content);
            open(content).ifPresent(opening::add);
        }
        int number = old.nextNumber();
        for (byte[] content : earlier) {
            Optional<EcPrivateKey> key = open(content);
            boolean isNew = key.map(opening::add)
                    .orElseGet(() -> here.stream().noneMatch(other -> Arrays.equals(other, content)));
            if (isNew) {
                StoredFile file = IdentityFile.at(old.path(number++));
                boolean relock = key.isPresent()
                        && (lock || lockedHere.contains(key.get().publicKey()));
                writes.put(
                        file.path(),
                        relock
                                ? file.encode(
                                        IdentityFile.of(key.get(), passphrase).lines())
                                : content);
            }
        }
    }

    private Optional<EcPrivateKey> open(byte[] content) {
        try {
            return IdentityFile.parse(IdentityFile.at(home.identity().path()), content)
                    .tryUnlock(passphrase);
        } catch (InvalidInputException damaged) {
            return Optional.empty();
        }
    }

    /** What is here is newer than the backup, so a contact here keeps its name, key and address. */
    private void planContacts() throws IOException {
        List<Contact> all = new ArrayList<>(home.contacts().list());
        Set<EcPublicKey> keys = all.stream().map(Contact::key).collect(Collectors.toSet());
        Set<String> names =
                all.stream().map(contact -> Contact.asTyped(contact.name())).collect(Collectors.toSet());
        for (Contact contact : backup.contacts()) {
            if (keys.contains(contact.key())) {
                continue;
            }
            String name = contact.name();
            for (int attempt = 1; !names.add(Contact.asTyped(name)); attempt++) {
                name = withSuffix(contact.name(), attempt == 1 ? " (restored)" : " (restored " + attempt + ")");
            }
            if (!name.equals(contact.name())) {
                remarks.add("The backup's " + contact.name() + " has another key than yours, and is now " + name + ".");
            }
            all.add(new Contact(name, contact.key(), contact.address()));
        }
        StoredFile file = home.contacts().file();
        writes.put(file.path(), file.encode(Contacts.lines(all)));
    }

    private static String withSuffix(String name, String suffix) {
        int kept = Math.min(name.codePointCount(0, name.length()), Contact.MAX_NAME_LENGTH - suffix.length());
        return name.substring(0, name.offsetByCodePoints(0, kept)) + suffix;
    }

    /** Undoes in reverse and stops at a failure, so that an identity's copy goes only once the identity is back. */
    static void writeAllOrNone(Map<Path, byte[]> files) throws IOException {
        Deque<Home.Change> undo = new ArrayDeque<>();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                Path path = file.getKey();
                byte[] before = Files.exists(path) ? SmallFiles.read(path, "a stored file") : null;
                undo.push(() -> putBack(path, before));
                AtomicOutput.writePrivate(path, file.getValue(), true);
            }
        } catch (IOException failure) {
            try {
                for (Home.Change step : undo) {
                    step.apply();
                }
            } catch (IOException e) {
                throw new IOException(Failures.describe(failure) + " Nothing is lost: restore again to finish.", e);
            }
            throw new IOException(Failures.describe(failure) + " Nothing was restored.", failure);
        }
    }

    private static void putBack(Path path, byte @Nullable [] content) throws IOException {
        if (content == null) {
            Files.deleteIfExists(path);
        } else if (!Arrays.equals(content, Files.readAllBytes(path))) {
            AtomicOutput.writePrivate(path, content, true);
        }
    }
}

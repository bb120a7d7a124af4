package org.tercet.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.TercetException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.key.EcPublicKey;

/**
 * The files {@code identity-old-N.pem}. Each is replaced whole, so a crash loses none. A damaged one may still give its
 * key away, so it is locked too, byte for byte in an age file. Whoever changes them holds the home folder's lock.
 */
final class OldIdentities {
    static final Pattern NAME = Pattern.compile("identity-old-([1-9][0-9]{0,8})\\.pem");

    private final Path folder;

    OldIdentities(Path folder) {
        this.folder = folder;
    }

    /** The oldest first. */
    List<OldIdentity> list() throws IOException {
        return numbers().stream().map(this::describe).toList();
    }

    List<Path> paths() throws IOException {
        return numbers().stream().map(this::path).toList();
    }

    /** Keeps a copy of this file, which is locked from the start if there is a passphrase. */
    OldIdentity add(StoredFile present, char @Nullable [] passphrase) throws IOException {
        int number = nextNumber();
        if (passphrase == null || !copy(present, path(number), null, passphrase)) {
            AtomicOutput.writePrivate(path(number), present.content(), false);
        }
        return describe(number);
    }

    /**
     * Puts all that have no passphrase, or the former one, under the next one.
     *
     * @return those that stay under some other passphrase
     */
    List<OldIdentity> changePassphrase(char @Nullable [] former, char @Nullable [] next) throws IOException {
        List<OldIdentity> others = new ArrayList<>();
        forEach(old -> {
            StoredFile file = IdentityFile.at(old.path());
            boolean changed = copy(file, old.path(), former, next);
            if (!changed && (next == null || !copy(file, old.path(), next, next))) {
                others.add(old);
            }
        });
        return others;
    }

    void lockUnlocked(char[] passphrase) throws IOException {
        forEach(old -> {
            if (!old.isLocked()) {
                copy(IdentityFile.at(old.path()), old.path(), null, passphrase);
            }
        });
    }

    /** A copy of the present identity opens nothing more, and may be less well protected. */
    void deleteCopiesOf(EcPublicKey present) throws IOException {
        for (OldIdentity old : list()) {
            if (old.publicKey().equals(Optional.of(present)) && !isLinkedFromIdentity(old)) {
                delete(old);
            }
        }
    }

    void delete(OldIdentity old) throws IOException {
        if (!list().contains(old)) {
            throw new InvalidInputException("That old identity was changed meanwhile, so nothing was deleted.");
        }
        if (isLinkedFromIdentity(old)) {
            throw new InvalidInputException("The present identity is a link to that file, so it was not deleted.");
        }
        Files.delete(old.path());
        Folders.flush(folder);
    }

    /** One that fails must not leave the rest unlocked. */
    private void forEach(Change change) throws IOException {
        IOException failure = null;
        for (OldIdentity old : list()) {
            try {
                change.apply(old);
            } catch (IOException | TercetException e) {
                failure = new IOException(Failures.describe(e), e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private boolean isLinkedFromIdentity(OldIdentity old) throws IOException {
        Path present = folder.resolve(IdentityStore.FILE_NAME);
        return Files.isSymbolicLink(present) && IdentityStore.isSameFile(present, old.path());
    }

    /** Writes a file's key under the next passphrase. False if it is locked, and not with the former one. */
    private static boolean copy(StoredFile from, Path to, char @Nullable [] former, char @Nullable [] next)
            throws IOException {
        try {
            Optional<IdentityFile> sound = read(from);
            if (sound.isPresent()) {
                IdentityFile.of(sound.get().privateKey(former), next).writeTo(IdentityFile.at(to));
                return true;
            }
            byte[] content = from.content();
            if (former != null && Age.isEncrypted(content)) {
                content = Age.decryptor(List.of(Identity.ofPassphrase(former))).decrypt(content);
            } else if (isLocked(content)) {
                return false;
            }
            if (next != null) {
                content = Age.encryptor(List.of(Recipient.ofPassphrase(next))).encrypt(content);
            }
            AtomicOutput.writePrivate(to, content, true);
            return true;
        } catch (PassphraseException | DecryptionException anotherPassphrase) {
            return false;
        }
    }

    private OldIdentity describe(int number) {
        StoredFile file = IdentityFile.at(path(number));
        try {
            Optional<IdentityFile> sound = read(file);
            boolean locked = sound.isPresent() ? sound.get().isLocked() : isLocked(file.content());
            return new OldIdentity(number, file.path(), sound.map(IdentityFile::publicKey), locked);
        } catch (IOException | InvalidInputException unreadable) {
            return new OldIdentity(number, file.path(), Optional.empty(), false);
        }
    }

    /** Empty if the file is damaged. */
    static Optional<IdentityFile> read(StoredFile file) throws IOException {
        try {
            return Optional.of(IdentityFile.read(file));
        } catch (InvalidInputException damaged) {
            return Optional.empty();
        }
    }

    private static boolean isLocked(byte[] damaged) {
        String text = new String(damaged, StandardCharsets.ISO_8859_1);
        return !text.contains("BEGIN PRIVATE KEY")
                && (text.contains(IdentityFile.LOCKED_PRIVATE_KEY) || Age.isEncrypted(damaged));
    }

    private List<Integer> numbers() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(path -> NAME.matcher(FileNames.name(path)))
                    .filter(Matcher::matches)
                    .map(name -> Integer.valueOf(name.group(1)))
                    .sorted()
                    .toList();
        }
    }

    /** One more than the highest, so that a gap does not upset their order. */
    int nextNumber() throws IOException {
        return 1 + numbers().stream().reduce(0, Math::max);
    }

    Path path(int number) {
        return folder.resolve("identity-old-" + number + ".pem");
    }

    private interface Change {
        void apply(OldIdentity old) throws IOException;
    }
}

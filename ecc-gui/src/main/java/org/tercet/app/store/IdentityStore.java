package org.tercet.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.TercetException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;
import org.tercet.app.io.PartFile;
import org.tercet.app.io.Passphrases;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Spellings;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** The user's own key pair, made on first use, and those that it replaced. Its passphrase covers them too. */
public final class IdentityStore {
    static final String FILE_NAME = "identity.pem";

    private final Home home;
    private final StoredFile file;
    private final OldIdentities old;

    IdentityStore(Home home) {
        this.home = home;
        this.file = IdentityFile.at(home.directory().resolve(FILE_NAME));
        this.old = new OldIdentities(home.directory());
    }

    public Path path() {
        return file.path();
    }

    public boolean exists() {
        return file.exists();
    }

    /** Whether there is an identity and it is under a passphrase. */
    public boolean isProtected() throws IOException {
        return exists() && IdentityFile.read(file).isLocked();
    }

    /** The public key, which needs no passphrase. Makes the identity if there is none. */
    public EcPublicKey publicKey() throws IOException {
        createIfAbsent();
        return IdentityFile.read(file).publicKey();
    }

    /** The private key. Makes the identity if there is none. */
    public EcPrivateKey load(Passphrases passphrases) throws IOException {
        createIfAbsent();
        IdentityFile stored = IdentityFile.read(file);
        if (!stored.isLocked()) {
            return stored.privateKey(null);
        }
        char[] passphrase = passphrases.ask("the identity");
        try {
            EcPrivateKey key = unlock(stored, passphrase);
            lockLeftovers(stored, passphrase);
            return key;
        } finally {
            Arrays.fill(passphrase, '\0');
        }
    }

    /** The identity, which must open, and each old one that has its passphrase or none. */
    public KeptKeys loadAll(Passphrases passphrases) throws IOException {
        char[] passphrase = isProtected() ? passphrases.ask("the identity") : null;
        try {
            List<EcPrivateKey> keys = new ArrayList<>();
            keys.add(load(passphrase == null ? Passphrases.NONE : Passphrases.of(passphrase)));
            KeptKeys earlier = open(files().stream().skip(1).toList(), passphrase);
            keys.addAll(earlier.keys());
            return new KeptKeys(keys, earlier.locked());
        } finally {
            if (passphrase != null) {
                Arrays.fill(passphrase, '\0');
            }
        }
    }

    /** Every identity, present or old, that has this passphrase or none. */
    public KeptKeys tryUnlockAll(char @Nullable [] passphrase) {
        return open(files(), passphrase);
    }

    private static KeptKeys open(List<Path> files, char @Nullable [] passphrase) {
        List<EcPrivateKey> keys = new ArrayList<>();
        Map<EcPublicKey, Path> locked = new LinkedHashMap<>();
        for (Path path : files) {
            try {
                IdentityFile stored = IdentityFile.read(IdentityFile.at(path));
                stored.tryUnlock(passphrase).ifPresentOrElse(keys::add, () -> locked.put(stored.publicKey(), path));
            } catch (IOException | InvalidInputException ignored) {
                // One damaged file must not keep the others from opening. The list of identities shows it.
            }
        }
        keys.forEach(key -> locked.remove(key.publicKey()));
        return new KeptKeys(keys, locked);
    }

    /**
     * Sets, changes or removes the passphrase of the identity and of the old ones. Null stands for none.
     *
     * @return the old identities that have another passphrase, which they keep
     */
    public List<OldIdentity> changePassphrase(char @Nullable [] former, char @Nullable [] next) throws IOException {
        createIfAbsent();
        List<OldIdentity> others = new ArrayList<>();
        home.change(() -> {
            EcPrivateKey key = unlock(IdentityFile.read(file), former);
            old.deleteCopiesOf(key.publicKey());
            IdentityFile.of(key, next).writeTo(file);
            changeOld(() -> others.addAll(old.changePassphrase(former, next)));
        });
        return others;
    }

    /** Writes the key as an ordinary PKCS#8 file that only its owner can read. */
    public void export(EcPrivateKey key, Path target, char @Nullable [] passphrase, boolean overwrite)
            throws IOException {
        refuseOwnFile(target);
        byte[] pem = IdentityFile.pem(key, passphrase).getBytes(StandardCharsets.US_ASCII);
        AtomicOutput.writePrivate(target, pem, overwrite);
    }

    /**
     * Makes this key the identity. Its passphrase also locks the old identities that have none.
     *
     * @return where the earlier one, sound or damaged, has been kept; empty if there was none, or it was this key
     */
    public Optional<Path> replace(EcPrivateKey key, char @Nullable [] passphrase) throws IOException {
        requireFit(key.curve());
        IdentityFile next = IdentityFile.of(key, passphrase);
        List<Path> kept = new ArrayList<>();
        home.change(() -> {
            if (exists() && !holds(key.publicKey())) {
                kept.add(old.add(file, passphrase).path());
            }
            next.writeTo(file);
            tidyOld(key.publicKey(), passphrase);
        });
        return kept.stream().findFirst();
    }

    /** The identities that {@link #replace} kept, the oldest first. */
    public List<OldIdentity> old() throws IOException {
        return old.list();
    }

    public void delete(OldIdentity identity) throws IOException {
        home.change(() -> old.delete(identity));
    }

    /** The files of the identity and of the old ones, which no output may replace. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>(List.of(path()));
        try {
            files.addAll(old.paths());
        } catch (IOException ignored) {
            // A service with no home of its own must still be able to write its output.
        }
        return files;
    }

    static void requireFit(Curve curve) {
        if (!curve.isNamed() || curve.isWeak()) {
            throw new InvalidInputException(
                    "An identity needs a named curve of at least 224 bits, not " + curve.name() + ".");
        }
    }

    void refuseOwnFile(Path target) throws IOException {
        for (Path own : files()) {
            if (isSameFile(target, own)) {
                throw new InvalidInputException("That is an identity's own file. Export to another.");
            }
        }
        if (isSameFile(target, home.contacts().file().path())) {
            throw new InvalidInputException("That file holds your contacts. Export to another.");
        }
    }

    static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }

    private boolean holds(EcPublicKey key) throws IOException {
        return OldIdentities.read(file).map(IdentityFile::publicKey).equals(Optional.of(key));
    }

    private static EcPrivateKey unlock(IdentityFile stored, char @Nullable [] passphrase) {
        try {
            return stored.privateKey(passphrase);
        } catch (PassphraseException e) {
            throw new PassphraseException(
                    "Wrong passphrase for the identity." + (passphrase == null ? "" : Spellings.hint(passphrase)));
        }
    }

    /** Follows a change of identity, under the home folder's lock. */
    void tidyOld(EcPublicKey present, char @Nullable [] passphrase) throws IOException {
        changeOld(() -> {
            old.deleteCopiesOf(present);
            if (passphrase != null) {
                old.lockUnlocked(passphrase);
            }
        });
    }

    /** The identity is written first, so that no old key is ever under a passphrase that did not come into force. */
    private void changeOld(Home.Change change) throws IOException {
        PartFile.sweep(home.directory());
        try {
            change.apply();
        } catch (IOException | TercetException e) {
            throw new IOException("The identity was changed, but not every old one. " + Failures.describe(e), e);
        }
    }

    /** Release 1, or a crash, may have left an old identity unlocked beside a locked one. */
    private void lockLeftovers(IdentityFile unlocked, char[] passphrase) {
        try {
            if (!old.list().stream().allMatch(OldIdentity::isLocked)) {
                home.change(() -> {
                    if (IdentityFile.read(file).equals(unlocked)) {
                        old.lockUnlocked(passphrase);
                    }
                });
            }
        } catch (IOException | TercetException ignored) {
            // A read-only home folder must still give its key. The list of old identities shows what is unlocked.
        }
    }

    private void createIfAbsent() throws IOException {
        if (exists()) {
            return;
        }
        home.change(() -> {
            if (!exists()) {
                IdentityFile.of(EcPrivateKey.generate(Curve.defaultCurve()), null)
                        .writeTo(file);
            }
        });
    }
}

package org.tercet.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.conversation.store.OldIdentityDeletion;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.store.Backup;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.store.OldIdentity;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "identity", description = "Show, back up, restore or lock your own key, and list its old ones.")
final class IdentityCommand implements Callable<Integer> {
    private static final String NEW_PASSPHRASE_FILE = "--new-passphrase-file";

    private final Shell shell;

    IdentityCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        IdentityStore store = store();
        EcPublicKey key = store.publicKey();
        shell.out().println("fingerprint: " + key.fingerprint());
        shell.out().println("curve: " + key.curve().name());
        shell.out().println("file: " + FileNames.display(store.path()));
        shell.out().println("passphrase: " + (store.isProtected() ? "yes" : "no"));
        for (OldIdentity old : store.old()) {
            shell.out()
                    .println("old " + old.number() + ": "
                            + String.join(
                                    "\t",
                                    fingerprint(old),
                                    old.isLocked() ? "locked" : "unlocked",
                                    FileNames.display(old.path())));
        }
        return 0;
    }

    @Command(name = "backup", description = "Write the identity, the old ones and the contacts to one locked file.")
    void backup(
            @Parameters(paramLabel = "FILE", description = "The file to write. It is never overwritten.") Path file,
            @Mixin PassphraseOption option)
            throws IOException {
        requireNamed(file);
        AtomicOutput.requireWritable(file, false);
        // One made now would hide that ECC_HOME points to the wrong folder.
        if (!store().exists()) {
            throw new InvalidInputException(
                    "There is no identity in " + FileNames.display(shell.home().directory()) + " yet.");
        }
        char[] passphrase = store().isProtected() ? option.source(shell).ask("the identity") : option.choose(shell);
        for (Path old : Backup.write(shell.home(), file, passphrase, false)) {
            shell.note(FileNames.display(old) + " has another passphrase, and keeps it in the backup.");
        }
    }

    @Command(name = "restore", description = "Take the identity from a backup, and add its old ones and its contacts.")
    void restore(
            @Parameters(paramLabel = "FILE", description = "A backup.") Path file,
            @Mixin Replacing replacing,
            @Mixin PassphraseOption option)
            throws IOException {
        requireNamed(file);
        replacing.check(store());
        char[] passphrase = option.source(shell).ask("the backup");
        Backup.read(file, passphrase).restoreTo(shell.home(), passphrase).forEach(shell::note);
    }

    @Command(name = "export", description = "Write the identity to a key file, under its passphrase if it has one.")
    void export(
            @Parameters(paramLabel = "KEY", description = "The file to write. It is never overwritten.") Path file,
            @Mixin PassphraseOption passphrase)
            throws IOException {
        requireNamed(file);
        AtomicOutput.requireWritable(file, false);
        Remembered used = new Remembered(passphrase.source(shell));
        EcPrivateKey key = store().load(used);
        passphrase.requireUsed();
        store().export(key, file, used.passphrase, false);
    }

    @Command(name = "import", description = "Make a key file the identity, under its passphrase if it has one.")
    void replace(
            @Parameters(paramLabel = "KEY", description = "A private key file.") Path file,
            @Mixin Replacing replacing,
            @Mixin KeyOptions keys)
            throws IOException {
        replacing.check(store());
        Remembered used = new Remembered(keys.passphrases(shell));
        EcPrivateKey key = keys.read(file, shell, used).privateKey();
        keys.requireUsed();
        Optional<Path> backup = store().replace(key, used.passphrase);
        backup.ifPresent(path -> shell.err().println("The earlier identity is kept in " + FileNames.display(path)));
        if (used.passphrase == null) {
            shell.remark("The identity has no passphrase. `ecc identity passphrase` sets one.");
        }
    }

    @Command(
            name = "passphrase",
            description = "Set, change or remove the passphrase of the identity and the old ones.")
    void passphrase(@ArgGroup @Nullable Change change, @Mixin PassphraseOption present) throws IOException {
        // A wrong passphrase is refused before a new one is asked for.
        Remembered former = new Remembered(present.source(shell));
        store().load(former);
        present.requireUsed();
        char[] next = change != null && change.remove
                ? null
                : PassphraseOption.choose(shell, change == null ? null : change.file, NEW_PASSPHRASE_FILE);
        for (OldIdentity old : store().changePassphrase(former.passphrase, next)) {
            shell.note(FileNames.display(old.path()) + " has another passphrase, and keeps it.");
        }
    }

    @Command(name = "delete-old", description = "Delete an old identity. What was encrypted to it no longer opens.")
    void deleteOld(
            @Parameters(paramLabel = "N", description = "Its number, as `ecc identity` lists it.") int number,
            @Option(
                            names = {"-f", "--force"},
                            description = "Do not ask first.")
                    boolean force,
            @Mixin PassphraseOption passphrase)
            throws IOException {
        OldIdentity old = store().old().stream()
                .filter(each -> each.number() == number)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "There is no old identity " + number + ". `ecc identity` lists them."));
        String loss = "Only the old identity " + number + " (" + fingerprint(old) + ") opens what was encrypted to it.";
        if (!force && !shell.confirm(loss + " Delete it for good?")) {
            throw new InvalidInputException(
                    shell.isInteractive() ? "Nothing was deleted." : loss + " Add --force to delete it.");
        }
        OldIdentityDeletion.delete(
                shell.home(),
                old,
                () -> store().loadAll(passphrase.source(shell)).keys());
    }

    private static void requireNamed(Path file) {
        if (file.equals(Shell.STANDARD_INPUT)) {
            throw new UsageException("This takes a file, not standard input or standard output. Name one.");
        }
    }

    private static String fingerprint(OldIdentity old) {
        return old.publicKey().map(EcPublicKey::fingerprint).orElse("damaged");
    }

    private IdentityStore store() {
        return shell.home().identity();
    }

    static final class Replacing {
        @Option(
                names = {"-f", "--force"},
                description = "Replace the present identity. A copy of it is kept.")
        private boolean force;

        void check(IdentityStore store) {
            if (store.exists() && !force) {
                throw new InvalidInputException(
                        "You already have an identity. Add --force to replace it; a copy of it will be kept.");
            }
        }
    }

    static final class Change {
        @Option(names = "--remove", description = "Store them without a passphrase.")
        private boolean remove;

        @Option(names = NEW_PASSPHRASE_FILE, paramLabel = "F", description = "Take the new passphrase from F.")
        private @Nullable Path file;
    }

    /** Keeps the passphrase that unlocked a key, so that a copy of the key is never less protected. */
    private static final class Remembered implements Passphrases {
        private final Passphrases source;
        private char @Nullable [] passphrase;

        Remembered(Passphrases source) {
            this.source = source;
        }

        @Override
        public char[] ask(String what) throws IOException {
            char[] answer = source.ask(what);
            passphrase = answer.length == 0 ? null : answer.clone();
            return answer;
        }
    }
}

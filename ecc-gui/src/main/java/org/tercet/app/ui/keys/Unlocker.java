package org.tercet.app.ui.keys;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.tercet.PassphraseException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.store.KeptKeys;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Gets a private key when something first needs it, asking for the passphrase if it has one. */
public final class Unlocker {
    private static final Prompt IDENTITY = new Prompt(
            "Unlock your identity",
            "It stays unlocked until you close the window.",
            "Forgotten it? Nobody can recover it. Under Keys, restore a backup or make a new identity, which your"
                    + " contacts must add again and which cannot open older messages.");

    private Unlocker() {}

    /** Runs {@code action} with the key, unless the person gives up or the notice has to say why there is none. */
    public static void withKey(Workspace workspace, JComponent owner, Notice notice, Consumer<EcPrivateKey> action) {
        IdentityStore store = workspace.home().identity();
        Consumer<EcPrivateKey> keep = key -> {
            workspace.setUnlockedKey(key);
            action.accept(key);
        };
        workspace
                .unlockedKey()
                .ifPresentOrElse(
                        action,
                        () -> Background.runInOrder(
                                () -> store.load(Passphrases.NONE),
                                keep,
                                askIfLocked(store::load, IDENTITY, owner, notice, keep)));
    }

    /** Runs {@code action} with what {@code reading} takes from a key file, likewise. */
    public static <K> void withFile(
            Path file, Reading<KeyFile, K> reading, JComponent owner, Notice notice, Consumer<K> action) {
        Prompt prompt = forKey(Wording.oneLine(FileNames.name(file)));
        Reading<Passphrases, K> key = passphrases -> reading.from(KeyFile.read(file, null, passphrases));
        // The file may lie on a mount that has stalled, which must not hold up the home folder's queue.
        Background.run(() -> key.from(Passphrases.NONE), action, askIfLocked(key, prompt, owner, notice, action));
    }

    /**
     * Asks for a passphrase, and runs {@code action} with the identities that it opens, present or old. It must open one
     * of those that are wanted.
     */
    public static void withKeptKeys(
            Workspace workspace, Set<EcPublicKey> wanted, JComponent owner, Consumer<List<EcPrivateKey>> action) {
        Optional<EcPublicKey> present = workspace.identity().map(Workspace.Identity::publicKey);
        Prompt prompt = present.filter(wanted::contains).isPresent()
                ? IDENTITY
                : new Prompt(
                        "Unlock your old identities",
                        "This may be for an identity that you had before.",
                        "It has your present passphrase, or the one that it had when you replaced it.");
        Reading<Passphrases, List<EcPrivateKey>> reading = passphrases -> {
            char[] passphrase = passphrases.ask("the identities");
            KeptKeys kept = workspace.home().identity().tryUnlockAll(passphrase);
            Arrays.fill(passphrase, '\0');
            if (kept.locked().keySet().containsAll(wanted)) {
                throw new PassphraseException("Wrong passphrase.");
            }
            return kept.keys();
        };
        ask(reading, prompt, owner, keys -> {
            keys.stream()
                    .filter(key -> present.equals(Optional.of(key.publicKey())))
                    .forEach(workspace::setUnlockedKey);
            action.accept(keys);
        });
    }

    /** Reads a key that was given in a sheet, which shows a failure, and asks for its passphrase if it has one. */
    static <K> void withForeignKey(Reading<Passphrases, K> key, Sheet sheet, JComponent owner, Consumer<K> action) {
        sheet.attempt(
                () -> {
                    try {
                        return Optional.of(key.from(Passphrases.NONE));
                    } catch (PassphraseException locked) {
                        return Optional.<K>empty();
                    }
                },
                read -> read.ifPresentOrElse(action, () -> ask(key, forKey("It"), owner, action)));
    }

    private static Prompt forKey(String name) {
        return new Prompt(
                "Unlock the key",
                name + " is under a passphrase.",
                "Forgotten it? Nobody can recover it. Use a copy of the key, or another key.");
    }

    private static <K> Consumer<Throwable> askIfLocked(
            Reading<Passphrases, K> key, Prompt prompt, JComponent owner, Notice notice, Consumer<K> action) {
        return failure -> {
            if (failure instanceof PassphraseException) {
                ask(key, prompt, owner, action);
            } else {
                notice.error(failure);
            }
        };
    }

    private static <K> void ask(Reading<Passphrases, K> key, Prompt prompt, JComponent owner, Consumer<K> action) {
        PassphraseSheets.existing(
                        owner,
                        prompt.title(),
                        "Unlock",
                        prompt.text(),
                        PassphraseSheets.use(typed -> key.from(Passphrases.of(typed)), action))
                .row(new Paragraph(prompt.ifForgotten(), Style.MUTED))
                .open();
    }

    /** Gets a key, off the event thread. */
    public interface Reading<S, K> {
        K from(S source) throws IOException;
    }

    private record Prompt(String title, String text, String ifForgotten) {}
}

package org.tercet.app.ui.crypt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tercet.TercetException;
import org.tercet.WrongKeyException;
import org.tercet.age.Identity;
import org.tercet.app.files.FileBatch;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.Progress;
import org.tercet.app.io.TerminalText;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.store.KeptKeys;
import org.tercet.app.ui.keys.PassphraseSheets;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.widget.InputPanel;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Decrypts armor to a text or files to files, with whichever identity fits. It asks only for a passphrase that it needs. */
final class DecryptPanel extends OperationPanel {
    private final Workspace workspace;
    private final ResultPanel result = new ResultPanel("Decrypted text", "It appears here.", tasks.notice()).secret();
    private final InputPanel input = new InputPanel(
                    "&Text to decrypt", "Paste the whole message, or drop files.", this::inputChanged)
            .monospaced()
            .several();
    private final KeyChoice<List<Identity>> keys = new KeyChoice<>(
            "Decrypt with",
            "your identities",
            "A private key or an age identity, to try beside your own.",
            KeyFile::identities,
            tasks.notice(),
            this::inputChanged);
    /** The old identities that were unlocked here. */
    private final Set<EcPrivateKey> unlocked = new HashSet<>();

    /**
     * What the input's headers call for.
     *
     * @param toUnlock the identities that are locked, if some message opens with none of those at hand
     */
    private record Needs(List<Identity> atHand, Set<EcPublicKey> toUnlock, boolean passphrase) {}

    DecryptPanel(Workspace workspace) {
        super("Decrypt", "Anyone can encrypt to you, so only a signature tells who sent it.", "&Decrypt");
        this.workspace = workspace;
        arrange(above(input, keys), result);
        InputPanel.takeFiles(this, input::setFiles);
    }

    @Override
    void inputChanged() {
        super.inputChanged();
        result.clear();
        result.goesToFiles(input.files().size());
    }

    @Override
    void start() {
        if (input.isEmpty()) {
            tasks.notice().info("Paste a message or choose files first.");
            return;
        }
        List<Source> sources = input.files().isEmpty()
                ? List.of(input.source())
                : input.files().stream().map(Source::of).toList();
        List<Identity> given = keys.given().map(KeyChoice.Named::key).orElse(List.of());
        Set<EcPrivateKey> known = new HashSet<>(unlocked);
        workspace.unlockedKey().ifPresent(known::add);
        answer("Reading…", progress -> examine(sources, given, known, progress), this::obtain);
    }

    private Needs examine(List<Source> sources, List<Identity> given, Set<EcPrivateKey> known, Progress progress)
            throws IOException {
        KeptKeys kept = workspace.home().identity().tryUnlockAll(null);
        List<Identity> atHand = new ArrayList<>(given);
        kept.keys().forEach(key -> atHand.add(Identity.of(key)));
        Set<EcPublicKey> locked = new HashSet<>(kept.locked().keySet());
        // An identity that was deleted since it was unlocked is not tried.
        for (EcPrivateKey key : known) {
            if (locked.remove(key.publicKey())) {
                atHand.add(Identity.of(key));
            }
        }
        boolean passphrase = false;
        boolean lacksKey = false;
        for (Source source : sources) {
            try {
                if (FileEncryption.needsPassphrase(source, progress)) {
                    passphrase = true;
                } else if (atHand.isEmpty() && !locked.isEmpty()) {
                    lacksKey = true;
                } else {
                    FileEncryption.requireKey(source, atHand, progress);
                }
            } catch (IOException | TercetException e) {
                lacksKey |= e instanceof WrongKeyException;
                // Among several files, one that fails is reported with the others.
                if (sources.size() == 1 && !(lacksKey && !locked.isEmpty())) {
                    throw e;
                }
            }
        }
        return new Needs(atHand, lacksKey ? locked : Set.of(), passphrase);
    }

    private void obtain(Needs needs) {
        if (!needs.toUnlock().isEmpty()) {
            tasks.notice().info("Nothing was decrypted yet: no key that is unlocked fits.");
            Unlocker.withKeptKeys(workspace, needs.toUnlock(), this, opened -> {
                unlocked.addAll(opened);
                start();
            });
        } else if (needs.passphrase()) {
            Consumer<Identity> decrypt =
                    passphrase -> decrypt(Stream.concat(needs.atHand().stream(), Stream.of(passphrase))
                            .toList());
            PassphraseSheets.existing(
                            this,
                            "This message has a passphrase",
                            "Continue",
                            "Type the one that its sender chose. It is not your identity's.",
                            PassphraseSheets.require(Identity::ofPassphrase, decrypt))
                    .open();
        } else {
            decrypt(needs.atHand());
        }
    }

    private void decrypt(List<Identity> identities) {
        if (input.files().isEmpty()) {
            decryptText(identities);
        } else {
            FileBatch.Operation operation =
                    (source, target, progress) -> FileEncryption.decrypt(source, target, identities, progress);
            convertFiles(
                    input.files(),
                    new Conversion("Decrypting…", "decrypted", FileEncryption::decryptedName, operation),
                    result);
        }
    }

    private void decryptText(List<Identity> identities) {
        Source source = input.source();
        answer(
                "Decrypting…",
                progress -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    FileEncryption.decrypt(source, Target.of(out), identities, progress);
                    return asResult(out.toByteArray());
                },
                plain -> {
                    result.show(plain);
                    boolean binary = plain.text().isEmpty() && plain.content().length > 0;
                    tasks.notice()
                            .success("Decrypted " + Wording.size(plain.content().length)
                                    + (binary ? ". It is not text, so save it as a file." : "."));
                });
    }

    private static ResultPanel.Result asResult(byte[] content) {
        String text = new String(content, UTF_8);
        return Arrays.equals(text.getBytes(UTF_8), content)
                ? new ResultPanel.Result(TerminalText.clean(text), content, Path.of("message.txt"), List.of())
                : new ResultPanel.Result("", content, Path.of("message"), List.of());
    }
}

package org.tercet.app.ui.crypt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.SmallFiles;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.store.Contact;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.InputPanel;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPublicKey;

/** Finds who signed a text or a file, among the contacts and the identities, or checks it against a given key. */
final class VerifyPanel extends OperationPanel {
    private final Workspace workspace;
    private final InputPanel input =
            new InputPanel("&Text that was signed", "Paste it exactly, or drop a file.", this::contentChanged);
    private final InputPanel signature =
            new InputPanel("Si&gnature to check", "Paste it, or drop its file.", this::inputChanged).monospaced();
    private final KeyChoice<AnyPublicKey> keys = new KeyChoice<>(
            "Check with",
            "all known keys",
            "An EC or Ed25519 public key, to try in place of the contacts'.",
            KeyFile::anyPublicKey,
            tasks.notice(),
            this::inputChanged);
    private @Nullable Path foundSignature;

    VerifyPanel(Workspace workspace) {
        super("Verify", "Tells who signed a text or a file, and that it is unchanged.", "&Verify");
        this.workspace = workspace;
        arrange(input, above(signature, keys));
        input.onFiles(this::take);
        InputPanel.takeFiles(this, this::take);
    }

    /** A file may come together with its signature. */
    private void take(List<Path> files) {
        for (Path file : files) {
            Path beside = FileSignatures.beside(file);
            if (files.size() == 2 && files.contains(beside)) {
                input.setFiles(List.of(file));
                signature.setFiles(List.of(beside));
                foundSignature = beside;
                return;
            }
        }
        input.setFiles(files);
    }

    /** Fills in the signature that lies beside a file, but never in place of one that the person gave. */
    private void contentChanged() {
        inputChanged();
        if (foundSignature != null && signature.file().equals(Optional.of(foundSignature))) {
            signature.setFiles(List.of());
        }
        foundSignature = null;
        input.file().ifPresent(file -> {
            Path beside = FileSignatures.beside(file);
            Background.run(
                    () -> Files.isRegularFile(beside),
                    exists -> {
                        if (exists && signature.isEmpty() && input.file().equals(Optional.of(file))) {
                            foundSignature = beside;
                            signature.setFiles(List.of(beside));
                            tasks.notice().info("Its signature was found beside it.");
                        }
                    },
                    tasks.notice()::error);
        });
    }

    @Override
    void start() {
        if (input.isEmpty() || signature.isEmpty()) {
            tasks.notice().info("Give the text or file, and its signature, first.");
            return;
        }
        Source source = input.source();
        Optional<Path> file = signature.file();
        byte[] pasted = signature.textBytes();
        Optional<KeyChoice.Named<AnyPublicKey>> given = keys.given();
        answer(
                "Verifying…",
                progress -> {
                    Map<AnyPublicKey, String> names = given.isPresent()
                            ? Map.of(given.get().key(), given.get().name())
                            : knownKeys();
                    byte[] content = file.isPresent() ? SmallFiles.read(file.get(), "a signature file") : pasted;
                    String name = file.map(FileNames::name).orElse("That");
                    return FileSignatures.signers(source, name, content, names.keySet(), progress).stream()
                            .map(key -> new KeyChoice.Named<>(Objects.requireNonNull(names.get(key)), key))
                            .toList();
                },
                this::report);
    }

    private Map<AnyPublicKey, String> knownKeys() throws IOException {
        Map<AnyPublicKey, String> names = new LinkedHashMap<>();
        IdentityStore identities = workspace.home().identity();
        names.put(identities.publicKey(), "you");
        for (Contact contact : workspace.home().contacts().list()) {
            names.putIfAbsent(contact.key(), "your contact " + contact.name());
        }
        for (OldIdentity old : identities.old()) {
            old.publicKey().ifPresent(key -> names.putIfAbsent(key, "an old identity of yours"));
        }
        return names;
    }

    private void report(List<KeyChoice.Named<AnyPublicKey>> signers) {
        if (signers.isEmpty()) {
            tasks.notice()
                    .error("Not valid: it was changed, or was not signed by "
                            + keys.given().map(KeyChoice.Named::name).orElse("you or a contact") + ".");
        } else if (signers.size() > 1) {
            tasks.notice()
                    .error("The signer cannot be told: it fits "
                            + signers.stream().map(KeyChoice.Named::name).collect(Collectors.joining(" and "))
                            + ". One of these keys was made to fit.");
        } else {
            WeakKeySheet.confirm(
                    this,
                    List.of(signers.get(0).key()),
                    () -> tasks.notice()
                            .success("Valid: signed by " + signers.get(0).name() + ", and unchanged since."));
        }
    }
}

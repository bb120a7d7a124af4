package org.tercet.app.ui.crypt;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPublicKey;

/** Checks a signature on a text or a file against a contact's key or a key file. */
final class VerifyPanel extends OperationPanel {
    private final InputPanel input =
            new InputPanel("&Text that was signed", "Paste it exactly, or drop a file.", this::contentChanged);
    private final InputPanel signature =
            new InputPanel("Si&gnature to check", "Paste it, or drop its file.", this::inputChanged).monospaced();
    private final SigningKeys<AnyPublicKey> signer =
            new SigningKeys<>("Signed &by", KeyFile::anyPublicKey, tasks.notice(), this::inputChanged);
    private @Nullable Path foundSignature;

    VerifyPanel(Workspace workspace) {
        super("Verify", "Checks that a text or file comes from the holder of a key, unchanged.", "&Verify");
        arrange(input, above(signature, signer));
        workspace
                .changes()
                .follow(() -> signer.setKnown(NamedKey.allIn(workspace).stream()
                        .map(known -> new SigningKeys.Named<AnyPublicKey>(known.name(), known.key()))
                        .toList()));
    }

    /** Fills in the signature that lies beside a file, but never in place of one that the person gave. */
    private void contentChanged() {
        inputChanged();
        if (foundSignature != null && signature.file().equals(Optional.of(foundSignature))) {
            signature.setFile(null);
        }
        foundSignature = null;
        input.file().ifPresent(file -> {
            Path beside = FileSignatures.beside(file);
            Background.run(
                    () -> Files.isRegularFile(beside),
                    exists -> {
                        if (exists && signature.isEmpty() && input.file().equals(Optional.of(file))) {
                            foundSignature = beside;
                            signature.setFile(beside);
                            tasks.notice().info("Its signature was found beside it.");
                        }
                    },
                    tasks.notice()::error);
        });
    }

    @Override
    void start() {
        if (input.isEmpty() || signature.isEmpty() || signer.chosen().isEmpty()) {
            tasks.notice().info("Give the text or file, its signature and the signer first.");
            return;
        }
        SigningKeys.Named<AnyPublicKey> by = signer.chosen().orElseThrow();
        WeakKeySheet.confirm(this, List.of(by.key()), () -> verify(by));
    }

    private void verify(SigningKeys.Named<AnyPublicKey> by) {
        Source source = input.source();
        Optional<Path> file = signature.file();
        byte[] pasted = signature.textBytes();
        answer(
                "Verifying…",
                progress -> file.isPresent()
                        ? FileSignatures.verify(source, file.get(), by.key(), progress)
                        : FileSignatures.verify(source, pasted, by.key(), progress),
                valid -> {
                    if (valid) {
                        tasks.notice().success("Valid: signed by " + by.name() + ", and unchanged since.");
                    } else {
                        tasks.notice().error("Not valid: it was changed, or was not signed by " + by.name() + ".");
                    }
                });
    }
}

package org.tercet.app.ui.crypt;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPrivateKey;

/** Signs a text or a file with the identity or a key file. The signature is shown in base64, and saved as bytes. */
final class SignPanel extends OperationPanel {
    private final Workspace workspace;
    private final ResultPanel result = new ResultPanel("Signature", "It appears here.", tasks.notice()).monospaced();
    private final InputPanel input =
            new InputPanel("&Text to sign", "Type, paste, or drop a file.", this::inputChanged);

    /** The identity stands here without its key, which is unlocked only when it is first used. */
    private final SigningKeys<Optional<AnyPrivateKey>> keys = new SigningKeys<>(
            "Sign &with", file -> Optional.of(file.anyPrivateKey()), tasks.notice(), this::inputChanged);

    SignPanel(Workspace workspace) {
        super(
                "Sign",
                "A signature proves that this comes from you, unchanged; it hides nothing. Send it along with the "
                        + "text or file. Every space and line end counts, so a file is safer than pasted text.",
                "&Sign");
        this.workspace = workspace;
        keys.setKnown(List.of(new SigningKeys.Named<>("My identity", Optional.empty())));
        arrange(above(input, keys), result);
    }

    @Override
    void inputChanged() {
        super.inputChanged();
        result.clear();
    }

    @Override
    void start() {
        if (input.isEmpty()) {
            tasks.notice().info("Type a text or choose a file first.");
        } else {
            keys.chosen()
                    .flatMap(SigningKeys.Named::key)
                    .ifPresentOrElse(this::sign, () -> Unlocker.withKey(workspace, this, tasks.notice(), this::sign));
        }
    }

    private void sign(AnyPrivateKey key) {
        WeakKeySheet.confirm(this, List.of(key.publicKey()), () -> signWith(key));
    }

    private void signWith(AnyPrivateKey key) {
        Source source = input.source();
        Path suggestion = FileSignatures.beside(input.file().orElse(Path.of("message")));
        answer(
                "Signing…",
                progress -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    FileSignatures.sign(source, Target.of(out), key, progress);
                    byte[] signature = out.toByteArray();
                    return new ResultPanel.Result(
                            Base64.getEncoder().encodeToString(signature), signature, suggestion, source.files());
                },
                result::show);
    }
}

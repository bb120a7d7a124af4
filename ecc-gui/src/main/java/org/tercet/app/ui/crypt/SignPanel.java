package org.tercet.app.ui.crypt;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.tercet.app.files.FileSignatures;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.widget.InputPanel;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPrivateKey;

/** Signs a text or a file with the identity or another key. The signature is shown in base64, and saved as bytes. */
final class SignPanel extends OperationPanel {
    private final Workspace workspace;
    private final ResultPanel result = new ResultPanel("Signature", "It appears here.", tasks.notice()).monospaced();
    private final InputPanel input =
            new InputPanel("&Text to sign", "Type, paste, or drop a file.", this::inputChanged);

    private final KeyChoice<AnyPrivateKey> keys = new KeyChoice<>(
            "Sign with",
            "your identity",
            "An EC or Ed25519 private key.",
            KeyFile::anyPrivateKey,
            tasks.notice(),
            this::inputChanged);

    SignPanel(Workspace workspace) {
        super(
                "Sign",
                "Send the signature along, to prove that this comes from you, unchanged. Every space counts.",
                "&Sign");
        this.workspace = workspace;
        arrange(above(input, keys), result);
        InputPanel.takeFiles(this, input::setFiles);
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
            keys.given()
                    .map(KeyChoice.Named::key)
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

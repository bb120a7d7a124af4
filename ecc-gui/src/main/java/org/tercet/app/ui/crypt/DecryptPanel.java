package org.tercet.app.ui.crypt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.tercet.age.Identity;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** Decrypts armor to a text or a file to a file. */
final class DecryptPanel extends OperationPanel {
    private final ResultPanel result = new ResultPanel("Decrypted text", "It appears here.", tasks.notice()).secret();
    private final InputPanel input = new InputPanel(
                    "&Text to decrypt", "Paste the whole message, or drop a file.", this::inputChanged)
            .monospaced();
    private final KeyChooser keys;

    DecryptPanel(Workspace workspace) {
        super(
                "Decrypt",
                "Opens what was encrypted to your key or with a passphrase. Anyone who has your public key can make "
                        + "a message, so it never names its sender: ask for a signature to be sure.",
                "&Decrypt");
        keys = new KeyChooser(workspace, tasks.notice(), this::inputChanged);
        arrange(above(input, keys), result);
    }

    @Override
    void inputChanged() {
        super.inputChanged();
        result.clear();
        result.goesToFile(input.file().isPresent());
    }

    @Override
    void start() {
        if (input.isEmpty()) {
            tasks.notice().info("Paste a message or choose a file first.");
        } else {
            Source source = input.source();
            answer("Reading…", progress -> FileEncryption.needsPassphrase(source, progress), this::unlock);
        }
    }

    private void unlock(boolean needsPassphrase) {
        if (needsPassphrase) {
            PassphraseSheets.toDecrypt(this, passphrase -> decrypt(List.of(passphrase)));
        } else {
            keys.withKeys(this::decrypt);
        }
    }

    private void decrypt(List<Identity> identities) {
        input.file().ifPresentOrElse(file -> decryptFile(file, identities), () -> decryptText(identities));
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

    private void decryptFile(Path file, List<Identity> identities) {
        String name = FileNames.name(file);
        Path suggestion = name.matches("(?i).+\\.age")
                ? FileNames.resolve(file.resolveSibling(""), name.substring(0, name.lastIndexOf('.')))
                : FileNames.withSuffix(file, ".decrypted");
        FilePicker.save(this, "Save the decrypted file", suggestion)
                .ifPresent(output -> tasks.run(
                        "Decrypting…",
                        progress -> {
                            FileEncryption.decrypt(Source.of(file), Target.file(output, true), identities, progress);
                            return output;
                        },
                        written -> result.saved("Decrypted", written)));
    }
}

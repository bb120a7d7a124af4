package org.tercet.app.ui.crypt;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.tercet.age.Age;
import org.tercet.age.Recipient;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.io.FileNames;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.workspace.Workspace;

/** Encrypts a text to armor, or a file to a file. */
final class EncryptPanel extends OperationPanel {
    private final ResultPanel result = new ResultPanel(
                    "Encrypted text", "It appears here, ready for mail or chat.", tasks.notice())
            .monospaced()
            .unwrapped();
    private final InputPanel input =
            new InputPanel("&Text to encrypt", "Type, paste, or drop a file.", this::inputChanged);
    private final RecipientChooser recipients;

    EncryptPanel(Workspace workspace) {
        super(
                "Encrypt",
                "Only those you choose can read it. It does not tell them who sent it: sign it to prove that. "
                        + "The format is age, whose file key has 128 bits on every curve.",
                "&Encrypt");
        recipients = new RecipientChooser(workspace, this::inputChanged);
        arrange(above(input, recipients), result);
    }

    @Override
    void inputChanged() {
        super.inputChanged();
        result.clear();
        result.goesToFile(input.file().isPresent());
    }

    @Override
    void start() {
        List<Recipient> chosen = recipients.chosen();
        if (input.isEmpty()) {
            tasks.notice().info("Type a text or choose a file first.");
        } else if (recipients.usesPassphrase()) {
            PassphraseSheets.toEncrypt(this, passphrase -> encrypt(List.of(passphrase)));
        } else if (chosen.isEmpty()) {
            tasks.notice().info("Tick who can read it. Tick Myself too if you want to open it again.");
        } else {
            // Recipients that cannot go together are refused before a place to save is asked for.
            answer(
                    "Encrypting…",
                    progress -> Age.encryptor(chosen),
                    checked -> WeakKeySheet.confirm(this, recipients.chosenContacts(), () -> encrypt(chosen)));
        }
    }

    private void encrypt(List<Recipient> chosen) {
        input.file().ifPresentOrElse(file -> encryptFile(file, chosen), () -> encryptText(chosen));
    }

    private void encryptText(List<Recipient> chosen) {
        Source source = input.source();
        answer(
                "Encrypting…",
                progress -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    FileEncryption.encrypt(source, Target.of(out), chosen, true, progress);
                    return new ResultPanel.Result(
                            out.toString(US_ASCII), out.toByteArray(), Path.of("message.age"), List.of());
                },
                result::show);
    }

    private void encryptFile(Path file, List<Recipient> chosen) {
        FilePicker.save(this, "Save the encrypted file", FileNames.withSuffix(file, ".age"))
                .ifPresent(output -> tasks.run(
                        "Encrypting…",
                        progress -> {
                            FileEncryption.encrypt(Source.of(file), Target.file(output, true), chosen, false, progress);
                            return output;
                        },
                        written -> result.saved("Encrypted", written)));
    }
}

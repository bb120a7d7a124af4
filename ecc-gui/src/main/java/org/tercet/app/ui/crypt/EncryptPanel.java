package org.tercet.app.ui.crypt;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.tercet.age.Age;
import org.tercet.age.Recipient;
import org.tercet.app.files.FileBatch;
import org.tercet.app.files.FileEncryption;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.ui.keys.PassphraseSheets;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.widget.InputPanel;
import org.tercet.app.workspace.Workspace;

/** Encrypts a text to armor, or files to files. */
final class EncryptPanel extends OperationPanel {
    private final ResultPanel result = new ResultPanel(
                    "Encrypted text", "It appears here, ready for mail or chat.", tasks.notice())
            .monospaced()
            .unwrapped();
    private final InputPanel input =
            new InputPanel("&Text to encrypt", "Type, paste, or drop files.", this::inputChanged).several();
    private final RecipientChooser recipients;

    EncryptPanel(Workspace workspace) {
        super(
                "Encrypt",
                "Only those you choose can read it. To prove that it comes from you, sign it too.",
                "&Encrypt");
        recipients = new RecipientChooser(workspace, this::inputChanged);
        arrange(above(input, recipients), result);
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
        List<Recipient> chosen = recipients.chosen();
        String readers = "for " + recipients.inWords();
        if (input.isEmpty()) {
            tasks.notice().info("Type a text or choose files first.");
        } else if (recipients.usesPassphrase()) {
            PassphraseSheets.choose(
                            this,
                            "Encrypt with a passphrase",
                            "Continue",
                            "Whoever knows or guesses it can read the message, so take several random words. Nobody can "
                                    + "recover it if you forget it.",
                            PassphraseSheets.require(
                                    Recipient::ofPassphrase,
                                    passphrase -> encrypt(List.of(passphrase), "under the passphrase")))
                    .open();
        } else if (chosen.isEmpty()) {
            tasks.notice().info("Tick who can read it.");
        } else {
            // Recipients that cannot go together are refused before a place to save is asked for.
            answer(
                    "Encrypting…",
                    progress -> Age.encryptor(chosen),
                    checked -> WeakKeySheet.confirm(this, recipients.chosenContacts(), () -> encrypt(chosen, readers)));
        }
    }

    private void encrypt(List<Recipient> chosen, String readers) {
        if (!input.files().isEmpty()) {
            FileBatch.Operation operation =
                    (source, target, progress) -> FileEncryption.encrypt(source, target, chosen, false, progress);
            convertFiles(
                    input.files(),
                    new Conversion("Encrypting…", "encrypted " + readers, FileEncryption::encryptedName, operation),
                    result);
            return;
        }
        Source source = input.source();
        answer(
                "Encrypting…",
                progress -> {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    FileEncryption.encrypt(source, Target.of(out), chosen, true, progress);
                    return new ResultPanel.Result(
                            out.toString(US_ASCII), out.toByteArray(), Path.of("message.age"), List.of());
                },
                armor -> {
                    result.show(armor);
                    tasks.notice().success("Encrypted " + readers + ".");
                });
    }
}

package org.tercet.app.ui.keys;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyLookup;
import org.tercet.app.store.IdentityStore;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.PassphraseField;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

/** The forms that protect, export and replace the identity. */
final class IdentitySheets {
    private static final String REPLACEMENT_WARNING = "Connections end, and your contacts must compare fingerprints "
            + "with you again. The present one is kept under Old identities, since only it opens older messages.";

    private final Workspace workspace;
    private final IdentityStore store;
    private final JComponent owner;
    private final Notice notice;

    /** Work off the event thread that takes a passphrase, or null for none, and says what it did. */
    @FunctionalInterface
    private interface PassphraseWork {
        String run(char @Nullable [] passphrase) throws IOException;
    }

    IdentitySheets(Workspace workspace, JComponent owner, Notice notice) {
        this.workspace = workspace;
        this.store = workspace.home().identity();
        this.owner = owner;
        this.notice = notice;
    }

    /** Asks for the present passphrase even if the key is unlocked, since the old identities are under it too. */
    void changePassphrase() {
        JPasswordField present = new PassphraseField("Present passphrase");
        PassphraseSheets.choose(
                        owner,
                        "Passphrase of your identity",
                        "Save",
                        "It also covers your old identities. Nobody can recover it if you forget it. Leave the new one "
                                + "empty to have none.",
                        (sheet, chosen) -> {
                            char[] former = present.getPassword();
                            attempt(next -> changePassphrase(former, next)).accept(sheet, chosen);
                        },
                        workspace.isProtected() ? new JPasswordField[] {present} : new JPasswordField[0])
                .open();
    }

    private String changePassphrase(char[] former, char @Nullable [] next) throws IOException {
        try {
            List<OldIdentity> others = store.changePassphrase(former.length == 0 ? null : former, next);
            return (next == null ? "The identity has no passphrase now." : "The passphrase is set.")
                    + (others.isEmpty() ? "" : " Old identities that have another passphrase keep it.");
        } finally {
            Arrays.fill(former, '\0');
        }
    }

    void export() {
        Unlocker.withKey(
                workspace,
                owner,
                notice,
                key -> FilePicker.save(owner, "Export your private key", privatePlace("identity.key"))
                        .ifPresent(file -> askNewPassphrase(
                                "Export your private key",
                                "Whoever has this file can pose as you and read your messages. Give it a passphrase, or "
                                        + "leave both fields empty for none.",
                                "Export",
                                passphrase -> {
                                    store.export(key, file, passphrase, true);
                                    return "Exported to " + FileNames.display(file);
                                })));
    }

    /** A secret is proposed for the person's own folder: the one used last may be shared, or copied to a cloud. */
    static Path privatePlace(String name) {
        return FileNames.parse(System.getProperty("user.home", ""))
                .toAbsolutePath()
                .resolve(name);
    }

    void importKey() {
        JTextField path = Widgets.field("Private key file", "PEM, DER, PKCS#12, JWK or OpenSSH");
        JPasswordField secret = new PassphraseField("Its passphrase");
        new Sheet(owner, "Import an identity", "Replace my identity", sheet -> {
                    String name = path.getText().strip();
                    if (name.isEmpty()) {
                        sheet.refuse("Choose the key file first.");
                        return;
                    }
                    attempt(passphrase -> replace(readKey(name, passphrase), passphrase))
                            .accept(sheet, secret.getPassword());
                })
                .text(REPLACEMENT_WARNING)
                .field("Private key file", FilePicker.withBrowseButton(path, "Import an identity"))
                .field("Its passphrase, if it has one; the identity keeps it", secret)
                .open();
    }

    /** A passphrase that unlocks nothing would become the identity's, though it was typed only once. */
    private static EcPrivateKey readKey(String name, char @Nullable [] passphrase) throws IOException {
        AtomicBoolean asked = new AtomicBoolean();
        Passphrases source = passphrase == null ? Passphrases.NONE : Passphrases.of(passphrase);
        EcPrivateKey key = KeyLookup.privateKey(FileNames.parse(name), what -> {
            asked.set(true);
            return source.ask(what);
        });
        if (passphrase != null && !asked.get()) {
            throw new InvalidInputException(
                    "That key has no passphrase. Leave the field empty, and set one afterwards.");
        }
        return key;
    }

    void startAfresh() {
        askNewPassphrase(
                "Make a new identity",
                REPLACEMENT_WARNING + " A passphrase is optional.",
                "Replace my identity",
                passphrase -> replace(EcPrivateKey.generate(Curve.defaultCurve()), passphrase));
    }

    private String replace(EcPrivateKey key, char @Nullable [] passphrase) throws IOException {
        Optional<Path> backup = store.replace(key, passphrase);
        return "The identity is replaced."
                + backup.map(file -> " The earlier one is kept as " + FileNames.display(file))
                        .orElse("");
    }

    private void askNewPassphrase(String title, String explanation, String verb, PassphraseWork work) {
        PassphraseSheets.choose(owner, title, verb, explanation, attempt(work)).open();
    }

    private BiConsumer<Sheet, char[]> attempt(PassphraseWork work) {
        return PassphraseSheets.use(typed -> work.run(typed.length == 0 ? null : typed), outcome -> {
            notice.success(outcome);
            workspace.reload();
        });
    }
}

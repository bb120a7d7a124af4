package org.tercet.app.ui.keys;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPasswordField;
import org.tercet.app.io.FileNames;
import org.tercet.app.store.Backup;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.PassphraseField;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** The forms that write a backup and restore one. */
final class BackupSheets {
    private static final int SHOWN_REMARKS = 4;

    private final Workspace workspace;
    private final JComponent owner;
    private final Notice notice;

    BackupSheets(Workspace workspace, JComponent owner, Notice notice) {
        this.workspace = workspace;
        this.owner = owner;
        this.notice = notice;
    }

    void backUp() {
        Path suggestion =
                IdentitySheets.privatePlace("tercet-backup-" + LocalDate.now(ZoneId.systemDefault()) + ".age");
        FilePicker.save(owner, "Save the backup", suggestion).ifPresent(this::askPassphrase);
    }

    private void askPassphrase(Path file) {
        String holds = "It holds your identity, the old ones and your contacts, but no conversations. ";
        BiConsumer<Sheet, char[]> write = PassphraseSheets.require(
                typed -> Backup.write(workspace.home(), file, typed, true),
                others -> notice.success("Backed up to " + FileNames.display(file) + ". Keep a copy off this machine."
                        + (others.isEmpty() ? "" : " Old identities that have another passphrase keep it.")));
        if (workspace.isProtected()) {
            PassphraseSheets.existing(owner, "Back up", "Back up", holds + "It gets your identity's passphrase.", write)
                    .open();
        } else {
            PassphraseSheets.choose(
                            owner,
                            "Back up",
                            "Back up",
                            holds + "Nobody can recover its passphrase if you forget it.",
                            write)
                    .open();
        }
    }

    void restore() {
        FilePicker.open(owner, "Restore a backup").ifPresent(file -> {
            JPasswordField field = new PassphraseField("Passphrase");
            new Sheet(owner, "Open the backup", "Next", sheet -> {
                        field.selectAll();
                        PassphraseSheets.require(typed -> Backup.read(file, typed), backup -> confirm(backup, field))
                                .accept(sheet, field.getPassword());
                    })
                    .text("Nothing changes until you have seen what it holds.")
                    .field("Passphrase", field)
                    .open();
        });
    }

    private void confirm(Backup backup, JPasswordField field) {
        boolean same = workspace.identity().map(Workspace.Identity::publicKey).equals(Optional.of(backup.identity()));
        int old = backup.oldIdentities();
        new Sheet(
                        owner,
                        "Restore this backup?",
                        "Restore",
                        sheet -> PassphraseSheets.require(
                                        typed -> backup.restoreTo(workspace.home(), typed), this::restored)
                                .accept(sheet, field.getPassword()))
                .row(new FingerprintView("Its identity").show(backup.identity().fingerprint()))
                .text((same
                                ? "That is your identity already."
                                : "That becomes your identity. The present one is kept as an old one.")
                        + " It has " + Wording.count(backup.contacts().size(), "contact")
                        + (old == 0 ? "" : " and " + old + (old == 1 ? " old identity" : " old identities"))
                        + ". What is not here yet is added, and nothing is removed.")
                .open();
    }

    private void restored(List<String> remarks) {
        notice.success(Stream.concat(Stream.of("Restored."), remarks.stream().limit(SHOWN_REMARKS))
                        .collect(Collectors.joining(" "))
                + (remarks.size() > SHOWN_REMARKS ? " More contacts are marked in that way." : ""));
        workspace.reload();
    }
}

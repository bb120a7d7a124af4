package org.tercet.app.ui.keys;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import org.tercet.app.conversation.store.OldIdentityDeletion;
import org.tercet.app.io.FileNames;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;

/** Lists the identities that were replaced, and deletes one. */
final class OldIdentitySheets {
    private static final int VISIBLE_ROWS = 4;
    private static final int WIDTH = 540;

    private final Workspace workspace;
    private final JComponent owner;
    private final Notice notice;

    OldIdentitySheets(Workspace workspace, JComponent owner, Notice notice) {
        this.workspace = workspace;
        this.owner = owner;
        this.notice = notice;
    }

    void open() {
        Background.runInOrder(workspace.home().identity()::old, this::list, notice::error);
    }

    private void list(List<OldIdentity> all) {
        JList<OldIdentity> list = new Row().newList("Old identities");
        list.setListData(all.toArray(OldIdentity[]::new));
        list.setVisibleRowCount(Math.min(all.size(), VISIBLE_ROWS));
        new Sheet(owner, "Old identities", "Delete…", sheet -> {
                    if (list.isSelectionEmpty()) {
                        sheet.refuse("Choose one in the list first.");
                    } else {
                        sheet.close();
                        OldIdentity old = list.getSelectedValue();
                        Unlocker.withKey(workspace, owner, notice, key -> delete(old, key));
                    }
                })
                .widened(WIDTH)
                .text("They are kept because only they open what was encrypted to them.")
                .row(new JScrollPane(list))
                .open();
    }

    private void delete(OldIdentity old, EcPrivateKey present) {
        String name = FileNames.name(old.path());
        Sheet question = new Sheet(
                owner,
                "Delete " + name + "?",
                "Delete for good",
                sheet -> sheet.attempt(
                        () -> {
                            List<EcPrivateKey> keys = new ArrayList<>(workspace
                                    .home()
                                    .identity()
                                    .tryUnlockAll(null)
                                    .keys());
                            keys.add(present);
                            OldIdentityDeletion.delete(workspace.home(), old, () -> keys);
                            return name + " is deleted.";
                        },
                        outcome -> {
                            notice.success(outcome);
                            workspace.reload();
                        }));
        old.publicKey().ifPresent(key -> question.row(new FingerprintView("Fingerprint").show(key.fingerprint())));
        question.text("What was encrypted to it can then never be opened, unless you have a backup.")
                .open();
    }

    private static final class Row extends ListRow<OldIdentity> {
        private final JLabel name = Widgets.label("", Style.STRONG);
        private final JLabel fingerprint = Widgets.label("", Style.CODE);

        Row() {
            super(Widgets.layout("insets 7 8 7 8, wrap, gapy 1", "[grow,fill]", ""));
            add(name, "wmin 0");
            add(fingerprint, "wmin 0");
        }

        @Override
        protected String describe(OldIdentity old) {
            name.setText(FileNames.name(old.path()) + (old.isLocked() ? " · under a passphrase" : " · no passphrase"));
            fingerprint.setText(old.publicKey()
                    .map(key -> Wording.grouped(key.fingerprint()))
                    .orElse("damaged"));
            fingerprint.setForeground(Palette.MUTED.color());
            return name.getText();
        }
    }
}

package org.tercet.app.ui.keys;

import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Avatar;
import org.tercet.app.ui.widget.EmptyState;
import org.tercet.app.ui.widget.ListRow;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;

/** The keys that the person trusts, each with its name and fingerprint. */
final class ContactsPanel extends JPanel {
    private final Workspace workspace;
    private final JList<Contact> list = new Row().newList("Contacts");
    private final JScrollPane scroller = new JScrollPane(list);
    private final JPanel empty = new EmptyState(
            Glyph.KEY, "No contacts yet", "Pair with somebody under Messages,", "or add their public key here.");
    private final JButton edit;
    private final JButton replace;
    private final JButton remove;
    private List<Contact> listed = List.of();

    ContactsPanel(Workspace workspace) {
        super(Widgets.layout("insets 14 16 14 16, wrap, gapy 8", "[grow,fill]", ""));
        this.workspace = workspace;
        Style.apply(this, Style.CARD);
        ContactSheets sheets = new ContactSheets(workspace, this);
        edit = Widgets.button("&Edit…", () -> sheets.edit(list.getSelectedValue()));
        replace = Widgets.button("Replace &key…", () -> sheets.replaceKey(list.getSelectedValue()));
        remove = Widgets.button("&Remove…", () -> sheets.remove(list.getSelectedValue()), Style.DANGER);
        list.addListSelectionListener(event -> enableButtons());
        Widgets.onKey(list, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), edit::doClick);
        Widgets.onKey(list, WHEN_FOCUSED, KeyStroke.getKeyStroke("DELETE"), remove::doClick);
        scroller.setBorder(BorderFactory.createEmptyBorder());

        add(Widgets.label("Contacts", Style.HEADING));
        add(scroller, "wmin 0, h 0:0:, growy, pushy");
        add(empty, "wmin 0, h 0:0:, growy, pushy");
        add(Widgets.row(Widgets.button("&Add…", sheets::add), edit, replace, remove), "wmin 0");
        workspace.changes().follow(this::refresh);
    }

    private void refresh() {
        if (!listed.equals(workspace.contacts())) {
            int index = Math.max(0, list.getSelectedIndex());
            Contact selected = list.getSelectedValue();
            listed = workspace.contacts();
            list.setListData(listed.toArray(Contact[]::new));
            list.setSelectedIndex(Math.min(index, listed.size() - 1));
            if (selected != null) {
                workspace.contact(selected.key()).ifPresent(same -> list.setSelectedValue(same, true));
            }
        }
        scroller.setVisible(!listed.isEmpty());
        empty.setVisible(listed.isEmpty());
        enableButtons();
    }

    private void enableButtons() {
        edit.setEnabled(!list.isSelectionEmpty());
        replace.setEnabled(!list.isSelectionEmpty());
        remove.setEnabled(!list.isSelectionEmpty());
    }

    private static final class Row extends ListRow<Contact> {
        private final JLabel avatar = new JLabel();
        private final JLabel name = Widgets.label("", Style.STRONG);
        /** On one line, a fingerprint would be cut in a small window. */
        private final JLabel firstHalf = Widgets.label("", Style.CODE);

        private final JLabel secondHalf = Widgets.label("", Style.CODE);

        Row() {
            super(Widgets.layout("insets 7 8 7 8, gap 10 1", "[][grow,fill]", ""));
            add(avatar, "cell 0 0 1 3");
            add(name, "cell 1 0, wmin 0");
            add(firstHalf, "cell 1 1, wmin 0");
            add(secondHalf, "cell 1 2, wmin 0");
        }

        @Override
        protected String describe(Contact contact) {
            avatar.setIcon(Avatar.of(contact));
            name.setText(contact.name());
            String digits = contact.key().fingerprint();
            firstHalf.setText(Wording.grouped(digits.substring(0, digits.length() / 2)));
            secondHalf.setText(Wording.grouped(digits.substring(digits.length() / 2)));
            firstHalf.setForeground(Palette.MUTED.color());
            secondHalf.setForeground(Palette.MUTED.color());
            return contact.name();
        }
    }
}

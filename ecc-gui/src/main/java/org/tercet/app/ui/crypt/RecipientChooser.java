package org.tercet.app.ui.crypt;

import java.awt.Component;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.age.Recipient;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyLookup;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;

/** Check boxes for who may read a message: the identity, the contacts and keys given for this once, or else
 * whoever has a passphrase. */
final class RecipientChooser extends JPanel {
    private static final int GUEST_NAME_LENGTH = 20;

    private final Workspace workspace;
    private final Runnable onChange;
    private final JCheckBox passphrase = Widgets.checkBox("Use a passphrase instead", false);
    private final JButton another = Widgets.button("Another &key…", this::askForKey, Style.LINK);
    private final Page boxes = new Page("insets 0, wrap 3, gap 8 2", "[0:0,grow,sg][0:0,grow,sg][0:0,grow,sg]", "");
    private final Map<NamedKey, JCheckBox> known = new LinkedHashMap<>();
    private final Map<JCheckBox, List<Recipient>> guests = new LinkedHashMap<>();

    RecipientChooser(Workspace workspace, Runnable onChange) {
        super(Widgets.layout("insets 0, gapy 2", "[grow,fill][]", ""));
        this.workspace = workspace;
        this.onChange = onChange;
        setOpaque(false);
        add(Widgets.label("Who can read it", Style.MUTED));
        add(another, "wrap");
        add(boxes.scroller(), "span, wmin 0, hmin 24, hmax 78, wrap");
        add(passphrase, "span, growx 0");
        passphrase.addItemListener(event -> {
            arrange();
            onChange.run();
        });
        workspace.changes().follow(this::refresh);
    }

    boolean usesPassphrase() {
        return passphrase.isSelected();
    }

    List<Recipient> chosen() {
        List<Recipient> chosen = new ArrayList<>();
        known.forEach((key, box) -> chosen.addAll(box.isSelected() ? List.of(Recipient.of(key.key())) : List.of()));
        guests.forEach((box, keys) -> chosen.addAll(box.isSelected() ? keys : List.of()));
        return chosen;
    }

    /** The keys of the ticked contacts. A guest's key was checked as it was added. */
    List<EcPublicKey> chosenContacts() {
        return known.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(entry -> entry.getKey().key())
                .toList();
    }

    private void refresh() {
        List<NamedKey> keys = NamedKey.allIn(workspace);
        if (keys.equals(List.copyOf(known.keySet()))) {
            return;
        }
        Map<NamedKey, JCheckBox> before = new LinkedHashMap<>(known);
        known.clear();
        keys.forEach(key -> known.put(key, before.containsKey(key) ? before.get(key) : box(key.name())));
        arrange();
    }

    private void arrange() {
        boxes.removeAll();
        known.values().forEach(box -> boxes.add(box, "wmin 0"));
        guests.keySet().forEach(box -> boxes.add(box, "wmin 0"));
        another.setEnabled(!usesPassphrase());
        for (Component box : boxes.getComponents()) {
            box.setEnabled(!usesPassphrase());
        }
        revalidate();
        repaint();
    }

    private JCheckBox box(String name) {
        JCheckBox box = new JCheckBox(name);
        box.setToolTipText(name);
        box.addItemListener(event -> onChange.run());
        return box;
    }

    private void askForKey() {
        JTextField source = Widgets.field("Key", "age1…, age1pq1… or the path of a key file");
        new Sheet(this, "Encrypt to another key", "Add", sheet -> {
                    String text = source.getText().strip();
                    List<AnyPublicKey> read = new ArrayList<>();
                    sheet.attempt(
                            () -> KeyLookup.recipients(text, workspace.home().contacts(), Passphrases.NONE, read::add),
                            keys -> WeakKeySheet.confirm(this, read, () -> addGuest(text, keys)));
                })
                .text("For somebody who is not a contact, or who has only the age tool.")
                .field("Public key", FilePicker.withBrowseButton(source, "Public key"))
                .open();
    }

    private void addGuest(String source, List<Recipient> keys) {
        String name = source.replaceAll(".*[/\\\\]", "");
        JCheckBox box = box(Wording.abridged(Wording.oneLine(name), GUEST_NAME_LENGTH));
        guests.put(box, keys);
        box.setSelected(true);
        arrange();
    }
}

package org.tercet.app.ui.crypt;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import org.tercet.InvalidInputException;
import org.tercet.age.Recipient;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.keys.KeySheet;
import org.tercet.app.ui.keys.WeakKeySheet;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPublicKey;

/** Check boxes for who may read a message: the sender, contacts and other keys, or else whoever has a passphrase. */
final class RecipientChooser extends JPanel {
    /** In the smallest window. A longer name gets a row of its own. */
    private static final int COLUMN_WIDTH = 185;

    private static final int NAMED_READERS = 3;
    private static final int SHOWN_REASONS = 3;
    private static final int SHOWN_KEY_LENGTH = 14;

    private final Workspace workspace;
    private final Runnable onChange;
    private final JCheckBox myself = box("Myself", true);
    private final JCheckBox passphrase = box("Use a passphrase instead", false);
    private final JButton another = Widgets.button("Another &key…", this::askForKey, Style.LINK);
    private final Page boxes = new Page("insets 0, wrap 2, gap 8 2", "[0:0,grow,sg][0:0,grow,sg]", "");
    private final Map<EcPublicKey, JCheckBox> contacts = new LinkedHashMap<>();
    private final Map<JCheckBox, List<Recipient>> otherKeys = new LinkedHashMap<>();
    private List<Contact> listed = List.of();
    private boolean wantsMyself = true;

    /** What a key or a list of keys gave, and a sentence on each entry that cannot be used. */
    private record OtherKeys(List<Recipient> recipients, List<AnyPublicKey> keys, List<String> unusable) {}

    RecipientChooser(Workspace workspace, Runnable onChange) {
        super(Widgets.layout("insets 0, gapy 2", "[grow,fill][]", ""));
        this.workspace = workspace;
        this.onChange = onChange;
        setOpaque(false);
        add(Widgets.label("Who can read it", Style.MUTED));
        add(another, "wrap");
        add(boxes.scroller(), "span, wmin 0, hmin 24, hmax 104, wrap");
        add(passphrase, "span, growx 0");
        arrange();
        workspace.changes().follow(this::refresh);
    }

    boolean usesPassphrase() {
        return passphrase.isSelected();
    }

    List<Recipient> chosen() {
        return Stream.concat(
                        Stream.concat(ownKey().stream(), chosenContacts().stream())
                                .distinct()
                                .map(Recipient::of),
                        chosenOthers())
                .toList();
    }

    /** The keys of the ticked contacts. Other keys were checked as they were added. */
    List<EcPublicKey> chosenContacts() {
        return contacts.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Who is ticked, such as "bob and you". */
    String inWords() {
        List<String> others = Stream.concat(contacts.values().stream(), otherKeys.keySet().stream())
                .filter(JCheckBox::isSelected)
                .map(JCheckBox::getText)
                .toList();
        if (others.isEmpty()) {
            return "you alone";
        }
        String names = others.size() > NAMED_READERS ? others.size() + " others" : String.join(", ", others);
        return names + (ownKey().isPresent() ? " and you" : ", but not for you");
    }

    private Optional<EcPublicKey> ownKey() {
        return workspace.identity().filter(identity -> myself.isSelected()).map(Workspace.Identity::publicKey);
    }

    private Stream<Recipient> chosenOthers() {
        return otherKeys.entrySet().stream()
                .filter(entry -> entry.getKey().isSelected())
                .flatMap(entry -> entry.getValue().stream());
    }

    /** A tick stays with its key, and so does not pass to the key that replaces it. */
    private void refresh() {
        if (!listed.equals(workspace.contacts())) {
            listed = workspace.contacts();
            List<EcPublicKey> ticked = chosenContacts();
            contacts.clear();
            listed.forEach(contact -> contacts.put(contact.key(), box(contact.name(), ticked.contains(contact.key()))));
            arrange();
        }
    }

    private void arrange() {
        boxes.removeAll();
        List<JCheckBox> all = new ArrayList<>(List.of(myself));
        all.addAll(otherKeys.keySet());
        all.addAll(contacts.values());
        boolean besideAnother = false;
        for (JCheckBox box : all) {
            boolean wide = box.getPreferredSize().width > UIScale.scale(COLUMN_WIDTH);
            boxes.add(box, wide ? "wmin 0, span 2" + (besideAnother ? ", newline" : "") : "wmin 0");
            besideAnother = !wide && !besideAnother;
        }
        applyRules();
        revalidate();
        repaint();
    }

    /** A passphrase stands alone, and the sender's own key would undo what post-quantum keys are for. */
    private void applyRules() {
        another.setEnabled(!usesPassphrase());
        for (Component box : boxes.getComponents()) {
            box.setEnabled(!usesPassphrase());
        }
        boolean postQuantum = chosenOthers().anyMatch(Recipient::isPostQuantum);
        myself.setEnabled(!usesPassphrase() && !postQuantum);
        myself.setSelected(wantsMyself && myself.isEnabled());
        myself.setToolTipText(postQuantum ? "Your key is not post-quantum, and would weaken the message." : null);
    }

    private JCheckBox box(String name, boolean ticked) {
        JCheckBox box = Widgets.checkBox(name, ticked);
        box.setToolTipText(name);
        box.addActionListener(event -> boxClicked(box));
        return box;
    }

    private void boxClicked(JCheckBox box) {
        if (box.equals(myself)) {
            wantsMyself = myself.isSelected();
        }
        applyRules();
        onChange.run();
    }

    private void askForKey() {
        KeySheet.open(
                this,
                "Encrypt to another key",
                "For somebody who is not a contact: a public key, an age1… recipient, or a list of them.",
                RecipientChooser::read,
                (name, other) -> confirmUnusable(
                        other, () -> WeakKeySheet.confirm(this, other.keys(), () -> addOther(name, other))));
    }

    private static OtherKeys read(KeyFile file) throws IOException {
        List<AnyPublicKey> keys = new ArrayList<>();
        List<String> unusable = new ArrayList<>();
        List<Recipient> recipients = file.checking(keys::add).recipients(unusable::add);
        if (recipients.isEmpty()) {
            throw new InvalidInputException("There is no key here to encrypt to. " + reasons(unusable));
        }
        return new OtherKeys(recipients, keys, unusable);
    }

    private void confirmUnusable(OtherKeys other, Runnable action) {
        if (other.unusable().isEmpty()) {
            action.run();
            return;
        }
        String rest = Wording.count(other.recipients().size(), "key");
        new Sheet(this, "Use only part of it?", "Use only " + rest, sheet -> {
                    sheet.close();
                    action.run();
                })
                .text(reasons(other.unusable()))
                .text("Whoever is left out cannot read the message.")
                .open();
    }

    private static String reasons(List<String> all) {
        return all.stream().limit(SHOWN_REASONS).map(Wording::oneLine).collect(Collectors.joining("\n"))
                + (all.size() > SHOWN_REASONS ? "\nAnd " + (all.size() - SHOWN_REASONS) + " more." : "");
    }

    /** Pasted keys have no name, so they are told apart by how they start. */
    private void addOther(Optional<String> fileName, OtherKeys other) {
        int count = other.recipients().size();
        String start = !other.keys().isEmpty() && other.keys().get(0) instanceof EcPublicKey key
                ? Wording.grouped(key.fingerprint())
                : other.recipients().get(0).toString();
        String name = count > 1
                ? count + " keys" + fileName.map(file -> " in " + file).orElse("")
                : fileName.isEmpty() ? Wording.abridged(start, SHOWN_KEY_LENGTH) : KeySheet.describe(fileName);
        otherKeys.put(box(name, true), other.recipients());
        arrange();
        onChange.run();
    }
}

package org.tercet.app.ui.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.keys.KeyLookup;
import org.tercet.app.link.Address;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.TextBox;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** The forms that add, edit and remove a contact. */
final class ContactSheets {
    private final Workspace workspace;
    private final JComponent owner;

    ContactSheets(Workspace workspace, JComponent owner) {
        this.workspace = workspace;
        this.owner = owner;
    }

    void add() {
        JTextField path = Widgets.field("Public key file", "");
        TextBox pasted = Style.apply(new TextBox("Public key", "-----BEGIN PUBLIC KEY-----", 5), Style.CODE);
        new Sheet(owner, "Add a contact", "Next", sheet -> {
                    String file = path.getText().strip();
                    String text = pasted.getText();
                    sheet.attempt(
                            () -> readKey(file, text),
                            key -> WeakKeySheet.confirm(owner, List.of(key), () -> name(key)));
                })
                .field("Their public key file", FilePicker.withBrowseButton(path, "Their public key"))
                .row(Widgets.caption("Or paste the key", pasted))
                .row(pasted.scroller())
                .open();
    }

    private static EcPublicKey readKey(String file, String pasted) throws IOException {
        if (file.isEmpty() == pasted.isBlank()) {
            throw new InvalidInputException("Choose a file or paste a key: one of the two.");
        }
        return file.isEmpty()
                ? KeyFile.of(pasted.getBytes(UTF_8), null, Passphrases.NONE).publicKey()
                : KeyLookup.publicKey(FileNames.parse(file), Passphrases.NONE);
    }

    private void name(EcPublicKey key) {
        JTextField name = Widgets.field("Name", "Only you see this name");
        JTextField address = Widgets.field("Address", "Optional: HOST or HOST:PORT");
        new Sheet(owner, "Add a contact", "Add", sheet -> {
                    String chosenName = name.getText();
                    String chosenAddress = address.getText();
                    store(sheet, contacts -> contacts.add(new Contact(chosenName, key, canonical(chosenAddress))));
                })
                .row(new FingerprintView("Check this fingerprint with its owner").show(key.fingerprint()))
                .field("Name", name)
                .field("Address", address)
                .open();
    }

    void edit(Contact contact) {
        JTextField name = Widgets.field("Name", "");
        JTextField address = Widgets.field("Address", "Optional: HOST or HOST:PORT");
        name.setText(contact.name());
        address.setText(contact.address());
        new Sheet(owner, "Edit the contact", "Save", sheet -> {
                    String chosenName = name.getText();
                    String chosenAddress = address.getText();
                    store(sheet, contacts -> {
                        String checkedAddress = canonical(chosenAddress);
                        contacts.rename(contact.name(), chosenName);
                        contacts.setAddress(contact.key(), checkedAddress);
                    });
                })
                .row(new FingerprintView("Fingerprint").show(contact.key().fingerprint()))
                .field("Name", name)
                .field("Address", address)
                .open();
    }

    void remove(Contact contact) {
        new Sheet(
                        owner,
                        "Remove " + contact.name() + "?",
                        "Remove",
                        sheet -> sheet.attempt(
                                () -> workspace.applyOffEventThread(contacts -> contacts.remove(contact.name())),
                                workspace::setContacts))
                .text("Their key will no longer be trusted. To talk again, you will have to pair anew.")
                .open();
    }

    private void store(Sheet sheet, Workspace.ContactsEdit edit) {
        sheet.attempt(() -> workspace.applyOffEventThread(edit), workspace::setContacts);
    }

    private static @Nullable String canonical(String address) {
        return address.isBlank() ? null : Address.parse(address).toString();
    }
}

package org.tercet.app.ui.keys;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.Address;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.widget.FingerprintView;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** The forms that add, rename, edit, replace and remove a contact. */
public final class ContactSheets {
    private final Workspace workspace;
    private final JComponent owner;

    public ContactSheets(Workspace workspace, JComponent owner) {
        this.workspace = workspace;
        this.owner = owner;
    }

    /** Asks whether the newcomer's key and address are to take the place, and the name, of the former contact. */
    public void offerToReplace(Contact former, Contact newcomer) {
        Contact next = new Contact(former.name(), newcomer.key(), newcomer.address());
        Sheet question = new Sheet(
                        owner,
                        "Replace " + former.name() + "?",
                        "Replace",
                        sheet -> store(sheet, contacts -> contacts.replace(former.key(), next)))
                .text("Do this if it is the same machine, installed anew or with a new identity. Its former key will "
                        + "no longer be trusted.")
                .row(new FingerprintView("The new fingerprint").show(next.key().fingerprint()));
        workspace
                .contact(next.key())
                .ifPresent(twin -> question.text("The contact " + twin.name() + " becomes " + former.name() + "."));
        question.open();
    }

    void add() {
        askForKey(
                "Add a contact",
                "They find their public key under Keys. Pairing under Messages needs none.",
                this::name);
    }

    void replaceKey(Contact contact) {
        askForKey(
                "A new key for " + contact.name(),
                "If you have paired with that machine again, just give the new contact this one's name.",
                key -> {
                    Contact newcomer =
                            workspace.contact(key).orElse(new Contact(contact.name(), key, contact.address()));
                    offerToReplace(contact, newcomer);
                });
    }

    private void askForKey(String title, String text, Consumer<EcPublicKey> action) {
        KeySheet.open(
                owner,
                title,
                text,
                // Refused here, in the sheet, if it could not be a contact's.
                file -> new Contact("contact", file.publicKey(), null).key(),
                (name, key) -> WeakKeySheet.confirm(owner, List.of(key), () -> action.accept(key)));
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

    public void rename(Contact contact) {
        JTextField name = Widgets.field("Name", "Only you see this name");
        name.setText(contact.name());
        name.selectAll();
        new Sheet(owner, "Rename the contact", "Rename", sheet -> {
                    String chosen = name.getText();
                    store(sheet, contacts -> contacts.rename(contact.name(), chosen));
                })
                .field("Name", name)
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
                    Optional<Contact> namesake = workspace.contacts().stream()
                            .filter(other ->
                                    other.isNamed(chosenName) && !other.key().equals(contact.key()))
                            .findFirst();
                    if (namesake.isPresent() && !contact.isNamed(chosenName)) {
                        sheet.attempt(
                                () -> new Contact(contact.name(), contact.key(), canonical(chosenAddress)),
                                newcomer -> offerToReplace(namesake.get(), newcomer));
                        return;
                    }
                    store(sheet, contacts -> {
                        String checkedAddress = canonical(chosenAddress);
                        contacts.rename(contact.name(), chosenName);
                        contacts.setAddress(contact.key(), checkedAddress);
                    });
                })
                .row(new FingerprintView("Fingerprint of a key on "
                                + contact.key().curve().name())
                        .show(contact.key().fingerprint()))
                .field("Name", name)
                .field("Address", address)
                .open();
    }

    void remove(Contact contact) {
        new Sheet(
                        owner,
                        "Remove " + contact.name() + "?",
                        "Remove",
                        sheet -> store(sheet, contacts -> contacts.remove(contact.name())))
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

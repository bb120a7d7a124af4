package org.tercet.app.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.key.EcPublicKey;

/**
 * The user's contacts. Each call reads the disk, and so sees what other processes have stored, but the file is parsed
 * again only when its bytes have changed.
 */
public final class Contacts {
    static final String FILE_NAME = "contacts.tsv";

    private final Home home;
    private final StoredFile file;
    private @Nullable ContactTable parsed;

    Contacts(Home home) {
        this.home = home;
        this.file = fileAt(home.directory().resolve(FILE_NAME));
    }

    static StoredFile fileAt(Path path) {
        return new StoredFile(
                path, "tercet-contacts", "Mend it in an editor, or move it away to start with no contacts.");
    }

    StoredFile file() {
        return file;
    }

    /** All contacts, by name. */
    public List<Contact> list() throws IOException {
        return table().all();
    }

    /** Ignores letter case, and the kind and number of spaces. */
    public Optional<Contact> byName(String name) throws IOException {
        return table().byName(name);
    }

    /** As {@link #byName}, and throws {@link InvalidInputException} if there is none. */
    public Contact require(String name) throws IOException {
        return byName(name).orElseThrow(() -> unknown(name));
    }

    public Optional<Contact> byKey(EcPublicKey key) throws IOException {
        return table().byKey(key);
    }

    /** Adds a contact whose name and key are both new; a name never silently moves to another key. */
    public void add(Contact contact) throws IOException {
        edit(all -> insert(all, contact));
    }

    public void rename(String name, String newName) throws IOException {
        edit(all -> {
            Contact old = take(all, name);
            insert(all, new Contact(newName, old.key(), old.address()));
        });
    }

    /**
     * Puts a contact in the place of the one with the former key, as when a machine was installed anew. That key is no
     * longer trusted. If the new key was a contact already, under another name, that entry goes too.
     */
    public void replace(EcPublicKey former, Contact next) throws IOException {
        edit(all -> {
            if (!all.removeIf(contact -> contact.key().equals(former))) {
                throw new InvalidInputException("That contact was changed meanwhile, so nothing was replaced.");
            }
            all.removeIf(contact -> contact.key().equals(next.key()));
            insert(all, next);
        });
    }

    public void remove(String name) throws IOException {
        edit(all -> take(all, name));
    }

    /** Records where this key was last reached. Does nothing if it is no contact's. */
    public void setAddress(EcPublicKey key, @Nullable String address) throws IOException {
        if (byKey(key)
                .filter(known -> !Objects.equals(known.address(), address))
                .isPresent()) {
            edit(all -> all.replaceAll(old -> old.key().equals(key) ? new Contact(old.name(), key, address) : old));
        }
    }

    private synchronized ContactTable table() throws IOException {
        if (!file.exists()) {
            return new ContactTable(file, new byte[0], List.of());
        }
        // Size and date could miss a change, and a contact who was removed would then stay trusted.
        byte[] content = file.content();
        if (parsed == null || !parsed.isFrom(content)) {
            parsed = new ContactTable(file, content, file.lines(content));
        }
        return parsed;
    }

    private void edit(Edit edit) throws IOException {
        home.change(() -> {
            List<Contact> all = new ArrayList<>(list());
            edit.apply(all);
            file.write(lines(all));
        });
    }

    static List<String> lines(List<Contact> all) {
        return all.stream()
                .sorted(Comparator.comparing(Contact::name, String.CASE_INSENSITIVE_ORDER))
                .map(ContactTable::format)
                .toList();
    }

    private static void insert(List<Contact> all, Contact contact) {
        String name = Contact.asTyped(contact.name());
        for (Contact other : all) {
            if (Contact.asTyped(other.name()).equals(name)) {
                throw new InvalidInputException(
                        "There is already a contact named " + other.name() + ". Choose another name.");
            }
            if (other.key().equals(contact.key())) {
                throw new InvalidInputException("This key already belongs to the contact " + other.name() + ".");
            }
        }
        all.add(contact);
    }

    private Contact take(List<Contact> all, String name) throws IOException {
        Contact contact = require(name);
        all.remove(contact);
        return contact;
    }

    private static InvalidInputException unknown(String name) {
        return new InvalidInputException("There is no contact named " + name + ". `ecc contacts` lists them.");
    }

    private interface Edit {
        void apply(List<Contact> all) throws IOException;
    }
}

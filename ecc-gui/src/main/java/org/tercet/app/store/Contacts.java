package org.tercet.app.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;

/** The user's contacts. Each call reads the disk, and so sees what other processes have stored. */
public final class Contacts {
    private final Home home;
    private final StoredFile file;

    Contacts(Home home) {
        this.home = home;
        this.file = new StoredFile(
                home.directory().resolve("contacts.tsv"),
                "tercet-contacts",
                "Mend it in an editor, or move it away to start with no contacts.");
    }

    /** All contacts, by name. */
    public List<Contact> list() throws IOException {
        List<Contact> all =
                file.exists() ? file.read().stream().map(this::parse).toList() : List.of();
        // After two files were merged by hand, removing a contact could otherwise leave its key trusted.
        Set<String> names = new HashSet<>();
        Set<EcPublicKey> keys = new HashSet<>();
        for (Contact contact : all) {
            if (!names.add(contact.foldedName()) || !keys.add(contact.key())) {
                throw file.damaged("the entry \"" + contact.name() + "\" repeats the name or the key of another");
            }
        }
        return all;
    }

    /** Ignores letter case. */
    public Optional<Contact> byName(String name) throws IOException {
        return list().stream().filter(contact -> contact.isNamed(name)).findFirst();
    }

    /** As {@link #byName}, and throws {@link InvalidInputException} if there is none. */
    public Contact require(String name) throws IOException {
        return byName(name).orElseThrow(() -> unknown(name));
    }

    public Optional<Contact> byKey(EcPublicKey key) throws IOException {
        return list().stream().filter(contact -> contact.key().equals(key)).findFirst();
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

    private void edit(Consumer<List<Contact>> edit) throws IOException {
        home.change(() -> {
            List<Contact> all = new ArrayList<>(list());
            edit.accept(all);
            all.sort(Comparator.comparing(Contact::name, String.CASE_INSENSITIVE_ORDER));
            file.write(all.stream().map(Contacts::format).toList());
        });
    }

    private static void insert(List<Contact> all, Contact contact) {
        for (Contact other : all) {
            if (other.isNamed(contact.name())) {
                throw new InvalidInputException(
                        "There is already a contact named " + other.name() + ". Choose another name.");
            }
            if (other.key().equals(contact.key())) {
                throw new InvalidInputException("This key already belongs to the contact " + other.name() + ".");
            }
        }
        all.add(contact);
    }

    private static Contact take(List<Contact> all, String name) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isNamed(name)) {
                return all.remove(i);
            }
        }
        throw unknown(name);
    }

    private static InvalidInputException unknown(String name) {
        return new InvalidInputException("There is no contact named " + name + ". `ecc contacts` lists them.");
    }

    private static String format(Contact contact) {
        EcPublicKey key = contact.key();
        String line = contact.name()
                + '\t'
                + key.curve().name()
                + '\t'
                + HexFormat.of().formatHex(key.encode());
        return contact.address() == null ? line : line + '\t' + contact.address();
    }

    private Contact parse(String line) {
        String[] fields = line.split("\t", -1);
        String entry = "the entry \"" + fields[0].substring(0, Math.min(fields[0].length(), 40)) + "\"";
        if (fields.length < 3 || fields.length > 4) {
            throw file.damaged(entry + " is not a name, a curve, a key and an optional address, with tabs between");
        }
        try {
            byte[] point = HexFormat.of().parseHex(fields[2].strip());
            EcPublicKey key = EcPublicKey.decode(Curve.named(fields[1].strip()), point);
            return new Contact(fields[0], key, fields.length == 4 ? fields[3] : null);
        } catch (InvalidInputException | IllegalArgumentException e) {
            throw file.damaged(entry + " is not valid (" + e.getMessage() + ")");
        }
    }
}

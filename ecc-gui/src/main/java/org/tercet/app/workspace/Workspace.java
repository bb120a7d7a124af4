package org.tercet.app.workspace;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.store.Home;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A copy of what is stored in the home folder, so that no view waits for the disk. */
public final class Workspace {
    private final Home home;
    private final Workers workers;
    private final Signal changes = new Signal();
    private final Preferences preferences;
    private @Nullable Identity identity;
    private @Nullable EcPrivateKey unlockedKey;
    private List<Contact> contacts = List.of();
    private Map<EcPublicKey, Contact> contactsByKey = Map.of();
    /** Grows with each new list, so that a read which began before it is repeated. */
    private long contactsVersion;

    private @Nullable String identityProblem;
    private @Nullable String contactsProblem;
    private @Nullable String settingsProblem;

    /** What can be known of the identity without its passphrase. */
    public record Identity(EcPublicKey publicKey, boolean isProtected) {}

    /** A change to the stored contacts. */
    @FunctionalInterface
    public interface ContactsEdit {
        void apply(Contacts contacts) throws IOException;
    }

    /** Reads the settings, and so is called before the executor takes over. */
    public Workspace(Home home, Workers workers) {
        this.workers = workers;
        this.home = home;
        this.preferences = new Preferences(home.settings(), workers, changes, failure -> {
            settingsProblem = Failures.describe(failure);
            changes.fire();
        });
    }

    public Home home() {
        return home;
    }

    public Workers workers() {
        return workers;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Signal changes() {
        return changes;
    }

    /** Empty until it has been read, and if it cannot be. */
    public Optional<Identity> identity() {
        return Optional.ofNullable(identity);
    }

    /** Whether the identity is known to have a passphrase. */
    public boolean isProtected() {
        return identity != null && identity.isProtected();
    }

    public Optional<EcPrivateKey> unlockedKey() {
        return Optional.ofNullable(unlockedKey);
    }

    /** Keeps the identity's private key until the window closes or the identity changes. */
    public void setUnlockedKey(EcPrivateKey key) {
        unlockedKey = key;
        if (identity != null && identity.publicKey().equals(key.publicKey())) {
            changes.fire();
        }
        reload();
    }

    public List<Contact> contacts() {
        return contacts;
    }

    public Optional<Contact> contact(EcPublicKey key) {
        return Optional.ofNullable(contactsByKey.get(key));
    }

    /** The gravest trouble with the stored files, in words. */
    public Optional<String> problem() {
        return Optional.ofNullable(identityProblem)
                .or(() -> Optional.ofNullable(contactsProblem))
                .or(() -> Optional.ofNullable(settingsProblem));
    }

    /** Reads the identity and the contacts again, since the {@code ecc} commands change them too. */
    public void reload() {
        workers.runInOrder(
                () -> new Identity(home.identity().publicKey(), home.identity().isProtected()),
                read -> setIdentity(read, null),
                failure -> setIdentity(null, Failures.describe(failure)));
        refreshContacts();
    }

    public void refreshContacts() {
        long version = contactsVersion;
        workers.runInOrder(
                home.contacts()::list,
                stored -> {
                    if (version != contactsVersion) {
                        refreshContacts();
                    } else if (contactsProblem != null || !stored.equals(contacts)) {
                        setContacts(stored);
                    }
                },
                this::contactsFailed);
    }

    /** Shows a contact that is on the disk already, without waiting to read it from there. */
    public void contactWasSaved(Contact saved) {
        setContacts(Stream.concat(contacts.stream().filter(other -> !other.key().equals(saved.key())), Stream.of(saved))
                .toList());
    }

    private void contactsFailed(Throwable failure) {
        contactsProblem = Failures.describe(failure);
        changes.fire();
    }

    /** Stores a change, and gives the list to hand to {@link #setContacts}. */
    public List<Contact> applyOffEventThread(ContactsEdit edit) throws IOException {
        edit.apply(home.contacts());
        return home.contacts().list();
    }

    public void setContacts(List<Contact> stored) {
        contacts = List.copyOf(stored);
        contactsByKey = contacts.stream().collect(Collectors.toMap(Contact::key, contact -> contact));
        contactsVersion++;
        contactsProblem = null;
        changes.fire();
    }

    private void setIdentity(@Nullable Identity read, @Nullable String problem) {
        identity = read;
        identityProblem = problem;
        if (read != null && unlockedKey != null && !unlockedKey.publicKey().equals(read.publicKey())) {
            unlockedKey = null;
        }
        changes.fire();
    }
}

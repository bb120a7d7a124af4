package org.tercet.app.peer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.tercet.TercetException;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Timing;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * The rules of trust, for the commands and the window alike: a contact is let in until it is removed, pairing makes one,
 * and its address is kept. A subclass takes the rest of the events. All of it runs on the link's threads.
 */
public abstract class ContactEvents implements PeerEvents {
    private static final Executor IN_A_SECOND = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);

    private final Home home;
    /** The connections that are open because the peer is a contact. */
    private final Set<Connection> ofContacts = ConcurrentHashMap.newKeySet();

    protected ContactEvents(Home home) {
        this.home = home;
    }

    /** An endpoint with these events, which neither listens nor dials yet. */
    public final Endpoint newEndpoint(EcPrivateKey identity) {
        return new Endpoint(identity, this::admits, this, home.directory(), Timing.STANDARD);
    }

    @Override
    public final void paired(Connection connection, String suggestedName) throws IOException {
        String name = nameFor(Introductions.plain(suggestedName));
        boolean known = home.contacts().byKey(connection.peer()).isPresent();
        Optional<Contact> namesake = home.contacts().byName(name);
        Contact saved = Introductions.save(home.contacts(), connection, name);
        watchIfContact(connection, true);
        contactPaired(connection, saved);
        if (!known) {
            contactAdded(saved, namesake);
        }
    }

    /** The peer may hold back its answer for minutes, and its contact may be removed meanwhile. */
    @Override
    public final void waitingForPeer(Connection connection) {
        watchIfContact(connection, connection.isIncoming());
        trusted(connection);
    }

    @Override
    public final void opened(Connection connection) {
        watchIfContact(connection, false);
        try {
            Optional<Address> address = connection.dialAddress();
            if (address.isPresent() && !cameThroughTunnel(connection)) {
                home.contacts().setAddress(connection.peer(), address.get().toString());
            }
        } catch (IOException | TercetException e) {
            // A home that cannot be written must not stop a connection.
            warn("The address was not saved. " + Failures.describe(e));
        }
        connected(connection);
    }

    @Override
    public final void text(Connection connection, IncomingText text) throws IOException {
        if (cutOffIfRemoved(connection)) {
            throw new IOException("The sender is no longer a contact.");
        }
        store(connection, text);
    }

    @Override
    public final void fileOffered(Connection connection, IncomingFile file) {
        if (!cutOffIfRemoved(connection)) {
            offered(connection, file);
        }
    }

    /** Whether to let in this key even if it is no contact's. */
    protected boolean allows(EcPublicKey key) {
        return false;
    }

    /** If this returns, the caller is a stranger; if it throws, the call fails. */
    protected void contactsUnreadable(RuntimeException failure) {
        throw failure;
    }

    /** What to call a peer that has proved the pairing code. */
    protected String nameFor(String suggested) {
        return suggested;
    }

    /** The peer has proved the pairing code, and is this contact now. */
    protected void contactPaired(Connection connection, Contact contact) {}

    /** After {@link #contactPaired}, if the key is new. The namesake already had the name that the peer suggested. */
    protected void contactAdded(Contact newcomer, Optional<Contact> namesake) {}

    /** This side trusts the peer without asking, and waits for the peer to do the same. */
    protected void trusted(Connection connection) {}

    /** Both sides trust each other. */
    protected abstract void connected(Connection connection);

    /** Returns only once the text is stored or written out, since the receipt follows. */
    protected abstract void store(Connection connection, IncomingText text) throws IOException;

    protected void offered(Connection connection, IncomingFile file) {
        file.decline();
    }

    protected abstract void warn(String message);

    private boolean admits(EcPublicKey key) {
        try {
            return allows(key) || home.contacts().byKey(key).isPresent();
        } catch (IOException e) {
            contactsUnreadable(new UncheckedIOException(e));
        } catch (TercetException e) {
            contactsUnreadable(e);
        }
        return false;
    }

    /** A caller that was let in as a contact stays one here, even if it has been removed since. */
    private void watchIfContact(Connection connection, boolean admittedAsContact) {
        if (!allows(connection.peer())
                && (admittedAsContact || isContact(connection, false))
                && ofContacts.add(connection)) {
            watch(connection);
        }
    }

    /** Another process may remove the contact, in the middle of a file too. */
    private void watch(Connection connection) {
        IN_A_SECOND.execute(() -> {
            if (connection.hasEnded()) {
                ofContacts.remove(connection);
            } else {
                cutOffIfRemoved(connection);
                watch(connection);
            }
        });
    }

    /** A contact on another machine that calls from a loopback address cannot be called back there. */
    private boolean cameThroughTunnel(Connection connection) throws IOException {
        return connection.isIncoming()
                && connection.address().isLoopback()
                && home.contacts()
                        .byKey(connection.peer())
                        .flatMap(Destination::addressOf)
                        .filter(stored -> !stored.isLoopback())
                        .isPresent();
    }

    private boolean isContact(Connection connection, boolean ifUnreadable) {
        try {
            return home.contacts().byKey(connection.peer()).isPresent();
        } catch (IOException | TercetException unreadable) {
            return ifUnreadable;
        }
    }

    private boolean cutOffIfRemoved(Connection connection) {
        if (!ofContacts.contains(connection) || isContact(connection, true)) {
            return false;
        }
        if (connection.isOpen()) {
            warn("The connection with " + connection.address().host() + " was ended, since its contact was removed.");
        }
        connection.refuse();
        return true;
    }
}

package org.tercet.app.peer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.tercet.TercetException;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.Timing;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Joins a link to a home folder and a face: contacts are let in, and their addresses are kept.
 *
 * <p>Each event is carried to the face's executor and waited for. So a receipt follows the showing of its text, and no
 * peer can queue events faster than the face takes them.
 */
public final class Trust implements PeerEvents {
    private final Home home;
    private final Executor executor;
    private final Face face;

    /** The window or a command. */
    public interface Face extends PeerEvents {
        /** Whether to let in this key even if it is no contact's. Called on the link's thread. */
        default boolean allows(EcPublicKey key) {
            return false;
        }

        /** If this returns, the caller is a stranger; if it throws, the call fails. Called on the link's thread. */
        default void contactsUnreadable(RuntimeException failure) {
            throw failure;
        }

        /** What to call a peer that has proved the pairing code. Called on the link's thread. */
        default String nameFor(String suggested) {
            return suggested;
        }

        /** The peer has proved the pairing code, and is this contact now. */
        default void paired(Connection connection, Contact contact) {}

        /** A read-only home must not stop a message, so the connection opens all the same. */
        void addressNotSaved(Exception failure);
    }

    private interface Event {
        void happen() throws IOException;
    }

    private Trust(Home home, Executor executor, Face face) {
        this.home = home;
        this.executor = executor;
        this.face = face;
    }

    /** A link that neither listens nor dials yet. With {@code Runnable::run}, events stay on the link's threads. */
    public static Endpoint open(EcPrivateKey identity, Home home, Executor executor, Face face) {
        Trust line = new Trust(home, executor, face);
        return new Endpoint(identity, line::admits, line, home.directory(), Timing.STANDARD);
    }

    @Override
    public void stranger(Connection connection) {
        tell(() -> face.stranger(connection));
    }

    @Override
    public void waitingForPeer(Connection connection) {
        tell(() -> face.waitingForPeer(connection));
    }

    @Override
    public void paired(Connection connection, String suggestedName) throws IOException {
        Contact contact =
                Introductions.save(home.contacts(), connection, face.nameFor(Introductions.plain(suggestedName)));
        tell(() -> face.paired(connection, contact));
    }

    @Override
    public void opened(Connection connection) {
        Optional<Address> address = connection.dialAddress();
        try {
            if (address.isPresent()) {
                home.contacts().setAddress(connection.peer(), address.get().toString());
            }
        } catch (IOException | TercetException e) {
            tell(() -> face.addressNotSaved(e));
        }
        tell(() -> face.opened(connection));
    }

    @Override
    public void text(Connection connection, IncomingText text) throws IOException {
        carry(() -> face.text(connection, text));
    }

    @Override
    public void fileOffered(Connection connection, IncomingFile file) {
        tell(() -> face.fileOffered(connection, file));
    }

    @Override
    public void lab(Connection connection, byte[] message) {
        tell(() -> face.lab(connection, message));
    }

    @Override
    public void closed(Connection connection, Ending ending) {
        tell(() -> face.closed(connection, ending));
    }

    @Override
    public void turnedAway(Address address, String message) {
        tell(() -> face.turnedAway(address, message));
    }

    private boolean admits(EcPublicKey key) {
        try {
            return face.allows(key) || home.contacts().byKey(key).isPresent();
        } catch (IOException e) {
            face.contactsUnreadable(new UncheckedIOException(e));
        } catch (TercetException e) {
            face.contactsUnreadable(e);
        }
        return false;
    }

    private void tell(Runnable event) {
        try {
            carry(event::run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void carry(Event event) throws IOException {
        FutureTask<Event> task = new FutureTask<>(() -> {
            event.happen();
            return event;
        });
        executor.execute(task);
        try {
            task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Interrupted before an event had been taken.", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }
}

package org.tercet.app.ui.model;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import javax.swing.SwingUtilities;
import org.tercet.TercetException;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingFile;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.LinkEvents;
import org.tercet.app.store.Contacts;
import org.tercet.app.ui.model.Conversation.State;
import org.tercet.key.EcPublicKey;

/**
 * Carries the link's events to the event thread, and waits there for each. So a receipt follows the text's arrival in
 * the conversation, and no peer can queue events faster than the window takes them.
 */
final class LinkRelay implements LinkEvents {
    private final Switchboard switchboard;
    private final Contacts contacts;

    LinkRelay(Switchboard switchboard, Contacts contacts) {
        this.switchboard = switchboard;
        this.contacts = contacts;
    }

    boolean isContact(EcPublicKey key) {
        try {
            return contacts.byKey(key).isPresent();
        } catch (IOException | TercetException unreadable) {
            // Everybody is then a stranger; the workspace reports the damage.
            return false;
        }
    }

    @Override
    public void stranger(Connection connection) {
        relay(() -> switchboard.advanced(connection, State.CONFIRMING));
    }

    @Override
    public void waitingForPeer(Connection connection) {
        relay(() -> switchboard.advanced(connection, State.WAITING_FOR_PEER));
    }

    @Override
    public void opened(Connection connection) {
        relay(() -> switchboard.advanced(connection, State.OPEN));
    }

    @Override
    public void text(Connection connection, IncomingText text) {
        relay(() -> switchboard.text(connection, text));
    }

    @Override
    public void fileOffered(Connection connection, IncomingFile file) {
        relay(() -> switchboard.fileOffered(connection, file));
    }

    @Override
    public void lab(Connection connection, byte[] message) {
        relay(() -> switchboard.lab(connection, message));
    }

    @Override
    public void closed(Connection connection, Ending ending) {
        relay(() -> switchboard.closed(connection, ending));
    }

    @Override
    public void turnedAway(Address address, String message) {
        relay(() -> switchboard.report(address.host() + ": " + message));
    }

    private static void relay(Runnable event) {
        try {
            SwingUtilities.invokeAndWait(event);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted before the window had taken an event", e);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("the window could not take an event", e.getCause());
        }
    }
}

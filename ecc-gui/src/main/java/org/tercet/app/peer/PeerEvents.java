package org.tercet.app.peer;

import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.LinkEvents;
import org.tercet.app.link.transfer.IncomingFile;

/** What an {@link Endpoint} tells its owner. */
public interface PeerEvents extends LinkEvents {
    /** Call {@link IncomingFile#accept} or {@link IncomingFile#decline()}, now or later. */
    default void fileOffered(Connection connection, IncomingFile file) {
        file.decline();
    }

    /** A caller never became a connection, for a reason that the user can mend. Rubbish is not reported. */
    default void turnedAway(Address address, String message) {}
}

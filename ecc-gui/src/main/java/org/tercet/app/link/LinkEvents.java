package org.tercet.app.link;

import java.io.IOException;
import org.tercet.app.link.wire.CloseReason;

/**
 * What a {@link Link} tells its owner. The calls for one connection come in order, on a thread that does nothing
 * else, so they may wait for a disk or a person. An exception ends the connection.
 */
public interface LinkEvents {
    /**
     * The peer has proved a key that is not known. Call {@link Connection#accept()} or {@link Connection#refuse()},
     * now or within ten minutes; nothing passes until then.
     */
    default void stranger(Connection connection) {
        connection.refuse();
    }

    /** This side trusts the peer without asking; the peer may still be asking its person. */
    default void waitingForPeer(Connection connection) {}

    /**
     * The peer has proved the pairing code. Save it as a contact before returning, or throw; it is then accepted.
     * It may be a contact already.
     *
     * @param suggestedName the peer's name for itself, exactly as it came
     */
    default void paired(Connection connection, String suggestedName) throws IOException {
        throw new IOException("This side keeps no contacts.");
    }

    /** Both sides trust each other. */
    default void opened(Connection connection) {}

    /**
     * Stores a text or writes it out, or throws. The receipt follows only a return. After an {@link IOException} the
     * sender is told the cause, and the call is repeated while the connection lasts. A text that has earned a receipt
     * never comes again, but one comes again if the process was killed just as this call returned.
     */
    default void text(Connection connection, IncomingText text) throws IOException {
        throw new IOException("This side takes no text.");
    }

    /** A text of the peer's could not be stored, and will be tried again. */
    default void textNotStored(Connection connection, String cause) {}

    /** The peer could not store a text of ours, and goes on trying. Unless overridden, this ends the connection. */
    default void textDelayed(Connection connection, OutgoingText text, String cause) {
        connection.end(new Ending(Ending.Cause.FAILED, cause), CloseReason.DONE);
    }

    /** A message from {@link Connection#sendLab}. */
    default void lab(Connection connection, byte[] message) {}

    /** The last call for every connection, whether or not it opened. All its texts and files have their outcome. */
    default void closed(Connection connection, Ending ending) {}
}

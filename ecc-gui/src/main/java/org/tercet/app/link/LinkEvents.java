package org.tercet.app.link;

import java.io.IOException;

/**
 * What a {@link Link} tells its owner. The calls for one connection come in order, from that connection's thread,
 * which reads nothing more until the call returns. An exception ends the connection.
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
     *
     * @param suggestedName the peer's name for itself, exactly as it came
     */
    default void paired(Connection connection, String suggestedName) throws IOException {
        throw new IOException("This side keeps no contacts.");
    }

    /** Both sides trust each other. */
    default void opened(Connection connection) {}

    /**
     * A text has come. Return only once it is shown or stored, since the receipt follows; throw if it was not. A
     * resend of what was shown is not reported. A call that takes over 20 s ends the connection.
     */
    default void text(Connection connection, IncomingText text) throws IOException {
        throw new IOException("This side takes no text.");
    }

    /** A message from {@link Connection#sendLab}. */
    default void lab(Connection connection, byte[] message) {}

    /** The last call for every connection, whether or not it opened. All its texts and files have their outcome. */
    default void closed(Connection connection, Ending ending) {}
}

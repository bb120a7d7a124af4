package org.tercet.app.peer;

/** What a {@link Network} tells those who follow it, on its owner's thread. */
public interface NetworkEvents {
    /** Its status, its contact or its key change is another. */
    default void peerChanged(Peer peer) {}

    /** The address that the person dialled has turned out to be this peer's. */
    default void answered(Peer peer) {}

    /** A code has been proved, by either side. */
    default void paired(Peer peer) {}

    /** Listening, pairing, the machines nearby or the call to an address has changed. */
    default void networkChanged() {}

    /** A status message that belongs to no peer. */
    default void notice(String message) {}
}

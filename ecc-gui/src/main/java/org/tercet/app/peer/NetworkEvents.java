package org.tercet.app.peer;

import org.tercet.app.store.Contact;

/** What a {@link Network} tells those who follow it, on its owner's thread. */
public interface NetworkEvents {
    /** Its status, its contact or its key change is another. */
    default void peerChanged(Peer peer) {}

    /** The address that the person dialled has turned out to be this peer's. */
    default void answered(Peer peer) {}

    /** A code has been proved, by either side. */
    default void paired(Peer peer) {}

    /** A newly paired machine has a contact's name or address, so it may be that machine, installed anew. */
    default void mayReplace(Contact former, Contact newcomer) {}

    /** Listening, pairing, the machines nearby or the call to an address has changed. */
    default void networkChanged() {}

    /** A status message that belongs to no peer. */
    default void notice(String message) {}
}

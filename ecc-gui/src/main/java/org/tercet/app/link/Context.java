package org.tercet.app.link;

import java.util.concurrent.Semaphore;
import java.util.function.IntSupplier;

/**
 * What the connections of one link share.
 *
 * @param longMessages permits to gather a message of several frames, which bound the memory that peers can claim
 * @param listeningPort the port to tell peers, or 0
 */
record Context(
        LinkEvents events,
        Timing timing,
        Ledger ledger,
        Semaphore longMessages,
        String ownFingerprint,
        IntSupplier listeningPort) {}

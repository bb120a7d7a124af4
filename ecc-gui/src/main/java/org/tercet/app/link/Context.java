package org.tercet.app.link;

import java.util.concurrent.Semaphore;

/**
 * What the connections of one link share.
 *
 * @param longMessages permits to gather a message of several frames, which bound the memory that peers can claim
 */
record Context(
        LinkPolicy policy,
        LinkEvents events,
        TransferHandler.Factory transfers,
        Timing timing,
        Ledger ledger,
        Semaphore longMessages,
        String ownFingerprint) {}

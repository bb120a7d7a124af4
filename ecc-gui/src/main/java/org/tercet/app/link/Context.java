package org.tercet.app.link;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What the connections of one link share.
 *
 * @param longMessages permits to gather a message that is longer than the {@link ReceiptWindow}, which bound
 *     the memory that peers can claim
 */
record Context(
        LinkPolicy policy,
        LinkEvents events,
        TransferHandler.Factory transfers,
        Timing timing,
        Ledger ledger,
        Semaphore longMessages,
        AtomicReference<@Nullable UsedCode> usedCode,
        String ownFingerprint) {}

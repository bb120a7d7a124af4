package org.tercet.app.peer;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.tercet.app.link.Connection;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.transfer.IncomingFile;

/** Takes what peers send. It is called on the thread that owns the {@link Network}. */
public interface Receiver {
    /** The receipt follows once the future completes. If it fails, the same text comes again. */
    CompletableFuture<Void> text(Peer from, IncomingText text);

    void offer(Peer from, IncomingFile offer);

    void lab(Peer from, Connection connection, byte[] message);

    /** The peer could not store a text of ours, and is trying again. */
    void textDelayed(Peer peer, UUID id, String cause);
}

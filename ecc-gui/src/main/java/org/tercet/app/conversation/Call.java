package org.tercet.app.conversation;

import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.LabChannel;
import org.tercet.app.link.Connection;
import org.tercet.app.peer.Destination;

/** A connection, as far as the session has heard of it. */
final class Call {
    final Connection connection;
    final LabChannel lab;
    /** Null if the peer called us, or came by a pairing code. */
    final @Nullable Destination destination;

    final long startNanos = System.nanoTime();

    Conversation.State state = Conversation.State.DIALLING;
    /** The conversation that holds it; a call to a bare address moves once the peer has proved its key. */
    Conversation conversation;
    /** Whether the address came from an announcement, which anybody could have made. */
    boolean followsHint;

    Call(Connection connection, @Nullable Destination destination, Conversation conversation) {
        this.connection = connection;
        this.lab = new LabChannel(connection::sendLab);
        this.destination = destination;
        this.conversation = conversation;
    }
}

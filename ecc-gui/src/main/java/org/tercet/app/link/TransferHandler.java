package org.tercet.app.link;

/** Takes the frames of one connection that are about files. */
public interface TransferHandler {
    /** Makes the handler of a new connection. */
    interface Factory {
        TransferHandler attach(Connection connection, TransferChannel channel);
    }

    /**
     * Runs on the thread that reads the socket, so it must not block.
     *
     * @throws org.tercet.InvalidInputException if the frame breaks the protocol
     */
    void receive(byte[] frame);

    /** Gives every transfer its outcome. No frame follows. */
    void connectionEnded();
}

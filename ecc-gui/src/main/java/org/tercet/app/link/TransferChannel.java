package org.tercet.app.link;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tercet.key.EcPublicKey;

/** What transfers get from a connection. Any thread may call it, no call blocks, and after the end all is dropped. */
public interface TransferChannel {
    EcPublicKey peer();

    /** Sends a frame ahead of texts and data. */
    void sendControl(byte[] frame);

    /** Sends a frame once no text waits. The supplier runs on the writing thread, and may skip its turn with null. */
    void sendData(Supplier<byte @Nullable []> frame);

    /** Runs an event in order with the connection's {@link LinkEvents}. An exception ends the connection. */
    void post(Runnable event);
}

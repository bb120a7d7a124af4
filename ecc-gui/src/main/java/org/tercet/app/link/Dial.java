package org.tercet.app.link;

import java.io.Closeable;
import java.time.Duration;
import java.util.function.Consumer;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Handshake;
import org.tercet.key.EcPublicKey;

/** One outgoing call, up to the end of its handshake. Closing it closes its socket, at any stage. */
public interface Dial extends Closeable {
    /** The address that was reached, or else tried last. */
    Address address();

    /** Connects and shakes hands, or throws {@link DialException}. {@code onKey} sees any key that answers. */
    Channel dial(Handshake handshake, Duration timeLimit, Consumer<EcPublicKey> onKey);
}

package org.tercet.app.link;

import java.util.Optional;
import org.tercet.key.EcPublicKey;

/** What a link asks its owner, from the link's threads. */
public interface LinkPolicy {
    /** Whether to let this key in without asking. Called once for each connection. */
    boolean trusts(EcPublicKey key);

    /** The port to tell peers, or 0. */
    int listeningPort();

    /** The pairing code that callers may prove now. */
    Optional<ShownCode> shownCode();

    /** The name to suggest to a peer in pairing: at most 255 bytes of UTF-8. */
    String ownName();
}

package org.tercet.app.link;

import java.util.Optional;
import org.tercet.app.link.wire.CloseReason;
import org.tercet.key.EcPublicKey;

/**
 * The code that made the newest contact. If our proof was lost, that peer has not saved us, so it alone may prove the
 * code again, and only while it is trusted anyway.
 */
record UsedCode(EcPublicKey peer, String secret) implements ShownCode {
    @Override
    public Optional<CloseReason> judge(boolean right) {
        return right ? Optional.empty() : Optional.of(CloseReason.NO_CODE);
    }

    @Override
    public void report() {
        // The code's outcome was reported when it was used.
    }

    @Override
    public String toString() {
        return "a used pairing code";
    }
}

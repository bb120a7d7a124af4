package org.tercet.app.link;

import java.util.Optional;
import org.tercet.app.link.wire.CloseReason;

/** A pairing code, as the side that shows it knows it. */
public interface ShownCode {
    /** The six digits. */
    String secret();

    /** Counts a try, and returns why it fails, if it does. */
    Optional<CloseReason> judge(boolean right);

    /** Follows each {@link #judge}, and for a right try {@link LinkEvents#paired} too. */
    void report();
}

package org.tercet.app.conversation;

import java.time.Instant;
import java.util.UUID;

/** One item of a conversation. */
public sealed interface Entry permits TextEntry, FileEntry {
    UUID id();

    Instant time();

    boolean isOutgoing();

    /** Whether nothing more will happen to it by itself, so that closing the window would lose nothing. */
    boolean isSettled();

    /** Whether it waits for a connection to go on. */
    boolean isQueued();
}

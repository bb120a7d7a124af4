package org.tercet.app.conversation;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.store.StoredConversation;
import org.tercet.app.conversation.store.StoredEntry;

/** One item of a conversation. */
public abstract sealed class Entry permits TextEntry, FileEntry {
    private final long order;
    private final UUID id;
    private final Instant time;
    private final boolean outgoing;
    private long storedEnd;

    Entry(long order, UUID id, Instant time, boolean outgoing) {
        this.order = order;
        this.id = id;
        this.time = time;
        this.outgoing = outgoing;
    }

    static Entry of(StoredConversation.Located found) {
        StoredEntry stored = found.entry();
        Entry entry = stored.files() == null ? new TextEntry(stored) : new FileEntry(stored);
        entry.storedEnd = found.end();
        return entry;
    }

    /** Its place in the conversation: unique, and greater for each later entry. */
    public long order() {
        return order;
    }

    /** Ours keep it through every attempt and restart, so that the peer stores them once. */
    public UUID id() {
        return id;
    }

    public Instant time() {
        return time;
    }

    public boolean isOutgoing() {
        return outgoing;
    }

    /** Whether nothing more will happen to it by itself. */
    public abstract boolean isSettled();

    /** Whether it waits for a connection to go on. */
    public abstract boolean isQueued();

    /** As a restart would find it. */
    abstract StoredEntry toStored();

    /** Where its line ends in the log, or 0 if it has none. */
    long storedEnd() {
        return storedEnd;
    }

    void setStoredEnd(long end) {
        storedEnd = end;
    }

    StoredEntry stored(StoredEntry.State state, @Nullable String text, StoredEntry.@Nullable Offer files) {
        return new StoredEntry(order, id, time.toEpochMilli(), outgoing, state, text, files);
    }
}

package org.tercet.app.link;

import java.util.List;
import java.util.UUID;

/** A text from the peer. */
public final class IncomingText {
    private final UUID id;
    private final String text;
    private final List<byte[]> records;

    IncomingText(UUID id, String text, List<byte[]> records) {
        this.id = id;
        this.text = text;
        this.records = records;
    }

    public UUID id() {
        return id;
    }

    /** Exactly what was sent, control characters and markup included. */
    public String text() {
        return text;
    }

    /** The encrypted bytes that carried it. */
    public byte[] wire() {
        return LongMessages.join(records);
    }
}

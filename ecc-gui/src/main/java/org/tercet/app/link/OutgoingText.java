package org.tercet.app.link;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Channel;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.Utf8;

/** One attempt to send a text. */
public final class OutgoingText {
    private final UUID id;
    private final String text;
    private final int length;
    private final CompletableFuture<Delivery> delivery = new CompletableFuture<>();
    private volatile List<byte[]> records = List.of();

    OutgoingText(UUID id, String text) {
        this.length = lengthOf(text);
        this.id = id;
        this.text = text;
    }

    /** Throws {@link InvalidInputException} if the text is too long for the link or is not Unicode. */
    public static void check(String text) {
        lengthOf(text);
    }

    private static int lengthOf(String text) {
        int length = text.length() > Link.MAX_TEXT_BYTES ? text.length() : Utf8.encode(text).length;
        if (length > Link.MAX_TEXT_BYTES) {
            throw new InvalidInputException("The text is longer than 1 MiB. Send it as a file.");
        }
        return length;
    }

    public UUID id() {
        return id;
    }

    public String text() {
        return text;
    }

    /** The encrypted bytes that carry it; none until its turn has come. */
    public byte[] wire() {
        return LongMessages.join(records);
    }

    /** Completes normally, on the receipt or at the end of the connection. */
    public CompletableFuture<Delivery> delivery() {
        return delivery.copy();
    }

    /** In UTF-8. */
    int length() {
        return length;
    }

    void writeTo(Channel channel) throws IOException {
        records = LongMessages.seal(channel, Frame.of(Frame.Type.TEXT, id), Utf8.encode(text));
        for (byte[] sealed : records) {
            channel.writeSealed(sealed);
        }
    }

    void settle(Delivery outcome) {
        delivery.complete(outcome);
    }
}

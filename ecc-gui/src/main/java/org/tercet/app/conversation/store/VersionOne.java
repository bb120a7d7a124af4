package org.tercet.app.conversation.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.tercet.InvalidInputException;
import org.tercet.app.conversation.store.StoredEntry.State;
import org.tercet.app.io.TerminalText;
import org.tercet.curve.Curve;
import org.tercet.key.EcPublicKey;

/** A conversation of format version 1, which was one JSON object in an age file. */
record VersionOne(EcPublicKey peer, StoredConversation.Summary summary, List<StoredEntry> entries) {
    private record Json(
            String format, int version, String curve, String key, String name, String draft, List<Item> entries) {}

    /** A text has only the first five members. */
    private record Item(
            String type,
            UUID id,
            String time,
            String state,
            String text,
            boolean outgoing,
            String title,
            boolean oneFile,
            long size,
            List<String> remarks,
            List<String> paths) {
        StoredEntry toEntry(long previousOrder) {
            long millis = Instant.parse(time).toEpochMilli();
            long order = Math.max(previousOrder + 1, TimeUnit.MILLISECONDS.toMicros(millis));
            State converted = switch (type + " " + state) {
                case "text received", "text delivered", "files done" -> State.DONE;
                case "text unsent", "files queued" -> State.QUEUED;
                case "text unconfirmed" -> State.UNCONFIRMED;
                case "files stopped" -> State.STOPPED;
                case "files failed" -> State.FAILED;
                default -> throw new IllegalArgumentException("an entry's type or state is unknown");
            };
            if (type.equals("text")) {
                return new StoredEntry(order, id, millis, !state.equals("received"), converted, text, null);
            }
            var files =
                    new StoredEntry.Offer(TerminalText.cleanLine(title), oneFile, size, 0, remarks, paths, false, null);
            return new StoredEntry(order, id, millis, outgoing, converted, null, files);
        }
    }

    /** Throws {@link InvalidInputException} unless this is what version 1 wrote. */
    static VersionOne parse(byte[] content) {
        try {
            Json json = requireNonNull(Keyring.JSON.fromJson(new String(content, UTF_8), Json.class));
            if (!json.format.equals("tercet-conversation") || json.version != 1) {
                throw new IllegalArgumentException("another format");
            }
            List<StoredEntry> entries = new ArrayList<>();
            long order = 0;
            for (Item item : json.entries) {
                StoredEntry entry = item.toEntry(order);
                entries.add(entry);
                order = entry.order();
            }
            return new VersionOne(
                    EcPublicKey.decode(Curve.named(json.curve), HexFormat.of().parseHex(json.key)),
                    new StoredConversation.Summary(TerminalText.cleanLine(json.name), json.draft, 0, order),
                    entries);
        } catch (RuntimeException e) {
            throw new InvalidInputException("The conversation is damaged.", e);
        }
    }
}

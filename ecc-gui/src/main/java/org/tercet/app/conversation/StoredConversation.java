package org.tercet.app.conversation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.tercet.InvalidInputException;
import org.tercet.age.Age;
import org.tercet.age.Identity;
import org.tercet.age.Recipient;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.OutgoingText;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * A conversation as it is stored: JSON inside an age file that the identity opens.
 *
 * @param name what the peer was last called, for when it is no longer a contact
 */
record StoredConversation(EcPublicKey peer, String name, String draft, List<Item> items) {
    private static final String FORMAT = "tercet-conversation";
    private static final int VERSION = 1;

    /** An entry at one moment, which any thread may read. */
    sealed interface Item {
        Entry toEntry();

        JsonObject toJson();
    }

    record TextItem(UUID id, Instant time, TextEntry.State state, String text) implements Item {
        @Override
        public Entry toEntry() {
            return new TextEntry(id, time, text, state);
        }

        @Override
        public JsonObject toJson() {
            JsonObject json = start("text", id, time, state);
            json.addProperty("text", text);
            return json;
        }
    }

    record FilesItem(UUID id, Instant time, boolean outgoing, FileEntry.Status status) implements Item {
        @Override
        public Entry toEntry() {
            return new FileEntry(id, time, outgoing, status);
        }

        @Override
        public JsonObject toJson() {
            JsonObject json = start("files", id, time, status.stage());
            json.addProperty("outgoing", outgoing);
            json.addProperty("title", status.title());
            json.addProperty("oneFile", status.isOneFile());
            json.addProperty("size", status.size());
            json.add("remarks", array(status.remarks().stream()));
            json.add("paths", array(status.paths().stream().map(FileNames::display)));
            return json;
        }
    }

    /** What is under way is stored as a restart would find it. */
    static Item itemOf(Entry entry) {
        if (entry instanceof TextEntry text) {
            boolean sending = text.state() == TextEntry.State.SENDING;
            return new TextItem(
                    text.id(), text.time(), sending ? TextEntry.State.UNCONFIRMED : text.state(), text.text());
        }
        FileEntry.Status status = ((FileEntry) entry).status();
        if (isUnderWay(status)) {
            status = entry.isOutgoing()
                    ? status.at(FileEntry.Stage.QUEUED)
                    : status.at(FileEntry.Stage.FAILED, "Tercet was closed before all of it had come.");
        }
        return new FilesItem(entry.id(), entry.time(), entry.isOutgoing(), status);
    }

    byte[] seal(EcPublicKey identity) {
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.addProperty("version", VERSION);
        json.addProperty("curve", peer.curve().name());
        json.addProperty("key", HexFormat.of().formatHex(peer.encode()));
        json.addProperty("name", name);
        json.addProperty("draft", draft);
        JsonArray entries = new JsonArray();
        items.forEach(item -> entries.add(item.toJson()));
        json.add("entries", entries);
        return Age.encryptor(List.of(Recipient.of(identity)))
                .encrypt(json.toString().getBytes(UTF_8));
    }

    /** Throws {@link TercetException} with a phrase that says what the file is instead. */
    static StoredConversation open(byte[] sealed, EcPrivateKey identity) {
        int version;
        try {
            byte[] content = Age.decryptor(List.of(Identity.of(identity))).decrypt(sealed);
            JsonObject json = JsonParser.parseString(new String(content, UTF_8)).getAsJsonObject();
            version =
                    string(json, "format").equals(FORMAT) ? json.get("version").getAsInt() : 0;
            if (version == VERSION) {
                return parse(json);
            }
        } catch (RuntimeException e) {
            throw new InvalidInputException("is damaged", e);
        }
        throw new InvalidInputException(version > VERSION ? "was written by a newer version of Tercet" : "is damaged");
    }

    private static StoredConversation parse(JsonObject json) {
        EcPublicKey peer = EcPublicKey.decode(
                Curve.named(string(json, "curve")), HexFormat.of().parseHex(string(json, "key")));
        List<Item> items = json.getAsJsonArray("entries").asList().stream()
                .map(entry -> parseItem(entry.getAsJsonObject()))
                .toList();
        return new StoredConversation(peer, TerminalText.cleanLine(string(json, "name")), string(json, "draft"), items);
    }

    private static Item parseItem(JsonObject json) {
        UUID id = UUID.fromString(string(json, "id"));
        Instant time = Instant.ofEpochMilli(Instant.parse(string(json, "time")).toEpochMilli());
        String state = string(json, "state").toUpperCase(Locale.ROOT);
        if (string(json, "type").equals("text")) {
            TextItem text = new TextItem(id, time, TextEntry.State.valueOf(state), string(json, "text"));
            OutgoingText.check(text.text());
            require(text.state() != TextEntry.State.SENDING);
            return text;
        }
        FileEntry.Status status = new FileEntry.Status(
                FileEntry.Stage.valueOf(state),
                TerminalText.cleanLine(string(json, "title")),
                json.get("oneFile").getAsBoolean(),
                json.get("size").getAsLong(),
                strings(json, "remarks").toList(),
                strings(json, "paths").map(FileNames::parse).toList());
        boolean outgoing = json.get("outgoing").getAsBoolean();
        require(string(json, "type").equals("files") && !isUnderWay(status));
        require(outgoing ? !status.paths().isEmpty() : status.stage() != FileEntry.Stage.QUEUED);
        return new FilesItem(id, time, outgoing, status);
    }

    private static boolean isUnderWay(FileEntry.Status status) {
        return status.stage() == FileEntry.Stage.OFFERED || status.stage() == FileEntry.Stage.RUNNING;
    }

    private static void require(boolean possible) {
        if (!possible) {
            throw new InvalidInputException("an entry is in a state that is never stored");
        }
    }

    private static JsonObject start(String type, UUID id, Instant time, Enum<?> state) {
        JsonObject json = new JsonObject();
        json.addProperty("type", type);
        json.addProperty("id", id.toString());
        json.addProperty("time", time.truncatedTo(ChronoUnit.MILLIS).toString());
        json.addProperty("state", state.name().toLowerCase(Locale.ROOT));
        return json;
    }

    private static JsonArray array(Stream<String> values) {
        JsonArray array = new JsonArray();
        values.forEach(array::add);
        return array;
    }

    private static String string(JsonObject json, String member) {
        return json.get(member).getAsString();
    }

    private static Stream<String> strings(JsonObject json, String member) {
        return json.getAsJsonArray(member).asList().stream().map(JsonElement::getAsString);
    }
}

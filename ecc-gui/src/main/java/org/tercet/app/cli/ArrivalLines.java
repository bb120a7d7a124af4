package org.tercet.app.cli;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Optional;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.IncomingText;
import org.tercet.app.store.Contact;
import org.tercet.key.EcPublicKey;

/** The lines of {@code ecc listen --json}. */
final class ArrivalLines {
    private ArrivalLines() {}

    static String text(EcPublicKey from, Optional<Contact> contact, IncomingText text) {
        JsonObject object = start("text", from, contact);
        object.addProperty("id", text.id().toString());
        object.addProperty("text", text.text());
        return escapeControls(object.toString());
    }

    static String saved(EcPublicKey from, Optional<Contact> contact, Path path) {
        JsonObject object = start(Files.isDirectory(path) ? "folder" : "file", from, contact);
        object.addProperty("path", FileNames.display(path.toAbsolutePath()));
        return escapeControls(object.toString());
    }

    private static JsonObject start(String type, EcPublicKey from, Optional<Contact> contact) {
        var object = new JsonObject();
        object.addProperty("type", type);
        object.addProperty("from", from.fingerprint());
        object.addProperty("name", contact.map(Contact::name).orElse(null));
        object.addProperty("time", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        return object;
    }

    /** JSON may hold some characters raw that a terminal obeys. Escaped, they reach a program and do nothing else. */
    private static String escapeControls(String json) {
        var line = new StringBuilder(json.length());
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            boolean harmless = (c >= ' ' && c <= '~')
                    || !TerminalText.clean(String.valueOf(c)).isEmpty();
            if (harmless) {
                line.append(c);
            } else {
                line.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return line.toString();
    }
}

package org.tercet.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Turns the bytes of a small file into the text that its author meant. */
public final class Text {
    private Text() {}

    /** Decodes UTF-8, UTF-16, UTF-32 or Windows-1252 and drops a byte order mark. Nothing else is changed. */
    public static String decode(byte[] bytes) {
        return readAll(new DecodingReader(new ByteArrayInputStream(bytes)));
    }

    /**
     * Decodes and mends: lines end in {@code \n} and have no indent or quote marks, typographic characters are plain,
     * and escapes are undone.
     */
    public static String mend(byte[] bytes) {
        String text = readAll(new MendingReader(new ByteArrayInputStream(bytes)));
        StringBuilder unquoted = new StringBuilder(text.length());
        boolean inMargin = true;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!inMargin || (c != ' ' && c != '>' && c != '|')) {
                unquoted.append(c);
                inMargin = c == '\n';
            }
        }
        return unquoted.toString();
    }

    /** The lines of {@link #mend}, empty ones included, without trailing spaces. */
    public static List<String> lines(byte[] bytes) {
        return mend(bytes).lines().map(String::strip).toList();
    }

    private static String readAll(Reader reader) {
        try (reader) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw new UncheckedIOException("Reading from memory failed", e);
        }
    }
}

package org.tercet.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.tercet.InvalidInputException;

/** Turns the bytes of a small file into the text that its author meant. */
public final class Text {
    static final int LONGEST_MARK = 4;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** UTF-32LE comes first, since its mark begins with that of UTF-16LE. */
    private static final List<Charset> WIDE =
            List.of(Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

    private Text() {}

    /**
     * Decodes real text, such as a passphrase: as its byte order mark says, and otherwise as UTF-8.
     *
     * @param name what a message calls the file, at the start of a sentence
     * @throws InvalidInputException if it is not such text
     */
    public static String decode(byte[] bytes, String name) {
        Charset charset = markedCharset(bytes);
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(name + " is not " + charset + " text. Save it in the encoding UTF-8.", e);
        }
        if (text.indexOf(0) >= 0) {
            throw new InvalidInputException(name + " holds zero bytes, as UTF-16 without a byte order mark does."
                    + " Save it in the encoding UTF-8.");
        }
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** The characters of a format that is ASCII, whatever encoding it was saved in. Others may be lost. */
    public static String scan(byte[] bytes) {
        return readAll(new AsciiFormatReader(new ByteArrayInputStream(bytes))).replace(BYTE_ORDER_MARK, "");
    }

    /**
     * Scans and mends: lines end in {@code \n} and have no indent or quote marks, typographic characters are plain,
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

    static Charset markedCharset(byte[] start) {
        for (Charset charset : WIDE) {
            byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
            if (Arrays.equals(mark, 0, mark.length, start, 0, Math.min(mark.length, start.length))) {
                return charset;
            }
        }
        return UTF_8;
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

package org.tercet.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.tercet.InvalidInputException;

/** The decoded bytes between a BEGIN line, which has been read, and its END line. */
final class ArmorBody extends InputStream {
    /** A multiple of four, so that each chunk decodes by itself. */
    private static final int CHUNK = 2048;

    private static final int LONGEST_LITERAL_GAP = 128;
    private static final boolean[] BASE64 = new boolean[128];

    static {
        for (char c = 0; c < BASE64.length; c++) {
            BASE64[c] = Character.isLetterOrDigit(c) || c == '+' || c == '/';
        }
    }

    private final Lookahead in;
    private final String label;
    private final String linePrefix;
    private final Optional<String> encryptionHeader;
    private final char[] digits = new char[CHUNK];
    private byte[] decoded = new byte[0];
    private int position;
    private boolean ended;

    /** What stood before BEGIN is a quote mark, such as {@code //} or {@code AB>}, if the next line repeats it. */
    ArmorBody(Lookahead in, String label, String textBeforeBegin) throws IOException {
        this.in = in;
        this.label = label;
        skipSpaces();
        if (in.skip("\n")) {
            skipSpaces();
            linePrefix = in.skip(textBeforeBegin) ? textBeforeBegin.strip() : "";
        } else {
            linePrefix = "";
        }
        encryptionHeader = readHeaders();
    }

    Optional<String> encryptionHeader() {
        return encryptionHeader;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? decoded[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, target.length);
        if (length == 0) {
            return 0;
        }
        if (!hasMore()) {
            return -1;
        }
        int count = Math.min(length, decoded.length - position);
        System.arraycopy(decoded, position, target, offset, count);
        position += count;
        return count;
    }

    private Optional<String> readHeaders() throws IOException {
        Optional<String> encryption = Optional.empty();
        while (true) {
            while (in.peek() == '-' || Markers.isFiller(in.peek()) || isQuote(in.peek())) {
                skipDecoration(in.read());
            }
            if (in.skip("=20")) {
                continue;
            }
            if (!ArmorHeaders.comesNext(in)) {
                return encryption;
            }
            Optional<String> found = ArmorHeaders.read(in);
            encryption = found.isPresent() ? found : encryption;
        }
    }

    private boolean hasMore() throws IOException {
        if (position == decoded.length && !ended) {
            decodeChunk();
        }
        return position < decoded.length;
    }

    private void decodeChunk() throws IOException {
        int count = 0;
        while (count < CHUNK && in.peek() != '-') {
            if (isBase64(in.peek())) {
                count += in.readRun(BASE64, digits, count, CHUNK - count);
            } else {
                skipNonDigit();
            }
        }
        boolean last = count < CHUNK;
        if (last) {
            readEndLine();
        }
        decoded = decode(count);
        position = 0;
        ended = last;
    }

    private byte[] decode(int count) {
        byte[] ascii = new byte[count];
        for (int i = 0; i < count; i++) {
            ascii[i] = (byte) digits[i];
        }
        if (count % 4 != 1) {
            byte[] bytes = Base64.getDecoder().decode(ascii);
            // The unused bits of the last digit are zero unless something was lost or changed.
            if (count % 4 == 0
                    || Arrays.equals(ascii, Base64.getEncoder().withoutPadding().encode(bytes))) {
                return bytes;
            }
        }
        throw damaged("characters were lost or changed");
    }

    private void skipNonDigit() throws IOException {
        int c = in.read();
        if (c == Lookahead.END) {
            throw truncated();
        } else if (c == '=') {
            skipPadding();
        } else if (Markers.isFiller(c) || isQuote(c)) {
            skipDecoration(c);
        } else {
            String shown = c > ' ' && c <= '~' ? "'" + (char) c + "'" : String.format(Locale.ROOT, "U+%04X", c);
            throw damaged("line " + in.lineNumber() + " has " + shown + ", which is not base64");
        }
    }

    /** Quoted-printable mail also uses the sign, to escape itself and white space, and before a soft line break. */
    private void skipPadding() throws IOException {
        boolean escape = in.skip("3D") || in.skip("20") || in.skip("0D") || in.skip("0A");
        if (!escape && isBase64(in.peek())) {
            throw damaged("line " + in.lineNumber() + " goes on after the padding");
        }
    }

    private void skipDecoration(int c) throws IOException {
        if (isQuote(c)) {
            skipGapBetweenLiterals();
        } else if (c == '\n' && !linePrefix.isEmpty()) {
            skipSpaces();
            in.skip(linePrefix);
        }
    }

    /** Source code joins the lines of a block as {@code "..." + "..."}, and that plus sign is no digit. */
    private void skipGapBetweenLiterals() throws IOException {
        int length = 0;
        while (length < LONGEST_LITERAL_GAP && " \n+,.".indexOf(in.peek(length)) >= 0) {
            length++;
        }
        if (isQuote(in.peek(length))) {
            in.skip(length + 1);
        }
    }

    private void skipSpaces() throws IOException {
        while (in.peek() == ' ') {
            in.skip(1);
        }
    }

    private void readEndLine() throws IOException {
        Markers.skipDashes(in);
        String endLabel = Markers.read(in, "END").orElseThrow(this::truncated);
        if (!Markers.sameLabel(label, endLabel)) {
            throw damaged("it ends with END " + endLabel);
        }
    }

    private InvalidInputException truncated() {
        return new InvalidInputException(
                "The " + label + " block is truncated: its END line is missing. Copy the whole block again.");
    }

    private InvalidInputException damaged(String reason) {
        return new InvalidInputException(
                "The " + label + " block is damaged or truncated: " + reason + ". Copy the whole block again.");
    }

    private static boolean isBase64(int c) {
        return c >= 0 && c < BASE64.length && BASE64[c];
    }

    private static boolean isQuote(int c) {
        return c == '"' || c == '\'';
    }
}

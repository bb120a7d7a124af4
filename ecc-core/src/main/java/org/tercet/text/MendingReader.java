package org.tercet.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Gives back the characters that were typed: every line ends in {@code \n}, typographic spaces, dashes and quotes are
 * plain again, invisible characters are gone, and the escapes of JSON, shells, HTML and URLs are undone.
 */
final class MendingReader extends Reader {
    private static final int NOTHING = -2;
    private static final int LONGEST_MARKUP = 8;
    private static final boolean[] UNHARMED = new boolean[128];

    static {
        for (char c = ' '; c <= '~'; c++) {
            UNHARMED[c] = "\\&<%".indexOf(c) < 0;
        }
        UNHARMED['\n'] = true;
    }

    private final Reader source;
    private final Lookahead in;
    private boolean afterCarriageReturn;

    MendingReader(InputStream bytes) {
        source = new AsciiFormatReader(bytes);
        in = new Lookahead(source);
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && (count == 0 || in.hasBuffered())) {
            int run = afterCarriageReturn ? 0 : in.readRun(UNHARMED, target, offset + count, length - count);
            count += run;
            if (run > 0) {
                continue;
            }
            int c = joinLineEnd(unescape(in.read()));
            if (c == Lookahead.END) {
                return count == 0 ? -1 : count;
            }
            if (c != NOTHING) {
                target[offset + count++] = (char) c;
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private int joinLineEnd(int c) {
        if (c == NOTHING) {
            return c;
        }
        boolean secondHalf = afterCarriageReturn && c == '\n';
        afterCarriageReturn = c == '\r';
        return secondHalf ? NOTHING : plain(c);
    }

    private static int plain(int c) {
        if (c == '\r' || c == '\n' || c == 0x85) {
            return '\n';
        }
        if (c < 0x80) {
            // NUL and Ctrl-Z are what C strings and DOS leave at the end.
            return c == '\t' || c == '\f' || c == 0 || c == 0x1A ? ' ' : c;
        }
        return switch (Character.getType(c)) {
            case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> '\n';
            case Character.SPACE_SEPARATOR -> ' ';
            case Character.DASH_PUNCTUATION -> '-';
            case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> '"';
            case Character.FORMAT -> NOTHING;
            default -> c == 0x2212 ? '-' : fromFullWidth(c);
        };
    }

    private static int fromFullWidth(int c) {
        return c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + '!' : c;
    }

    private int unescape(int c) throws IOException {
        return switch (c) {
            case '\\' -> afterBackslash();
            case '%' -> hexEscape(0, 2, c);
            case '&' -> entity();
            case '<' -> lineBreakTag();
            default -> c;
        };
    }

    /** A backslash before anything else was doubled by a second escaping, continues a line, or guards a sign. */
    private int afterBackslash() throws IOException {
        int known = "nrt".indexOf(in.peek());
        if (known >= 0) {
            in.skip(1);
            return "\n\r\t".charAt(known);
        }
        return in.peek() == 'u' ? hexEscape(1, 4, NOTHING) : NOTHING;
    }

    private int hexEscape(int distance, int digits, int otherwise) throws IOException {
        int value = 0;
        for (int i = 0; i < digits; i++) {
            int digit = in.peek(distance + i);
            if (!HexFormat.isHexDigit(digit)) {
                return otherwise;
            }
            value = value * 16 + HexFormat.fromHexDigit(digit);
        }
        in.skip(distance + digits);
        return value;
    }

    private int entity() throws IOException {
        String name = markupUpTo(';');
        int c = switch (name) {
            case "gt" -> '>';
            case "nbsp" -> ' ';
            case "quot" -> '"';
            case "#10", "#xa", "#x0a" -> '\n';
            case "#13", "#xd", "#x0d" -> '\r';
            case "#43", "#x2b" -> '+';
            case "#47", "#x2f" -> '/';
            case "#61", "#x3d" -> '=';
            default -> '&';
        };
        in.skip(c == '&' ? 0 : name.length() + 1);
        return c;
    }

    private int lineBreakTag() throws IOException {
        String name = markupUpTo('>');
        int c = switch (name) {
            case "br", "br/", "br /", "p", "/p", "div", "/div" -> '\n';
            default -> '<';
        };
        in.skip(c == '<' ? 0 : name.length() + 1);
        return c;
    }

    private String markupUpTo(char closing) throws IOException {
        String ahead = in.preview(LONGEST_MARKUP);
        return ahead.substring(0, Math.max(ahead.indexOf(closing), 0)).toLowerCase(Locale.ROOT);
    }
}

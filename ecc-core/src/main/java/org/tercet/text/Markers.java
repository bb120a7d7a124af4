package org.tercet.text;

import java.io.IOException;
import java.util.Optional;

/** The BEGIN and END lines of a block, which may have been wrapped, quoted or stripped of their spaces. */
final class Markers {
    private static final int LONGEST_RUN = 96;

    private Markers() {}

    /** Whether {@code c} is white space or one of the marks with which mail, Markdown and comments set text off. */
    static boolean isFiller(int c) {
        return c == '\n' || c == ' ' || c == '>' || c == '|' || c == '#' || c == '*' || c == '`';
    }

    /** Passes over dashes and the filler among them, and counts the dashes. */
    static int skipDashes(Lookahead in) throws IOException {
        int dashes = 0;
        int length = 0;
        for (int i = 0; i < LONGEST_RUN && (in.peek(i) == '-' || isFiller(in.peek(i))); i++) {
            if (in.peek(i) == '-') {
                dashes++;
                length = i + 1;
            }
        }
        in.skip(length);
        return dashes;
    }

    /** Reads {@code keyword}, a label and the closing dashes. If they do not come next, reads nothing. */
    static Optional<String> read(Lookahead in, String keyword) throws IOException {
        StringBuilder words = new StringBuilder();
        int length = 0;
        for (int c = in.peek(); c != '-'; c = in.peek(++length)) {
            if (length == LONGEST_RUN) {
                return Optional.empty();
            } else if (isLabelCharacter(c)) {
                words.append((char) c);
            } else if (!isFiller(c)) {
                return Optional.empty();
            } else if (!words.isEmpty() && words.charAt(words.length() - 1) != ' ') {
                words.append(' ');
            }
        }
        if (words.indexOf(keyword) != 0) {
            return Optional.empty();
        }
        in.skip(length);
        while (in.peek() == '-') {
            in.skip(1);
        }
        return Optional.of(words.substring(keyword.length()).strip());
    }

    static boolean sameLabel(String one, String other) {
        return one.replace(" ", "").equals(other.replace(" ", ""));
    }

    private static boolean isLabelCharacter(int c) {
        return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
}

package org.tercet.text;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code Name: value} lines that RFC 1421 and RFC 4716 allow at the top of a block. */
final class ArmorHeaders {
    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_ENCRYPTION_HEADER = 96;

    private ArmorHeaders() {}

    static boolean comesNext(Lookahead in) throws IOException {
        int length = 0;
        while (length < LONGEST_NAME && (Character.isLetter(in.peek(length)) || in.peek(length) == '-')) {
            length++;
        }
        return length > 0 && in.peek(length) == ':';
    }

    /** Reads one header, and gives its value if it is {@code DEK-Info}. */
    static Optional<String> read(Lookahead in) throws IOException {
        Matcher header = Encryption.HEADER.matcher(in.preview(LONGEST_ENCRYPTION_HEADER));
        if (header.lookingAt()) {
            in.skip(header.end());
            return Optional.ofNullable(header.group(1));
        }
        while (in.peek() != '\n' && in.peek() != Lookahead.END) {
            in.skip(1);
        }
        return Optional.empty();
    }

    /** Apart, so that a block without headers compiles no pattern. */
    private static final class Encryption {
        /** These two are matched by their shape, since the line breaks after them may be lost. */
        static final Pattern HEADER = Pattern.compile("Proc-Type:[\\s>]*4,ENCRYPTED"
                + "|DEK-Info:[\\s>]*(DES[\\w-]*,\\p{XDigit}{16}|[\\w-]+,\\p{XDigit}{16}(?:\\p{XDigit}{16})?)");
    }
}

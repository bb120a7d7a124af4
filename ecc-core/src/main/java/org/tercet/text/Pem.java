package org.tercet.text;

import java.util.Base64;

/** Writes the strict form of RFC 7468. {@link ArmorReader} reads it. */
public final class Pem {
    private static final int LINE_LENGTH = 64;

    private Pem() {}

    /** A block with lines of 64 characters, each ended by {@code \n}. */
    public static String encode(String label, byte[] contents) {
        String body = Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encodeToString(contents);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }
}

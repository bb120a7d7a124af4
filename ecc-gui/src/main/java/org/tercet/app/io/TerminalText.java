package org.tercet.app.io;

/** Makes text from outside safe to show: it can neither drive a terminal nor reorder what stands around it. */
public final class TerminalText {
    private TerminalText() {}

    /** Drops control characters and direction overrides, and keeps line feeds and tabs. */
    public static String clean(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\t' || !isControl(c)) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    /** As {@link #clean}, with a space in place of each line break or tab. */
    public static String cleanLine(String text) {
        return clean(text).replace('\n', ' ').replace('\t', ' ');
    }

    private static boolean isControl(char c) {
        boolean separatorOrOverride = c >= 0x2028 && c <= 0x202e;
        boolean isolate = c >= 0x2066 && c <= 0x2069;
        return Character.isISOControl(c) || separatorOrOverride || isolate;
    }
}

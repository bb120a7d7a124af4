package org.tercet.app.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;

/**
 * Takes the arguments from Windows's own command line. Those of {@code main} have passed through a code page, which
 * turns other characters into question marks or look-alikes, and Java has then expanded them as wildcards.
 */
final class WindowsArguments {
    private static final String MAIN_CLASS = "org.tercet.app.Main";

    private WindowsArguments() {}

    static String[] typed(String[] given) {
        Optional<String> line =
                Windows.kernel().map(kernel -> kernel.getCommandLineW().getWideString(0));
        boolean packaged = System.getProperty("jpackage.app-path") != null;
        if (packaged && isRestarted()) {
            line.ifPresent(WindowsArguments::requireNoQuotes);
        }
        return typed(given, line, packaged);
    }

    /** jpackage's launcher starts itself again unless its folder {@code app} is on the path. */
    private static boolean isRestarted() {
        ProcessHandle self = ProcessHandle.current();
        return self.parent()
                .flatMap(parent -> parent.info().command())
                .equals(self.info().command());
    }

    /** A restarted launcher passes quotes on without escaping them, so they cannot be told from its own. */
    static void requireNoQuotes(String line) {
        if (line.replaceFirst("^\"[^\"]*\"", "").contains("\"")) {
            throw new InvalidInputException("Quotes and spaces in arguments reach ecc.exe whole only if Tercet's folder"
                    + " app is on the path.\nThe installer puts it there for shells that are opened afterwards.");
        }
    }

    /** A packaged launcher has no options of Java's before ours. */
    static String[] typed(String[] given, Optional<String> line, boolean packaged) {
        List<String> words = line.map(WindowsArguments::split).orElse(List.of());
        for (int i = 0; i < words.size(); i++) {
            if (packaged
                    || words.get(i).equals(MAIN_CLASS)
                    || (i > 0 && words.get(i - 1).equals("-jar"))) {
                List<String> ours = words.subList(i + 1, words.size());
                if (ours.isEmpty()) {
                    break; // They came from a file.
                }
                return ours.toArray(new String[0]);
            }
        }
        if (line.map(text -> !ProcessText.isAscii(text)).orElse(false)
                || String.join("", given).contains("?")) {
            throw new InvalidInputException("The arguments may have lost characters, and Windows's own copy of them"
                    + " cannot be read.\nGive text on standard input, or start Java with -jar and no @file.");
        }
        return given;
    }

    /** Follows Microsoft's "Parsing C command-line arguments", as Java's launcher does. */
    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        boolean quoted = false;
        int backslashes = 0;
        int next = 0;
        while (next < line.length()) {
            char c = line.charAt(next++);
            boolean separates = !quoted && (c == ' ' || c == '\t');
            if (c == '"') {
                // Before a quote, each pair of backslashes stands for one, and an odd one makes the quote plain.
                word.setLength(word.length() - backslashes + backslashes / 2);
                if (backslashes % 2 == 1) {
                    word.append(c);
                } else if (quoted && line.startsWith("\"", next)) {
                    word.append(line.charAt(next++));
                } else {
                    quoted = !quoted;
                }
            } else if (!separates) {
                word.append(c);
            } else if (begun) {
                words.add(word.toString());
                word.setLength(0);
            }
            begun = !separates;
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        if (begun) {
            words.add(word.toString());
        }
        return words;
    }
}

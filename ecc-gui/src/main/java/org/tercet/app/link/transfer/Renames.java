package org.tercet.app.link.transfer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.tercet.InvalidInputException;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.wire.Utf8;

/** The names that a receiver changed: their number, and the first of them. */
public final class Renames {
    private static final int MAX_LISTED = 100;

    private final List<String> names = new ArrayList<>();
    private int bytes;
    private long count;

    /** Reads a FILE_RENAMED, or throws {@link InvalidInputException}. */
    public static Renames of(FileFrame frame) {
        String[] names = Utf8.decode(frame.body()).split("\0", -1);
        if (names.length % 2 == 0 || !names[names.length - 1].isEmpty() || frame.number() < names.length / 2) {
            throw new InvalidInputException("a list of changed names is malformed");
        }
        var renames = new Renames();
        for (int i = 0; i + 1 < names.length; i += 2) {
            renames.add(names[i], names[i + 1]);
        }
        renames.count = frame.number();
        return renames;
    }

    public void add(String offered, String saved) {
        count++;
        List<String> pair = List.of(TerminalText.cleanLine(offered), TerminalText.cleanLine(saved));
        int length = terminated(pair).length;
        if (names.size() < 2 * MAX_LISTED && bytes + length <= FileFrame.MAX_BODY_BYTES) {
            names.addAll(pair);
            bytes += length;
        }
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public FileFrame frame(UUID id) {
        return FileFrame.of(FileFrame.Type.FILE_RENAMED, id).withNumber(count).withBody(terminated(names));
    }

    /** A sentence for each name, safe for a terminal. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < names.size(); i += 2) {
            sentences.add(names.get(i) + " was saved as " + names.get(i + 1) + ".");
        }
        if (count > sentences.size()) {
            sentences.add("Other names that were changed: " + (count - sentences.size()) + ".");
        }
        return sentences;
    }

    private static byte[] terminated(List<String> names) {
        return names.stream()
                .map(name -> name + "\0")
                .collect(Collectors.joining())
                .getBytes(StandardCharsets.UTF_8);
    }
}

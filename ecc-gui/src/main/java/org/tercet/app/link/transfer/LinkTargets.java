package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Spells a link's target as its parts were saved. Otherwise it could lead to another file that has taken the name. */
final class LinkTargets {
    private static final int MAX_CHARS = 1 << 19;

    private final Path root;

    /** The names that cannot be worked out again, by the saved path of their folder and their offered name. */
    private final Map<String, String> savedNames = new HashMap<>();

    private long chars;

    LinkTargets(Path root) {
        this.root = root;
    }

    /** Notes a name that the file system refused, or took for another. */
    void add(String savedFolder, String offeredName, String savedName) {
        String key = savedFolder + "/" + offeredName;
        chars += key.length() + savedName.length();
        if (chars <= MAX_CHARS) {
            savedNames.put(key, savedName);
        }
    }

    /** {@code folder} is the saved names from the item down to the link's folder. */
    String spell(List<String> folder, String offeredTarget) throws IOException {
        if (chars > MAX_CHARS) {
            throw new IOException("too many names were changed for its links to follow them");
        }
        Deque<String> at = new ArrayDeque<>(folder);
        var target = new StringJoiner("/");
        for (String part : offeredTarget.split("/+", -1)) {
            String saved = part;
            if (part.equals("..")) {
                at.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                saved = savedNames.getOrDefault(String.join("/", at) + "/" + part, SafeNames.inside(root, part));
                at.add(saved);
            }
            target.add(saved);
        }
        return target.toString();
    }
}

package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.tercet.app.io.FileNames;

/** Spells a link's target as its parts were saved. Otherwise it could lead to another file that has taken the name. */
final class LinkTargets {
    private static final int MAX_CHARS = 1 << 19;
    private static final int CHARS_PER_ENTRY = 32;
    /** No system follows more links for one path. */
    private static final int MAX_FOLLOWED = 63;

    private final Path root;

    /** The names that cannot be worked out again, by the saved path of their folder and their offered name. */
    private final Map<String, String> savedNames = new HashMap<>();

    private final Set<String> changedNames = new HashSet<>();

    /** The offered targets, by the saved path of their link. */
    private final Map<String, String> links = new HashMap<>();

    private long nameChars;
    private long linkChars;
    private int followed;

    LinkTargets(Path root) {
        this.root = root;
    }

    /** Notes a name that the file system refused, or took for another. */
    void add(String savedFolder, String offeredName, String savedName) {
        String key = savedFolder + "/" + offeredName;
        nameChars += key.length() + savedName.length();
        if (nameChars <= MAX_CHARS) {
            savedNames.put(key, savedName);
            changedNames.add(offeredName);
        }
    }

    /** Notes a link, since another may lead through it. */
    void addLink(String savedPath, String offeredTarget) {
        linkChars += CHARS_PER_ENTRY + savedPath.length() + offeredTarget.length();
        if (linkChars <= MAX_CHARS) {
            links.put(savedPath, offeredTarget);
        }
    }

    /** {@code folder} is the saved names from the item down to the link's folder. */
    String spell(List<String> folder, String offeredTarget) throws IOException {
        if (nameChars > MAX_CHARS) {
            throw tooMany();
        }
        followed = 0;
        return follow(new ArrayDeque<>(folder), offeredTarget);
    }

    /** Moves {@code at} to where the target leads. */
    private String follow(Deque<String> at, String offeredTarget) throws IOException {
        var target = new StringJoiner("/");
        for (String part : offeredTarget.split("/+", -1)) {
            String saved = part;
            if (part.equals("..")) {
                at.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                saved = enter(at, part);
            }
            target.add(saved);
        }
        return target.toString();
    }

    /** Returns the saved name. */
    private String enter(Deque<String> at, String name) throws IOException {
        if (savedNames.isEmpty() || at.size() > Offer.MAX_DEPTH) {
            return SafeNames.inside(root, name);
        }
        String folder = String.join("/", at) + "/";
        String saved = savedNames.get(folder + name);
        if (saved == null) {
            if (linkChars > MAX_CHARS && changedNames.contains(name) && !isRealFolder(at)) {
                throw tooMany();
            }
            saved = SafeNames.inside(root, name);
        }
        String next = links.get(folder + saved);
        if (next != null && followed++ < MAX_FOLLOWED) {
            follow(at, next);
        } else {
            at.add(saved);
        }
        return saved;
    }

    private boolean isRealFolder(Deque<String> names) {
        Path path = root;
        for (String name : names) {
            path = FileNames.resolve(path, name);
            if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
        }
        return true;
    }

    private static IOException tooMany() {
        return new IOException("too many names were changed, or are links, for its links to follow them");
    }
}

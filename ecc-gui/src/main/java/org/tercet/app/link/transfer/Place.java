package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.tercet.InvalidInputException;

/** Follows the entries of an offer through a tree of folders. Every path is the root and mended names, and nothing else. */
final class Place {
    private final Offer offer;
    private final Tally tally = new Tally();
    private Path folder;

    Place(Path root, Offer offer) {
        this.folder = root;
        this.offer = offer;
    }

    /** The number that makes the next entry's name free. */
    int freeNumber(Entry entry) {
        return entry.kind() == Entry.Kind.END ? 0 : FreeNames.number(folder, name(entry));
    }

    /** Returns the entry's path, or throws {@link InvalidInputException} if the offer has no room for it. */
    Path pass(Entry entry, int number) {
        String name = name(entry);
        tally.add(entry);
        if (!tally.fits(offer)) {
            throw Draft.notAsOffered();
        }
        Path path = entry.kind() == Entry.Kind.END ? folder : FreeNames.path(folder, name, number);
        if (entry.kind() == Entry.Kind.END) {
            folder = requireNonNull(folder.getParent());
        } else if (entry.kind() == Entry.Kind.FOLDER) {
            folder = path;
        }
        return path;
    }

    int entries() {
        return tally.entries();
    }

    boolean isAtEnd() {
        return tally.completes(offer);
    }

    private String name(Entry entry) {
        return tally.depth() == 0 ? SafeNames.of(entry.name()) : SafeNames.insideFolder(entry.name());
    }
}

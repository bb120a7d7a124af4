package org.tercet.app.link.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.tercet.app.link.wire.Utf8;

/** Counts headers as they pass, to make an offer or to hold the data to one. */
final class Tally {
    private final List<Offer.Item> listed = new ArrayList<>();
    private long size;
    private long topNameBytes;
    private int items;
    private int entries;
    private int depth;
    private boolean impossible;

    void add(Header header) {
        if (header.kind() == Header.Kind.END) {
            impossible |= --depth < 0;
            return;
        }
        boolean isFolder = header.kind() == Header.Kind.FOLDER;
        if (depth == 0 && items++ < Offer.MAX_LISTED) {
            listed.add(new Offer.Item(header.name(), isFolder));
        }
        topNameBytes += depth == 0 ? Utf8.encode(header.name()).length : 0;
        size += header.size();
        entries++;
        impossible |= size < 0 || depth >= Offer.MAX_DEPTH || (depth == 0 && header.kind() == Header.Kind.LINK);
        depth += isFolder ? 1 : 0;
    }

    int entries() {
        return entries;
    }

    boolean hasTooManyNames() {
        return topNameBytes > Offer.MAX_TOP_NAME_BYTES;
    }

    Offer offer(UUID version) {
        return new Offer(Offer.NONE, version, size, items, entries, listed);
    }

    /** Whether what has passed could be the start of that offer. */
    boolean fits(Offer offer) {
        int last = listed.size() - 1;
        return !impossible
                && !hasTooManyNames()
                && items <= offer.items()
                && offer.covers(size, entries)
                && (last < 0 || listed.get(last).equals(offer.listed().get(last)));
    }

    boolean completes(Offer offer) {
        return !impossible && depth == 0 && items == offer.items();
    }
}

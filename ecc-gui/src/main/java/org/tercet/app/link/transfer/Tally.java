package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Counts entries as they pass, so that both sides can hold them to the offer. */
final class Tally {
    private long size;
    private int items;
    private int entries;
    private int depth;
    private boolean impossible;
    private @Nullable Entry first;

    void add(Entry entry) {
        if (entry.kind() == Entry.Kind.END) {
            depth--;
            impossible |= depth < 0;
            return;
        }
        first = first == null ? entry : first;
        size += entry.size();
        impossible |= size < 0 || depth >= Offer.MAX_DEPTH;
        items += depth == 0 ? 1 : 0;
        entries++;
        depth += entry.kind() == Entry.Kind.FOLDER ? 1 : 0;
    }

    int entries() {
        return entries;
    }

    /** How many folders are open. */
    int depth() {
        return depth;
    }

    /** What has passed, which must be something. */
    Offer offer() {
        return new Offer(size, items, entries, requireNonNull(first));
    }

    /** Whether what has passed could be the start of that offer. */
    boolean fits(Offer offer) {
        return !impossible
                && size <= offer.size()
                && items <= offer.items()
                && entries <= offer.entries()
                && (first == null || first.equals(offer.first()));
    }

    boolean completes(Offer offer) {
        return !impossible && depth == 0 && first != null && offer().equals(offer);
    }
}

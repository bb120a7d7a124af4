package org.tercet.app.conversation;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The entries of one conversation that are in memory: all that can still change, and the latest of the others. */
final class Entries {
    /** Past this many characters, counting a share for each entry, the oldest leave memory. */
    static final long MAX_WEIGHT = 8_000_000;

    private final NavigableMap<Long, Entry> all = new TreeMap<>();
    private final NavigableMap<Long, Entry> open = new TreeMap<>();
    /** Those that may leave memory, with their weights. */
    private final NavigableMap<Long, Long> evictable = new TreeMap<>();

    private long weight;
    private long pagedIn;
    private long lastOrder;
    private long earlier;

    List<Entry> list() {
        return List.copyOf(all.values());
    }

    /** Those that can still change, in order. */
    Collection<Entry> open() {
        return open.values();
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean contains(Entry entry) {
        return entry.equals(all.get(entry.order()));
    }

    long lastOrder() {
        return lastOrder;
    }

    /** The clock in microseconds, so that orders stay unique before the stored ones have been read. */
    long nextOrder() {
        lastOrder = Math.max(lastOrder + 1, ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()));
        return lastOrder;
    }

    /** Where in the log the entries before those in memory end; 0 if there are none. */
    long earlier() {
        return earlier;
    }

    void setEarlier(long offset) {
        earlier = offset;
    }

    /** False if it is there already. */
    boolean add(Entry entry) {
        lastOrder = Math.max(lastOrder, entry.order());
        if (all.putIfAbsent(entry.order(), entry) != null) {
            return false;
        }
        open.put(entry.order(), entry);
        return true;
    }

    /** The entry will not change again. */
    void close(Entry entry) {
        open.remove(entry.order());
    }

    /** The entry is on the disk, or is not to be kept, so it may leave memory. */
    void release(Entry entry, long entryWeight) {
        if (contains(entry) && evictable.putIfAbsent(entry.order(), entryWeight) == null) {
            weight += entryWeight;
        }
        while (weight > MAX_WEIGHT + pagedIn) {
            Map.Entry<Long, Long> oldest = evictable.pollFirstEntry();
            weight -= oldest.getValue();
            earlier = Math.max(
                    earlier, requireNonNull(all.remove(oldest.getKey())).storedEnd());
        }
    }

    /** Makes room for a page that a reader has asked for. */
    void raiseLimit(long pageWeight) {
        pagedIn += pageWeight;
    }

    void resetLimit() {
        pagedIn = 0;
    }

    /** The entry is about to be written, and stays until it has been. */
    void retain(Entry entry) {
        Long entryWeight = evictable.remove(entry.order());
        weight -= entryWeight == null ? 0 : entryWeight;
    }

    void clear() {
        List.of(all, open, evictable).forEach(Map::clear);
        weight = 0;
        earlier = 0;
    }
}

package org.tercet.key.internal;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the public keys that are used most, by value, and keeps a prepared copy of each. Thread-safe, with no lock.
 *
 * <p>It counts in the manner of Misra and Gries ("Finding repeated elements"). A use raises its key's count. A key that
 * has no slot lowers the count in a random one instead, and takes that slot if the count is then zero. So a count never
 * exceeds the uses of that very key, and it climbs only while the key is more frequent than 1 in {@link #SLOTS} of the
 * misses. A race can lose a count, hide a slot or fill two slots with one key, which costs only time.
 */
final class KeyCache {
    static final int SLOTS = 32;

    /** A table costs about ten plain uses, so it wastes at most a sixth of the time spent on its key. */
    static final int COUNT_TO_PREPARE = 64;

    /** Low, so that a key which has gone quiet soon gives way. A key at this count is only read, not written. */
    private static final int MAX_COUNT = 128;

    static final KeyCache SHARED = new KeyCache();

    private final AtomicReferenceArray<@Nullable Slot> slots = new AtomicReferenceArray<>(SLOTS);

    /** Each slot's hash code, side by side, so that a miss need not visit slots that lie all over the heap. */
    private final AtomicIntegerArray hashes = new AtomicIntegerArray(SLOTS);

    private static final class Slot {
        final Object curve;
        final byte[] encoded;
        final Object key;
        final AtomicInteger count = new AtomicInteger(1);

        /** Set by the one thread that builds the table. The others go on without it. */
        final AtomicBoolean claimed = new AtomicBoolean();

        volatile @Nullable SoftReference<Object> prepared;

        Slot(Object curve, byte[] encoded, Object key) {
            this.curve = curve;
            this.encoded = encoded;
            this.key = key;
        }
    }

    /** Returns the plain key that was used under this encoding, to save decoding it again. It counts no use. */
    <K> @Nullable K find(Object curve, byte[] encoded, Class<K> type) {
        Slot slot = slotOf(curve, encoded);
        return slot == null ? null : type.cast(slot.key);
    }

    /**
     * Counts one use of a valid key, and returns its prepared copy if it has earned one, or else the key.
     *
     * @param curve an object that stands for the curve, and with it for the class of its keys
     * @param encoded the key's one encoding, which is kept and must not change
     */
    @SuppressWarnings("unchecked") // All keys of one curve have one class.
    <K> K use(Object curve, byte[] encoded, K key, UnaryOperator<K> prepare) {
        Slot slot = slotOf(curve, encoded);
        if (slot == null) {
            admit(curve, encoded, key);
            return key;
        }
        int count = slot.count.get() < MAX_COUNT ? slot.count.incrementAndGet() : MAX_COUNT;
        SoftReference<Object> reference = slot.prepared;
        if (reference != null) {
            Object prepared = reference.get();
            if (prepared != null) {
                return (K) prepared;
            }
            // Memory was short, so the key has to earn its table again.
            slot.prepared = null;
            slot.count.set(1);
            slot.claimed.set(false);
        } else if (count >= COUNT_TO_PREPARE && slot.claimed.compareAndSet(false, true)) {
            K prepared = prepare.apply(key);
            slot.prepared = new SoftReference<>(prepared);
            return prepared;
        }
        return key;
    }

    @SuppressWarnings("ReferenceEquality") // Each curve has one object.
    private @Nullable Slot slotOf(Object curve, byte[] encoded) {
        int hash = Arrays.hashCode(encoded);
        for (int i = 0; i < SLOTS; i++) {
            Slot slot = hashes.get(i) == hash ? slots.get(i) : null;
            if (slot != null && slot.curve == curve && Arrays.equals(slot.encoded, encoded)) {
                return slot;
            }
        }
        return null;
    }

    /** The slot is random since, taken in turn, slots would be emptied just before keys in rotation came back. */
    private void admit(Object curve, byte[] encoded, Object key) {
        int index = ThreadLocalRandom.current().nextInt(SLOTS);
        Slot old = slots.get(index);
        boolean free = old == null || old.count.decrementAndGet() <= 0;
        if (free && slots.compareAndSet(index, old, new Slot(curve, encoded, key))) {
            hashes.set(index, Arrays.hashCode(encoded));
        }
    }
}

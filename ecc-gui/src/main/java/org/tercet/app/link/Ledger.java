package org.tercet.app.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/** What any process of one home folder has stored lately, so that a resend earns a receipt and nothing more. */
public final class Ledger {
    static final int CAPACITY = 65_536;

    private final Set<Entry> done = new LinkedHashSet<>();
    private final Set<Entry> running = ConcurrentHashMap.newKeySet();
    /** The action succeeded, but its entry could not be written. Only the writing is tried again. */
    private final Set<Entry> unrecorded = ConcurrentHashMap.newKeySet();

    private final Duration patience;
    private final @Nullable LedgerFile file;

    /** Showing or storing. */
    public interface Action {
        void run() throws IOException;
    }

    /** A hash of sender, id and content: a reused id must not earn a receipt for words that were never shown. */
    public record Entry(long high, long low) {
        public static Entry of(EcPublicKey sender, UUID id, byte[] content) {
            MessageDigest digest = Hash.SHA_256.newDigest();
            digest.update(sender.encode());
            digest.update(ByteBuffer.allocate(2 * Long.BYTES)
                    .putLong(id.getMostSignificantBits())
                    .putLong(id.getLeastSignificantBits())
                    .array());
            ByteBuffer hash = ByteBuffer.wrap(digest.digest(content));
            return new Entry(hash.getLong(), hash.getLong());
        }
    }

    /** {@code patience} bounds the wait for another thread or process. With no folder, nothing outlives the process. */
    public Ledger(Duration patience, @Nullable Path folder) {
        this.patience = patience;
        this.file = folder == null ? null : new LedgerFile(folder, patience);
    }

    /** Whether the entry is recorded, by any process. This may read the disk. */
    public synchronized boolean contains(Entry entry) throws IOException {
        if (file != null && !done.contains(entry)) {
            file.readNew(this::remember);
        }
        return done.contains(entry);
    }

    /**
     * Runs the action unless it has succeeded before, and returns once that is on the disk. If another thread or process
     * is running it, waits to see. A ledger with no room fails before the action runs.
     */
    public void once(Entry entry, Action action) throws IOException {
        LockFile.await(patience, () -> running.add(entry));
        try {
            if (file == null) {
                runUnlessDone(entry, action);
            } else {
                file.whileClaimed(entry, () -> runUnlessDone(entry, action));
            }
        } finally {
            running.remove(entry);
        }
    }

    private void runUnlessDone(Entry entry, Action action) throws IOException {
        if (!unrecorded.contains(entry)) {
            if (contains(entry)) {
                return;
            }
            write(null);
            action.run();
            unrecorded.add(entry);
        }
        write(entry);
        unrecorded.remove(entry);
    }

    /** With no entry, it only makes room for one. */
    private synchronized void write(@Nullable Entry entry) throws IOException {
        if (file != null) {
            file.write(entry, done, this::remember);
        }
        if (entry != null) {
            remember(entry);
        }
    }

    private void remember(Entry entry) {
        if (done.add(entry) && done.size() > CAPACITY) {
            done.remove(done.iterator().next());
        }
    }
}

package org.tercet.app.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/** What has been shown or stored lately, over all connections, so that a resend earns a receipt and nothing more. */
public final class Ledger {
    static final int CAPACITY = 65_536;

    private final Set<Entry> done = new LinkedHashSet<>();
    private final Set<Entry> inProgress = new HashSet<>();
    private final Duration patience;
    private final @Nullable LedgerFile file;
    private boolean loaded;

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

    /** {@code patience} bounds the wait for another connection. With no folder, nothing outlives the process. */
    public Ledger(Duration patience, @Nullable Path folder) {
        this.patience = patience;
        this.file = folder == null ? null : new LedgerFile(folder);
    }

    public synchronized boolean contains(Entry entry) {
        if (!loaded && file != null) {
            loaded = true;
            file.read().forEach(this::remember);
        }
        return done.contains(entry);
    }

    /** Runs the action unless it has succeeded before. If an older connection is still running it, waits to see. */
    public void once(Entry entry, Action action) throws IOException {
        if (!claim(entry)) {
            return;
        }
        boolean succeeded = false;
        try {
            action.run();
            succeeded = true;
        } finally {
            release(entry, succeeded);
        }
    }

    private synchronized boolean claim(Entry entry) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (inProgress.contains(entry)) {
                long left = deadline - System.nanoTime();
                if (left <= 0) {
                    throw new IOException("An earlier copy is still waiting to be shown or stored.");
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return !contains(entry) && inProgress.add(entry);
    }

    private synchronized void release(Entry entry, boolean succeeded) {
        inProgress.remove(entry);
        if (succeeded) {
            remember(entry);
            if (file != null) {
                file.add(entry, done);
            }
        }
        notifyAll();
    }

    private void remember(Entry entry) {
        if (done.add(entry) && done.size() > CAPACITY) {
            done.remove(done.iterator().next());
        }
    }
}

package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.tercet.InvalidInputException;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Quietly;

/** What has come of an offer, hidden in the chosen folder until it is whole. For one thread at a time. */
public abstract sealed class Draft permits FileDraft, FolderDraft {
    private static final int READ_BYTES = 1 << 16;

    final Claim claim;
    final Offer offer;

    Draft(Claim claim, Offer offer) {
        this.claim = claim;
        this.offer = offer;
    }

    /**
     * Reads what an earlier attempt left into the digest, and returns its length as data of the offer. Writing goes on
     * from there. A draft that cannot be the start of this offer is emptied.
     *
     * @throws CancellationException once {@code cancelled} holds
     */
    public final long recover(MessageDigest digest, BooleanSupplier cancelled) throws IOException {
        long length = replay(digest, cancelled);
        if (length == 0) {
            restart();
        }
        return length;
    }

    /** Its hidden name in the chosen folder. */
    public final String name() {
        return FileNames.name(claim.draft());
    }

    /** Empties the draft. */
    public abstract void restart() throws IOException;

    /** Takes the next data. Throws {@link InvalidInputException} if it is not what was offered. */
    public abstract void write(byte[] data) throws IOException;

    /** The bytes of files so far. */
    public abstract long size();

    public abstract boolean isEmpty();

    public abstract boolean isWhole();

    /** Flushes everything to the disk, moves each item to a free name, and hands that to {@code saved}. */
    public abstract void commit(Consumer<Path> saved, Renames renames) throws IOException;

    /** Leaves the draft for a later attempt. */
    void keep() {
        claim.close();
    }

    /** Removes what was not committed. A draft that will not go stays hidden until it expires. */
    public void discard() {
        try {
            OwnFiles.delete(claim.draft());
        } catch (IOException stillOpen) {
            // Windows and NFS keep an open file in its folder until it is closed.
            claim.close();
            Quietly.close(() -> Files.deleteIfExists(claim.draft()));
        } finally {
            claim.close();
        }
    }

    /** As {@link #recover}, but returns 0 for a draft that is of no use. */
    abstract long replay(MessageDigest digest, BooleanSupplier cancelled) throws IOException;

    final Path folder() {
        return requireNonNull(claim.draft().getParent());
    }

    /** Moves a whole item into the chosen folder. */
    final Path publish(Path item, Entry entry, Renames renames) throws IOException {
        Path path = FreeNames.move(item, folder(), SafeNames.of(entry.name()));
        if (!FileNames.name(path).equals(entry.name())) {
            renames.add(entry.name(), FileNames.name(path));
        }
        return path;
    }

    /** Reads a file to its end, and returns its length. */
    static long digest(FileChannel file, MessageDigest digest, BooleanSupplier cancelled) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(READ_BYTES, file.size() + 1));
        while (!cancelled.getAsBoolean()) {
            if (file.read(buffer.clear()) < 0) {
                return file.position();
            }
            digest.update(buffer.flip());
        }
        throw new CancellationException();
    }

    static InvalidInputException notAsOffered() {
        return new InvalidInputException("file data came that was not asked for");
    }
}

package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.NotStoredException.Reason;

/** The room on the disk of a draft. */
final class Space {
    /** What a transfer leaves free, so that its own records and other programs can still be written. */
    static final long RESERVE = 1 << 20;

    private static final long USUAL_BLOCK = 4096;
    private static final long LARGEST_BLOCK = 32 * 1024;

    private final @Nullable FileStore store;
    private final long block;

    /** What is still to come does not fit. */
    static final class NoRoomException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private Space(@Nullable FileStore store, long block) {
        this.store = store;
        this.block = block;
    }

    static Space of(Path folder) {
        try {
            FileStore store = Files.getFileStore(folder);
            // Some shares report no size at all, and some give their largest transfer as the size of a block.
            long block = Math.max(USUAL_BLOCK, Math.min(store.getBlockSize(), LARGEST_BLOCK));
            return new Space(store.getTotalSpace() == 0 ? null : store, block);
        } catch (IOException | UnsupportedOperationException unknown) {
            return new Space(null, USUAL_BLOCK);
        }
    }

    /** Each file or folder may waste most of a block, which is what counts when they are many and small. */
    boolean has(long bytes, long entries) {
        return usable() - RESERVE - Math.max(0, entries) * block >= Math.max(0, bytes);
    }

    void require(long bytes, long entries) throws NoRoomException {
        if (!has(bytes, entries)) {
            throw new NoRoomException();
        }
    }

    /** A quota or the disk's inodes can run out while bytes are free. A failure with a cause may be another disk's. */
    boolean ranOut(IOException failure) {
        return usable() < RESERVE || (failure.getCause() == null && Reason.of(failure) == Reason.NO_ROOM);
    }

    private long usable() {
        try {
            return store == null ? Long.MAX_VALUE : store.getUsableSpace();
        } catch (IOException unknown) {
            return Long.MAX_VALUE;
        }
    }
}

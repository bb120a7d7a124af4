package org.tercet.app.link;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.StopReason;

/** A file that the peer offers. Nothing touches the disk before {@link #accept}. */
public final class IncomingFile extends Transfer {
    private final Ledger ledger;
    private final Ledger.Entry entry;
    private final AtomicBoolean decided = new AtomicBoolean();
    private @Nullable Download download;
    private volatile @Nullable Path savedAs;

    IncomingFile(Frame offer, Outbox outbox, Ledger ledger, Ledger.Entry entry) {
        super(offer.id(), SafeNames.of(Utf8.decode(offer.body())), offer.number(), outbox);
        this.ledger = ledger;
        this.entry = entry;
    }

    /** Makes the folder if need be, and throws unless it can take files. */
    public static void prepare(Path folder) throws IOException {
        Download.prepare(folder);
    }

    /** Takes the file into that folder, which is made if need be. If the name is taken, the file gets a number. */
    public synchronized void accept(Path folder) {
        if (start()) {
            try {
                download = Download.begin(folder, name(), size());
                outbox().addControl(Frame.of(Frame.Type.FILE_ACCEPT, id()));
            } catch (IOException e) {
                fail(e);
            }
        }
    }

    public void decline() {
        giveUp(State.DECLINED, "Declined.", StopReason.DECLINED);
    }

    @Override
    public void cancel() {
        giveUp(State.CANCELLED, "Cancelled.", StopReason.CANCELLED);
    }

    /** Where this transfer put the file, once it is {@link State#DONE}. */
    public Optional<Path> savedAs() {
        return Optional.ofNullable(savedAs);
    }

    synchronized void write(byte[] chunk) {
        if (state().isOver()) {
            return;
        }
        if (download == null || chunk.length > size() - transferred()) {
            throw new InvalidInputException("file data came that was not asked for");
        }
        try {
            download.write(chunk);
            advance(chunk.length);
        } catch (IOException e) {
            fail(e);
        }
    }

    void store() {
        Download whole;
        synchronized (this) {
            if (state().isOver()) {
                return;
            }
            if (download == null || transferred() != size()) {
                throw new InvalidInputException("a file ended before its last byte");
            }
            whole = download;
        }
        // Syncing a large file takes a while, and no lock is held that would make a late cancel wait for it.
        if (decided.compareAndSet(false, true)) {
            try {
                ledger.once(entry, () -> savedAs = whole.commit());
                end(State.DONE, "", Frame.of(Frame.Type.FILE_RECEIPT, id()));
            } catch (IOException e) {
                fail(e);
            }
        }
    }

    @Override
    void connectionEnded() {
        giveUp(State.FAILED, "The connection ended before the whole file had come.", StopReason.FAILED);
    }

    @Override
    synchronized void release() {
        if (download != null) {
            download.discard();
        }
    }

    /** Giving up and storing exclude each other, so that a file reported as cancelled is never on the disk. */
    private void giveUp(State state, String detail, StopReason reason) {
        if (decided.compareAndSet(false, true)) {
            end(state, detail, reason.frame(id()));
        }
    }

    private void fail(IOException cause) {
        end(State.FAILED, Failures.describe(cause), StopReason.FAILED.frame(id()));
    }
}

package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;

/** A file, a folder or several of either, on the way to the peer. A thread of its own reads them. */
public final class OutgoingFile extends Transfer {
    private static final int CHUNKS_AHEAD = 4;

    private final UUID key;
    private final List<Path> paths;
    private final Semaphore room = new Semaphore(CHUNKS_AHEAD);
    private volatile Offer offer;
    private volatile UUID id;
    private volatile @Nullable Parcel parcel;
    private volatile List<String> renamed = List.of();
    private boolean offered;
    private boolean allSent;

    OutgoingFile(UUID key, List<Path> paths, TransferChannel channel) {
        super(channel);
        this.key = key;
        this.id = key;
        this.paths = List.copyOf(paths);
        this.offer = unmeasured(Entry.Kind.FILE);
    }

    /** Throws unless the path is a folder, or a regular file that can be read. */
    public static void check(Path path) throws IOException {
        Parcel.check(path);
    }

    /** What {@link Transfers#send(UUID, List)} takes to repeat this offer after a cut. */
    public UUID key() {
        return key;
    }

    /** The first item. */
    public Path path() {
        return paths.get(0);
    }

    public List<Path> paths() {
        return paths;
    }

    @Override
    public List<String> notes() {
        Parcel measured = parcel;
        return measured == null
                ? List.of()
                : Stream.concat(measured.notes().stream(), renamed.stream()).toList();
    }

    @Override
    public synchronized void cancel() {
        if (!allSent) {
            end(State.CANCELLED, "Cancelled.", offered ? StopReason.CANCELLED.frame(id) : null);
        }
    }

    @Override
    Offer offer() {
        return offer;
    }

    @Override
    UUID id() {
        return id;
    }

    /** Looks at the files, and then runs the action. One file takes no time; more are left to another thread. */
    void measure(Runnable then) {
        Ledger.Action work = () -> {
            Parcel measured = Parcel.measure(paths, () -> state().isOver());
            id = measured.idUnder(key);
            offer = measured.offer();
            parcel = measured;
            then.run();
        };
        if (Files.isDirectory(path())) {
            offer = unmeasured(Entry.Kind.FOLDER);
        }
        if (offer.isOneFile()) {
            attempt(work);
        } else {
            inBackground(work);
        }
    }

    synchronized byte @Nullable [] offerFrame() {
        if (state().isOver()) {
            return null;
        }
        offered = true;
        return offer.frame(id).encode();
    }

    /** Takes the receiver's FILE_ACCEPT, FILE_RESUME, FILE_RENAMED or FILE_RECEIPT. */
    void receive(FileFrame frame) {
        switch (frame.type()) {
            case FILE_RECEIPT -> end(State.DONE, "", null);
            case FILE_RENAMED -> renamed = Renames.of(frame).sentences();
            default -> {
                if (start()) {
                    inBackground(() -> sendData(frame));
                }
            }
        }
    }

    @Override
    synchronized void connectionEnded() {
        if (allSent) {
            cutOff(State.UNCONFIRMED, "The connection ended before the peer confirmed it.");
        } else {
            cutOff(State.FAILED, "The connection ended before all of it was sent.");
        }
    }

    @Override
    void release(Runnable then) {
        room.release();
        then.run();
    }

    /** Queues a frame of data, waiting while the connection is behind. */
    void queue(FileFrame frame) {
        if (!state().isOver()) {
            room.acquireUninterruptibly();
        }
        requireRunning();
        channel().sendData(() -> {
            room.release();
            return takesTurn(frame) ? frame.encode() : null;
        });
    }

    void requireRunning() {
        if (state().isOver()) {
            throw new CancellationException();
        }
    }

    private synchronized boolean takesTurn(FileFrame frame) {
        allSent = frame.type() == FileFrame.Type.FILE_END;
        return !state().isOver();
    }

    private void sendData(FileFrame answer) throws IOException {
        Parcel measured = requireNonNull(parcel);
        if (answer.type() == FileFrame.Type.FILE_RESUME) {
            if (new Feed(this, answer.number(), answer.body()).send(measured)) {
                return;
            }
            queue(FileFrame.of(FileFrame.Type.FILE_FROM, id));
        }
        resumeAt(0);
        new Feed(this).send(measured);
    }

    private Offer unmeasured(Entry.Kind first) {
        return new Offer(0, paths.size(), 0, new Entry(first, Entry.NO_DATE, 0, Parcel.nameOf(path())));
    }

    @Override
    synchronized void fail(Exception cause) {
        end(State.FAILED, Failures.describe(cause), offered ? StopReason.FAILED.frame(id) : null);
    }
}

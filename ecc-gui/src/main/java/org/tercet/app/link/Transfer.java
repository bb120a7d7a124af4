package org.tercet.app.link;

import static java.util.Objects.requireNonNull;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.StopReason;

/** One attempt to pass a file, in either direction. Reading its state never blocks, so a timer may poll it. */
public abstract sealed class Transfer permits IncomingFile, OutgoingFile {
    /** Where a transfer stands. */
    public enum State {
        /** The receiver has not answered yet. */
        WAITING,
        RUNNING,
        /** The whole file is on the receiver's disk, under its final name. */
        DONE,
        DECLINED,
        CANCELLED,
        FAILED,
        /** All was sent, but the connection ended before the receipt. A retry will not store it twice. */
        UNCONFIRMED;

        public boolean isOver() {
            return this != WAITING && this != RUNNING;
        }
    }

    private record Status(State state, String detail) {}

    private final UUID id;
    private final String name;
    private final long size;
    private final Outbox outbox;
    private final AtomicLong transferred = new AtomicLong();
    private final AtomicReference<Status> status = new AtomicReference<>(new Status(State.WAITING, ""));
    private final CompletableFuture<State> outcome = new CompletableFuture<>();

    Transfer(UUID id, String name, long size, Outbox outbox) {
        this.id = id;
        this.name = name;
        this.size = size;
        this.outbox = outbox;
    }

    /** The file's name, made safe for a disk and a terminal. */
    public String name() {
        return name;
    }

    public long size() {
        return size;
    }

    public long transferred() {
        return transferred.get();
    }

    public State state() {
        return requireNonNull(status.get()).state();
    }

    /** A sentence on why the transfer ended other than {@link State#DONE}; else empty. */
    public String detail() {
        return requireNonNull(status.get()).detail();
    }

    /** Completes normally with the last state, once the file is closed and any unfinished copy is gone. */
    public CompletableFuture<State> outcome() {
        return outcome.copy();
    }

    /** Runs the action with the outcome, on whichever thread ends the transfer. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void whenOver(Runnable action) {
        outcome.thenRun(action);
    }

    /** Stops the transfer on both sides, unless the receiver already has the whole file. */
    public abstract void cancel();

    abstract void connectionEnded();

    /** Gives back the file and whatever else the transfer holds. Called once. */
    abstract void release();

    UUID id() {
        return id;
    }

    Outbox outbox() {
        return outbox;
    }

    void advance(int bytes) {
        transferred.addAndGet(bytes);
    }

    /** Whether the transfer was waiting, and now runs. */
    boolean start() {
        Status before = status.getAndUpdate(s -> s.state() == State.WAITING ? new Status(State.RUNNING, "") : s);
        return before.state() == State.WAITING;
    }

    /** Ends the transfer and tells the peer, unless it is over already. */
    void end(State state, String detail, @Nullable Frame notice) {
        Status before = status.getAndUpdate(s -> s.state().isOver() ? s : new Status(state, detail));
        if (!before.state().isOver()) {
            release();
            if (notice != null) {
                outbox.addControl(notice);
            }
            outcome.complete(state);
        }
    }

    void stoppedByPeer(StopReason reason) {
        switch (reason) {
            case DECLINED -> end(State.DECLINED, "The peer declined the file.", null);
            case CANCELLED -> end(State.CANCELLED, "The peer cancelled the transfer.", null);
            default -> end(State.FAILED, "The peer could not read or store the file.", null);
        }
    }
}

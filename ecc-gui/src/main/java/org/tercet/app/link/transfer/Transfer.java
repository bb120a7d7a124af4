package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;

/**
 * One attempt to pass a file, a folder or several of either, in either direction. Reading its state never blocks, so a
 * timer may poll it.
 */
public abstract sealed class Transfer permits IncomingFile, OutgoingFile {
    /** Where a transfer stands. */
    public enum State {
        /** The receiver has not answered yet. */
        WAITING,
        RUNNING,
        /** Everything is on the receiver's disk, under its final name. */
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

    /** What is offered. */
    public enum Kind {
        FILE,
        FOLDER,
        SEVERAL
    }

    private record Status(State state, String detail, boolean cutOff) {}

    private final TransferChannel channel;
    private final Pace pace = new Pace(System::nanoTime);
    private final AtomicReference<Status> status = new AtomicReference<>(new Status(State.WAITING, "", false));
    private final CompletableFuture<State> outcome = new CompletableFuture<>();
    private final CompletableFuture<State> settled = new CompletableFuture<>();
    private volatile long transferred;
    private volatile long resumedAt;

    Transfer(TransferChannel channel) {
        this.channel = channel;
    }

    public Kind kind() {
        if (items() > 1) {
            return Kind.SEVERAL;
        }
        return offer().isOneFile() ? Kind.FILE : Kind.FOLDER;
    }

    /** The first item's name, made safe for a disk and a terminal. */
    public String name() {
        return SafeNames.of(offer().first().name());
    }

    /** What to call the whole: {@code a.jpg}, or {@code a.jpg and 23 more}. */
    public String title() {
        return items() == 1 ? name() : name() + " and " + (items() - 1) + " more";
    }

    /** The files and folders at the top. */
    public int items() {
        return offer().items();
    }

    /** The files and folders at any depth. A sender has 0 until it has measured them, as for {@link #size()}. */
    public int entries() {
        return offer().entries();
    }

    /** The bytes of all files together. */
    public long size() {
        return offer().size();
    }

    /** The bytes that have passed, in this attempt or an earlier one. */
    public long transferred() {
        return transferred;
    }

    /** The bytes that an earlier attempt had passed already. */
    public long resumedAt() {
        return resumedAt;
    }

    /** The speed of the last few seconds, or 0 if there is none to tell. */
    public long bytesPerSecond() {
        return state() == State.RUNNING ? pace.bytesPerSecond() : 0;
    }

    public Optional<Duration> timeLeft() {
        long speed = bytesPerSecond();
        return speed == 0 ? Optional.empty() : Optional.of(Duration.ofSeconds((size() - transferred) / speed));
    }

    public State state() {
        return requireNonNull(status.get()).state();
    }

    /** A sentence on why the transfer ended other than {@link State#DONE}; else empty. */
    public String detail() {
        return requireNonNull(status.get()).detail();
    }

    /** Whether it ended because its connection did, so that another attempt is worth making. */
    public boolean wasCutOff() {
        return requireNonNull(status.get()).cutOff();
    }

    /** Sentences on names that were changed and on links that were left out. They are complete once it is over. */
    public abstract List<String> notes();

    /** Completes normally with the last state, once any draft is removed or put by. */
    public CompletableFuture<State> outcome() {
        return outcome.copy();
    }

    /** Runs the action with the outcome, on whichever thread ends the transfer. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void whenOver(Runnable action) {
        outcome.thenRun(action);
    }

    /** Stops the transfer on both sides, unless the receiver already has all of it. */
    public abstract void cancel();

    abstract Offer offer();

    abstract UUID id();

    abstract void connectionEnded();

    /** Gives back whatever the transfer holds, and then runs the action. Called once; must not wait for a disk. */
    abstract void release(Runnable then);

    TransferChannel channel() {
        return channel;
    }

    void send(FileFrame frame) {
        channel.sendControl(frame.encode());
    }

    /** Data is about to flow, after so many bytes that need not. */
    void resumeAt(long bytes) {
        resumedAt = bytes;
        transferred = bytes;
        pace.begin(bytes);
    }

    void reach(long bytes) {
        transferred = bytes;
        pace.reach(bytes);
    }

    /** Whether the transfer was waiting, and now runs. */
    boolean start() {
        Status before = status.getAndUpdate(s -> s.state() == State.WAITING ? new Status(State.RUNNING, "", false) : s);
        return before.state() == State.WAITING;
    }

    /** Ends the transfer and tells the peer, unless it is over already. */
    void end(State state, String detail, @Nullable FileFrame notice) {
        end(new Status(state, detail, false), notice);
    }

    void cutOff(State state, String detail) {
        end(new Status(state, detail, true), null);
    }

    void stoppedByPeer(StopReason reason) {
        switch (reason) {
            case DECLINED -> end(State.DECLINED, "The peer declined it.", null);
            case CANCELLED -> end(State.CANCELLED, "The peer cancelled the transfer.", null);
            default -> end(State.FAILED, "The peer could not read or store it.", null);
        }
    }

    void fail(Exception cause) {
        end(State.FAILED, Failures.describe(cause), StopReason.FAILED.frame(id()));
    }

    /** Does a step of the transfer, which fails with it. */
    void attempt(Ledger.Action step) {
        try {
            step.run();
        } catch (IOException | RuntimeException e) {
            fail(e);
        }
    }

    void inBackground(Ledger.Action step) {
        FileService.inBackground(() -> attempt(step));
    }

    /** Completes after the outcome and all that waited for it. */
    CompletableFuture<State> settled() {
        return settled;
    }

    private void end(Status last, @Nullable FileFrame notice) {
        Status before = status.getAndUpdate(s -> s.state().isOver() ? s : last);
        if (!before.state().isOver()) {
            release(() -> {
                if (notice != null) {
                    send(notice);
                }
                outcome.complete(last.state());
                settled.complete(last.state());
            });
        }
    }
}

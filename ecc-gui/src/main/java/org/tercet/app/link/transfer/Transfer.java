package org.tercet.app.link.transfer;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.TransferChannel;

/**
 * One attempt to pass a file, a folder or several of either, in either direction. Reading its state never waits for a
 * disk or the network, so a timer may poll it.
 *
 * <p>The work is one routine on a thread of its own. There is one way to stop it: {@link #end} sets the last state,
 * and the routine's next wait or check throws {@link CancellationException}. The transfer's monitor guards all that
 * the routine shares with other threads.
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

    final UUID id;
    final TransferChannel channel;

    private final Pace pace = new Pace(System::nanoTime);
    private final CompletableFuture<State> outcome = new CompletableFuture<>();
    /** Completes after the outcome and all that waited for it. */
    private final CompletableFuture<State> settled = new CompletableFuture<>();

    private Offer offer;
    private State state = State.WAITING;
    private String detail = "";
    private List<String> notes = List.of();
    private boolean cutOff;
    private boolean committed;
    private long moved;
    private long resumed;

    Transfer(UUID id, Offer offer, TransferChannel channel) {
        this.id = id;
        this.offer = offer;
        this.channel = channel;
    }

    public Kind kind() {
        if (items() > 1) {
            return Kind.SEVERAL;
        }
        return offer().listed().get(0).isFolder() ? Kind.FOLDER : Kind.FILE;
    }

    /** The first item's name, made safe for a disk and a terminal. */
    public String name() {
        return SafeNames.atTop(offer().firstName());
    }

    /** The safe names of the first items. That of a folder ends with a slash. */
    public List<String> names() {
        return offer().listed().stream()
                .map(item -> SafeNames.atTop(item.name()) + (item.isFolder() ? "/" : ""))
                .toList();
    }

    /** What to call the whole: {@code a.jpg}, or {@code a.jpg and 23 more}. */
    public String title() {
        return items() == 1 ? name() : name() + " and " + (items() - 1) + " more";
    }

    /** The files and folders at the top. */
    public int items() {
        return offer().items();
    }

    /** The files, folders and links at any depth. A sender has 0 until it has scanned them, as for {@link #size()}. */
    public int entries() {
        return offer().entries();
    }

    /** The bytes of all files together. Files may change before they are read, so it is exact only once done. */
    public synchronized long size() {
        return state == State.DONE && transferred() > 0 ? transferred() : Math.max(offer.size(), transferred());
    }

    /** The bytes that have passed, in this attempt or an earlier one. */
    public synchronized long transferred() {
        return resumed + moved;
    }

    /** The bytes that did not pass again, because an earlier attempt had left them. */
    public synchronized long resumedAt() {
        return resumed;
    }

    /** The speed of the last few seconds, or 0 if there is none to tell. */
    public synchronized long bytesPerSecond() {
        return state == State.RUNNING ? pace.bytesPerSecond() : 0;
    }

    public synchronized Optional<Duration> timeLeft() {
        long speed = bytesPerSecond();
        return speed == 0 ? Optional.empty() : Optional.of(Duration.ofSeconds((size() - transferred()) / speed));
    }

    public synchronized State state() {
        return state;
    }

    /** A sentence on why the transfer ended other than {@link State#DONE}; else empty. */
    public synchronized String detail() {
        return detail;
    }

    /** Whether it ended because its connection did, so that another attempt is worth making. */
    public synchronized boolean wasCutOff() {
        return cutOff;
    }

    /** Sentences on names that were changed and on what was left out. They are complete once it is over. */
    public synchronized List<String> notes() {
        return notes;
    }

    /** Completes normally with the last state, once any draft is removed or kept. */
    public CompletableFuture<State> outcome() {
        return outcome.copy();
    }

    /** Runs the action with the outcome, on whichever thread ends the transfer. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void whenOver(Runnable action) {
        outcome.thenRun(action);
    }

    /** Stops the transfer on both sides, unless the receiver may already be storing it. */
    public void cancel() {
        stop(State.CANCELLED, "Cancelled.", new Stop(Stop.Reason.CANCELLED, "").frame(id));
    }

    /** Takes a frame on the thread that reads the socket, or throws {@link InvalidInputException}. */
    abstract void receive(FileFrame frame);

    abstract void connectionEnded();

    /** Whether the routine has yet to keep or remove a draft. */
    abstract boolean holdsDraft();

    final synchronized Offer offer() {
        return offer;
    }

    final synchronized void setOffer(Offer scanned) {
        offer = scanned;
    }

    final synchronized void setNotes(List<String> sentences) {
        notes = List.copyOf(sentences);
    }

    /** Whether the transfer was waiting, and now runs. */
    final synchronized boolean start() {
        if (state != State.WAITING) {
            return false;
        }
        state = State.RUNNING;
        pace.begin(0);
        notifyAll();
        return true;
    }

    /** Counts bytes of files that have passed now, and those that did not have to. */
    final synchronized void advance(long passed, long skipped) {
        moved += passed;
        resumed += skipped;
        pace.reach(moved);
    }

    /** From here on it cannot be cancelled, so that what is reported as cancelled is never on the disk. */
    final synchronized void commit() {
        requireRunning();
        committed = true;
    }

    final synchronized boolean isCommitted() {
        return committed;
    }

    final synchronized void requireRunning() {
        if (state.isOver()) {
            throw new CancellationException();
        }
    }

    /** Waits until the condition holds. It is tested under the monitor. */
    final synchronized void await(BooleanSupplier condition) {
        while (!state.isOver() && !condition.getAsBoolean()) {
            pause(0);
        }
        requireRunning();
    }

    /** Waits that long, or until something happens. */
    @SuppressWarnings("WaitNotInLoop")
    final synchronized void pause(long millis) {
        requireRunning();
        try {
            wait(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** No frame of ours follows the one that ends the transfer. */
    final synchronized void send(FileFrame frame) {
        requireRunning();
        channel.sendControl(frame.encode());
    }

    /** Sets the last state and tells the peer, unless it is over already. Call {@link #settle} outside the monitor. */
    final synchronized void end(State last, String why, @Nullable FileFrame notice) {
        if (!state.isOver()) {
            if (notice != null) {
                send(notice);
            }
            state = last;
            detail = why;
            notifyAll();
        }
    }

    final synchronized void endByCut(State last, String why) {
        cutOff |= !state.isOver();
        end(last, why, null);
    }

    /** Takes a FILE_STOP. {@code failure} says what the peer could not do. */
    final void endByPeer(Stop stop, String failure) {
        String cause = stop.cause().isEmpty() ? "" : ": " + TerminalText.cleanLine(stop.cause());
        switch (stop.reason()) {
            case DECLINED -> end(State.DECLINED, "The peer declined it.", null);
            case CANCELLED -> end(State.CANCELLED, "The peer cancelled the transfer.", null);
            case NO_ROOM -> end(State.FAILED, "The peer has no room for it.", null);
            default -> end(State.FAILED, failure + cause + ".", null);
        }
    }

    /** Ends the transfer, unless it is committed. */
    final void stop(State last, String why, FileFrame notice) {
        synchronized (this) {
            if (!committed) {
                end(last, why, notice);
            }
        }
        settle();
    }

    /** Completes the outcome if it is due. */
    final void settle() {
        if (state().isOver() && !holdsDraft() && outcome.complete(state())) {
            settled.complete(state());
        }
    }

    final CompletableFuture<State> settled() {
        return settled;
    }
}

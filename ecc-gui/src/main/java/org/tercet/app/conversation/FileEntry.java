package org.tercet.app.conversation;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.Connection;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;

/** An offer of files in a conversation, from the queue through all its attempts. */
public final class FileEntry implements Entry {
    private final Instant time;
    private final boolean outgoing;
    /** For files of ours, also the key by which a peer that has stored them knows them again, even after a restart. */
    private UUID id;

    /** All that is known while there is no transfer: before the first attempt, and after a restart. */
    private Status withoutTransfer;

    private @Nullable Transfer transfer;
    private @Nullable Path acceptedInto;
    private boolean retryAsked;
    private boolean givenUp;

    /** Where an offer stands. */
    public enum Stage {
        /** It goes with the next connection. */
        QUEUED,
        /** The receiver has not answered. */
        OFFERED,
        RUNNING,
        DONE,
        /** One of the two people declined or cancelled it. */
        STOPPED,
        FAILED
    }

    /**
     * An offer at one moment.
     *
     * @param size in bytes; 0 until it has been measured
     * @param remarks sentences on why it stopped, and on what was renamed or left out
     * @param paths what is sent, or where it was saved
     */
    public record Status(
            Stage stage, String title, boolean isOneFile, long size, List<String> remarks, List<Path> paths) {
        public Status {
            remarks = List.copyOf(remarks);
            paths = List.copyOf(paths);
        }

        Status at(Stage next, String... nextRemarks) {
            return new Status(next, title, isOneFile, size, List.of(nextRemarks), paths);
        }
    }

    FileEntry(UUID id, Instant time, boolean outgoing, Status status) {
        this.id = id;
        this.time = time;
        this.outgoing = outgoing;
        this.withoutTransfer = status;
    }

    static FileEntry queued(List<Path> paths) {
        Path first = paths.get(0);
        String name =
                TerminalText.cleanLine(first.getFileName() == null ? FileNames.display(first) : FileNames.name(first));
        String title = paths.size() == 1 ? name : name + " and " + (paths.size() - 1) + " more";
        Status status = new Status(Stage.QUEUED, title, paths.size() == 1, 0, List.of(), paths);
        return new FileEntry(UUID.randomUUID(), Instant.now(), true, status);
    }

    /** An entry that must be given its transfer by {@link #follow}. */
    static FileEntry of(Transfer transfer) {
        Status blank = new Status(Stage.OFFERED, "", true, 0, List.of(), List.of());
        UUID id = transfer instanceof OutgoingFile sent ? sent.key() : UUID.randomUUID();
        return new FileEntry(id, Instant.now(), transfer instanceof OutgoingFile, blank);
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public Instant time() {
        return time;
    }

    /** The latest attempt, if there has been one since the program started. */
    public Optional<Transfer> transfer() {
        return Optional.ofNullable(transfer);
    }

    public Status status() {
        if (transfer == null) {
            return withoutTransfer;
        }
        Stage stage = stage();
        List<String> remarks = new ArrayList<>();
        if (stage != Stage.QUEUED) {
            remarks.add(givenUp && transfer.wasCutOff() ? "Cancelled." : transfer.detail());
            remarks.addAll(transfer.notes());
        }
        remarks.removeIf(String::isEmpty);
        List<Path> paths = transfer instanceof OutgoingFile sent ? sent.paths() : ((IncomingFile) transfer).saved();
        return new Status(
                stage, transfer.title(), transfer.kind() == Transfer.Kind.FILE, transfer.size(), remarks, paths);
    }

    /** Whether the person here has yet to answer it. */
    public boolean isAsking() {
        return !outgoing && acceptedInto == null && stage() == Stage.OFFERED;
    }

    @Override
    public boolean isOutgoing() {
        return outgoing;
    }

    @Override
    public boolean isSettled() {
        return stage().compareTo(Stage.DONE) >= 0;
    }

    @Override
    public boolean isQueued() {
        return stage() == Stage.QUEUED;
    }

    void accept(Path folder) {
        if (transfer instanceof IncomingFile offer) {
            acceptedInto = folder;
            offer.accept(folder);
        }
    }

    Optional<Path> acceptedInto() {
        return Optional.ofNullable(acceptedInto);
    }

    /** Whether that offer takes up this one, whose connection has broken or is about to time out. */
    boolean isContinuedBy(IncomingFile offer) {
        return transfer instanceof IncomingFile earlier
                && (earlier.wasCutOff() || earlier.state() == Transfer.State.RUNNING)
                && offer.repeats(earlier);
    }

    void stop() {
        boolean asking = isAsking();
        retryAsked = false;
        givenUp = true;
        if (transfer == null) {
            withoutTransfer = withoutTransfer.at(Stage.STOPPED, "Cancelled.");
        } else if (asking && transfer instanceof IncomingFile offer) {
            offer.decline();
        } else {
            transfer.cancel();
        }
    }

    void queueAgain() {
        // The last attempt's connection may still be open, and takes no key twice.
        if (transfer != null && !transfer.wasCutOff()) {
            id = UUID.randomUUID();
        }
        retryAsked = true;
        withoutTransfer = withoutTransfer.at(Stage.QUEUED);
    }

    List<OutgoingFile> offerOn(Connection connection) {
        return List.of(Transfers.of(connection).send(id, FileSet.of(status().paths())));
    }

    void follow(Transfer attempt) {
        transfer = attempt;
        retryAsked = false;
        givenUp = false;
    }

    private Stage stage() {
        if (transfer == null) {
            return withoutTransfer.stage();
        }
        Transfer.State state = transfer.state();
        if (outgoing && state.isOver() && (retryAsked || (transfer.wasCutOff() && !givenUp))) {
            return Stage.QUEUED;
        }
        return switch (state) {
            case WAITING -> Stage.OFFERED;
            case RUNNING -> Stage.RUNNING;
            case DONE -> Stage.DONE;
            case DECLINED, CANCELLED -> Stage.STOPPED;
            case FAILED, UNCONFIRMED -> givenUp ? Stage.STOPPED : Stage.FAILED;
        };
    }
}

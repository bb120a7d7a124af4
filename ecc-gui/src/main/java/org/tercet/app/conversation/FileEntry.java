package org.tercet.app.conversation;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.store.StoredEntry;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Connection;
import org.tercet.app.link.transfer.FileSet;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;

/** An offer of files in a conversation, from the queue through all its attempts. */
public final class FileEntry extends Entry {
    private static final String CLOSED_EARLY =
            "Tercet was closed before all of it had come. It goes on if they send it again.";

    private final boolean skips;
    /** Pasted pictures by name, in place of paths. They are let go once delivered. */
    private final Map<String, byte[]> pictures = new LinkedHashMap<>();
    /** The status, unless an attempt is under way. */
    private Status status;

    private @Nullable Transfer transfer;
    /** What the person was asked about. Each later attempt may be a little larger than this, but no more. */
    private @Nullable IncomingFile firstOffer;

    private boolean underWay;
    private @Nullable Path acceptedInto;
    private boolean cancelled;
    /** The peer may hold a draft of it. */
    private boolean begun;

    /** Where an offer stands. The last three are settled. */
    public enum Stage {
        /** It goes with the next connection. */
        QUEUED,
        /** The receiver has not answered. */
        OFFERED,
        RUNNING,
        /** It was cut off on its way here, and resumes when the sender offers it again. */
        PAUSED,
        DONE,
        /** One of the two people declined or cancelled it. */
        STOPPED,
        FAILED
    }

    /**
     * An offer at one moment.
     *
     * @param size in bytes; 0 until it has been measured
     * @param items the files, folders and links at any depth; likewise
     * @param remarks sentences on why it stopped, and on what was renamed or left out
     * @param paths what is sent, or where it was saved
     */
    public record Status(
            Stage stage,
            String title,
            boolean isOneFile,
            long size,
            int items,
            List<String> remarks,
            List<Path> paths) {
        public Status {
            remarks = List.copyOf(remarks);
            paths = List.copyOf(paths);
        }

        Status at(Stage next, String... nextRemarks) {
            return new Status(next, title, isOneFile, size, items, List.of(nextRemarks), paths);
        }
    }

    FileEntry(long order, UUID key, List<Path> paths, Map<String, byte[]> pictures, boolean skips) {
        super(order, key, Instant.now(), true);
        this.skips = skips;
        this.pictures.putAll(pictures);
        int count = paths.size() + pictures.size();
        String name = paths.isEmpty() ? pictures.keySet().iterator().next() : Attachments.nameOf(paths.get(0));
        String title = count == 1 ? name : name + " and " + (count - 1) + " more";
        status = new Status(Stage.QUEUED, title, count == 1, 0, 0, List.of(), paths);
    }

    FileEntry(long order, IncomingFile offer) {
        super(order, UUID.randomUUID(), Instant.now(), false);
        skips = false;
        firstOffer = offer;
        status = statusOf(offer, Stage.OFFERED);
    }

    FileEntry(StoredEntry stored) {
        super(stored.order(), stored.id(), Instant.ofEpochMilli(stored.time()), stored.outgoing());
        StoredEntry.Offer files = requireNonNull(stored.files());
        Stage stage = switch (stored.state()) {
            case QUEUED, UNCONFIRMED -> Stage.QUEUED;
            case RECEIVING, CANCELLING, STOPPED -> Stage.STOPPED;
            case DONE -> Stage.DONE;
            case FAILED -> Stage.FAILED;
        };
        skips = files.skip();
        if (files.pictures() != null) {
            files.pictures()
                    .forEach((name, png) ->
                            pictures.put(name, Base64.getDecoder().decode(png)));
        }
        begun = stored.outgoing() && !stored.isFinal();
        status = new Status(
                stage,
                files.title(),
                files.oneFile(),
                files.size(),
                files.items(),
                stored.state() == StoredEntry.State.RECEIVING ? List.of(CLOSED_EARLY) : files.remarks(),
                files.paths().stream().map(FileNames::parse).toList());
    }

    /** The latest attempt, if there has been one since the program started. */
    public Optional<Transfer> transfer() {
        return Optional.ofNullable(transfer);
    }

    public Status status() {
        if (!underWay || transfer == null) {
            return status;
        }
        boolean unanswered = transfer.state() == Transfer.State.WAITING
                || (transfer.state().isOver() && transfer.transferred() == 0 && acceptedInto == null);
        return statusOf(transfer, unanswered ? Stage.OFFERED : Stage.RUNNING);
    }

    /** Whether the person here has yet to answer it. */
    public boolean isAsking() {
        return !isOutgoing() && underWay && acceptedInto == null && !cancelled;
    }

    /** Whether it failed for links or the like, which {@link Offers#retry} can leave out. */
    public boolean wasUnsendable() {
        return transfer instanceof OutgoingFile sent && sent.wasUnsendable();
    }

    @Override
    public boolean isSettled() {
        return !underWay && status.stage().compareTo(Stage.DONE) >= 0;
    }

    @Override
    public boolean isQueued() {
        return !underWay && status.stage() == Stage.QUEUED;
    }

    @Override
    StoredEntry toStored() {
        Status now = status();
        StoredEntry.State state = switch (now.stage()) {
            case DONE -> StoredEntry.State.DONE;
            case FAILED -> StoredEntry.State.FAILED;
            case STOPPED -> begun ? StoredEntry.State.CANCELLING : StoredEntry.State.STOPPED;
            default ->
                !isOutgoing()
                        ? StoredEntry.State.RECEIVING
                        : cancelled ? StoredEntry.State.CANCELLING : StoredEntry.State.QUEUED;
        };
        List<String> paths = now.paths().stream().map(FileNames::display).toList();
        Map<String, String> pasted = new LinkedHashMap<>();
        if (state.compareTo(StoredEntry.State.DONE) < 0) {
            pictures.forEach((name, png) -> pasted.put(name, Base64.getEncoder().encodeToString(png)));
        }
        return stored(
                state,
                null,
                new StoredEntry.Offer(
                        now.title(),
                        now.isOneFile(),
                        now.size(),
                        now.items(),
                        now.remarks(),
                        paths,
                        skips,
                        pasted.isEmpty() ? null : pasted));
    }

    /** The pasted pictures that have not been delivered. After a restart, only those of a queued offer are there. */
    public Map<String, byte[]> pictures() {
        return Collections.unmodifiableMap(pictures);
    }

    /** Whether it is ours, ended without arriving, and can be offered again. */
    public boolean canRetry() {
        return isOutgoing()
                && isSettled()
                && status.stage() != Stage.DONE
                && !(status.paths().isEmpty() && pictures.isEmpty());
    }

    FileSet toFileSet() {
        FileSet set = FileSet.of(status.paths()).skipping(skips);
        for (Map.Entry<String, byte[]> picture : pictures.entrySet()) {
            set = set.plus(picture.getKey(), picture.getValue());
        }
        return set;
    }

    boolean skips() {
        return skips;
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
        return !isSettled()
                && !cancelled
                && firstOffer != null
                && offer.repeats(firstOffer)
                && transfer instanceof IncomingFile latest
                && offer.repeats(latest);
    }

    /** Declines it, cancels it or takes it out of the queue. */
    void stop() {
        if (transfer instanceof IncomingFile offer && isAsking()) {
            offer.decline();
        } else if (transfer != null) {
            transfer.cancel();
        }
        cancelled = true;
        if (!underWay) {
            status = status.at(Stage.STOPPED, "Cancelled.");
        } else if (transfer != null && transfer.state() == Transfer.State.CANCELLED) {
            // Its thread may be stuck on a disk, and the person need not wait for that.
            finish(transfer);
        }
    }

    /** Tells the peer to remove its draft, if this was cancelled after a cut. Returns whether it did. */
    boolean withdrawOn(Connection connection) {
        boolean due = begun && isSettled();
        if (due) {
            begun = false;
            Transfers.of(connection)
                    .withdraw(Stream.concat(
                                    status.paths().stream(),
                                    pictures.keySet().stream().map(Path::of))
                            .toList());
        }
        return due;
    }

    void follow(Transfer attempt) {
        transfer = attempt;
        underWay = true;
    }

    /** Takes the outcome of an attempt. False if that was done, or a later attempt has replaced it. */
    boolean finish(Transfer attempt) {
        if (!underWay || !attempt.equals(transfer)) {
            return false;
        }
        underWay = false;
        if (attempt.state() == Transfer.State.DONE) {
            pictures.clear();
        }
        begun = isOutgoing() && attempt.wasCutOff();
        if (attempt.wasCutOff()) {
            Status cut = statusOf(attempt, Stage.PAUSED);
            status = cancelled
                    ? cut.at(Stage.STOPPED, "Cancelled.")
                    : cut.at(isOutgoing() ? Stage.QUEUED : Stage.PAUSED);
        } else {
            status = statusOf(
                    attempt,
                    switch (attempt.state()) {
                        case DONE -> Stage.DONE;
                        case DECLINED, CANCELLED -> Stage.STOPPED;
                        default -> Stage.FAILED;
                    });
        }
        return true;
    }

    private static Status statusOf(Transfer attempt, Stage stage) {
        List<String> remarks = Stream.concat(Stream.of(attempt.detail()), attempt.notes().stream())
                .filter(remark -> !remark.isEmpty())
                .toList();
        List<Path> paths = attempt instanceof OutgoingFile sent ? sent.paths() : ((IncomingFile) attempt).saved();
        return new Status(
                stage,
                attempt.title(),
                attempt.kind() == Transfer.Kind.FILE,
                attempt.size(),
                attempt.entries(),
                remarks,
                paths);
    }
}

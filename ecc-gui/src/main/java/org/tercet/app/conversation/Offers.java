package org.tercet.app.conversation;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tercet.app.link.Connection;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.link.transfer.Transfers;
import org.tercet.app.peer.Peer;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;

/** Runs the file transfers of one conversation, in both directions. */
public final class Offers {
    private final Peer peer;
    private final Preferences preferences;
    private final Workers workers;
    private final Entries entries;
    private final Consumer<Entry> onNew;
    private final Consumer<Entry> onEdit;

    Offers(Peer peer, Workspace workspace, Entries entries, Consumer<Entry> onNew, Consumer<Entry> onEdit) {
        this.peer = peer;
        this.preferences = workspace.preferences();
        this.workers = workspace.workers();
        this.entries = entries;
        this.onNew = onNew;
        this.onEdit = onEdit;
    }

    /** The oldest offer that the person here has not answered. */
    public Optional<FileEntry> question() {
        return open().filter(FileEntry::isAsking).findFirst();
    }

    /** Queues files and folders as one offer, and calls the peer. */
    public void send(List<Path> paths) {
        List<Path> absolute = paths.stream().map(Path::toAbsolutePath).toList();
        onNew.accept(new FileEntry(entries.nextOrder(), UUID.randomUUID(), absolute, Map.of(), false));
    }

    /** Queues pasted pictures as one offer. They are stored as a queued text is, and never as files. */
    void send(Map<String, byte[]> pictures) {
        onNew.accept(new FileEntry(entries.nextOrder(), UUID.randomUUID(), List.of(), pictures, false));
    }

    /** Queues a failed or stopped offer again, as a new entry. With {@code skip}, what cannot be sent is left out. */
    public void retry(FileEntry files, boolean skip) {
        onNew.accept(new FileEntry(
                entries.nextOrder(), files.id(), files.status().paths(), files.pictures(), skip || files.skips()));
    }

    public void accept(FileEntry files, Path folder) {
        if (files.isAsking()) {
            files.accept(folder);
            onEdit.accept(files);
        }
    }

    /** Turning it on also takes the offers that wait now. It does nothing unless the peer is a contact. */
    public void setAlwaysAccepting(boolean always) {
        peer.contact().ifPresent(contact -> preferences.setAlwaysAccepting(contact.key(), always));
        if (isAlwaysAccepting()) {
            open().toList().forEach(files -> accept(files, preferences.saveFolder()));
        }
    }

    public boolean isAlwaysAccepting() {
        return peer.contact().isPresent() && preferences.isAlwaysAccepting(peer.key());
    }

    /** Declines it, cancels it or takes it out of the queue. */
    public void stop(FileEntry files) {
        if (!files.isSettled()) {
            files.stop();
            onEdit.accept(files);
        }
    }

    boolean isReceiving() {
        return open().anyMatch(files -> !files.isOutgoing() && files.status().stage() != FileEntry.Stage.PAUSED);
    }

    void stopAll() {
        open().forEach(FileEntry::stop);
    }

    void receive(IncomingFile offer) {
        Optional<FileEntry> cutOff =
                open().filter(earlier -> earlier.isContinuedBy(offer)).findFirst();
        FileEntry files = cutOff.orElseGet(() -> new FileEntry(entries.nextOrder(), offer));
        Path folder = files.acceptedInto().orElse(preferences.saveFolder());
        follow(files, offer);
        if (files.acceptedInto().isPresent() || isAlwaysAccepting()) {
            files.accept(folder);
        } else {
            // A draft of this very offer shows that the person accepted it before a restart.
            workers.run(
                    () -> offer.hasDraftIn(folder),
                    begun -> {
                        if (begun) {
                            accept(files, folder);
                        }
                    },
                    unreadable -> {});
        }
        (cutOff.isPresent() ? onEdit : onNew).accept(files);
    }

    void sendOn(Connection connection, FileEntry files) {
        if (files.isQueued()) {
            follow(files, Transfers.of(connection).send(files.id(), files.toFileSet()));
        } else if (files.withdrawOn(connection)) {
            onEdit.accept(files);
        }
    }

    private void follow(FileEntry files, Transfer attempt) {
        files.follow(attempt);
        attempt.whenOver(() -> workers.owner().execute(() -> {
            if (files.finish(attempt)) {
                onEdit.accept(files);
            }
        }));
    }

    private Stream<FileEntry> open() {
        return entries.open().stream().filter(FileEntry.class::isInstance).map(FileEntry.class::cast);
    }
}

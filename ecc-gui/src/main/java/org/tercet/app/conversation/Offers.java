package org.tercet.app.conversation;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tercet.app.link.Connection;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.link.transfer.OutgoingFile;
import org.tercet.app.link.transfer.Transfer;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;

/** Runs the file transfers of one conversation, in both directions. */
public final class Offers {
    private final Conversations switchboard;
    private final Preferences preferences;
    private final Workers workers;
    private final Conversation conversation;
    private final Set<FileEntry> unsettled = new LinkedHashSet<>();

    Offers(Conversations switchboard, Workspace workspace, Conversation conversation) {
        this.switchboard = switchboard;
        this.preferences = workspace.preferences();
        this.workers = workspace.workers();
        this.conversation = conversation;
    }

    /** The oldest offer that the person here has not answered. */
    public Optional<FileEntry> question() {
        return unsettled.stream().filter(FileEntry::isAsking).findFirst();
    }

    /** Offers files and folders as one, now or with the next connection. */
    public void send(List<Path> paths) {
        conversation.append(
                FileEntry.queued(paths.stream().map(Path::toAbsolutePath).toList()));
        conversation.flush();
    }

    public void retry(FileEntry files) {
        files.queueAgain();
        conversation.edited();
    }

    public void accept(FileEntry files, Path folder) {
        files.accept(folder);
        switchboard.changes().fire();
    }

    /** Turning it on also takes the offers that wait now. It does nothing unless the peer is a contact. */
    public void setAlwaysAccepting(boolean always) {
        conversation.contact().ifPresent(contact -> preferences.setAlwaysAccepting(contact.key(), always));
        if (isAlwaysAccepting()) {
            unsettled.stream().filter(FileEntry::isAsking).forEach(files -> files.accept(preferences.saveFolder()));
        }
        switchboard.changes().fire();
    }

    public boolean isAlwaysAccepting() {
        return conversation
                .contact()
                .map(Contact::key)
                .filter(preferences::isAlwaysAccepting)
                .isPresent();
    }

    /** Declines it, cancels it or takes it out of the queue. */
    public void stop(FileEntry files) {
        files.stop();
        conversation.edited();
    }

    void stopAll() {
        unsettled.forEach(FileEntry::stop);
        unsettled.clear();
    }

    void receive(IncomingFile offer) {
        Optional<FileEntry> cutOff = conversation.entries().stream()
                .filter(entry -> entry instanceof FileEntry earlier && earlier.isContinuedBy(offer))
                .map(FileEntry.class::cast)
                .findFirst();
        FileEntry files = cutOff.orElseGet(() -> FileEntry.of(offer));
        follow(files, offer);
        if (files.acceptedInto().isPresent() || isAlwaysAccepting()) {
            files.accept(files.acceptedInto().orElse(preferences.saveFolder()));
        } else {
            acceptIfBegun(files, offer, preferences.saveFolder());
        }
        cutOff.ifPresentOrElse(earlier -> switchboard.changes().fire(), () -> conversation.receive(files));
    }

    void offer(FileEntry files, Connection connection) {
        List<OutgoingFile> attempts = files.offerOn(connection);
        follow(files, attempts.get(0));
        for (OutgoingFile further : attempts.subList(1, attempts.size())) {
            FileEntry own = FileEntry.of(further);
            follow(own, further);
            conversation.append(own);
        }
    }

    /** A draft of this very offer shows that the person accepted it before a restart. */
    private void acceptIfBegun(FileEntry files, IncomingFile offer, Path folder) {
        workers.run(
                () -> offer.hasDraftIn(folder),
                begun -> {
                    if (begun && files.isAsking()) {
                        accept(files, folder);
                    }
                },
                switchboard::report);
    }

    private void follow(FileEntry files, Transfer attempt) {
        files.follow(attempt);
        unsettled.add(files);
        attempt.whenOver(() -> workers.owner().execute(() -> {
            unsettled.removeIf(FileEntry::isSettled);
            conversation.edited();
        }));
    }
}

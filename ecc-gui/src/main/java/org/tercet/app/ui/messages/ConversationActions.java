package org.tercet.app.ui.messages;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.JComponent;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.conversation.Entry;
import org.tercet.app.conversation.FileEntry;
import org.tercet.app.conversation.TextEntry;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.peer.Peer;
import org.tercet.app.ui.keys.ContactSheets;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.workspace.Workspace;

/** What can be done to a conversation as a whole, from its row in the list or from its header. */
final class ConversationActions {
    private final Workspace workspace;
    private final Conversations conversations;
    private final JComponent owner;
    private final Notice notice;
    private final Set<Path> triedIdentities = ConcurrentHashMap.newKeySet();

    ConversationActions(Workspace workspace, Conversations conversations, JComponent owner, Notice notice) {
        this.workspace = workspace;
        this.conversations = conversations;
        this.owner = owner;
        this.notice = notice;
    }

    void fill(Menu menu, Conversation conversation) {
        Peer peer = conversation.peer();
        if (peer.status().compareTo(Peer.Status.DIALLING) > 0) {
            menu.item("Disconnect", () -> conversations.network().hangUp(peer));
        } else if (peer.isReachable()) {
            menu.item("Call now", () -> connect(conversation));
        }
        peer.contact().ifPresent(contact -> {
            menu.item("Rename…", () -> new ContactSheets(workspace, owner).rename(contact));
            menu.toggle(
                    "Always accept files",
                    conversation.offers().isAlwaysAccepting(),
                    conversation.offers()::setAlwaysAccepting);
        });
        menu.item("Delete the conversation…", () -> delete(conversation));
    }

    /** The view of an entry. {@code focusComposer} runs when the button that had the focus is gone. */
    Transcript.Bubble bubble(Conversation conversation, Entry entry, Notice errors, Runnable focusComposer) {
        return entry instanceof TextEntry text
                ? new TextBubble(
                        text,
                        InstantSource.system(),
                        () -> {
                            conversation.withdraw(text);
                            focusComposer.run();
                        },
                        errors)
                : new FileBubble(
                        workspace.preferences(),
                        conversation,
                        (FileEntry) entry,
                        errors,
                        () -> connect(conversation),
                        focusComposer);
    }

    void dismissKeyChange(Conversation conversation) {
        conversations.network().dismissKeyChange(conversation.peer());
    }

    void connect(Conversation conversation) {
        Unlocker.withKey(
                workspace, owner, notice, key -> conversations.network().connect(conversation.peer()));
    }

    /** Asks for the passphrase of each old identity in turn, the latest first, until the stored messages have opened. */
    void unlockOldMessages() {
        Background.runInOrder(
                () -> workspace.home().identity().old().stream()
                        .filter(old -> old.isLocked() && !triedIdentities.contains(old.path()))
                        .reduce((older, newer) -> newer),
                found -> found.ifPresentOrElse(
                        old -> Unlocker.withFile(old.path(), KeyFile::privateKey, owner, notice, key -> {
                            triedIdentities.add(old.path());
                            notice.clear();
                            conversations.history().takeOver(key);
                        }),
                        () -> notice.warning("No old identity here opens them. Under Keys, import its backup.")),
                notice::error);
    }

    private void delete(Conversation conversation) {
        new Sheet(owner, "Delete the conversation with " + conversation.title() + "?", "Delete", sheet -> {
                    conversations.delete(conversation);
                    sheet.close();
                })
                .text("Its messages go from this machine, those not yet sent too. The contact stays, and so do the "
                        + "files that you saved.")
                .open();
    }
}

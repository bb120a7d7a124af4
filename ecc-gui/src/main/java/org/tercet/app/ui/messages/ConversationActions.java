package org.tercet.app.ui.messages;

import javax.swing.JComponent;
import javax.swing.JTextField;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.store.Contact;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.widget.Menu;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workspace;

/** What can be done to a conversation as a whole, from its row in the list or from its header. */
final class ConversationActions {
    private final Workspace workspace;
    private final Conversations switchboard;
    private final JComponent owner;
    private final Notice notice;

    ConversationActions(Workspace workspace, Conversations switchboard, JComponent owner, Notice notice) {
        this.workspace = workspace;
        this.switchboard = switchboard;
        this.owner = owner;
        this.notice = notice;
    }

    void fill(Menu menu, Conversation conversation) {
        if (conversation.state() != Conversation.State.OFFLINE || conversation.isReconnecting()) {
            menu.item("Disconnect", conversation::hangUp);
        } else if (conversation.isReachable()) {
            menu.item("Connect", () -> connect(conversation));
        }
        conversation.contact().ifPresent(contact -> {
            menu.item("Rename…", () -> rename(contact));
            menu.toggle(
                    "Always accept files",
                    conversation.offers().isAlwaysAccepting(),
                    conversation.offers()::setAlwaysAccepting);
        });
        if (conversation.key().isPresent()) {
            menu.item("Delete the conversation…", () -> delete(conversation));
        }
    }

    void connect(Conversation conversation) {
        Unlocker.withKey(workspace, owner, notice, key -> switchboard.reach(key, conversation));
    }

    /** Listens now and at every start, and uses Nearby. */
    void stayReachable() {
        workspace.preferences().set(Preferences.Flag.LISTEN_AT_START, true);
        workspace.preferences().set(Preferences.Flag.NEARBY, true);
        Unlocker.withKey(
                workspace,
                owner,
                notice,
                key -> switchboard
                        .reception()
                        .listen(key, workspace.preferences().listenPort(), notice::error));
    }

    private void rename(Contact contact) {
        JTextField name = Widgets.field("Name", "Only you see this name");
        name.setText(contact.name());
        name.selectAll();
        new Sheet(owner, "Rename the contact", "Rename", sheet -> {
                    String chosen = name.getText();
                    sheet.attempt(
                            () -> workspace.applyOffEventThread(contacts -> contacts.rename(contact.name(), chosen)),
                            workspace::setContacts);
                })
                .field("Name", name)
                .open();
    }

    private void delete(Conversation conversation) {
        new Sheet(owner, "Delete the conversation with " + conversation.title() + "?", "Delete", sheet -> {
                    switchboard.delete(conversation);
                    sheet.close();
                })
                .text("Its messages go from this machine, those not yet sent too. The contact stays, and so do the "
                        + "files that you saved.")
                .open();
    }
}

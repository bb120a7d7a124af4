package org.tercet.app.ui.messages;

import java.util.Optional;
import java.util.concurrent.Callable;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Contacts;
import org.tercet.app.ui.keys.Unlocker;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.workspace.Workspace;

/** Takes an address or a contact's name, and calls it. */
final class DialPanel extends JPanel {
    private final Workspace workspace;
    private final Conversations conversations;
    private final Selection selection;
    private final Notice notice;
    private final JTextField target = Widgets.field("Address to connect to", "Address");

    DialPanel(Workspace workspace, Conversations conversations, Selection selection, Notice notice) {
        super(Widgets.layout("insets 0, gap 4", "[grow,fill][]", ""));
        this.workspace = workspace;
        this.conversations = conversations;
        this.selection = selection;
        this.notice = notice;
        setOpaque(false);
        target.setToolTipText("A host name, an IPv4 or IPv6 address, with :PORT if need be; or a contact's name");
        target.addActionListener(event -> dialTyped());
        add(target, "wmin 0, w 0");
        add(Widgets.button("&Connect", this::dialTyped));
    }

    boolean isTyping() {
        return target.isFocusOwner() && !target.getText().isEmpty();
    }

    private void dialTyped() {
        if (target.getText().isBlank()) {
            notice.info("Type the address that the other machine shows while it listens.");
            target.requestFocusInWindow();
        } else {
            target.selectAll();
            dial(target.getText());
        }
    }

    private void dial(String text) {
        notice.clear();
        Contacts contacts = workspace.home().contacts();
        Callable<Runnable> lookUp = () -> {
            Optional<Contact> named = contacts.byName(text.strip());
            if (named.isPresent()) {
                return () -> call(named.get());
            }
            Destination destination = Destination.resolve(text, contacts);
            return () -> call(destination);
        };
        Unlocker.withKey(
                workspace,
                this,
                notice,
                key -> Background.runInOrder(
                        lookUp,
                        call -> {
                            if (target.getText().equals(text)) {
                                target.setText("");
                            }
                            call.run();
                        },
                        notice::error));
    }

    private void call(Contact contact) {
        workspace.contactWasSaved(contact);
        Peer peer = conversations.network().peer(contact.key());
        conversations.network().connect(peer);
        selection.select(conversations.with(peer));
    }

    private void call(Destination destination) {
        selection.select(null);
        conversations.network().pairing().cancel();
        conversations.network().dial(destination);
    }
}

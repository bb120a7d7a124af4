package org.tercet.app.ui.messages;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.ConversationEvents;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.NetworkEvents;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;

/** Which conversation the window shows, and the signal on which its views repaint. */
public final class Selection {
    private final Conversations conversations;
    private final Network network;
    private final Signal repaint = new Signal();

    private @Nullable Conversation selected;
    private @Nullable String notice;
    private BiConsumer<Contact, Contact> onNamesake = (former, newcomer) -> {};

    public Selection(Workspace workspace, Conversations conversations) {
        this.conversations = conversations;
        this.network = conversations.network();
        var events = new Events();
        conversations.follow(events);
        network.follow(events);
        workspace.changes().follow(repaint::fire);
    }

    /** Fired after every event of the conversations and the network. Only views follow it. */
    public Signal repaint() {
        return repaint;
    }

    /** Empty while a machine is being added, and if there is no conversation. */
    Optional<Conversation> selected() {
        if (selected == null || !conversations.list().contains(selected)) {
            selected = conversations.list().stream().findFirst().orElse(null);
        }
        return Optional.ofNullable(selected).filter(shown -> !network.pairing().isOpen());
    }

    /** Choosing a conversation calls off a pairing, so that no code stays good out of sight. */
    void select(@Nullable Conversation conversation) {
        selected = conversation;
        network.cancelCall();
        if (conversation != null) {
            network.pairing().cancel();
        }
        repaint.fire();
    }

    /** The action gets a contact, and a newly paired machine that may be the same one. */
    void onNamesake(BiConsumer<Contact, Contact> action) {
        onNamesake = action;
    }

    /** The latest status message. Reading it clears it. */
    Optional<String> takeNotice() {
        Optional<String> taken = Optional.ofNullable(notice);
        notice = null;
        return taken;
    }

    void cancelAdding() {
        network.pairing().cancel();
        select(selected);
    }

    private final class Events implements ConversationEvents, NetworkEvents {
        @Override
        public void changed() {
            repaint.fire();
        }

        @Override
        public void answered(Peer peer) {
            select(conversations.with(peer));
        }

        @Override
        public void paired(Peer peer) {
            answered(peer);
        }

        @Override
        public void mayReplace(Contact former, Contact newcomer) {
            onNamesake.accept(former, newcomer);
        }

        @Override
        public void networkChanged() {
            repaint.fire();
        }

        @Override
        public void notice(String message) {
            notice = message;
            repaint.fire();
        }
    }
}

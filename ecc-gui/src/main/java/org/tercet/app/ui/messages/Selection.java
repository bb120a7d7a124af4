package org.tercet.app.ui.messages;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation;
import org.tercet.app.conversation.ConversationEvents;
import org.tercet.app.conversation.Conversations;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.NetworkEvents;
import org.tercet.app.peer.PairingFlow;
import org.tercet.app.peer.Peer;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;

/** Which conversation the window shows, and the signal on which its views repaint. */
public final class Selection {
    private final Conversations conversations;
    private final Network network;
    private final Signal repaint = new Signal();
    private final Set<Conversation> newlyPaired = new HashSet<>();
    private @Nullable Conversation selected;
    private @Nullable String notice;

    public Selection(Workspace workspace, Conversations conversations) {
        this.conversations = conversations;
        this.network = conversations.network();
        var events = new Events();
        conversations.follow(events);
        network.follow(events);
        workspace.changes().follow(repaint::fire);
    }

    /** Fired after every event of the conversations and the network. Nothing but views follows it. */
    public Signal repaint() {
        return repaint;
    }

    Optional<Conversation> selected() {
        return Optional.ofNullable(selected);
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

    /** The latest status message. Reading it clears it. */
    Optional<String> takeNotice() {
        Optional<String> taken = Optional.ofNullable(notice);
        notice = null;
        return taken;
    }

    /** Whether a code has just made this contact, and the person has not yet acted on that. */
    boolean isNewlyPaired(Conversation conversation) {
        return newlyPaired.contains(conversation);
    }

    void acknowledgePairing(Conversation conversation) {
        newlyPaired.remove(conversation);
        repaint.fire();
    }

    private final class Events implements ConversationEvents, NetworkEvents {
        @Override
        public void listChanged() {
            selected = selected().filter(conversations.list()::contains).orElse(null);
            repaint.fire();
        }

        @Override
        public void conversationChanged(Conversation conversation) {
            boolean idle = selected == null
                    && network.call().isEmpty()
                    && network.pairing().role() == PairingFlow.Role.NONE;
            if (idle && conversation.peer().status().compareTo(Peer.Status.DIALLING) > 0) {
                selected = conversation;
            }
            repaint.fire();
        }

        @Override
        public void answered(Peer peer) {
            select(conversations.with(peer));
        }

        @Override
        public void paired(Peer peer) {
            newlyPaired.add(conversations.with(peer));
            answered(peer);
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

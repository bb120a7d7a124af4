package org.tercet.app.conversation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tercet.app.conversation.store.StoredConversation;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.NetworkEvents;
import org.tercet.app.peer.Peer;
import org.tercet.app.peer.Receiver;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** One conversation for each peer, joined to the network and to the store. */
public final class Conversations {
    private final Workspace workspace;
    private final Network network;
    private final History history;
    private final Map<EcPublicKey, Conversation> byKey = new LinkedHashMap<>();
    private final List<ConversationEvents> followers = new CopyOnWriteArrayList<>();
    private boolean closed;

    public Conversations(Workspace workspace) {
        this.workspace = workspace;
        history = new History(workspace, this::restore, this::notice);
        network = new Network(workspace, new Inbox());
        network.follow(new NetworkEvents() {
            @Override
            public void peerChanged(Peer peer) {
                Conversation conversation = with(peer);
                conversation.peerChanged();
                dropIfLeftover(conversation);
            }
        });
        workspace
                .contacts()
                .forEach(contact -> with(network.peer(contact.key())).peerChanged());
        workspace.changes().follow(() -> {
            if (!closed) {
                history.follow();
            }
        });
    }

    public void follow(ConversationEvents follower) {
        followers.add(follower);
    }

    public Network network() {
        return network;
    }

    public History history() {
        return history;
    }

    /** Those with contacts, with strangers who wait, and with removed contacts as long as they hold something. */
    public List<Conversation> list() {
        return List.copyOf(byKey.values());
    }

    public Conversation with(Peer peer) {
        Conversation conversation = byKey.get(peer.key());
        if (conversation == null) {
            conversation = new Conversation(peer, workspace, network, history, this::changed);
            byKey.put(peer.key(), conversation);
            changed();
        }
        return conversation;
    }

    /** Empties a conversation, here and on the disk. What it had not sent is given up. */
    public void delete(Conversation conversation) {
        conversation.clear();
        history.delete(conversation.peer().key());
        dropIfLeftover(conversation);
    }

    /** Turning it off deletes all that is stored. What is in memory stays until the window closes. */
    public void setKeeping(boolean keep) {
        if (keep != history.isOn()) {
            workspace.preferences().set(Preferences.Flag.KEEP_CONVERSATIONS, keep);
            if (!keep) {
                history.deleteAll();
            }
            list().forEach(Conversation::storeAnew);
        }
    }

    /** Whether closing now would leave a text or a file undelivered, or lose something that is not stored yet. */
    public boolean hasUnfinishedWork() {
        boolean unstored = history.isOn() && !history.isKeeping();
        return list().stream()
                .anyMatch(conversation -> conversation.hasUnfinishedWork() || (unstored && !conversation.isEmpty()));
    }

    /** Stores what is to be kept, stops listening and hangs up on everybody, for good. */
    public void close() {
        closed = true;
        network.close();
        list().forEach(Conversation::saveSummary);
        history.close();
    }

    private void restore(List<StoredConversation.Recent> stored) {
        for (StoredConversation.Recent recent : stored) {
            Conversation conversation = with(network.peer(recent.peer()));
            conversation.restore(recent);
            if (workspace.contact(recent.peer()).isEmpty()) {
                dropIfLeftover(conversation);
            }
        }
    }

    private void dropIfLeftover(Conversation conversation) {
        Peer peer = conversation.peer();
        if (peer.contact().isEmpty()
                && peer.status() == Peer.Status.OFFLINE
                && conversation.isEmpty()
                && byKey.remove(peer.key(), conversation)) {
            network.forget(peer);
            changed();
            peer.ending()
                    .filter(ending -> ending.cause() != Ending.Cause.CLOSED && ending.cause() != Ending.Cause.REFUSED)
                    .ifPresent(ending -> notice(conversation.title() + ": " + ending.message()));
        }
    }

    private void changed() {
        followers.forEach(ConversationEvents::changed);
    }

    private void notice(String message) {
        followers.forEach(follower -> follower.notice(message));
    }

    private final class Inbox implements Receiver {
        @Override
        public CompletableFuture<Void> text(Peer from, IncomingText text) {
            return with(from).receive(text);
        }

        @Override
        public void offer(Peer from, IncomingFile offer) {
            with(from).offers().receive(offer);
        }

        @Override
        public void lab(Peer from, Connection connection, byte[] message) {
            with(from).labOn(connection).receive(message);
            changed();
        }

        @Override
        public void textDelayed(Peer peer, UUID id, String cause) {
            with(peer).textDelayed(id, cause);
        }
    }
}

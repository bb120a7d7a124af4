package org.tercet.app.conversation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.Conversation.State;
import org.tercet.app.io.Failures;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.transfer.IncomingFile;
import org.tercet.app.peer.Destination;
import org.tercet.app.peer.Endpoint;
import org.tercet.app.peer.Trust;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Holds the link, and sorts its connections into conversations by the peer's key. */
public final class Conversations {
    /** How often to look at what changes without telling: the stored contacts, and the machine's networks. */
    private static final Duration WATCH_PERIOD = Duration.ofSeconds(2);

    private final Workspace workspace;
    private final Signal changes = new Signal();
    private final List<Conversation> conversations = new ArrayList<>();
    private final Map<EcPublicKey, Conversation> byKey = new HashMap<>();
    private final Map<Connection, Call> calls = new HashMap<>();
    private final Reception reception;
    private final Pairing pairing;
    private final Neighbourhood neighbourhood;
    private final History history;
    private List<Contact> followedContacts = List.of();
    private @Nullable OwnLink own;
    private @Nullable Conversation selected;
    private @Nullable String news;
    private boolean closed;

    private record OwnLink(EcPublicKey identity, Endpoint link, Events events) {}

    public Conversations(Workspace workspace) {
        this.workspace = workspace;
        reception = new Reception(this, workspace);
        pairing = new Pairing(this, workspace);
        neighbourhood = new Neighbourhood(this, workspace);
        history = new History(this, workspace);
        changes.follow(neighbourhood::adjust);
        workspace.changes().follow(this::followWorkspace);
    }

    public Signal changes() {
        return changes;
    }

    public Reception reception() {
        return reception;
    }

    public Pairing pairing() {
        return pairing;
    }

    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    public History history() {
        return history;
    }

    public List<Conversation> conversations() {
        return List.copyOf(conversations);
    }

    public Optional<Conversation> selected() {
        return Optional.ofNullable(selected);
    }

    /** Choosing a conversation calls off a pairing, so that no code stays good out of sight. */
    public void select(@Nullable Conversation conversation) {
        selected = conversation;
        if (conversation != null) {
            pairing.reset(Pairing.Role.NONE);
        }
        changes.fire();
    }

    /** A word that has no conversation to be shown in. Reading it clears it. */
    public Optional<String> takeNews() {
        Optional<String> taken = Optional.ofNullable(news);
        news = null;
        return taken;
    }

    /** Shows the conversation with that destination, and calls it unless a call is under way. */
    public void dial(EcPrivateKey identity, Destination destination) {
        Conversation conversation = conversationFor(destination);
        if (conversation.state() == State.OFFLINE) {
            place(link(identity), destination, conversation);
        }
        select(conversation);
    }

    /** Calls a contact wherever it may be, and goes on trying while something waits to be sent. */
    public void reach(EcPrivateKey identity, Conversation conversation) {
        link(identity);
        conversation.redial().start();
        changes.fire();
    }

    /** Takes a conversation with someone who is no contact off the list. */
    public void forget(Conversation conversation) {
        conversation.hangUp();
        conversations.remove(conversation);
        conversation.key().ifPresent(key -> byKey.remove(key, conversation));
        selected = conversation.equals(selected) ? null : selected;
        changes.fire();
    }

    /** Empties a conversation, here and on disk. What it had not sent is given up. */
    public void delete(Conversation conversation) {
        conversation.clear();
        conversation.key().ifPresent(history::delete);
        if (isLeftover(conversation)) {
            forget(conversation);
        }
    }

    /** Whether closing now would leave a text or a file undelivered, or lose a draft. */
    public boolean hasUnfinishedWork() {
        return conversations.stream()
                .anyMatch(conversation -> (!conversation.draft().isBlank() && !history.isKeeping(conversation))
                        || !conversation.entries().stream().allMatch(Entry::isSettled));
    }

    /** Stores what is to be kept, stops listening and hangs up on everybody, for good. */
    public void close() {
        closed = true;
        history.close();
        closeLink();
    }

    /** The identity that the link runs as, if there is a link. */
    Optional<EcPublicKey> identity() {
        return Optional.ofNullable(own).map(OwnLink::identity);
    }

    Endpoint link(EcPrivateKey identity) {
        closeLinkUnlessOf(identity.publicKey());
        OwnLink current = own;
        if (current == null) {
            Events events = new Events();
            Endpoint link =
                    Trust.open(identity, workspace.home(), workspace.workers().owner(), events);
            current = new OwnLink(identity.publicKey(), link, events);
            own = current;
            watch(current);
        }
        return current.link();
    }

    void report(String message) {
        news = message;
        changes.fire();
    }

    void report(Throwable failure) {
        report(Failures.describe(failure));
    }

    /** Calls an address at which only this contact's key will do. False if there is no link to call on. */
    boolean callAt(Conversation conversation, Address address) {
        Contact contact = conversation.contact().orElse(null);
        if (own == null || contact == null) {
            return false;
        }
        Destination destination = new Destination(address, List.of(contact.key().fingerprint()), contact.name());
        place(own.link(), destination, conversation).followsHint =
                !Destination.addressOf(contact).equals(Optional.of(address));
        return true;
    }

    private Call place(Endpoint link, Destination destination, Conversation conversation) {
        Call call = new Call(link.dial(destination), destination, conversation);
        calls.put(call.connection, call);
        conversation.attach(call);
        return call;
    }

    private void advanced(Connection connection, State state) {
        Call call = callWithKey(connection);
        call.state = state;
        if (selected == null && pairing.role() == Pairing.Role.NONE) {
            selected = call.conversation;
        }
        if (state == State.OPEN) {
            call.conversation.redial().stop();
        }
        // The link has read the contacts afresh, and may have stored an address.
        workspace.refreshContacts();
        call.conversation.flush();
    }

    private void ended(Call call, Ending told) {
        boolean falseHint = call.followsHint
                && (told.cause() == Ending.Cause.KEY_CHANGED || told.cause() == Ending.Cause.INCOMPATIBLE);
        Ending ending = falseHint
                ? new Ending(Ending.Cause.UNREACHABLE, "A machine nearby claims to be this contact, and is not.")
                : told;
        Conversation conversation = call.conversation;
        call.lab.close();
        conversation.detach(call, ending);
        if (ending.cause() == Ending.Cause.KEY_CHANGED && call.destination != null) {
            conversation.setKeyChange(new Conversation.KeyChange(
                    call.connection.address(), call.destination.expected(), call.connection.peer()));
            if (conversations.contains(conversation) && !conversation.isReconnecting()) {
                select(conversation);
            }
        } else if (isLeftover(conversation) && (conversation.key().isPresent() || !ending.isFailure())) {
            forget(conversation);
            if (ending.cause() != Ending.Cause.CLOSED && ending.cause() != Ending.Cause.REFUSED) {
                news = conversation.title() + ": " + ending.message();
            }
        }
        if (conversation.state() == State.OFFLINE && own != null) {
            conversation.redial().ended(call, ending);
        }
        conversation.flush();
    }

    /** The connection's call, in the conversation of the key that the peer has proved. */
    private Call callWithKey(Connection connection) {
        Conversation home = conversationWith(connection.peer());
        Call call = calls.get(connection);
        if (call == null) {
            call = new Call(connection, null, home);
            calls.put(connection, call);
            home.attach(call);
        } else if (!call.conversation.equals(home)) {
            Conversation placeholder = call.conversation;
            placeholder.detach(call, null);
            if (placeholder.key().isEmpty()) {
                conversations.remove(placeholder);
            }
            selected = placeholder.equals(selected) ? home : selected;
            home.attach(call);
        }
        return call;
    }

    Conversation conversationWith(EcPublicKey key) {
        return byKey.computeIfAbsent(key, absent -> added(key, "Removed contact"));
    }

    private Conversation conversationFor(Destination destination) {
        String address = destination.address().toString();
        return conversations.stream()
                .filter(conversation -> conversation
                        .key()
                        .map(key -> destination.expected().equals(List.of(key.fingerprint())))
                        .orElseGet(() -> destination.expected().size() != 1
                                && conversation.address().equals(address)))
                .findFirst()
                .orElseGet(() -> added(null, address));
    }

    private Conversation added(@Nullable EcPublicKey key, String address) {
        Conversation conversation = new Conversation(this, workspace, key, address);
        conversations.add(conversation);
        return conversation;
    }

    private static boolean isLeftover(Conversation conversation) {
        return conversation.contact().isEmpty()
                && conversation.state() == State.OFFLINE
                && conversation.entries().isEmpty();
    }

    private void closeLinkUnlessOf(EcPublicKey identity) {
        if (own != null && !own.identity().equals(identity)) {
            closeLink();
        }
    }

    private void closeLink() {
        OwnLink closing = own;
        own = null;
        pairing.reset(Pairing.Role.NONE);
        conversations.forEach(conversation -> conversation.redial().stop());
        reception.stop();
        if (closing != null) {
            closing.events().retired = true;
            workspace.workers().doAside(closing.link()::close, this::report);
        }
    }

    private void watch(OwnLink watched) {
        workspace.workers().later(WATCH_PERIOD, () -> {
            if (watched.equals(own)) {
                workspace.refreshContacts();
                reception.refreshAddresses();
                neighbourhood.retryIfFailed();
                watch(watched);
            }
        });
    }

    private void followWorkspace() {
        if (closed) {
            return;
        }
        workspace.identity().ifPresent(identity -> closeLinkUnlessOf(identity.publicKey()));
        if (!followedContacts.equals(workspace.contacts())) {
            followedContacts = workspace.contacts();
            followedContacts.forEach(contact -> conversationWith(contact.key()));
            conversations().forEach(Conversation::followContact);
            conversations().stream()
                    .filter(conversation -> conversation.key().isPresent() && isLeftover(conversation))
                    .forEach(this::forget);
        }
        history.follow();
        changes.fire();
    }

    private final class Events implements Trust.Face {
        /** The link is closing, so nothing that it still brings would be seen. */
        private boolean retired;

        /** Everybody is then a stranger; the workspace reports the damage. */
        @Override
        public void contactsUnreadable(RuntimeException failure) {}

        @Override
        public void addressNotSaved(Exception failure) {
            report("The address was not saved. " + Failures.describe(failure));
        }

        @Override
        public void stranger(Connection connection) {
            advanced(connection, State.CONFIRMING);
        }

        @Override
        public void waitingForPeer(Connection connection) {
            if (!pairing.isTrying(connection)) {
                advanced(connection, State.WAITING_FOR_PEER);
            }
        }

        @Override
        public void paired(Connection connection, Contact contact) {
            pairing.succeeded(connection);
            selected = callWithKey(connection).conversation;
            selected.setNewlyPaired(true);
            workspace.contactWasSaved(contact);
        }

        @Override
        public void opened(Connection connection) {
            advanced(connection, State.OPEN);
        }

        @Override
        public void text(Connection connection, IncomingText text) throws IOException {
            if (retired) {
                throw new IOException("Tercet is closing.");
            }
            callWithKey(connection).conversation.receive(new TextEntry(text));
        }

        @Override
        public void fileOffered(Connection connection, IncomingFile file) {
            callWithKey(connection).conversation.offers().receive(file);
        }

        @Override
        public void lab(Connection connection, byte[] message) {
            callWithKey(connection).lab.receive(message);
            changes.fire();
        }

        @Override
        public void closed(Connection connection, Ending ending) {
            Call call = calls.remove(connection);
            if (call == null) {
                pairing.ended(connection, ending);
            } else {
                ended(call, ending);
            }
        }

        @Override
        public void turnedAway(Address address, String message) {
            report(address.host() + ": " + message);
        }
    }
}

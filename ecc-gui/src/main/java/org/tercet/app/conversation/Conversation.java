package org.tercet.app.conversation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.Invitation;
import org.tercet.app.lab.LabChannel;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ending;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPublicKey;

/** All that has passed with one key, over any number of connections; or a call to an address that has shown none yet. */
public final class Conversation {
    /** Past this many characters, counting a share for each entry, the oldest goes. */
    private static final long MAX_HISTORY = 8_000_000;

    private static final int ENTRY_WEIGHT = 400;

    private final Conversations switchboard;
    private final Workspace workspace;
    private final Redial redial;
    private final Offers offers;
    private final Signal changes;
    private final @Nullable EcPublicKey key;
    private final List<Call> calls = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private long history;
    private String address;
    private String draft = "";
    private int unread;
    private boolean newlyPaired;
    private boolean wasContact;
    private @Nullable String lastName;
    private @Nullable Ending ending;
    private @Nullable KeyChange keyChange;

    /** How far the best of its connections has come, from least to most. */
    public enum State {
        OFFLINE,
        DIALLING,
        WAITING_FOR_PEER,
        CONFIRMING,
        OPEN
    }

    /** A call that was stopped because another key answered. */
    public record KeyChange(Address address, List<String> expected, EcPublicKey answered) {}

    Conversation(Conversations switchboard, Workspace workspace, @Nullable EcPublicKey key, String address) {
        this.workspace = workspace;
        this.switchboard = switchboard;
        this.changes = switchboard.changes();
        this.redial = new Redial(switchboard, workspace.workers(), this);
        this.offers = new Offers(switchboard, workspace, this);
        this.key = key;
        this.address = address;
    }

    public Optional<EcPublicKey> key() {
        return Optional.ofNullable(key);
    }

    public Optional<Contact> contact() {
        return key().flatMap(workspace::contact);
    }

    public String title() {
        return contact().map(Contact::name).orElse(lastName == null ? address : lastName + " (removed)");
    }

    /** The address of the latest connection. */
    public String address() {
        return address;
    }

    /** The address of the call under way, if this side made it. */
    public Optional<String> dialledAddress() {
        return best().filter(call -> !call.connection.isIncoming())
                .map(call -> call.connection.address().toString());
    }

    public State state() {
        return best().map(call -> call.state).orElse(State.OFFLINE);
    }

    /** Why the last connection ended, until another has got through or the person has called anew. */
    public Optional<Ending> ending() {
        return calls.isEmpty() || isReconnecting() ? Optional.ofNullable(ending) : Optional.empty();
    }

    /** Whether calls are going out by themselves, and none has got through yet. */
    public boolean isReconnecting() {
        return redial.isRetrying() && state().compareTo(State.DIALLING) <= 0;
    }

    /** Whether there is anywhere to call this contact. */
    public boolean isReachable() {
        return !redial.addresses().isEmpty();
    }

    /** Whether a code has just made this contact, and the person has not yet acted on that. */
    public boolean isNewlyPaired() {
        return newlyPaired;
    }

    public void setNewlyPaired(boolean newlyPaired) {
        this.newlyPaired = newlyPaired;
        changes.fire();
    }

    public Optional<KeyChange> keyChange() {
        return Optional.ofNullable(keyChange);
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public int unread() {
        return unread;
    }

    public boolean needsAttention() {
        return unread > 0
                || keyChange != null
                || state() == State.CONFIRMING
                || offers.question().isPresent();
    }

    public Offers offers() {
        return offers;
    }

    public String draft() {
        return draft;
    }

    public void setDraft(String draft) {
        this.draft = draft;
        switchboard.history().draftChanged(this);
    }

    public Optional<LabChannel> lab() {
        return open().map(call -> call.lab);
    }

    public Optional<Invitation> invitation() {
        return calls.stream().flatMap(call -> call.lab.invitation().stream()).findFirst();
    }

    public void markRead() {
        if (unread > 0) {
            unread = 0;
            changes.fire();
        }
    }

    public void dismissKeyChange() {
        keyChange = null;
        changes.fire();
    }

    /** Sends now, or with the next connection. Throws {@code InvalidInputException} if the link cannot carry it. */
    public void send(String text) {
        OutgoingText.check(text);
        append(new TextEntry(text));
        flush();
    }

    /** Lets in the calls that wait for the person's word on this key. */
    public void confirm() {
        for (Call call : calls) {
            if (call.state == State.CONFIRMING) {
                call.connection.accept();
                call.state = State.WAITING_FOR_PEER;
            }
        }
        changes.fire();
    }

    /** Ends every connection and stops calling; a stranger is told that it was refused. */
    public void hangUp() {
        redial.stop();
        for (Call call : calls) {
            if (call.state == State.CONFIRMING) {
                call.connection.refuse();
            } else {
                call.connection.close();
            }
        }
        changes.fire();
    }

    Redial redial() {
        return redial;
    }

    boolean hasQueue() {
        return entries.stream().anyMatch(Entry::isQueued);
    }

    /** Lets in a waiting stranger whose key has become a contact's, and hangs up on a key that no longer is. */
    void followContact() {
        Optional<Contact> contact = contact();
        contact.ifPresent(known -> lastName = known.name());
        if (contact.isPresent() && !wasContact && state() == State.CONFIRMING) {
            confirm();
        } else if (contact.isEmpty() && wasContact) {
            redial.stop();
            calls.stream().filter(call -> call.state != State.CONFIRMING).forEach(call -> call.connection.close());
            key().ifPresent(former -> workspace.preferences().setAlwaysAccepting(former, false));
        }
        wasContact = contact.isPresent();
    }

    Optional<StoredConversation> toStored() {
        return key().map(peer -> new StoredConversation(
                peer,
                lastName == null ? address : lastName,
                draft,
                entries.stream().map(StoredConversation::itemOf).toList()));
    }

    /** Puts what was stored before what has passed since the start. */
    void restore(StoredConversation stored) {
        List<Entry> newer = List.copyOf(entries);
        Set<UUID> present = newer.stream().map(Entry::id).collect(Collectors.toSet());
        entries.clear();
        history = 0;
        stored.items().stream()
                .map(StoredConversation.Item::toEntry)
                .filter(entry -> !present.contains(entry.id()))
                .forEach(this::keep);
        newer.forEach(this::keep);
        lastName = lastName == null ? stored.name() : lastName;
        draft = draft.isEmpty() ? stored.draft() : draft;
        flush();
    }

    void clear() {
        offers.stopAll();
        entries.clear();
        history = 0;
        unread = 0;
        draft = "";
        changes.fire();
    }

    void attach(Call call) {
        call.conversation = this;
        calls.add(call);
        address = call.connection.address().toString();
        if (call.destination != null) {
            keyChange = null;
        }
    }

    void detach(Call call, @Nullable Ending why) {
        calls.remove(call);
        ending = why;
    }

    void setKeyChange(KeyChange change) {
        keyChange = change;
    }

    void receive(Entry entry) {
        unread++;
        append(entry);
        changes.fire();
    }

    /** Sends all that waits for a connection, if there is one. */
    void flush() {
        open().map(call -> call.connection).filter(Connection::isOpen).ifPresent(connection -> {
            for (Entry entry : entries.stream().filter(Entry::isQueued).toList()) {
                if (entry instanceof TextEntry text) {
                    text.sendOn(connection, workspace.workers().owner(), this::edited);
                } else if (entry instanceof FileEntry files) {
                    offers.offer(files, connection);
                }
            }
        });
        changes.fire();
    }

    /** An entry has moved on. What an attempt left undone may go on another connection that is open. */
    void edited() {
        switchboard.history().changed(this);
        flush();
    }

    void append(Entry entry) {
        keep(entry);
        switchboard.history().changed(this);
    }

    private void keep(Entry entry) {
        entries.add(entry);
        history += weight(entry);
        for (var old = entries.iterator(); history > MAX_HISTORY && old.hasNext(); ) {
            Entry oldest = old.next();
            if (oldest.isSettled()) {
                history -= weight(oldest);
                old.remove();
            }
        }
    }

    private static int weight(Entry entry) {
        return ENTRY_WEIGHT + (entry instanceof TextEntry text ? text.text().length() : 0);
    }

    private Optional<Call> open() {
        return best().filter(call -> call.state == State.OPEN);
    }

    /** Of equals, the newest: an older connection may be dead without either side knowing yet. */
    private Optional<Call> best() {
        return calls.stream().reduce((older, newer) -> older.state.compareTo(newer.state) > 0 ? older : newer);
    }
}

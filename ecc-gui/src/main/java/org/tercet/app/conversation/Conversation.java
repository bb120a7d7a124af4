package org.tercet.app.conversation;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tercet.app.conversation.store.StoredConversation;
import org.tercet.app.conversation.store.StoredEntry;
import org.tercet.app.io.Failures;
import org.tercet.app.lab.exchange.Invitation;
import org.tercet.app.lab.exchange.LabChannel;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;

/** All that has passed with one peer, over any number of connections, and the queue of what has yet to go. */
public final class Conversation {
    /** A draft or an unread count changes often, so it is stored this long after its first change. */
    private static final Duration SUMMARY_DELAY = Duration.ofSeconds(1);

    private final Peer peer;
    private final Workspace workspace;
    private final Workers workers;
    private final History history;
    private final ConversationEvents events;
    private final Entries entries = new Entries();
    private final Offers offers;
    private final Attachments attachments = new Attachments();
    private final Map<Connection, LabChannel> labs = new HashMap<>();
    private String lastName = "";
    private String draft = "";
    private int unread;
    /** The weight of all that has come since the reader last looked. */
    private long unreadWeight;

    private boolean summaryDue;
    /** The stored summary has been taken over or replaced, so reading it again would count twice. */
    private boolean summaryIsOurs;

    private boolean wasContact;
    private boolean loading;

    Conversation(Peer peer, Workspace workspace, History history, ConversationEvents events) {
        this.peer = peer;
        this.workspace = workspace;
        this.workers = workspace.workers();
        this.history = history;
        this.events = events;
        offers = new Offers(peer, workspace, entries, this::append, this::edited);
    }

    public Peer peer() {
        return peer;
    }

    public String title() {
        return peer.contact()
                .map(Contact::name)
                .or(() -> Optional.of(lastName).filter(name -> !name.isEmpty()).map(name -> name + " (removed)"))
                .or(() -> peer.address().map(Address::toString))
                .orElse("Removed contact");
    }

    /** Those that are in memory, oldest first: the latest, and all that are not settled. */
    public List<Entry> entries() {
        return entries.list();
    }

    /** Whether older entries are on the disk. */
    public boolean hasEarlier() {
        return entries.earlier() > 0;
    }

    /** Adds a page of older entries to {@link #entries}, soon. They stay until {@link #releaseEarlier}. */
    public void loadEarlier() {
        long before = entries.earlier();
        if (before > 0 && !loading) {
            loading = true;
            handle(
                    history.read(peer.key(), before, entry -> true).whenComplete((page, failure) -> loading = false),
                    page -> {
                        if (entries.earlier() == before) {
                            entries.allow(page.entries().stream()
                                    .mapToLong(found -> found.entry().weight())
                                    .sum());
                            entries.setEarlier(page.earlier());
                            page.entries().forEach(this::restore);
                            events.conversationChanged(this);
                        }
                    });
        }
    }

    /** The reader is back at the end, so older entries may leave memory again. */
    public void releaseEarlier() {
        entries.resetAllowance();
    }

    /** Gives the latest 200 or so entries that hold these characters, in memory or on the disk, the latest first. */
    public void search(String sought, Consumer<List<Entry>> onFound) {
        readBack(entries.earlier(), entry -> entry.mentions(sought), found -> {
            NavigableMap<Long, Entry> hits = new TreeMap<>();
            Stream.concat(
                            found.stream(),
                            entries().stream().filter(entry -> entry.toStored().mentions(sought)))
                    .forEach(entry -> hits.put(entry.order(), entry));
            onFound.accept(hits.descendingMap().values().stream()
                    .limit(StoredConversation.PAGE_ENTRIES)
                    .toList());
        });
    }

    /** Gives a page of stored entries that ends with a hit of {@link #search}, the latest first. */
    public void readUpTo(Entry hit, Consumer<List<Entry>> onRead) {
        readBack(hit.storedEnd(), entry -> true, onRead);
    }

    public int unread() {
        return unread;
    }

    public void markRead() {
        unreadWeight = 0;
        if (unread > 0) {
            unread = 0;
            summaryChanged();
            events.conversationChanged(this);
        }
    }

    public boolean needsAttention() {
        return unread > 0
                || peer.keyChange().isPresent()
                || peer.status() == Peer.Status.CONFIRMING
                || offers.question().isPresent();
    }

    public Offers offers() {
        return offers;
    }

    public String draft() {
        return draft;
    }

    public void setDraft(String next) {
        if (!next.equals(draft)) {
            draft = next;
            summaryChanged();
        }
    }

    /** Queues a text, and calls the peer. Throws {@code InvalidInputException} if the link cannot carry it. */
    public void send(String text) {
        OutgoingText.check(text);
        append(new TextEntry(entries.nextOrder(), text));
    }

    public Attachments attachments() {
        return attachments;
    }

    /** Queues the draft and its attachments. If the link cannot carry the text, it throws and queues nothing. */
    public void sendDraft() {
        if (!draft.isBlank()) {
            send(draft);
        }
        setDraft("");
        List<Path> paths = attachments.paths();
        Map<String, byte[]> pictures = attachments.pictures();
        attachments.clear();
        if (!pictures.isEmpty()) {
            offers.send(pictures);
        }
        if (!paths.isEmpty()) {
            offers.send(paths);
        }
    }

    /** Takes a text out of the queue. False if it is on its way, or has arrived. */
    public boolean withdraw(TextEntry text) {
        boolean queued = text.isQueued();
        if (queued) {
            text.withdraw();
            edited(text);
        }
        return queued;
    }

    /** Whether something of ours has not arrived yet. */
    public boolean hasQueue() {
        return entries.open().stream().anyMatch(entry -> entry.isOutgoing() && !entry.isSettled());
    }

    public Optional<LabChannel> lab() {
        return peer.connection().map(this::labOn);
    }

    public Optional<Invitation> invitation() {
        return labs.values().stream().flatMap(lab -> lab.invitation().stream()).findFirst();
    }

    /** Whether closing now would leave something undelivered or half received, or lose a draft. */
    boolean hasUnfinishedWork() {
        // What is stored for a removed contact will not go, whether or not the window stays open.
        return (hasQueue() && (peer.contact().isPresent() || !history.isKeeping()))
                || offers.isReceiving()
                || (!draft.isBlank() && !history.isKeeping());
    }

    public boolean isEmpty() {
        return entries.isEmpty() && draft.isEmpty() && attachments.isEmpty();
    }

    void peerChanged() {
        peer.contact().ifPresent(contact -> {
            if (!contact.name().equals(lastName) && !isEmpty()) {
                summaryChanged();
            }
            lastName = contact.name();
        });
        if (wasContact && peer.contact().isEmpty()) {
            workspace.preferences().setAlwaysAccepting(peer.key(), false);
        }
        wasContact = peer.contact().isPresent();
        sendQueue();
    }

    /** Completes once the text is on the disk, if conversations are kept. Nothing is shown before. */
    CompletableFuture<Void> receive(IncomingText text) {
        var entry = new TextEntry(entries.nextOrder(), text);
        if (!history.isOn()) {
            // Memory is then the only copy, so the sender keeps what would push out an unread message.
            if (unreadWeight + entry.toStored().weight() > Entries.MAX_WEIGHT) {
                return CompletableFuture.failedFuture(
                        new IOException("Too many messages are unread, and conversations are not kept."));
            }
            append(entry);
            return CompletableFuture.allOf();
        }
        return history.storeReceived(peer.key(), entry.toStored()).thenAccept(end -> {
            if (end > 0) {
                entry.setStoredEnd(end);
                append(entry);
            }
        });
    }

    void textDelayed(UUID id, String cause) {
        for (Entry entry : entries.open()) {
            if (entry instanceof TextEntry text && text.id().equals(id)) {
                text.setDelay(cause);
            }
        }
        events.conversationChanged(this);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An ending never completes with an exception.
    LabChannel labOn(Connection connection) {
        return labs.computeIfAbsent(connection, absent -> {
            var lab = new LabChannel(connection::sendLab);
            connection
                    .ending()
                    .thenRun(() -> workers.owner().execute(() -> {
                        labs.remove(connection);
                        lab.close();
                        events.conversationChanged(this);
                    }));
            return lab;
        });
    }

    /** Merges what was stored with what has passed since the start. */
    void restore(StoredConversation.Recent stored) {
        StoredConversation.Summary summary = stored.summary();
        boolean first = !summaryIsOurs;
        summaryIsOurs |= !summary.equals(StoredConversation.Summary.EMPTY)
                || !stored.entries().isEmpty();
        entries.setEarlier(stored.earlier());
        for (StoredConversation.Located found : stored.entries()) {
            StoredEntry entry = found.entry();
            if (restore(found) && first && !entry.outgoing() && entry.order() > summary.countedUpTo()) {
                unread++;
            }
        }
        if (first) {
            unread += summary.unread();
            draft = draft.isEmpty() ? summary.draft() : draft;
        }
        lastName = lastName.isEmpty() ? summary.name() : lastName;
        sendQueue();
        events.conversationChanged(this);
    }

    /** The person has turned keeping on or off. Either way, nothing of this is on the disk. */
    void storeAnew() {
        summaryIsOurs = true;
        entries.setEarlier(0);
        entries().forEach(entry -> entry.setStoredEnd(0));
        entries().forEach(this::save);
        if (!isEmpty()) {
            summaryChanged();
        }
    }

    void saveSummary() {
        if (summaryDue && history.isOn()) {
            summaryIsOurs |= history.isKeeping();
            history.save(peer.key(), new StoredConversation.Summary(lastName, draft, unread, entries.lastOrder()));
        }
        summaryDue = false;
    }

    void clear() {
        offers.stopAll();
        entries.clear();
        attachments.clear();
        unreadWeight = 0;
        unread = 0;
        draft = "";
        summaryDue = false;
        events.conversationChanged(this);
    }

    private boolean restore(StoredConversation.Located found) {
        Entry entry = Entry.of(found);
        boolean added = entries.add(entry);
        if (added && (found.entry().isFinal() || found.entry().state() == StoredEntry.State.RECEIVING)) {
            save(entry);
        }
        return added;
    }

    private void append(Entry entry) {
        entries.add(entry);
        unread += entry.isOutgoing() ? 0 : 1;
        unreadWeight += entry.isOutgoing() ? 0 : entry.toStored().weight();
        save(entry);
        summaryChanged();
        if (entry.isOutgoing()) {
            sendQueue();
        }
        events.entryAdded(this, entry);
    }

    private void edited(Entry entry) {
        if (entries.contains(entry)) {
            save(entry);
            // What an attempt left undone may go on another connection that is open.
            if (!entry.toStored().isFinal()) {
                sendQueue();
            }
            events.conversationChanged(this);
        }
    }

    private void save(Entry entry) {
        StoredEntry stored = entry.toStored();
        LongConsumer saved = end -> {
            entry.setStoredEnd(end);
            if (stored.isFinal()) {
                entries.release(entry, stored.weight());
            }
        };
        if (stored.isFinal()) {
            entries.close(entry);
        }
        if (history.isOn() && entry.storedEnd() == 0) {
            entries.retain(entry);
            history.save(peer.key(), stored, saved);
        } else {
            saved.accept(entry.storedEnd());
        }
    }

    private void sendQueue() {
        peer.connection().ifPresent(connection -> {
            for (Entry entry : List.copyOf(entries.open())) {
                if (entry instanceof TextEntry text) {
                    text.sendOn(connection, workers.owner(), () -> edited(text));
                } else {
                    offers.sendOn(connection, (FileEntry) entry);
                }
            }
        });
    }

    private void summaryChanged() {
        if (!summaryDue) {
            summaryDue = true;
            workers.later(SUMMARY_DELAY, this::saveSummary);
        }
    }

    private void readBack(long before, Predicate<StoredEntry> wanted, Consumer<List<Entry>> onRead) {
        if (before == 0) {
            onRead.accept(List.of());
        } else {
            handle(
                    history.read(peer.key(), before, wanted),
                    page -> onRead.accept(page.entries().stream().map(Entry::of).toList()));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is reported.
    private void handle(CompletableFuture<StoredConversation.Page> reading, Consumer<StoredConversation.Page> onRead) {
        reading.thenAccept(onRead).whenComplete((done, failure) -> {
            if (failure != null) {
                events.notice(Failures.describe(Objects.requireNonNullElse(failure.getCause(), failure)));
            }
        });
    }
}

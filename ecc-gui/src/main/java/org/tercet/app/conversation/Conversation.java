package org.tercet.app.conversation;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.tercet.app.conversation.store.StoredConversation;
import org.tercet.app.conversation.store.StoredConversation.Summary;
import org.tercet.app.conversation.store.StoredEntry;
import org.tercet.app.lab.exchange.Invitation;
import org.tercet.app.lab.exchange.LabChannel;
import org.tercet.app.link.Address;
import org.tercet.app.link.Connection;
import org.tercet.app.link.IncomingText;
import org.tercet.app.link.OutgoingText;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.Peer;
import org.tercet.app.store.Contact;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;

/** All that has passed with one peer, over any number of connections, and the queue of what has yet to go. */
public final class Conversation {
    /** A draft or an unread count changes often, so it is stored this long after its first change. */
    private static final Duration SUMMARY_DELAY = Duration.ofSeconds(1);
    /** The log is read backwards, so what follows a hit is found by starting this far past it: 100 lines at most. */
    private static final int BYTES_AFTER_HIT = 16_000;

    private final Peer peer;
    private final Workspace workspace;
    private final Workers workers;
    private final History history;
    private final Network network;
    private final Runnable onChange;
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
    /** The stored summary has been merged or replaced, so merging it again would count twice. */
    private boolean summaryMerged;
    /** A summary that was saved before the store opened overwrites the stored one, so the merged one must follow. */
    private boolean summarySaved;

    private boolean wasContact;
    private boolean loading;

    Conversation(Peer peer, Workspace workspace, Network network, History history, Runnable onChange) {
        this.peer = peer;
        this.workspace = workspace;
        this.workers = workspace.workers();
        this.history = history;
        this.network = network;
        this.onChange = onChange;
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
            history.read(peer.key(), before, entry -> true, page -> {
                loading = false;
                if (entries.earlier() == before) {
                    entries.raiseLimit(page.entries().stream()
                            .mapToLong(found -> found.entry().weight())
                            .sum());
                    entries.setEarlier(page.earlier());
                    page.entries().forEach(this::restore);
                    changed();
                }
            });
        }
    }

    /** The reader is back at the end, so older entries may leave memory again. */
    public void releaseEarlier() {
        entries.resetLimit();
    }

    /** Gives the latest 200 or so entries that hold these characters, in memory or on the disk, the latest first. */
    public void search(String sought, Consumer<List<Entry>> onFound) {
        history.read(peer.key(), entries.earlier(), entry -> entry.mentions(sought), page -> {
            NavigableMap<Long, Entry> hits = byOrder(page);
            entries().stream()
                    .filter(entry -> entry.toStored().mentions(sought))
                    .forEach(entry -> hits.put(entry.order(), entry));
            onFound.accept(hits.descendingMap().values().stream()
                    .limit(StoredConversation.PAGE_ENTRIES)
                    .toList());
        });
    }

    /** Gives a hit of {@link #search} with up to this many entries on either side, oldest first. */
    public void readAround(Entry hit, int neighbours, Consumer<List<Entry>> onRead) {
        long end = hit.storedEnd() == 0 ? 0 : hit.storedEnd() + BYTES_AFTER_HIT;
        history.read(peer.key(), end, entry -> true, page -> {
            NavigableMap<Long, Entry> known = byOrder(page);
            if (entries.contains(hit)) {
                entries().forEach(entry -> known.put(entry.order(), entry));
            }
            known.put(hit.order(), hit);
            List<Entry> all = List.copyOf(known.values());
            int at = all.indexOf(hit);
            onRead.accept(all.subList(Math.max(0, at - neighbours), Math.min(all.size(), at + neighbours + 1)));
        });
    }

    public int unread() {
        return unread;
    }

    public void markRead() {
        unreadWeight = 0;
        if (unread > 0) {
            unread = 0;
            summaryChanged();
            changed();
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
        changed();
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
        changed();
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
                        changed();
                    }));
            return lab;
        });
    }

    /** Merges what was stored with what has passed since the start. */
    void restore(StoredConversation.Recent stored) {
        Summary summary = stored.summary();
        boolean first = !summaryMerged;
        summaryMerged |= !summary.equals(Summary.EMPTY) || !stored.entries().isEmpty();
        entries.setEarlier(stored.earlier());
        for (StoredConversation.Located found : stored.entries()) {
            StoredEntry entry = found.entry();
            if (restore(found) && first && !entry.outgoing() && entry.order() > summary.countedUpTo()) {
                unread++;
            }
        }
        if (first) {
            unread += summary.unread();
            draft = summary().after(summary).draft();
            if (summarySaved) {
                summaryChanged();
            }
        }
        lastName = lastName.isEmpty() ? summary.name() : lastName;
        sendQueue();
        changed();
    }

    /** The person has turned keeping on or off. Either way, nothing of this is on the disk. */
    void storeAnew() {
        summaryMerged = true;
        entries.setEarlier(0);
        entries().forEach(entry -> entry.setStoredEnd(0));
        entries().forEach(this::save);
        if (!isEmpty()) {
            summaryChanged();
        }
    }

    void saveSummary() {
        if (summaryDue && history.isOn()) {
            summaryMerged |= history.isKeeping();
            summarySaved = true;
            history.save(peer.key(), summary());
        }
        summaryDue = false;
    }

    private Summary summary() {
        return new Summary(lastName, draft, unread, entries.lastOrder());
    }

    void clear() {
        offers.stopAll();
        entries.clear();
        attachments.clear();
        unreadWeight = 0;
        unread = 0;
        draft = "";
        summaryDue = false;
        changed();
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
        long weight = save(entry).weight();
        summaryChanged();
        if (entry.isOutgoing()) {
            sendQueue();
            network.connect(peer);
        } else {
            unread++;
            unreadWeight += weight;
        }
        changed();
    }

    private void changed() {
        network.setHasQueue(peer, hasQueue());
        onChange.run();
    }

    private void edited(Entry entry) {
        if (entries.contains(entry)) {
            // What an attempt left undone may go on another connection that is open.
            if (!save(entry).isFinal()) {
                sendQueue();
            }
            changed();
        }
    }

    private StoredEntry save(Entry entry) {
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
        return stored;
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

    private static NavigableMap<Long, Entry> byOrder(StoredConversation.Page page) {
        NavigableMap<Long, Entry> read = new TreeMap<>();
        page.entries().forEach(found -> read.put(found.entry().order(), Entry.of(found)));
        return read;
    }
}

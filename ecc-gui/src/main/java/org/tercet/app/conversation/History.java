package org.tercet.app.conversation;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tercet.app.conversation.store.ConversationStore;
import org.tercet.app.conversation.store.StoredConversation;
import org.tercet.app.conversation.store.StoredEntry;
import org.tercet.app.io.Failures;
import org.tercet.app.io.Passphrases;
import org.tercet.app.keys.KeyFile;
import org.tercet.app.store.OldIdentity;
import org.tercet.app.workspace.Preferences;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * Keeps the conversations on the disk, while the preferences ask for that and the identity is unlocked. A write that
 * fails is tried again until it works.
 */
public final class History {
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);
    private static final String LOCKED =
            "Some stored messages were encrypted to an earlier identity, and stay hidden until that is unlocked.";

    private final Workspace workspace;
    private final Workers workers;
    private final Consumer<List<StoredConversation.Recent>> onOpened;
    private final Consumer<String> onProblem;
    private final Disk disk = new Disk();
    private final Set<String> reported = new HashSet<>();
    private @Nullable EcPrivateKey identity;
    private boolean open;
    private boolean complete = true;
    private boolean failing;
    private boolean retryDue;

    private interface Task {
        /** Returns where the line that it wrote ends, or 0. */
        long run(StoredConversation conversation) throws IOException;
    }

    /** An entry by its order, or the summary. A later write takes the place of an earlier one that still waits. */
    private record Slot(EcPublicKey peer, OptionalLong order) {}

    private record Write(Task task, LongConsumer onDone) {}

    History(Workspace workspace, Consumer<List<StoredConversation.Recent>> onOpened, Consumer<String> onProblem) {
        this.workspace = workspace;
        this.workers = workspace.workers();
        this.onOpened = onOpened;
        this.onProblem = onProblem;
    }

    /** Whether the person wants conversations kept. */
    public boolean isOn() {
        return workspace.preferences().is(Preferences.Flag.KEEP_CONVERSATIONS);
    }

    /** Whether all that has been written so far will still be there after a restart. */
    public boolean isKeeping() {
        return isOn() && open && !failing;
    }

    /** Whether something is stored under an old identity that has a passphrase. See {@link #takeOver}. */
    public boolean needsOldIdentity() {
        return !complete;
    }

    /** Encrypts to the present identity what that earlier one had stored, and shows it. */
    public void takeOver(EcPrivateKey earlier) {
        EcPrivateKey current = identity;
        if (current != null) {
            reported.remove(LOCKED);
            submit(() -> disk.reopen(current, earlier));
        }
    }

    /** Opens the store for the identity, if that is new. */
    void follow() {
        EcPrivateKey key = workspace.unlockedKey().filter(unlocked -> isOn()).orElse(null);
        EcPrivateKey before = identity;
        if (key != null && (before == null || !key.publicKey().equals(before.publicKey()))) {
            identity = key;
            submit(() -> disk.reopen(key, before));
        }
    }

    void save(EcPublicKey peer, StoredEntry entry, LongConsumer onDone) {
        enqueue(new Slot(peer, OptionalLong.of(entry.order())), new Write(stored -> stored.put(entry), onDone));
    }

    void save(EcPublicKey peer, StoredConversation.Summary summary) {
        Task task = stored -> {
            stored.put(summary);
            return 0;
        };
        enqueue(new Slot(peer, OptionalLong.empty()), new Write(task, end -> {}));
    }

    /** Stores a text now or fails, on the owner's thread. It gives the end of its line, or 0 if it was there already. */
    CompletableFuture<Long> storeReceived(EcPublicKey peer, StoredEntry entry) {
        var end = new CompletableFuture<Long>();
        workers.runInOrder(
                () -> {
                    StoredConversation stored = disk.store().with(peer);
                    return stored.holds(entry) ? 0 : stored.put(entry);
                },
                end::complete,
                end::completeExceptionally);
        return end;
    }

    /** Reads on a thread of its own, since a search may take seconds. A failure is reported, and gives an empty page. */
    void read(EcPublicKey peer, long before, Predicate<StoredEntry> wanted, Consumer<StoredConversation.Page> onRead) {
        var nothing = new StoredConversation.Page(List.of(), before);
        if (before == 0) {
            onRead.accept(nothing);
            return;
        }
        Consumer<Throwable> failed = failure -> {
            onProblem.accept(Failures.describe(failure));
            onRead.accept(nothing);
        };
        workers.runInOrder(
                () -> disk.store().with(peer),
                stored -> workers.run(() -> stored.read(before, wanted), onRead, failed),
                failed);
    }

    void delete(EcPublicKey peer) {
        workers.doInOrder(() -> disk.delete(peer), this::report);
    }

    void deleteAll() {
        identity = null;
        open = false;
        complete = true;
        workers.doInOrder(disk::deleteAll, this::report);
    }

    /** Makes a last try at what still waits. */
    void close() {
        workers.doInOrder(disk::close, this::report);
    }

    private void enqueue(Slot slot, Write write) {
        submit(() -> disk.pending.put(slot, write));
    }

    private void submit(Workers.Chore change) {
        workers.runInOrder(
                () -> {
                    change.run();
                    disk.writePending();
                    return change;
                },
                done -> {
                    if (failing) {
                        failing = false;
                        reported.clear();
                    }
                },
                this::failed);
    }

    private void failed(Throwable failure) {
        failing = true;
        report(failure);
        if (!retryDue) {
            retryDue = true;
            workers.later(RETRY_PAUSE, () -> {
                retryDue = false;
                submit(() -> {});
            });
        }
    }

    private void report(Throwable failure) {
        report("Stored conversations: " + Failures.describe(failure));
    }

    private void report(String problem) {
        if (reported.add(problem)) {
            onProblem.accept(problem);
        }
    }

    private void opened(List<StoredConversation.Recent> recent, boolean whole) {
        if (identity != null) {
            open = true;
            complete = whole;
            onOpened.accept(recent);
            if (!whole) {
                report(LOCKED);
            }
        }
    }

    /** Used only on the workers' ordered thread. */
    private final class Disk {
        private final Map<Slot, Write> pending = new LinkedHashMap<>();
        private final List<EcPrivateKey> earlier = new ArrayList<>();
        private @Nullable EcPrivateKey key;
        private @Nullable ConversationStore store;

        void reopen(EcPrivateKey next, @Nullable EcPrivateKey before) throws IOException {
            key = next;
            if (before != null) {
                earlier.add(before);
            }
            release();
        }

        /** One peer's damaged folder does not hold up the others. */
        void writePending() throws IOException {
            if (key == null) {
                return;
            }
            ConversationStore target = store();
            Map<EcPublicKey, IOException> failures = new HashMap<>();
            for (var each = pending.entrySet().iterator(); each.hasNext(); ) {
                Map.Entry<Slot, Write> next = each.next();
                EcPublicKey peer = next.getKey().peer();
                Write write = next.getValue();
                try {
                    if (!failures.containsKey(peer)) {
                        long end = write.task().run(target.with(peer));
                        each.remove();
                        workers.owner().execute(() -> write.onDone().accept(end));
                    }
                } catch (IOException e) {
                    failures.put(peer, e);
                }
            }
            if (!failures.isEmpty()) {
                throw failures.values().iterator().next();
            }
        }

        ConversationStore store() throws IOException {
            if (store != null) {
                return store;
            }
            if (key == null) {
                throw new IOException("The stored conversations are closed.");
            }
            ConversationStore fresh = open(key);
            if (!fresh.isComplete()) {
                fresh.close();
                earlier.addAll(oldIdentitiesWithoutPassphrase());
                fresh = open(key);
            }
            List<StoredConversation.Recent> recent;
            try {
                recent = fresh.recent();
                store = fresh;
            } finally {
                // A store that stayed open would hold the lock against the next try.
                if (store == null) {
                    fresh.close();
                }
            }
            earlier.clear();
            boolean whole = fresh.isComplete();
            workers.owner().execute(() -> opened(recent, whole));
            return fresh;
        }

        void delete(EcPublicKey peer) throws IOException {
            pending.keySet().removeIf(slot -> slot.peer().equals(peer));
            if (store == null) {
                ConversationStore.delete(workspace.home().directory(), peer);
            } else {
                store.delete(peer);
            }
        }

        void deleteAll() throws IOException {
            pending.clear();
            key = null;
            release();
            ConversationStore.delete(workspace.home().directory(), null);
        }

        void close() throws IOException {
            try {
                writePending();
            } finally {
                key = null;
                release();
            }
        }

        private List<EcPrivateKey> oldIdentitiesWithoutPassphrase() throws IOException {
            List<EcPrivateKey> keys = new ArrayList<>();
            for (OldIdentity old : workspace.home().identity().old()) {
                if (!old.isLocked() && old.publicKey().isPresent()) {
                    keys.add(KeyFile.read(old.path(), null, Passphrases.NONE).privateKey());
                }
            }
            return keys;
        }

        private ConversationStore open(EcPrivateKey current) throws IOException {
            return ConversationStore.open(
                    workspace.home().directory(),
                    current,
                    earlier,
                    problem -> workers.owner().execute(() -> report(problem)));
        }

        private void release() throws IOException {
            ConversationStore old = store;
            store = null;
            if (old != null) {
                old.close();
            }
        }
    }
}

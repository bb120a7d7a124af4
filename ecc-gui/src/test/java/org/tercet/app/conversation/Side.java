package org.tercet.app.conversation;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Passphrases;
import org.tercet.app.link.Address;
import org.tercet.app.peer.Network;
import org.tercet.app.peer.NetworkEvents;
import org.tercet.app.store.Contact;
import org.tercet.app.store.Home;
import org.tercet.app.workspace.Workers;
import org.tercet.app.workspace.Workspace;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** One person's conversations, from start to close, on a thread of its own and with no window. It stays on loopback. */
final class Side implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    final Home home;
    final Path downloads;
    final EcPrivateKey identity;
    final Workspace workspace;
    final Conversations conversations;
    final Network network;
    final List<String> notices = new CopyOnWriteArrayList<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.factory("owner"));
    private final Workers workers = new Workers(thread);

    Side(Path folder) throws IOException {
        this(folder, true);
    }

    Side(Path folder, boolean unlocked) throws IOException {
        home = Home.at(folder.resolve("home"));
        downloads = folder.resolve("Downloads");
        home.settings().put("listen-address", "127.0.0.1");
        home.settings().put("listen-port", "0");
        home.settings().put("save-folder", downloads.toString());
        // Each test turns on what it is about.
        for (String flag : List.of("nearby", "keep-conversations")) {
            home.settings().put(flag, home.settings().get(flag, "false"));
        }
        identity = home.identity().load(Passphrases.NONE);
        workspace = new Workspace(home, workers);
        conversations = ask(() -> new Conversations(workspace));
        network = conversations.network();
        conversations.follow(new ConversationEvents() {
            @Override
            public void notice(String message) {
                notices.add(message);
            }
        });
        network.follow(new NetworkEvents() {
            @Override
            public void notice(String message) {
                notices.add(message);
            }
        });
        act(() -> {
            workspace.reload();
            if (unlocked) {
                workspace.setUnlockedKey(identity);
            }
        });
    }

    Address listen(int port) {
        act(() -> network.listening().start(port, failure -> notices.add(failure.toString())));
        return awaitValue(
                "an address", () -> network.listening().addresses().stream().findFirst());
    }

    /** Adds a contact as a command would, and gives the conversation with it. */
    Conversation know(String name, EcPublicKey key, Address address) throws IOException {
        home.contacts().add(new Contact(name, key, address == null ? null : address.toString()));
        act(workspace::reload);
        return with(name);
    }

    Conversation with(String title) {
        return awaitValue(
                title,
                () -> conversations.list().stream()
                        .filter(conversation -> conversation.title().equals(title))
                        .findFirst());
    }

    /** Turns keeping on, and waits until what is stored has been read. */
    Side keep() {
        act(() -> conversations.setKeeping(true));
        await("the stored conversations", conversations.history()::isKeeping);
        return this;
    }

    void awaitNotice(String words) {
        await(words, () -> notices.stream().anyMatch(notice -> notice.contains(words)));
    }

    List<String> texts(Conversation conversation) {
        return ask(() -> conversation.entries().stream()
                .filter(TextEntry.class::isInstance)
                .map(entry -> ((TextEntry) entry).text())
                .toList());
    }

    List<FileEntry.Status> files(Conversation conversation) {
        return ask(() -> conversation.entries().stream()
                .filter(FileEntry.class::isInstance)
                .map(entry -> ((FileEntry) entry).status())
                .toList());
    }

    void saveWhatIsOffered(Conversation conversation) {
        FileEntry offer = awaitValue("an offer", conversation.offers()::question);
        act(() -> conversation.offers().accept(offer, downloads));
    }

    void awaitAllDelivered() {
        await("every receipt", () -> !conversations.hasUnfinishedWork());
    }

    void act(Runnable action) {
        ask(() -> {
            action.run();
            return action;
        });
    }

    <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, thread)
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    void await(String what, BooleanSupplier condition) {
        awaitValue(what, () -> Optional.of(condition.getAsBoolean()).filter(met -> met));
    }

    <T> T awaitValue(String what, Supplier<Optional<T>> question) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Optional<T> answer = ask(question);
            if (answer.isPresent()) {
                return answer.get();
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
        return fail("Waited in vain for " + what);
    }

    @Override
    public void close() throws InterruptedException {
        act(conversations::close);
        workers.finish(PATIENCE);
    }
}

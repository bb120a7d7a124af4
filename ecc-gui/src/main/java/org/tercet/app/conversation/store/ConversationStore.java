package org.tercet.app.conversation.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileAccess;
import org.tercet.app.io.FileNames;
import org.tercet.app.io.Folders;
import org.tercet.app.io.PartFile;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** The folder {@code conversations} of a home. One program at a time holds it, and uses it from one thread. */
public final class ConversationStore implements Closeable {
    static final String ROOT = "conversations";
    static final String KEYS = "keys";
    private static final String PEERS = "peers";
    /** Version 1 had a folder for each identity, named by its fingerprint. */
    private static final String IDENTITY_FOLDERS = "[0-9a-f]".repeat(40);

    private final Path root;
    private final FileChannel lock;
    private final Keyring keys;
    private final Consumer<String> onProblem;
    private final Map<Path, StoredConversation> opened = new HashMap<>();
    private boolean complete;

    private ConversationStore(Path root, FileChannel lock, Keyring keys, Consumer<String> onProblem) {
        this.root = root;
        this.lock = lock;
        this.keys = keys;
        this.onProblem = onProblem;
        this.complete = keys.isComplete();
    }

    public static boolean existsIn(Path home) {
        return Files.isDirectory(home.resolve(ROOT));
    }

    /**
     * Opens the store, and takes over for this identity what the earlier ones and version 1 have left.
     *
     * @param onProblem gets a sentence, on any thread, for each thing that cannot be read; that is left as it is
     */
    public static ConversationStore open(
            Path home, EcPrivateKey identity, List<EcPrivateKey> earlier, Consumer<String> onProblem)
            throws IOException {
        Path root = home.resolve(ROOT);
        FileChannel lock = lock(home);
        try {
            FileAccess.createPrivateFolders(root.resolve(PEERS));
            Folders.flush(home);
            Keyring keys = Keyring.open(root.resolve(KEYS), identity, earlier, onProblem);
            Folders.flush(root);
            var store = new ConversationStore(root, lock, keys, onProblem);
            for (Path folder : list(root, IDENTITY_FOLDERS)) {
                store.migrate(
                        folder,
                        Stream.concat(Stream.of(identity), earlier.stream()).toList());
            }
            return store;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Deletes what is stored of that peer, or of everybody, under any identity. The store must not be open. */
    public static void delete(Path home, @Nullable EcPublicKey peer) throws IOException {
        Path root = home.resolve(ROOT);
        if (Files.exists(root)) {
            FileChannel lock = lock(home);
            try (lock) {
                deleteIn(root, peer);
            }
        }
    }

    /** Deletes what is stored of that peer. */
    public void delete(EcPublicKey peer) throws IOException {
        opened.remove(folderOf(peer));
        deleteIn(root, peer);
    }

    /** False if something is encrypted to an identity that was not given. */
    public boolean isComplete() {
        return complete;
    }

    /** The latest entries and the queue of every conversation that can be read. */
    public List<StoredConversation.Recent> recent() throws IOException {
        List<StoredConversation.Recent> all = new ArrayList<>();
        for (Path folder : list(root.resolve(PEERS), "*")) {
            try {
                if (StoredConversation.existsIn(folder)) {
                    all.add(in(folder).recent());
                }
            } catch (IOException e) {
                onProblem.accept(Failures.describe(e));
            }
        }
        return all;
    }

    /** Makes the conversation if there is none. */
    public StoredConversation with(EcPublicKey peer) throws IOException {
        Path folder = folderOf(peer);
        if (!StoredConversation.existsIn(folder)) {
            opened.remove(folder);
            // All may have been removed by hand, and what is stored from now on must still open.
            keys.storeCurrent();
            StoredConversation.create(folder, peer);
        }
        return in(folder);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(found::add);
            }
        }
        found.sort(null);
        return found;
    }

    private StoredConversation in(Path folder) throws IOException {
        StoredConversation conversation = opened.get(folder);
        if (conversation == null) {
            conversation = StoredConversation.open(folder, keys, onProblem);
            opened.put(folder, conversation);
        }
        return conversation;
    }

    private Path folderOf(EcPublicKey peer) {
        return root.resolve(PEERS).resolve(peer.fingerprint());
    }

    /** An old file goes only once all of it is on the disk in the new form. */
    private void migrate(Path folder, List<EcPrivateKey> identities) throws IOException {
        List<EcPrivateKey> owner = identities.stream()
                .filter(identity -> folder.endsWith(identity.publicKey().fingerprint()))
                .toList();
        for (Path file : list(folder, "*.age")) {
            if (owner.isEmpty()) {
                complete = false;
                return;
            }
            VersionOne old = readOld(file, owner);
            if (old != null) {
                StoredConversation conversation = with(old.peer());
                conversation.importAll(old.entries());
                conversation.put(conversation.recent().summary().after(old.summary()));
                Files.delete(file);
            }
        }
        PartFile.sweep(folder);
        if (list(folder, "*").isEmpty()) {
            Files.delete(folder);
        }
    }

    private @Nullable VersionOne readOld(Path file, List<EcPrivateKey> owner) {
        String trouble;
        try {
            return VersionOne.parse(Keyring.decrypt(Files.readAllBytes(file), owner)
                    .orElseThrow(() -> new InvalidInputException("It does not decrypt.")));
        } catch (IOException e) {
            trouble = "cannot be read: " + Failures.reason(e);
        } catch (InvalidInputException e) {
            trouble = "is damaged";
        }
        onProblem.accept(
                "The stored conversation " + FileNames.display(file) + " " + trouble + ". It was left as it is.");
        return null;
    }

    private static void deleteIn(Path root, @Nullable EcPublicKey peer) throws IOException {
        if (peer != null) {
            deleteTree(root.resolve(PEERS).resolve(peer.fingerprint()));
            for (Path folder : list(root, IDENTITY_FOLDERS)) {
                Files.deleteIfExists(folder.resolve(peer.fingerprint() + ".age"));
            }
        } else if (Files.isSymbolicLink(root)) {
            // The folder is kept elsewhere, perhaps among other files.
            deleteAll(list(root, "{" + KEYS + "," + PEERS + "," + IDENTITY_FOLDERS + "}"));
        } else {
            deleteTree(root);
        }
    }

    /** The last name first, so that a crash leaves no queue without its log, and no log without its key. */
    private static void deleteAll(List<Path> sorted) throws IOException {
        for (int i = sorted.size() - 1; i >= 0; i--) {
            deleteTree(sorted.get(i));
        }
    }

    private static void deleteTree(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            deleteAll(list(path, "*"));
        }
        Files.deleteIfExists(path);
    }

    private static FileChannel lock(Path home) throws IOException {
        Path file = home.resolve("conversations.lock");
        FileChannel lock;
        try {
            lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Failures.cannotWrite(file, e);
        }
        try {
            if (lock.tryLock() == null) {
                throw new OverlappingFileLockException();
            }
            return lock;
        } catch (OverlappingFileLockException e) {
            lock.close();
            throw new IOException("Another Tercet window is keeping the conversations. Use that one.", e);
        }
    }
}

package org.tercet.app.conversation;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.TercetException;
import org.tercet.app.io.AtomicOutput;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.store.Home;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/**
 * One identity's stored conversations, in {@code conversations/IDENTITY/PEER.age} under the home folder. Its calls
 * wait for the disk. One program at a time holds it, since two would write over each other.
 */
final class Archive implements Closeable {
    private static final String SUFFIX = ".age";

    private final Path folder;
    private final EcPrivateKey identity;
    private final FileChannel lock;
    /** A file that could not be read is not written over. */
    private final Set<Path> unreadable = ConcurrentHashMap.newKeySet();

    private Archive(Path folder, EcPrivateKey identity, FileChannel lock) {
        this.folder = folder;
        this.identity = identity;
        this.lock = lock;
    }

    static Archive open(Home home, EcPrivateKey identity) throws IOException {
        Path folder = root(home).resolve(identity.publicKey().fingerprint());
        FileChannel lock;
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(
                    home.directory().resolve("conversations.lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Failures.cannotWrite(folder, e);
        }
        try {
            if (lock.tryLock() == null) {
                throw new OverlappingFileLockException();
            }
        } catch (OverlappingFileLockException e) {
            lock.close();
            throw new IOException("Another Tercet window is keeping the conversations, so this one does not.", e);
        }
        return new Archive(folder, identity, lock);
    }

    /** Deletes what any identity of this home has stored of that peer, or of everybody. */
    static void delete(Home home, @Nullable EcPublicKey peer) throws IOException {
        for (Path folder : list(root(home), "*")) {
            for (Path file : list(folder, (peer == null ? "*" : peer.fingerprint()) + SUFFIX)) {
                Files.deleteIfExists(file);
            }
        }
    }

    /** Reads all that can be read, and gives a sentence for each file that cannot. */
    List<StoredConversation> read(Consumer<String> onProblem) throws IOException {
        List<StoredConversation> all = new ArrayList<>();
        for (Path file : list(folder, "*" + SUFFIX)) {
            String trouble;
            try {
                StoredConversation stored = StoredConversation.open(Files.readAllBytes(file), identity);
                if (file.equals(fileOf(stored.peer()))) {
                    all.add(stored);
                    continue;
                }
                trouble = "is not named after its peer";
            } catch (TercetException e) {
                trouble = String.valueOf(e.getMessage());
            } catch (IOException e) {
                trouble = "cannot be read: " + Failures.reason(e);
            }
            unreadable.add(file);
            onProblem.accept("The stored conversation " + FileNames.display(file) + " " + trouble
                    + ". It was left as it is, and nothing is added to it.");
        }
        return all;
    }

    /** Answers at once, on any thread. */
    boolean takes(EcPublicKey peer) {
        return !unreadable.contains(fileOf(peer));
    }

    void write(StoredConversation conversation) throws IOException {
        Path file = fileOf(conversation.peer());
        if (!Files.exists(file)) {
            unreadable.remove(file);
        }
        if (unreadable.contains(file)) {
            return;
        }
        if (conversation.items().isEmpty() && conversation.draft().isEmpty()) {
            Files.deleteIfExists(file);
        } else {
            AtomicOutput.writePrivate(file, conversation.seal(identity.publicKey()), true);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path fileOf(EcPublicKey peer) {
        return folder.resolve(peer.fingerprint() + SUFFIX);
    }

    private static Path root(Home home) {
        return home.directory().resolve("conversations");
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(found::add);
            }
        }
        found.sort(null);
        return found;
    }
}

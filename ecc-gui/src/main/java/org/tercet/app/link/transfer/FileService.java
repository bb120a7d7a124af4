package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Quietly;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;
import org.tercet.app.link.TransferHandler;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** What the transfers of one identity share, over all its connections. */
public final class FileService implements TransferHandler.Factory {
    /** Frames of data that may wait for the disk: for one transfer, and shared out when many run. */
    private static final int LARGEST_WINDOW = 64;

    private static final int SHARED_WINDOW = 128;

    final Drafts drafts;
    final Ledger ledger;
    final AtomicInteger receiving = new AtomicInteger();

    private final @Nullable Path home;
    private final BiConsumer<Connection, IncomingFile> onOffer;

    /** Nothing in {@code home} is ever sent. */
    public FileService(
            EcPrivateKey identity, Ledger ledger, @Nullable Path home, BiConsumer<Connection, IncomingFile> onOffer) {
        this.drafts = new Drafts(identity);
        this.ledger = ledger;
        this.home = home;
        this.onOffer = onOffer;
    }

    @Override
    public Transfers attach(Connection connection, TransferChannel channel) {
        return new Transfers(channel, this, file -> onOffer.accept(connection, file));
    }

    /** Makes the folder if need be, throws unless it can take files, and removes its expired drafts. */
    public void prepare(Path folder) throws IOException {
        drafts.prepare(folder);
    }

    /** Names a folder in which to look for a draft that its sender withdraws. It does not touch the disk. */
    public void watch(Path folder) {
        drafts.watch(folder);
    }

    FileSet protect(FileSet files) {
        return home == null ? files : files.protecting(home);
    }

    int window() {
        return Math.max(1, Math.min(LARGEST_WINDOW, SHARED_WINDOW / Math.max(1, receiving.get())));
    }

    /** Removes that sender's draft for that name, unless it is in use or has yet to give its items their names. */
    void removeDraft(EcPublicKey sender, String name) {
        for (Path path : drafts.find(sender, name)) {
            Quietly.close(() -> {
                Optional<Draft> unused = Draft.tryOpen(path.toRealPath());
                if (unused.isPresent()) {
                    try (Draft draft = unused.get()) {
                        Optional<Seal> seal = draft.seal();
                        if (seal.isEmpty()
                                || ledger.contains(entry(
                                        sender, seal.get().key(), seal.get().version()))) {
                            draft.remove();
                        }
                    }
                }
            });
        }
    }

    /** What the ledger holds once that version of an offer is stored. */
    static Ledger.Entry entry(EcPublicKey sender, UUID key, UUID version) {
        return Ledger.Entry.of(sender, key, FileFrame.bytesOf(out -> {
            // No UTF-8 has this byte, so no text has this entry.
            out.write(0xFF);
            FileFrame.writeId(out, version);
        }));
    }
}

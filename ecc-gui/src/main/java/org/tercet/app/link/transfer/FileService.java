package org.tercet.app.link.transfer;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import org.tercet.app.io.Daemons;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;
import org.tercet.app.link.TransferHandler;
import org.tercet.key.EcPrivateKey;

/** What the transfers of one identity share, over all its connections. */
public final class FileService implements TransferHandler.Factory {
    private static final ExecutorService DISK_WORK = Executors.newCachedThreadPool(Daemons.factory("tercet-files"));

    private final Drafts drafts;
    private final Downloads downloads = new Downloads();
    private final Ledger ledger;
    private final BiConsumer<Connection, IncomingFile> onOffer;

    public FileService(EcPrivateKey identity, Ledger ledger, BiConsumer<Connection, IncomingFile> onOffer) {
        this.drafts = new Drafts(identity);
        this.ledger = ledger;
        this.onOffer = onOffer;
    }

    @Override
    public Transfers attach(Connection connection, TransferChannel channel) {
        return new Transfers(channel, this, file -> onOffer.accept(connection, file));
    }

    /** For work that waits on a disk. The limits on connections and offers bound how much of it there is. */
    static void inBackground(Runnable work) {
        DISK_WORK.execute(work);
    }

    Drafts drafts() {
        return drafts;
    }

    Downloads downloads() {
        return downloads;
    }

    Ledger ledger() {
        return ledger;
    }
}

package org.tercet.app.link.transfer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Daemons;
import org.tercet.app.link.Connection;
import org.tercet.app.link.TransferChannel;
import org.tercet.app.link.TransferHandler;
import org.tercet.key.EcPublicKey;

/** The unfinished transfers of one connection. A transfer never calls it while holding its own monitor. */
public final class Transfers implements TransferHandler {
    /** Unfinished offers in each direction. Further ones of ours wait their turn. */
    static final int MAX_OFFERS = 16;

    private static final int MAX_LOOKUPS = 256;

    private final TransferChannel channel;
    private final FileService service;
    private final Consumer<IncomingFile> onOffer;

    /** Looks at the disk for offers and withdrawals, in the order in which they came. */
    private final ExecutorService lookups = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MAX_LOOKUPS), Daemons.factory("tercet-offers"));

    private final Map<UUID, Transfer> active = new HashMap<>();
    private final Set<OutgoingFile> waiting = new LinkedHashSet<>();
    private @Nullable OutgoingFile scanning;
    private boolean ended;

    Transfers(TransferChannel channel, FileService service, Consumer<IncomingFile> onOffer) {
        this.channel = channel;
        this.service = service;
        this.onOffer = onOffer;
    }

    /** The transfers of a connection whose link has a {@link FileService}. */
    public static Transfers of(Connection connection) {
        return (Transfers) connection.transferHandler();
    }

    /**
     * Offers files and folders for one answer, and returns at once. A peer that has stored them under that key only
     * repeats its receipt, unless one has changed since.
     */
    public OutgoingFile send(UUID key, FileSet files) {
        if (files.outline().items() == 0) {
            throw new IllegalArgumentException("there is nothing to send");
        }
        var file = new OutgoingFile(key, service.protect(files), channel);
        synchronized (this) {
            if (ended) {
                file.connectionEnded();
            } else {
                waiting.add(file);
                startNext();
            }
        }
        forgetWhenSettled(file);
        file.settle();
        return file;
    }

    /** Has the peer remove what it kept of an offer of these paths that was cut off. */
    public void withdraw(List<Path> paths) {
        String name = FileSet.nameOf(paths.get(0));
        channel.sendControl(
                FileFrame.of(FileFrame.Type.FILE_WITHDRAW, Offer.NONE, out -> FileFrame.writeString(out, name))
                        .encode());
    }

    /** Frames for an unknown id are dropped: they crossed a stop on the way. */
    @Override
    public void receive(byte[] bytes) {
        FileFrame frame = FileFrame.decode(bytes);
        if (frame.type() == FileFrame.Type.FILE_OFFER) {
            IncomingFile file = admit(frame);
            lookUp(() -> announce(file));
        } else if (frame.type() == FileFrame.Type.FILE_WITHDRAW) {
            String name = frame.read(in -> FileFrame.readString(in, Header.MAX_NAME_BYTES));
            EcPublicKey sender = channel.peer();
            lookUp(() -> service.removeDraft(sender, name));
        } else {
            Transfer transfer = find(frame.id());
            if (transfer != null) {
                transfer.receive(frame);
                transfer.settle();
            }
        }
    }

    @Override
    public void connectionEnded() {
        List<Transfer> all;
        synchronized (this) {
            ended = true;
            all = new ArrayList<>(active.values());
            all.addAll(waiting);
            waiting.clear();
        }
        all.forEach(Transfer::connectionEnded);
        all.forEach(Transfer::settle);
        all.forEach(transfer -> transfer.settled().join());
    }

    private synchronized IncomingFile admit(FileFrame frame) {
        List<Transfer> unfinished = active.values().stream()
                .filter(other -> other instanceof IncomingFile && !other.state().isOver())
                .toList();
        if (ended || unfinished.size() >= MAX_OFFERS || active.containsKey(frame.id())) {
            throw new InvalidInputException("the peer offers too many files at once, or one twice");
        }
        Offer offer = frame.read(Offer::read);
        boolean secondCopy = unfinished.stream().anyMatch(other -> offer.continues(other.offer()));
        var file = new IncomingFile(frame.id(), offer, secondCopy, channel, service);
        active.put(file.id, file);
        forgetWhenSettled(file);
        return file;
    }

    private void announce(IncomingFile file) {
        file.confirmIfStored();
        if (!file.state().isOver()) {
            channel.post(() -> onOffer.accept(file));
        }
    }

    private void lookUp(Runnable work) {
        try {
            lookups.execute(work);
        } catch (RejectedExecutionException full) {
            throw new InvalidInputException("the peer sends offers faster than they can be answered", full);
        }
    }

    private synchronized @Nullable Transfer find(UUID id) {
        return active.get(id);
    }

    /** Scans one at a time, so that offers go in the order given. */
    private synchronized void startNext() {
        long sending =
                active.values().stream().filter(OutgoingFile.class::isInstance).count();
        if (scanning == null && !waiting.isEmpty() && sending < MAX_OFFERS) {
            OutgoingFile file = waiting.iterator().next();
            waiting.remove(file);
            active.put(file.id, file);
            scanning = file;
            Daemons.thread("tercet-send", () -> file.run(() -> endTurn(file))).start();
        }
    }

    private synchronized void endTurn(Transfer transfer) {
        if (transfer.equals(scanning)) {
            scanning = null;
        }
        startNext();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void forgetWhenSettled(Transfer transfer) {
        transfer.settled().thenRun(() -> forget(transfer));
    }

    private synchronized void forget(Transfer transfer) {
        active.remove(transfer.id);
        waiting.remove(transfer);
        endTurn(transfer);
    }
}

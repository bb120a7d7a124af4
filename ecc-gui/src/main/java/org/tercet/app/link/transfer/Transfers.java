package org.tercet.app.link.transfer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.tercet.InvalidInputException;
import org.tercet.app.link.Connection;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;
import org.tercet.app.link.TransferHandler;
import org.tercet.key.EcPublicKey;

/** The unfinished transfers of one connection. It takes no transfer's lock while it holds its own. */
public final class Transfers implements TransferHandler {
    /** Unfinished offers in each direction. Further files of ours wait their turn. */
    static final int MAX_OFFERS = 16;

    private final TransferChannel channel;
    private final FileService service;
    private final Consumer<IncomingFile> onOffer;
    private final Set<Transfer> unsettled = new HashSet<>();
    private final Map<UUID, OutgoingFile> outgoing = new HashMap<>();
    private final Map<UUID, IncomingFile> incoming = new HashMap<>();
    private final Set<OutgoingFile> waiting = new LinkedHashSet<>();
    private CompletableFuture<?> measuring = CompletableFuture.allOf();
    private boolean ended;

    Transfers(TransferChannel channel, FileService service, Consumer<IncomingFile> onOffer) {
        this.onOffer = onOffer;
        this.channel = channel;
        this.service = service;
    }

    /** The transfers of a connection whose link has a {@link FileService}. */
    public static Transfers of(Connection connection) {
        return (Transfers) connection.transferHandler();
    }

    /**
     * Offers files and folders for one answer, in as few offers as hold them. One that cannot be read gives a transfer that fails.
     */
    public List<OutgoingFile> send(List<Path> paths) {
        return send(UUID.randomUUID(), paths);
    }

    /**
     * As {@link #send(List)}, with the {@link OutgoingFile#key() key} of the first offer given. A peer that has
     * stored these files under that key only repeats its receipt, unless one was touched since. A key must not be used
     * twice on one connection, where a late answer to one offer would pass for an answer to the other.
     */
    public List<OutgoingFile> send(UUID key, List<Path> paths) {
        int together = Offer.MAX_ITEMS;
        List<OutgoingFile> offers = new ArrayList<>();
        for (int start = 0; start < paths.size(); start += together) {
            List<Path> part = paths.subList(start, Math.min(start + together, paths.size()));
            offers.add(offer(start == 0 ? key : UUID.randomUUID(), part));
        }
        return offers;
    }

    private OutgoingFile offer(UUID key, List<Path> paths) {
        var file = new OutgoingFile(key, paths, channel);
        if (track(file)) {
            file.whenOver(() -> forget(file));
            measureInTurn(file);
        } else {
            file.connectionEnded();
        }
        return file;
    }

    /** The offer to ask about; none if it is stored already, and only the receipt was lost. */
    private Optional<IncomingFile> offered(EcPublicKey peer, FileFrame offer) {
        Ledger.Entry entry = Ledger.Entry.of(peer, offer.id(), offer.encode());
        boolean stored;
        try {
            stored = service.ledger().contains(entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        synchronized (this) {
            incoming.values().removeIf(file -> file.state().isOver());
            if (incoming.size() >= MAX_OFFERS || incoming.containsKey(offer.id())) {
                throw new InvalidInputException("the peer offers too many files at once, or one twice");
            }
            if (stored) {
                channel.sendControl(
                        FileFrame.of(FileFrame.Type.FILE_RECEIPT, offer.id()).encode());
                return Optional.empty();
            }
            var file = new IncomingFile(offer, peer, channel, service, entry);
            incoming.put(offer.id(), file);
            track(file);
            return Optional.of(file);
        }
    }

    /** Frames for an unknown id are dropped: they crossed a stop on the way. */
    @Override
    public void receive(byte[] bytes) {
        FileFrame frame = FileFrame.decode(bytes);
        Optional<OutgoingFile> ours = find(outgoing, frame.id());
        Optional<IncomingFile> theirs = find(incoming, frame.id());
        switch (frame.type()) {
            case OFFER -> offered(channel.peer(), frame).ifPresent(file -> channel.post(() -> onOffer.accept(file)));
            case FILE_ACCEPT, FILE_RESUME, FILE_RENAMED, FILE_RECEIPT -> ours.ifPresent(file -> file.receive(frame));
            case FILE_FROM, FILE_CHUNK, FILE_END -> theirs.ifPresent(file -> file.receive(frame));
            case FILE_STOP -> {
                ours.ifPresent(file -> file.stoppedByPeer(StopReason.of(frame)));
                theirs.ifPresent(file -> file.stoppedByPeer(StopReason.of(frame)));
            }
            default -> throw new IllegalArgumentException(frame + " is not about a file");
        }
    }

    /** Ends them all, and waits until each has its outcome. */
    @Override
    public void connectionEnded() {
        List<Transfer> all;
        synchronized (this) {
            ended = true;
            all = List.copyOf(unsettled);
            waiting.clear();
        }
        all.forEach(Transfer::connectionEnded);
        all.forEach(transfer -> transfer.settled().join());
    }

    private synchronized <T> Optional<T> find(Map<UUID, T> transfers, UUID id) {
        return Optional.ofNullable(transfers.get(id));
    }

    /** Returns false if the connection has ended. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private synchronized boolean track(Transfer transfer) {
        unsettled.add(transfer);
        transfer.settled().thenRun(() -> untrack(transfer));
        return !ended;
    }

    private synchronized void untrack(Transfer transfer) {
        unsettled.remove(transfer);
    }

    /** A stalled disk must not hold the caller, and single files are offered in the order given. */
    private synchronized void measureInTurn(OutgoingFile file) {
        measuring = measuring.thenCompose(earlier -> measure(file));
    }

    /** Its turn also ends when it does, so that cancelling a file on a stalled disk frees those behind it. */
    private CompletableFuture<?> measure(OutgoingFile file) {
        if (file.state().isOver()) {
            return CompletableFuture.allOf();
        }
        return CompletableFuture.anyOf(
                CompletableFuture.runAsync(() -> file.measure(() -> enqueue(file)), FileService::inBackground),
                file.outcome());
    }

    private synchronized void enqueue(OutgoingFile file) {
        if (!ended && !file.state().isOver()) {
            waiting.add(file);
            offerWaiting();
        }
    }

    private synchronized void forget(OutgoingFile file) {
        outgoing.remove(file.id());
        waiting.remove(file);
        offerWaiting();
    }

    private void offerWaiting() {
        while (outgoing.size() < MAX_OFFERS && !waiting.isEmpty()) {
            OutgoingFile file = waiting.iterator().next();
            waiting.remove(file);
            outgoing.put(file.id(), file);
            channel.sendData(file::offerFrame);
        }
    }
}

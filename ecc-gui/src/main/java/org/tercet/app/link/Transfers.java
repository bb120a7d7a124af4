package org.tercet.app.link;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.StopReason;
import org.tercet.key.EcPublicKey;

/** The unfinished transfers of one connection. It takes no transfer's lock while it holds its own. */
final class Transfers {
    /** Unfinished offers in each direction. Further files of ours wait their turn. */
    static final int MAX_OFFERS = 16;

    private final Outbox outbox;
    private final Context context;
    private final BooleanSupplier peerTakesFolders;
    private final Set<Transfer> unsettled = new HashSet<>();
    private final Map<UUID, OutgoingFile> outgoing = new HashMap<>();
    private final Map<UUID, IncomingFile> incoming = new HashMap<>();
    private final Set<OutgoingFile> waiting = new LinkedHashSet<>();
    private CompletableFuture<?> measuring = CompletableFuture.allOf();
    private boolean ended;

    Transfers(Outbox outbox, Context context, BooleanSupplier peerTakesFolders) {
        this.outbox = outbox;
        this.context = context;
        this.peerTakesFolders = peerTakesFolders;
    }

    OutgoingFile send(UUID key, List<Path> paths) {
        var file = new OutgoingFile(key, paths, outbox);
        if (track(file)) {
            file.whenOver(() -> forget(file));
            measureInTurn(file);
        } else {
            file.connectionEnded();
        }
        return file;
    }

    /** The offer to ask about; none if it is stored already, and only the receipt was lost. */
    Optional<IncomingFile> offered(EcPublicKey peer, Frame offer) {
        Ledger.Entry entry = Ledger.Entry.of(peer, offer.id(), offer.encode());
        boolean stored = context.ledger().contains(entry);
        synchronized (this) {
            incoming.values().removeIf(file -> file.state().isOver());
            if (incoming.size() >= MAX_OFFERS || incoming.containsKey(offer.id())) {
                throw new InvalidInputException("the peer offers too many files at once, or one twice");
            }
            if (stored) {
                outbox.addControl(Frame.of(Frame.Type.FILE_RECEIPT, offer.id()));
                return Optional.empty();
            }
            var file = new IncomingFile(offer, peer, outbox, context, entry);
            incoming.put(offer.id(), file);
            track(file);
            return Optional.of(file);
        }
    }

    /** Frames for an unknown id are dropped: they crossed a stop on the way. */
    void receive(Frame frame) {
        Optional<OutgoingFile> ours = find(outgoing, frame.id());
        Optional<IncomingFile> theirs = find(incoming, frame.id());
        switch (frame.type()) {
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
    void abandon() {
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
                CompletableFuture.runAsync(() -> file.measure(() -> enqueue(file)), Link::inBackground),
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
            outbox.addMessage(channel -> file.writeOffer(channel, peerTakesFolders.getAsBoolean()));
        }
    }
}

package org.tercet.app.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.tercet.InvalidInputException;
import org.tercet.app.link.wire.Frame;
import org.tercet.app.link.wire.StopReason;
import org.tercet.key.EcPublicKey;

/** The unfinished transfers of one connection. It calls no transfer while it holds its own lock. */
final class Transfers {
    /** Unfinished offers in each direction. Further files of ours wait their turn. */
    static final int MAX_OFFERS = 16;

    private final Outbox outbox;
    private final Ledger ledger;
    private final Map<UUID, OutgoingFile> outgoing = new HashMap<>();
    private final Map<UUID, IncomingFile> incoming = new HashMap<>();
    private final Deque<OutgoingFile> waiting = new ArrayDeque<>();
    private boolean ended;

    Transfers(Outbox outbox, Ledger ledger) {
        this.outbox = outbox;
        this.ledger = ledger;
    }

    OutgoingFile send(OutgoingFile file) {
        if (enqueue(file)) {
            file.whenOver(() -> forget(file));
        } else {
            file.connectionEnded();
        }
        return file;
    }

    /** The file to ask about; none if it is stored already, and only the receipt was lost. */
    synchronized Optional<IncomingFile> offered(EcPublicKey peer, Frame offer) {
        incoming.values().removeIf(file -> file.state().isOver());
        if (incoming.size() >= MAX_OFFERS || incoming.containsKey(offer.id())) {
            throw new InvalidInputException("the peer offers too many files at once, or one twice");
        }
        Ledger.Entry entry = Ledger.Entry.of(peer, offer.id(), offer.encode());
        if (ledger.contains(entry)) {
            outbox.addControl(Frame.of(Frame.Type.FILE_RECEIPT, offer.id()));
            return Optional.empty();
        }
        var file = new IncomingFile(offer, outbox, ledger, entry);
        incoming.put(offer.id(), file);
        return Optional.of(file);
    }

    /** Frames for an unknown id are dropped: they crossed a stop on the way. */
    void receive(Frame frame) {
        Optional<OutgoingFile> ours = find(outgoing, frame.id());
        Optional<IncomingFile> theirs = find(incoming, frame.id());
        switch (frame.type()) {
            case FILE_ACCEPT -> ours.ifPresent(OutgoingFile::accepted);
            case FILE_RECEIPT -> ours.ifPresent(OutgoingFile::stored);
            case FILE_CHUNK -> theirs.ifPresent(file -> file.write(frame.body()));
            case FILE_END -> theirs.ifPresent(IncomingFile::store);
            case FILE_STOP -> {
                ours.ifPresent(file -> file.stoppedByPeer(StopReason.of(frame)));
                theirs.ifPresent(file -> file.stoppedByPeer(StopReason.of(frame)));
            }
            default -> throw new IllegalArgumentException(frame + " is not about a file");
        }
    }

    void abandon() {
        List<Transfer> all = new ArrayList<>();
        synchronized (this) {
            ended = true;
            all.addAll(incoming.values());
            all.addAll(outgoing.values());
            all.addAll(waiting);
            waiting.clear();
        }
        all.forEach(Transfer::connectionEnded);
    }

    private synchronized <T> Optional<T> find(Map<UUID, T> transfers, UUID id) {
        return Optional.ofNullable(transfers.get(id));
    }

    private synchronized boolean enqueue(OutgoingFile file) {
        if (!ended) {
            waiting.add(file);
            offerWaiting();
        }
        return !ended;
    }

    private synchronized void forget(OutgoingFile file) {
        outgoing.remove(file.id());
        waiting.remove(file);
        offerWaiting();
    }

    private void offerWaiting() {
        while (outgoing.size() < MAX_OFFERS && !waiting.isEmpty()) {
            OutgoingFile file = waiting.remove();
            outgoing.put(file.id(), file);
            outbox.addMessage(file::offer);
        }
    }
}

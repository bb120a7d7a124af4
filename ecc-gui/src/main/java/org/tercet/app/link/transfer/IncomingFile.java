package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Daemons;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.TransferChannel;
import org.tercet.key.EcPublicKey;

/** What the peer offers: a file, a folder, or several of either. Nothing is written before {@link #accept}. */
public final class IncomingFile extends Transfer {
    private static final long LOCK_RETRY_MILLIS = 50;

    private final FileService service;
    private final EcPublicKey sender;
    /** The same offer is under way on this connection, so this one resumes nothing. */
    private final boolean secondCopy;

    // Guarded by the monitor.
    private final Deque<ByteBuffer> chunks = new ArrayDeque<>();
    /** Frames that the sender was allowed, and that the routine has not taken. */
    private int allowed;

    private boolean holdsDraft;
    private boolean accepted;
    private List<Path> saved = List.of();

    /** Hears of stored files before the sender does. */
    public interface Arrival {
        /** If it throws there is no receipt, and it is called again when the sender repeats the offer. */
        void stored(List<Path> saved) throws IOException;
    }

    IncomingFile(UUID id, Offer offer, boolean secondCopy, TransferChannel channel, FileService service) {
        super(id, offer, channel);
        this.secondCopy = secondCopy;
        this.service = service;
        this.sender = channel.peer();
    }

    public void accept(Path into) {
        accept(into, paths -> {});
    }

    /**
     * Takes the offer into that folder, which is made if need be, and resumes if a draft is there. A name that is taken
     * gets a number. Returns at once.
     */
    public synchronized void accept(Path into, Arrival arrival) {
        if (start()) {
            accepted = true;
            holdsDraft = true;
            Daemons.thread("tercet-receive", () -> run(into, arrival)).start();
        }
    }

    public void decline() {
        stop(State.DECLINED, "Declined.", new Stop(Stop.Reason.DECLINED, "").frame(id));
    }

    /** Also removes the draft of a transfer that has failed. */
    @Override
    public void cancel() {
        super.cancel();
        if (state() == State.FAILED && wasAccepted()) {
            whenOver(() -> Daemons.thread("tercet-receive", this::removeDraft).start());
        }
    }

    /** Whether this is another attempt at that offer, on another connection. */
    public boolean repeats(IncomingFile earlier) {
        return sender.equals(earlier.sender) && offer().continues(earlier.offer()) && !channel.equals(earlier.channel);
    }

    /** Whether that folder holds what this key left of this very offer. This looks at the disk. */
    public boolean hasDraftIn(Path candidate) {
        return !secondCopy && service.drafts.continuesDraft(candidate, sender, offer());
    }

    /** Where it put each item, once it is {@link State#DONE}. */
    public synchronized List<Path> saved() {
        return saved;
    }

    /** Gives the receipt at once if only that was lost. This looks at the disk. */
    void confirmIfStored() {
        synchronized (this) {
            if (state().isOver()) {
                return;
            }
            holdsDraft = true;
        }
        try {
            if (isStored()) {
                removeDraft();
                confirm(new Renames());
            }
        } catch (IOException e) {
            end(State.FAILED, Failures.describe(e), Stop.of(e).frame(id));
        } finally {
            releaseDraft();
        }
    }

    private void releaseDraft() {
        synchronized (this) {
            holdsDraft = false;
            chunks.clear();
        }
        settle();
    }

    /** The whole job, on the transfer's own thread. */
    private void run(Path into, Arrival arrival) {
        service.receiving.incrementAndGet();
        try (Draft draft = lockDraft(into)) {
            try {
                Renames renames = store(draft, into, arrival);
                draft.remove();
                confirm(renames);
            } catch (IOException | RuntimeException | Error e) {
                boolean full = e instanceof IOException failure && draft.space.ranOut(failure);
                fail(e, into, full || e instanceof Space.NoRoomException);
                boolean resumable = state() == State.FAILED && !full && !(e instanceof InvalidInputException);
                if (!draft.isSealed() && !(resumable && draft.isWorthKeeping())) {
                    draft.remove();
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            fail(e, into, false);
        } finally {
            service.receiving.decrementAndGet();
            releaseDraft();
        }
    }

    private Renames store(Draft draft, Path into, Arrival arrival) throws IOException {
        // An earlier attempt may have stopped while it named the items, and some of them may be in the folder.
        Optional<Seal> earlier = draft.seal();
        if (earlier.isPresent()) {
            boolean same = earlier.get().isOf(offer());
            if (same) {
                commit();
            }
            Renames renames = publish(draft, earlier.get(), into, arrival);
            if (same) {
                return renames;
            }
        }
        if (isStored()) {
            return new Renames();
        }
        Seal seal;
        try (TreeWriter tree = draft.begin(offer(), this::requireRunning)) {
            boolean noLinks = offer().entries() > offer().items() && !Links.canBeMadeAt(draft.links);
            int flags = (tree.earlier().count() > 0 ? FileFrame.HAS_DRAFT : 0) | (noLinks ? FileFrame.NO_LINKS : 0);
            send(FileFrame.of(FileFrame.Type.FILE_ACCEPT, id, out -> out.write(flags)));
            UUID version = readData(tree);
            commit();
            seal = tree.finish(version);
        }
        return publish(draft, seal, into, arrival);
    }

    /** Returns the version of the files, as they were read. */
    private UUID readData(TreeWriter tree) throws IOException {
        var data = new Data();
        var in = new DataInputStream(data);
        var tally = new Tally();
        for (Header.Kind kind = Header.Kind.read(in); kind != Header.Kind.FINISH; kind = Header.Kind.read(in)) {
            requireRunning();
            if (kind == Header.Kind.QUERY) {
                answer(in, tree.earlier());
                continue;
            }
            Header header = Header.read(kind, in);
            tally.add(header);
            long kept = kind.isFile() ? FileFrame.readSize(in) : 0;
            if (!tally.fits(offer()) || kept > header.size()) {
                throw notAsOffered();
            }
            advance(0, kept);
            tree.add(header, kept, data::content);
        }
        if (!tally.completes(offer())) {
            throw notAsOffered();
        }
        return FileFrame.readId(in);
    }

    private void answer(DataInputStream in, EarlierFiles earlier) throws IOException {
        int count = in.readUnsignedShort();
        if (count == 0 || count > Prefix.MAX_QUERIED) {
            throw notAsOffered();
        }
        List<Prefix> answers = new ArrayList<>();
        earlier.startQuery();
        while (answers.size() < count) {
            answers.add(earlier.hash(FileFrame.readString(in)));
        }
        send(FileFrame.of(FileFrame.Type.FILE_HAVE, id, out -> {
            for (Prefix answer : answers) {
                answer.write(out);
            }
        }));
    }

    /** Names the items, tells the owner and records the delivery. Each step can be repeated after a crash. */
    private Renames publish(Draft draft, Seal seal, Path into, Arrival arrival) throws IOException {
        Seal[] named = {seal};
        service.ledger.once(FileService.entry(sender, seal.key(), seal.version()), () -> {
            named[0] = draft.publish(seal);
            List<Path> paths = named[0].items().stream()
                    .map(item -> FileNames.resolve(into, item.saved()))
                    .toList();
            synchronized (this) {
                saved = paths;
                setNotes(named[0].renames().sentences());
            }
            try {
                arrival.stored(paths);
            } catch (IOException e) {
                // With a cause, it is not blamed on the chosen folder.
                throw new IOException(Failures.describe(e), e);
            }
        });
        return named[0].renames();
    }

    /** Another transfer may hold it: most often an earlier attempt, whose connection is dead but not yet known to be. */
    private Draft lockDraft(Path into) throws IOException {
        Optional<Draft> draft = service.drafts.tryOpen(into, sender, offer().firstName());
        while (draft.isEmpty()) {
            pause(LOCK_RETRY_MILLIS);
            draft = service.drafts.tryOpen(into, sender, offer().firstName());
        }
        return draft.get();
    }

    @Override
    synchronized void receive(FileFrame frame) {
        if (frame.type() == FileFrame.Type.FILE_STOP) {
            Stop stop = frame.read(Stop::read);
            if (!isCommitted()) {
                endByPeer(stop, "The peer could not send it");
            }
        } else if (!state().isOver()) {
            int length = frame.body().remaining();
            boolean wanted = frame.type() == FileFrame.Type.FILE_DATA && chunks.size() < allowed;
            if (!wanted || length == 0 || length > FileFrame.MAX_DATA_BYTES) {
                throw frame.outOfTurn();
            }
            chunks.add(frame.body());
            notifyAll();
        }
    }

    @Override
    synchronized void connectionEnded() {
        if (!isCommitted()) {
            String resumes = transferred() > 0 ? " It resumes if it is sent again." : "";
            endByCut(State.FAILED, "The connection ended before all of it had come." + resumes);
        }
    }

    @Override
    synchronized boolean holdsDraft() {
        return holdsDraft;
    }

    private synchronized boolean wasAccepted() {
        return accepted;
    }

    private void confirm(Renames renames) {
        end(State.DONE, "", FileFrame.of(FileFrame.Type.FILE_RECEIPT, id, renames::write));
    }

    private void fail(Throwable failure, Path into, boolean noRoom) {
        Stop stop = noRoom ? new Stop(Stop.Reason.NO_ROOM, "") : Stop.of(failure);
        String detail = Failures.describe(failure);
        if (noRoom) {
            detail = "There is no room for it in " + FileNames.display(into) + ".";
        } else if (failure instanceof InvalidInputException) {
            detail = "The peer's data is damaged: " + detail + ".";
        } else if (failure instanceof IOException e && e.getCause() == null) {
            detail = Failures.describe(Failures.cannotWrite(into, e));
        }
        end(State.FAILED, detail, stop.frame(id));
    }

    private void removeDraft() {
        service.removeDraft(sender, offer().firstName());
    }

    private boolean isStored() throws IOException {
        return service.ledger.contains(FileService.entry(sender, offer().key(), offer().version()));
    }

    private static InvalidInputException notAsOffered() {
        return new InvalidInputException("it is not what was offered");
    }

    /** Takes the next frame's data, and lets the sender go on as far as this side has memory for. */
    private synchronized ByteBuffer nextChunk() {
        int window = service.window();
        if (allowed <= window / 2) {
            int more = window - allowed;
            allowed = window;
            send(FileFrame.of(FileFrame.Type.FILE_CREDIT, id, out -> out.writeShort(more)));
        }
        await(() -> !chunks.isEmpty());
        allowed--;
        return chunks.remove();
    }

    /** The data as one endless stream. Only the transfer's thread uses it. */
    private final class Data extends InputStream {
        private ByteBuffer chunk = ByteBuffer.allocate(0);

        @Override
        public int read() {
            return Byte.toUnsignedInt(next(1).get());
        }

        @Override
        public int read(byte[] bytes, int offset, int wanted) {
            ByteBuffer piece = next(wanted);
            int count = piece.remaining();
            piece.get(bytes, offset, count);
            return count;
        }

        ByteBuffer content(long wanted) {
            ByteBuffer piece = next(wanted);
            advance(piece.remaining(), 0);
            return piece;
        }

        private ByteBuffer next(long wanted) {
            if (!chunk.hasRemaining() && wanted > 0) {
                chunk = nextChunk();
            }
            ByteBuffer piece = chunk.slice(chunk.position(), (int) Math.min(wanted, chunk.remaining()));
            chunk.position(chunk.position() + piece.remaining());
            return piece;
        }
    }
}

package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileChangedException;
import org.tercet.app.io.TerminalText;
import org.tercet.app.link.TransferChannel;

/** A {@link FileSet} on its way to the peer. */
public final class OutgoingFile extends Transfer {
    /** Frames that may wait for the socket. */
    private static final int MAX_QUEUED = 8;

    private final FileSet files;

    // Guarded by the monitor.
    private final Deque<Prefix> answers = new ArrayDeque<>();
    private int unanswered;
    private int acceptance;
    private long credit;
    private int queued;
    private boolean unsendable;

    OutgoingFile(UUID key, FileSet files, TransferChannel channel) {
        super(UUID.randomUUID(), files.outline().withKey(key), channel);
        this.files = files;
    }

    /** What {@link Transfers#send} takes to repeat this offer and still leave one copy. */
    public UUID key() {
        return offer().key();
    }

    public List<Path> paths() {
        return files.paths();
    }

    /** Whether it failed over things that {@link FileSet#skipping} would leave out. */
    public synchronized boolean wasUnsendable() {
        return unsendable;
    }

    /** The whole job, on the transfer's own thread. {@code offered} runs once the offer is on its way. */
    void run(Runnable offered) {
        try {
            FileSet.Scan scan = files.scan(this::requireRunning);
            setOffer(scan.offer().withKey(key()));
            setNotes(scan.notes());
            send(FileFrame.of(FileFrame.Type.FILE_OFFER, id, offer()::write));
            offered.run();

            int flags = awaitAcceptance();
            boolean withLinks = (flags & FileFrame.NO_LINKS) == 0;
            if (!withLinks && scan.firstLink() != null && !files.isSkipping()) {
                throw new UnsendableException(TerminalText.cleanLine(
                        "Cannot send " + scan.firstLink() + ": a link, which the peer cannot make."));
            }
            var walk = new Walk(files, withLinks, this::requireRunning);
            var data = new Data((flags & FileFrame.HAS_DRAFT) != 0, walk.version());
            walk.run(data::add);
            setNotes(walk.notes());
            data.finish();
        } catch (IOException | RuntimeException | Error e) {
            fail(e);
        }
    }

    @Override
    synchronized void receive(FileFrame frame) {
        switch (frame.type()) {
            case FILE_ACCEPT -> {
                acceptance = frame.read(DataInputStream::readUnsignedByte);
                if (!start() && !state().isOver()) {
                    throw frame.outOfTurn();
                }
            }
            case FILE_CREDIT -> credit += frame.read(DataInputStream::readUnsignedShort);
            case FILE_HAVE -> takeAnswers(frame);
            case FILE_RECEIPT -> takeReceipt(frame);
            case FILE_STOP -> endByPeer(frame.read(Stop::read), "The peer could not store it");
            default -> throw frame.outOfTurn();
        }
        notifyAll();
    }

    @Override
    synchronized void connectionEnded() {
        if (isCommitted()) {
            endByCut(State.UNCONFIRMED, "The connection ended before the peer confirmed it.");
        } else {
            endByCut(State.FAILED, "The connection ended before all of it was sent.");
        }
    }

    @Override
    boolean holdsDraft() {
        return false;
    }

    private synchronized int awaitAcceptance() {
        await(() -> state() == State.RUNNING);
        return acceptance;
    }

    private void takeAnswers(FileFrame frame) {
        if (unanswered == 0) {
            throw frame.outOfTurn();
        }
        frame.read(in -> {
            for (; unanswered > 0; unanswered--) {
                answers.add(Prefix.read(in));
            }
            return answers;
        });
    }

    private void takeReceipt(FileFrame frame) {
        List<String> renames = frame.read(Renames::read).sentences();
        if (state() == State.RUNNING && !isCommitted()) {
            throw frame.outOfTurn();
        }
        if (!state().isOver()) {
            List<String> repeated = isCommitted() ? List.of() : List.of("The peer had stored this already.");
            setNotes(Stream.of(repeated, notes(), renames).flatMap(List::stream).toList());
            end(State.DONE, "", null);
        }
    }

    private void fail(Throwable failure) {
        synchronized (this) {
            unsendable = !state().isOver() && failure instanceof UnsendableException;
            Stop stop = unsendable ? new Stop(Stop.Reason.FAILED, "it holds what cannot be sent") : Stop.of(failure);
            end(State.FAILED, Failures.describe(failure), stop.frame(id));
        }
        settle();
    }

    private synchronized void expectAnswers(int count) {
        unanswered = count;
    }

    private synchronized Prefix nextAnswer() {
        await(() -> !answers.isEmpty());
        return answers.remove();
    }

    /** Waits while the peer's disk or the socket is behind. */
    private void queue(FileFrame frame, boolean last) {
        synchronized (this) {
            await(() -> credit > 0 && queued < MAX_QUEUED);
            credit--;
            queued++;
        }
        channel.sendData(() -> takeTurn(frame, last));
    }

    private synchronized byte @Nullable [] takeTurn(FileFrame frame, boolean last) {
        if (--queued == MAX_QUEUED / 2) {
            notifyAll();
        }
        if (state().isOver()) {
            return null;
        }
        if (last) {
            commit();
        }
        return frame.encode();
    }

    /** Writes the records of the data, and cuts them into frames. Only the transfer's thread uses it. */
    private final class Data extends OutputStream {
        private final DataOutputStream out = new DataOutputStream(this);
        private final byte[] chunk = new byte[FileFrame.MAX_DATA_BYTES];
        private final List<Source> batch = new ArrayList<>();
        private final Tally tally = new Tally();
        private final Walk.Version version;
        private final boolean resuming;
        private int filled;

        Data(boolean resuming, Walk.Version version) {
            this.version = version;
            this.resuming = resuming;
        }

        /** When resuming, files go in batches, so that asking about them costs one round trip for many. */
        void add(Source source) throws IOException {
            batch.add(source);
            if (!resuming || batch.size() == Prefix.MAX_QUERIED) {
                sendBatch();
            }
        }

        void finish() throws IOException {
            sendBatch();
            if (!tally.completes(offer())) {
                throw outgrown();
            }
            Header.Kind.FINISH.write(out);
            FileFrame.writeId(out, version.value());
            sendChunk(true);
        }

        private void sendBatch() throws IOException {
            if (resuming) {
                ask(batch.stream()
                        .filter(source -> source.header().kind().isFile())
                        .toList());
            }
            for (Source source : batch) {
                if (!source.header().kind().isFile()) {
                    writeHeader(source);
                } else if (!resuming) {
                    sendFile(source, Prefix.NONE);
                } else if (!sendFile(source.refreshed(), nextAnswer())) {
                    sendFile(source.refreshed(), Prefix.NONE);
                }
            }
            batch.clear();
        }

        private void ask(List<Source> asked) throws IOException {
            if (!asked.isEmpty()) {
                expectAnswers(asked.size());
                Header.Kind.QUERY.write(out);
                out.writeShort(asked.size());
                for (Source source : asked) {
                    FileFrame.writeString(out, source.offered());
                }
                sendChunk(false);
            }
        }

        /** Returns false, with nothing sent, if the file does not start with what the peer has. */
        private boolean sendFile(Source source, Prefix kept) throws IOException {
            if (!source.header().kind().isFile()) {
                throw new FileChangedException(source.offered());
            }
            long left = source.header().size() - kept.length();
            try (InputStream in = source.open(() -> state().isOver())) {
                if (kept.length() > 0
                        && (left < 0
                                || !Prefix.of(in, kept.length(), OutgoingFile.this::requireRunning)
                                        .equals(kept))) {
                    return false;
                }
                writeHeader(source);
                out.writeLong(kept.length());
                advance(0, kept.length());
                while (left > 0) {
                    int room = makeRoom();
                    int count = in.read(chunk, filled, (int) Math.min(left, room));
                    if (count < 0) {
                        break;
                    }
                    left -= count;
                    advance(count, 0);
                    filled += count;
                }
                if (left > 0 || in.read() >= 0) {
                    throw new FileChangedException(source.offered());
                }
                return true;
            }
        }

        private void writeHeader(Source source) throws IOException {
            tally.add(source.header());
            version.add(source);
            if (!tally.fits(offer())) {
                throw outgrown();
            }
            source.header().write(out);
        }

        private IOException outgrown() {
            return new IOException("The files are no longer what was offered. Send them again.");
        }

        @Override
        public void write(int value) {
            makeRoom();
            chunk[filled++] = (byte) value;
        }

        /** A full chunk waits for the next byte, so that the last one is known to be the last. */
        private int makeRoom() {
            if (filled == chunk.length) {
                sendChunk(false);
            }
            return chunk.length - filled;
        }

        private void sendChunk(boolean last) {
            queue(FileFrame.of(FileFrame.Type.FILE_DATA, id, chunk, filled), last);
            filled = 0;
        }
    }
}

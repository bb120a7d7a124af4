package org.tercet.app.link.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Failures;
import org.tercet.app.io.FileNames;
import org.tercet.app.link.Ledger;
import org.tercet.app.link.TransferChannel;
import org.tercet.key.EcPublicKey;
import org.tercet.scheme.Hash;

/** What the peer offers: a file, a folder, or several of either. Nothing touches the disk before {@link #accept}. */
public final class IncomingFile extends Transfer {
    private final UUID id;
    private final Offer offer;
    private final EcPublicKey sender;
    private final FileService service;
    private final Ledger.Entry entry;
    private final AtomicBoolean decided = new AtomicBoolean();
    private final Object disk = new Object();
    private volatile @Nullable Path folder;
    private volatile List<Path> saved = List.of();
    private volatile List<String> notes = List.of();
    private @Nullable Draft draft;
    private Expecting expecting = Expecting.NOTHING;
    private long draftLength;
    private boolean worthKeeping;

    private enum Expecting {
        NOTHING,
        STARTING_POINT,
        DATA
    }

    IncomingFile(
            FileFrame frame, EcPublicKey sender, TransferChannel channel, FileService service, Ledger.Entry entry) {
        super(channel);
        this.id = frame.id();
        this.offer = Offer.of(frame);
        this.sender = sender;
        this.service = service;
        this.entry = entry;
    }

    /** Makes the folder if need be, throws unless it can take files, and removes its expired drafts. */
    public static void prepare(Path folder) throws IOException {
        Drafts.prepare(folder);
    }

    /**
     * Takes the offer into that folder, which is made if need be, and resumes if a draft is there. A name that is taken
     * gets a number. Returns at once.
     */
    public synchronized void accept(Path into) {
        if (folder == null) {
            folder = into;
            if (start()) {
                List<IncomingFile> earlier = service.downloads().enter(this);
                inBackground(() -> begin(into, earlier));
            }
        }
    }

    public void decline() {
        giveUp(State.DECLINED, "Declined.", StopReason.DECLINED);
    }

    @Override
    public void cancel() {
        giveUp(State.CANCELLED, "Cancelled.", StopReason.CANCELLED);
    }

    /** Whether the same key offered the same on another connection, as it does to resume. */
    public boolean repeats(IncomingFile earlier) {
        return sender.equals(earlier.sender)
                && offer.equals(earlier.offer)
                && !channel().equals(earlier.channel());
    }

    /** Whether that folder holds what this key left of this very offer. This looks at the disk. */
    public boolean hasDraftIn(Path candidate) {
        return !service.downloads().runsCopyOf(this) && service.drafts().exists(candidate, sender, offer);
    }

    /** Where it put each item, once it is {@link State#DONE}. */
    public List<Path> saved() {
        return saved;
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    Offer offer() {
        return offer;
    }

    @Override
    UUID id() {
        return id;
    }

    /** Takes the sender's FILE_FROM, FILE_CHUNK or FILE_END. */
    void receive(FileFrame frame) {
        synchronized (disk) {
            if (state().isOver()) {
                return;
            }
            try {
                switch (frame.type()) {
                    case FILE_FROM -> startFrom(frame.number());
                    case FILE_CHUNK -> write(frame.body());
                    default -> store();
                }
            } catch (IOException e) {
                failForNow(Failures.describe(Failures.cannotWrite(requireNonNull(folder), e)));
            } catch (InvalidPathException notInThisLocale) {
                fail(notInThisLocale);
            }
        }
    }

    @Override
    void connectionEnded() {
        if (decided.compareAndSet(false, true)) {
            boolean kept = transferred() > 0;
            cutOff(
                    State.FAILED,
                    "The connection ended before all of it had come."
                            + (kept ? " It resumes if it is sent again." : ""));
        }
    }

    @Override
    void stoppedByPeer(StopReason reason) {
        if (decided.compareAndSet(false, true)) {
            super.stoppedByPeer(reason);
        }
    }

    @Override
    void release(Runnable then) {
        if (folder == null) {
            then.run();
            return;
        }
        FileService.inBackground(() -> {
            synchronized (disk) {
                // A draft that was still being read may hold more than it has counted.
                boolean cutOff = draft != null && wasCutOff() && (!draft.isEmpty() || expecting == Expecting.NOTHING);
                if (draft != null && (cutOff || worthKeeping)) {
                    service.drafts().keep(draft);
                } else if (draft != null) {
                    draft.discard();
                }
                draft = null;
            }
            then.run();
        });
    }

    private void begin(Path into, List<IncomingFile> earlier) throws IOException {
        // Their connection is most likely dead, and they hold the draft until that is noticed.
        earlier.forEach(
                other -> CompletableFuture.anyOf(other.outcome(), outcome()).join());
        if (service.ledger().contains(entry) && decided.compareAndSet(false, true)) {
            end(State.DONE, "", FileFrame.of(FileFrame.Type.FILE_RECEIPT, id));
        }
        synchronized (disk) {
            if (state().isOver()) {
                return;
            }
            Draft opened = service.drafts().open(into, sender, offer);
            draft = opened;
            MessageDigest digest = Hash.SHA_256.newDigest();
            draftLength = opened.recover(digest, () -> state().isOver());
            long left = size() - opened.size();
            if (!hasRoom(into, left)) {
                failForNow("There is no room for " + left + " bytes in " + FileNames.display(into) + ".");
                return;
            }
            resumeAt(opened.size());
            expecting = draftLength == 0 ? Expecting.DATA : Expecting.STARTING_POINT;
            send(
                    draftLength == 0
                            ? FileFrame.of(FileFrame.Type.FILE_ACCEPT, id)
                            : FileFrame.of(FileFrame.Type.FILE_RESUME, id)
                                    .withNumber(draftLength)
                                    .withBody(digest.digest()));
        }
    }

    private static boolean hasRoom(Path folder, long bytes) {
        // Some network file systems report no size at all.
        var space = folder.toAbsolutePath().toFile();
        return space.getTotalSpace() == 0 || space.getUsableSpace() >= bytes;
    }

    /** Fails for the disk's sake, and keeps what has come. It takes up room unseen, so the person is told its name. */
    private void failForNow(String reason) {
        Draft partial = draft;
        String kept = "";
        if (partial != null && !partial.isEmpty() && !state().isOver()) {
            worthKeeping = true;
            kept = " What has come stays in " + partial.name() + " for a week, and resumes if it is sent again.";
        }
        fail(new IOException(reason + kept));
    }

    private void startFrom(long position) throws IOException {
        if (draft == null || expecting != Expecting.STARTING_POINT || (position != 0 && position != draftLength)) {
            throw new InvalidInputException("a transfer resumes where it was not asked to");
        }
        if (position == 0) {
            draft.restart();
        }
        resumeAt(draft.size());
        expecting = Expecting.DATA;
    }

    private void write(byte[] chunk) throws IOException {
        if (draft == null || expecting != Expecting.DATA) {
            throw new InvalidInputException("file data came that was not asked for");
        }
        draft.write(chunk);
        reach(draft.size());
    }

    private void store() {
        Draft whole = draft;
        if (whole == null || expecting != Expecting.DATA || !whole.isWhole()) {
            throw new InvalidInputException("a file ended before its last byte");
        }
        expecting = Expecting.NOTHING;
        // Flushing takes a while, and texts go on meanwhile.
        if (decided.compareAndSet(false, true)) {
            inBackground(() -> commit(whole));
        }
    }

    private void commit(Draft whole) throws IOException {
        Path into = requireNonNull(folder);
        List<Path> paths = new ArrayList<>();
        var renames = new Renames();
        try {
            service.ledger()
                    .once(entry, () -> whole.commit(path -> paths.add(into.resolve(path.getFileName())), renames));
        } catch (IOException e) {
            throw Failures.cannotWrite(into, e);
        } finally {
            saved = List.copyOf(paths);
            notes = renames.sentences();
        }
        if (!renames.isEmpty()) {
            send(renames.frame(id));
        }
        end(State.DONE, "", FileFrame.of(FileFrame.Type.FILE_RECEIPT, id));
    }

    /** Giving up and storing exclude each other, so that a file reported as cancelled is never on the disk. */
    private void giveUp(State state, String detail, StopReason reason) {
        if (decided.compareAndSet(false, true)) {
            end(state, detail, reason.frame(id));
        }
    }
}

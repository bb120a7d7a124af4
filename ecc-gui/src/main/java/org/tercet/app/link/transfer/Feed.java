package org.tercet.app.link.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.tercet.scheme.Hash;

/** Cuts the data of an offer into frames. What the receiver says it has is hashed instead, and compared. */
final class Feed implements Parcel.Sink {
    private final OutgoingFile transfer;
    private final long draftLength;
    private final byte[] draftHash;
    private final MessageDigest digest = Hash.SHA_256.newDigest();
    private final ByteBuffer chunk = ByteBuffer.allocate(FileFrame.MAX_BODY_BYTES);
    private long leftToCompare;
    private long fileBytes;

    /** Unwinds the walk over the files. */
    private static final class DraftDiffersException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    /** Sends from the start. */
    Feed(OutgoingFile transfer) {
        this(transfer, 0, new byte[0]);
    }

    Feed(OutgoingFile transfer, long draftLength, byte[] draftHash) {
        this.transfer = transfer;
        this.draftLength = draftLength;
        this.draftHash = draftHash;
        this.leftToCompare = draftLength;
    }

    /** Returns false, with nothing sent, if the receiver's draft is not the start of this data. */
    boolean send(Parcel parcel) throws IOException {
        try {
            parcel.writeTo(this);
        } catch (DraftDiffersException e) {
            return false;
        }
        if (leftToCompare > 0) {
            return false;
        }
        flush();
        transfer.queue(FileFrame.of(FileFrame.Type.FILE_END, transfer.id()));
        return true;
    }

    @Override
    public void put(byte[] bytes, int length, boolean content) throws IOException {
        int start = leftToCompare > 0 ? compare(bytes, length, content) : 0;
        while (start < length) {
            int piece = Math.min(length - start, chunk.remaining());
            chunk.put(bytes, start, piece);
            start += piece;
            fileBytes += content ? piece : 0;
            if (!chunk.hasRemaining()) {
                flush();
            }
        }
    }

    /** Returns how many of the bytes lie within the draft. */
    private int compare(byte[] bytes, int length, boolean content) throws DraftDiffersException {
        transfer.requireRunning();
        int within = (int) Math.min(length, leftToCompare);
        digest.update(bytes, 0, within);
        leftToCompare -= within;
        fileBytes += content ? within : 0;
        if (leftToCompare == 0) {
            if (!MessageDigest.isEqual(digest.digest(), draftHash)) {
                throw new DraftDiffersException();
            }
            transfer.queue(FileFrame.of(FileFrame.Type.FILE_FROM, transfer.id()).withNumber(draftLength));
            transfer.resumeAt(fileBytes);
        }
        return within;
    }

    private void flush() {
        if (chunk.position() > 0) {
            transfer.queue(FileFrame.of(FileFrame.Type.FILE_CHUNK, transfer.id())
                    .withBody(Arrays.copyOf(chunk.array(), chunk.position())));
            chunk.clear();
            transfer.reach(fileBytes);
        }
    }
}

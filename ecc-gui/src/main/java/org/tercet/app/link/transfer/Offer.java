package org.tercet.app.link.transfer;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import org.tercet.InvalidInputException;

/**
 * What one answer covers: a file, a folder, or several of either.
 *
 * @param size the bytes of all files together
 * @param items the files and folders at the top
 * @param entries the files and folders at any depth
 * @param first the first item
 */
public record Offer(long size, int items, int entries, Entry first) {
    public static final int MAX_ITEMS = 10_000;
    public static final int MAX_ENTRIES = 1_000_000;

    /** The most parts that a path has, the item's own name included. */
    public static final int MAX_DEPTH = 64;

    private static final int COUNT_BYTES = 2 * Integer.BYTES;

    /** Reads an OFFER, or throws {@link InvalidInputException}. */
    public static Offer of(FileFrame frame) {
        byte[] body = frame.body();
        if (body.length < COUNT_BYTES) {
            throw new InvalidInputException("an offer is cut short");
        }
        ByteBuffer counts = ByteBuffer.wrap(body);
        byte[] first = Arrays.copyOfRange(body, COUNT_BYTES, body.length);
        var offer = new Offer(frame.number(), counts.getInt(), counts.getInt(), Entry.decode(first, first.length));
        if (offer.items > MAX_ITEMS || offer.entries > MAX_ENTRIES) {
            throw new InvalidInputException("an offer holds too many files");
        }
        if (!offer.isPossible()) {
            throw new InvalidInputException("an offer contradicts itself");
        }
        return offer;
    }

    /** The data of such an offer is the file's bytes alone, with no entry. */
    public boolean isOneFile() {
        return items == 1 && first.kind().isFile();
    }

    public FileFrame frame(UUID id) {
        byte[] entry = first.encode();
        ByteBuffer body = ByteBuffer.allocate(COUNT_BYTES + entry.length)
                .putInt(items)
                .putInt(entries)
                .put(entry);
        return FileFrame.of(FileFrame.Type.OFFER, id).withNumber(size).withBody(body.array());
    }

    private boolean isPossible() {
        if (isOneFile()) {
            return entries == 1 && size == first.size();
        }
        return first.kind() != Entry.Kind.END && items >= 1 && entries >= items && size >= first.size();
    }
}

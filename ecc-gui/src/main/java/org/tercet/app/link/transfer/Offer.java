package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.tercet.InvalidInputException;

/**
 * What one answer covers: a file, a folder, or several of either.
 *
 * @param key the same for every attempt to deliver one copy
 * @param version changes when any of the files does
 * @param size the bytes of all files together
 * @param items the files and folders at the top
 * @param entries the files, folders and links at any depth
 * @param listed the first items
 */
public record Offer(UUID key, UUID version, long size, int items, int entries, List<Item> listed) {
    static final UUID NONE = new UUID(0, 0);
    static final int MAX_ITEMS = 100_000;
    static final int MAX_ENTRIES = 1_000_000;
    static final int MAX_LISTED = 50;

    /** The receiver holds the names of all items in memory. */
    static final int MAX_TOP_NAME_BYTES = 2 << 20;

    /** The most parts that a path has, the item's own name included. */
    static final int MAX_DEPTH = 64;

    /** A file or folder at the top. The name is the sender's, and is not safe to show. */
    public record Item(String name, boolean isFolder) {}

    public Offer {
        listed = List.copyOf(listed);
    }

    static Offer read(DataInputStream in) throws IOException {
        UUID key = FileFrame.readId(in);
        UUID version = FileFrame.readId(in);
        long size = FileFrame.readSize(in);
        int items = in.readInt();
        int entries = in.readInt();
        if (items < 1 || items > MAX_ITEMS || entries < items || entries > MAX_ENTRIES) {
            throw new InvalidInputException("an offer holds an impossible number of files");
        }
        List<Item> listed = new ArrayList<>();
        while (listed.size() < Math.min(items, MAX_LISTED)) {
            boolean isFolder = in.readBoolean();
            listed.add(new Item(FileFrame.readString(in, Header.MAX_NAME_BYTES), isFolder));
        }
        return new Offer(key, version, size, items, entries, listed);
    }

    void write(DataOutputStream out) throws IOException {
        FileFrame.writeId(out, key);
        FileFrame.writeId(out, version);
        out.writeLong(size);
        out.writeInt(items);
        out.writeInt(entries);
        for (Item item : listed) {
            out.writeBoolean(item.isFolder());
            FileFrame.writeString(out, item.name());
        }
    }

    Offer withKey(UUID newKey) {
        return new Offer(newKey, version, size, items, entries, listed);
    }

    String firstName() {
        return listed.get(0).name();
    }

    /** Whether a yes to this offer covers so much. There is a margin, since files may grow before they are read. */
    boolean covers(long bytes, int count) {
        return bytes >= 0 && bytes - size <= size / 16 + (1 << 20) && count <= entries + entries / 16 + 64;
    }

    /** Whether this is another attempt at that offer, which needs no new yes. */
    boolean continues(Offer earlier) {
        return (key.equals(earlier.key) || version.equals(earlier.version))
                && items == earlier.items
                && listed.equals(earlier.listed)
                && earlier.covers(size, entries);
    }
}

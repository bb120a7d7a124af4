package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The record that a draft is whole and flushed, and of the name that each item is to get. It is written before the
 * first item is moved, so that the moves can be finished after a crash.
 *
 * @param inner the names that were changed inside the items
 */
record Seal(UUID key, UUID version, List<Item> items, Renames inner) {
    /** An item's name in the offer, in the draft and in the chosen folder. */
    record Item(String offered, String drafted, String saved) {}

    static Seal read(DataInputStream in) throws IOException {
        UUID key = FileFrame.readId(in);
        UUID version = FileFrame.readId(in);
        List<Item> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(new Item(FileFrame.readString(in), FileFrame.readString(in), FileFrame.readString(in)));
        }
        return new Seal(key, version, items, Renames.read(in));
    }

    void write(DataOutputStream out) throws IOException {
        FileFrame.writeId(out, key);
        FileFrame.writeId(out, version);
        out.writeInt(items.size());
        for (Item item : items) {
            FileFrame.writeString(out, item.offered());
            FileFrame.writeString(out, item.drafted());
            FileFrame.writeString(out, item.saved());
        }
        inner.write(out);
    }

    boolean isOf(Offer offer) {
        return key.equals(offer.key()) && version.equals(offer.version());
    }

    /** All changed names, with the paths that they have in the chosen folder. */
    Renames renames() {
        var all = new Renames();
        Map<String, String> moved = new HashMap<>();
        for (Item item : items) {
            if (!item.saved().equals(item.offered())) {
                all.add(item.offered(), item.saved());
                moved.put(item.drafted(), item.saved());
            }
        }
        all.addAll(inner, path -> {
            String top = path.substring(0, Math.max(0, path.indexOf('/')));
            return moved.getOrDefault(top, top) + path.substring(top.length());
        });
        return all;
    }
}

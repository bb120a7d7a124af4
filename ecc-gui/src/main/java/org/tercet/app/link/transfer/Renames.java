package org.tercet.app.link.transfer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tercet.InvalidInputException;
import org.tercet.app.io.TerminalText;

/** The names that a receiver changed: their number, and the first of them. */
final class Renames {
    private static final int MAX_LISTED = 100;
    private static final int MAX_BYTES = 32 * 1024;

    private final List<Rename> listed = new ArrayList<>();
    private int bytes;
    private int count;

    private record Rename(String offered, String saved) {}

    static Renames read(DataInputStream in) throws IOException {
        var renames = new Renames();
        int count = in.readInt();
        int listed = in.readUnsignedByte();
        if (count < listed) {
            throw new InvalidInputException("a list of changed names is malformed");
        }
        for (int i = 0; i < listed; i++) {
            renames.add(FileFrame.readString(in), FileFrame.readString(in));
        }
        renames.count = count;
        return renames;
    }

    void write(DataOutputStream out) throws IOException {
        out.writeInt(count);
        out.write(listed.size());
        for (Rename rename : listed) {
            FileFrame.writeString(out, rename.offered());
            FileFrame.writeString(out, rename.saved());
        }
    }

    void add(String offered, String saved) {
        count++;
        int length = (offered + saved).getBytes(StandardCharsets.UTF_8).length;
        if (listed.size() < MAX_LISTED && bytes + length <= MAX_BYTES) {
            listed.add(new Rename(offered, saved));
            bytes += length;
        }
    }

    /** Adds others, whose saved paths have moved. */
    void addAll(Renames others, UnaryOperator<String> moved) {
        others.listed.forEach(rename -> add(rename.offered(), moved.apply(rename.saved())));
        count += others.count - others.listed.size();
    }

    /** A sentence for each name, safe for a terminal. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        for (Rename rename : listed) {
            sentences.add(TerminalText.cleanLine(rename.offered() + " was saved as " + rename.saved() + "."));
        }
        if (count > listed.size()) {
            sentences.add("Other names that were changed: " + (count - listed.size()) + ".");
        }
        return sentences;
    }
}

package org.tercet.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@code -----BEGIN LABEL-----} blocks in a stream of text, however it was mangled, in constant memory.
 *
 * <p>A body is decoded only if it is asked for, so a foreign or damaged block nearby does no harm.
 */
public final class ArmorReader {
    private static final int LONGEST_LINE_PREFIX = 32;

    private final Lookahead in;
    private final StringBuilder lineStart = new StringBuilder();
    private long skipped;
    private String label = "";
    private String linePrefix = "";
    private @Nullable ArmorBody body;

    /** Reads from {@code text}, which stays the caller's to close. */
    public ArmorReader(InputStream text) {
        in = new Lookahead(new MendingReader(text));
    }

    /** Moves to the next block with this label. False at the end, or after 1 MiB of other text. */
    public boolean find(String wanted) throws IOException {
        while (next()) {
            if (hasLabel(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next block. False at the end, or after 1 MiB of text outside the bodies that were read. */
    public boolean next() throws IOException {
        body = null;
        long start = in.charactersRead() - skipped;
        while (in.peek() != Lookahead.END && skipped <= SmallFile.MAX_BYTES) {
            Optional<String> found = in.peek() == '-' ? beginMarker() : passCharacter();
            skipped = in.charactersRead() - start;
            if (found.isPresent()) {
                label = found.get();
                linePrefix = lineStart.toString().stripLeading();
                lineStart.setLength(0);
                return true;
            }
        }
        return false;
    }

    /** Whether the search stopped at its limit, and so may have missed a block. */
    public boolean isPastLimit() {
        return skipped > SmallFile.MAX_BYTES;
    }

    /** Whether the current block has this label, with or without its spaces. */
    public boolean hasLabel(String wanted) {
        return Markers.sameLabel(label, wanted);
    }

    /** The current block's label. It may have lost its spaces. */
    public String label() {
        return label;
    }

    /** The current block's {@code DEK-Info} header, which names the cipher and IV of OpenSSL's old encryption. */
    public Optional<String> encryptionHeader() throws IOException {
        return currentBody().encryptionHeader();
    }

    /**
     * The current block's bytes. The stream ends only at the matching END line: without one, or on a character that
     * cannot belong, reading throws {@link org.tercet.InvalidInputException}.
     */
    public InputStream body() throws IOException {
        return currentBody();
    }

    private ArmorBody currentBody() throws IOException {
        if (body == null) {
            body = new ArmorBody(in, label, linePrefix);
        }
        return body;
    }

    private Optional<String> beginMarker() throws IOException {
        // Word processors turn five hyphens into as few as two dashes.
        boolean enoughDashes = Markers.skipDashes(in) >= 2;
        return enoughDashes ? Markers.read(in, "BEGIN") : Optional.empty();
    }

    private Optional<String> passCharacter() throws IOException {
        int c = in.read();
        if (c == '\n') {
            lineStart.setLength(0);
        } else if (lineStart.length() < LONGEST_LINE_PREFIX) {
            lineStart.append((char) c);
        }
        return Optional.empty();
    }
}

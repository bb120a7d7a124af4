package org.tercet.app.conversation.store;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A text or an offer of files, as it is stored.
 *
 * @param order its place in the conversation: unique, and greater for each later entry
 * @param time in milliseconds since 1970
 */
public record StoredEntry(
        long order,
        UUID id,
        long time,
        boolean outgoing,
        State state,
        @Nullable String text,
        @Nullable Offer files) {
    /** What an entry counts as, beside its characters, against a limit on memory. */
    public static final int OVERHEAD = 400;

    /** The last three are final. */
    public enum State {
        QUEUED,
        UNCONFIRMED,
        RECEIVING,
        /** Cancelled after a cut, and the peer has yet to be told. */
        CANCELLING,
        DONE,
        STOPPED,
        FAILED
    }

    /**
     * What is kept of an offer.
     *
     * @param items the files, folders and links at any depth; 0 if they were never counted
     * @param paths what is sent, or where it was saved
     * @param skip whether what cannot be sent is left out
     * @param pictures pasted pictures in base64, by name, for as long as they are to be sent
     */
    public record Offer(
            String title,
            boolean oneFile,
            long size,
            int items,
            List<String> remarks,
            List<String> paths,
            boolean skip,
            @Nullable Map<String, String> pictures) {
        public Offer {
            requireNonNull(title);
            remarks = List.copyOf(remarks);
            paths = List.copyOf(paths);
        }
    }

    public StoredEntry {
        requireNonNull(id);
        requireNonNull(state);
        if ((text == null) == (files == null)
                || (outgoing
                        && state == State.QUEUED
                        && files != null
                        && files.paths.isEmpty()
                        && files.pictures == null)) {
            throw new IllegalArgumentException("An entry is either a text or some files.");
        }
    }

    public boolean isFinal() {
        return state.compareTo(State.DONE) >= 0;
    }

    /** Roughly its size in memory, in characters. */
    public long weight() {
        return OVERHEAD + words().mapToLong(String::length).sum();
    }

    /** Whether the text, or a file's name or path, holds these characters in any case. */
    public boolean mentions(String sought) {
        String folded = sought.toLowerCase(Locale.ROOT);
        return words().anyMatch(words -> words.toLowerCase(Locale.ROOT).contains(folded));
    }

    private Stream<String> words() {
        return files == null ? Stream.ofNullable(text) : Stream.concat(Stream.of(files.title), files.paths.stream());
    }
}

package org.tercet.app.link.transfer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The accepted offers of all connections, so that one that is offered again can wait for its own draft. */
final class Downloads {
    private final Set<IncomingFile> running = new HashSet<>();

    /** Returns the attempts at the same offer that other connections still hold. */
    synchronized List<IncomingFile> enter(IncomingFile file) {
        List<IncomingFile> earlier = running.stream().filter(file::repeats).toList();
        running.add(file);
        file.whenOver(() -> leave(file));
        return earlier;
    }

    /** Whether the same offer is running on the same connection. It then asks for a second copy, and resumes nothing. */
    synchronized boolean runsCopyOf(IncomingFile file) {
        return running.stream()
                .anyMatch(other ->
                        other.channel().equals(file.channel()) && other.offer().equals(file.offer()));
    }

    private synchronized void leave(IncomingFile file) {
        running.remove(file);
    }
}

package org.tercet.app.io;

/** Follows long work and may stop it. Both methods are called on the thread that does the work. */
@FunctionalInterface
public interface Progress {
    /** The total of work whose size is not known beforehand. */
    long UNKNOWN = -1;

    /** Ignores progress and never cancels. */
    Progress NONE = (done, total) -> {};

    /** Reports the bytes done so far, of {@code total} or {@link #UNKNOWN}. Called often. */
    void update(long done, long total);

    /** Once this is true, the work ends with a {@link java.util.concurrent.CancellationException}. */
    default boolean isCancelled() {
        return false;
    }
}

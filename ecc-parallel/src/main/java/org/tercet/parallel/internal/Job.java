package org.tercet.parallel.internal;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Work that its caller can finish alone, and that helpers may speed up. Its pieces have no side effects, so the caller
 * repeats one sooner than wait for a helper that has lost its core.
 */
abstract class Job {
    private volatile @Nullable Throwable failure;

    /** Does some of the work on a helper's thread, and tells whether there was any. */
    abstract boolean work();

    /** Like {@link #work}, but keeps what that throws for the caller. */
    final boolean help() {
        try {
            return failure == null && work();
        } catch (RuntimeException | Error e) {
            failure = e;
            return false;
        }
    }

    /** For the caller: throws what a helper threw, or cancels if this thread is interrupted. */
    final void passOnTrouble() {
        Throwable thrown = failure;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted.");
        }
    }
}

package org.tercet.app.conversation;

import java.io.Closeable;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Failures;
import org.tercet.app.workspace.Signal;
import org.tercet.app.workspace.Workers;

/** Something that runs only while it is wanted, and is too slow to start or stop on the session's thread. */
final class Service {
    private static final Closeable NOTHING = () -> {};

    private final Workers workers;
    private final Signal changes;
    private Callable<? extends Closeable> starter = () -> NOTHING;
    private Closeable running = NOTHING;
    private @Nullable Object wantedFor;
    private @Nullable Object startedFor;
    private @Nullable String problem;
    private boolean changing;

    Service(Workers workers, Signal changes) {
        this.workers = workers;
        this.changes = changes;
    }

    /** Starts it anew unless it runs for an equal purpose already. */
    void keep(Object purpose, Callable<? extends Closeable> start) {
        wantedFor = purpose;
        starter = start;
        settle();
    }

    void stop() {
        wantedFor = null;
        starter = () -> NOTHING;
        settle();
    }

    /** Why it is wanted and does not run. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    void retryIfFailed() {
        if (problem != null && !changing) {
            change();
        }
    }

    private void settle() {
        if (!changing && !Objects.equals(wantedFor, startedFor)) {
            change();
        }
    }

    private void change() {
        Closeable old = running;
        Callable<? extends Closeable> start = starter;
        startedFor = wantedFor;
        changing = true;
        workers.<Closeable>run(
                () -> {
                    old.close();
                    return start.call();
                },
                started -> changed(started, null),
                failure -> changed(NOTHING, Failures.describe(failure)));
    }

    private void changed(Closeable started, @Nullable String failure) {
        boolean news = !Objects.equals(problem, failure);
        running = started;
        problem = failure;
        changing = false;
        settle();
        if (news) {
            changes.fire();
        }
    }
}

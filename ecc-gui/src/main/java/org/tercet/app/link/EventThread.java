package org.tercet.app.link;

import java.io.IOException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tercet.InvalidInputException;
import org.tercet.app.io.Daemons;

/** Runs the owner's code for one connection, in order, so that the thread that reads the socket never waits for it. */
final class EventThread {
    private static final int MAX_BACKLOG = 1024;

    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Daemons.factory("tercet-link-events"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Semaphore backlog = new Semaphore(MAX_BACKLOG);
    private final Consumer<Throwable> onFailure;

    EventThread(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    void post(Ledger.Action event) {
        thread.execute(() -> {
            try {
                event.run();
            } catch (IOException | RuntimeException | Error e) {
                onFailure.accept(e);
            }
        });
    }

    /** For events whose number only the peer decides. */
    void postLimited(Ledger.Action event) {
        if (!backlog.tryAcquire()) {
            throw new InvalidInputException("the peer sends faster than this side can answer");
        }
        post(() -> {
            backlog.release();
            event.run();
        });
    }

    /** The thread ends after this event. */
    void postLast(Runnable event) {
        thread.execute(event);
        thread.shutdown();
    }
}

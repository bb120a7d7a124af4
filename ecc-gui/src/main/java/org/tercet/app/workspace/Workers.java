package org.tercet.app.workspace;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tercet.app.io.Daemons;

/** Runs slow work away from the thread that owns the workspace, and brings its outcome back there. */
public final class Workers {
    private final Executor owner;
    private final ExecutorService pool = Executors.newCachedThreadPool(Daemons.factory("tercet-worker"));
    private final ExecutorService queue = Executors.newSingleThreadExecutor(Daemons.factory("tercet-worker"));

    /** Work with no result. */
    public interface Chore {
        void run() throws IOException;
    }

    /** The owner runs one task at a time, in order. */
    public Workers(Executor owner) {
        this.owner = owner;
    }

    public Executor owner() {
        return owner;
    }

    public <T> void run(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        submit(pool, work, onSuccess, onFailure);
    }

    /** For short reads and writes of the stored files, whose order matters. */
    public <T> void runInOrder(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        submit(queue, work, onSuccess, onFailure);
    }

    public void doAside(Chore chore, Consumer<Throwable> onFailure) {
        submit(pool, chore, onFailure);
    }

    public void doInOrder(Chore chore, Consumer<Throwable> onFailure) {
        submit(queue, chore, onFailure);
    }

    /** Runs a task on the owner after a pause. */
    public void later(Duration pause, Runnable task) {
        CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS, owner)
                .execute(task);
    }

    /** Before the program ends: lets work that is writing a file finish it or clear it away. */
    public void finish(Duration patience) throws InterruptedException {
        pool.shutdown();
        queue.shutdown();
        pool.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
        queue.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void submit(ExecutorService executor, Chore chore, Consumer<Throwable> onFailure) {
        submit(
                executor,
                () -> {
                    chore.run();
                    return chore;
                },
                done -> {},
                onFailure);
    }

    private <T> void submit(
            ExecutorService executor, Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        if (executor.isShutdown()) {
            return;
        }
        executor.execute(() -> {
            try {
                T result = work.call();
                owner.execute(() -> onSuccess.accept(result));
            } catch (Throwable failure) {
                owner.execute(() -> onFailure.accept(failure));
            }
        });
    }
}

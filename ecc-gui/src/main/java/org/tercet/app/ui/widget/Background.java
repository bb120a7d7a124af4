package org.tercet.app.ui.widget;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Runs work off the event thread, and brings its outcome back there. */
public final class Background {
    private static final ExecutorService WORKERS = Executors.newCachedThreadPool(Background::daemon);
    private static final ExecutorService QUEUE = Executors.newSingleThreadExecutor(Background::daemon);

    private Background() {}

    public static <T> void run(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        submit(WORKERS, work, onSuccess, onFailure);
    }

    /** For short reads and writes of the stored files, whose order matters. */
    public static <T> void runInOrder(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        submit(QUEUE, work, onSuccess, onFailure);
    }

    /** Before the program ends: lets work that is writing a file finish it or clear it away. */
    public static void finish(Duration patience) throws InterruptedException {
        WORKERS.shutdown();
        QUEUE.shutdown();
        WORKERS.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
        QUEUE.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static <T> void submit(
            ExecutorService executor, Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        if (executor.isShutdown()) {
            return;
        }
        executor.execute(() -> {
            try {
                T result = work.call();
                SwingUtilities.invokeLater(() -> onSuccess.accept(result));
            } catch (Exception | OutOfMemoryError failure) {
                SwingUtilities.invokeLater(() -> onFailure.accept(failure));
            }
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tercet-window-worker");
        thread.setDaemon(true);
        return thread;
    }
}

package org.tercet.app.ui.widget;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.tercet.app.workspace.Workers;

/** Runs work off the event thread, and brings its outcome back there. */
public final class Background {
    public static final Workers WORKERS = new Workers(SwingUtilities::invokeLater);

    private Background() {}

    public static <T> void run(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        WORKERS.run(work, onSuccess, onFailure);
    }

    /** For short reads and writes of the stored files, whose order matters. */
    public static <T> void runInOrder(Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        WORKERS.runInOrder(work, onSuccess, onFailure);
    }
}

package org.tercet.app.ui.widget;

import java.awt.Component;
import java.awt.Window;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import org.tercet.app.io.Progress;

/** Runs one job at a time off the event thread: shows its progress with Cancel, and then how it went. */
public final class TaskBar extends JPanel {
    /** The whole of a progress bar, in the steps that it is moved by. */
    public static final int STEPS = 1000;

    private static final int REFRESH_MILLIS = 100;

    private final JPanel strip = Widgets.panel("gap 10", "[][grow,fill][]", "[center]");
    private final JLabel activity = Widgets.label("");
    private final JProgressBar bar = Widgets.named(new JProgressBar(0, STEPS), "Progress");
    private final JButton cancel = Widgets.button("Cancel", this::cancel);
    private final Notice notice = new Notice();
    private final Timer refresh = new Timer(REFRESH_MILLIS, event -> showProgress());
    private final Consumer<Boolean> onBusy;
    private @Nullable Tracker running;
    /** What had the focus when the job began: often the button that is disabled while it runs. */
    private @Nullable Component origin;

    /** Work that reports its progress, and ends with a {@link CancellationException} when told to. */
    @FunctionalInterface
    public interface Job<T> {
        T run(Progress progress) throws Exception;
    }

    /** {@code onBusy} hears when a job starts and ends, so that the view can disable what would start another. */
    public TaskBar(Consumer<Boolean> onBusy) {
        super(Widgets.layout("insets 0, wrap, aligny center", "[grow,fill]", "[center]"));
        this.onBusy = onBusy;
        setOpaque(false);
        strip.add(activity);
        strip.add(bar, "wmin 40");
        strip.add(cancel);
        strip.setVisible(false);
        add(strip, "wmin 0");
        add(notice, "wmin 0");
    }

    public Notice notice() {
        return notice;
    }

    public boolean isBusy() {
        return running != null;
    }

    public <T> void run(String doing, Job<T> job, Consumer<T> onSuccess) {
        if (isBusy()) {
            return;
        }
        Tracker tracker = new Tracker();
        running = tracker;
        origin = focusOwner();
        notice.clear();
        activity.setText(doing);
        cancel.setEnabled(true);
        // The strip first appears with the timer's tick, so that quick jobs do not flash it.
        refresh.start();
        onBusy.accept(true);
        Background.run(
                () -> job.run(tracker),
                result -> {
                    finish();
                    onSuccess.accept(result);
                },
                failure -> {
                    finish();
                    if (failure instanceof CancellationException) {
                        notice.info("Cancelled.");
                    } else {
                        notice.error(failure);
                    }
                });
    }

    public void cancel() {
        if (running != null) {
            running.cancelled = true;
            cancel.setEnabled(false);
        }
    }

    /** The window is closing. */
    @Override
    public void removeNotify() {
        cancel();
        super.removeNotify();
    }

    private void showProgress() {
        if (running != null) {
            double fraction = running.fraction;
            bar.setIndeterminate(fraction < 0);
            bar.setValue((int) (fraction * STEPS));
            if (!strip.isVisible()) {
                strip.setVisible(true);
                if (origin != null && !origin.isEnabled()) {
                    offerFocus(cancel);
                }
            }
        }
    }

    private void finish() {
        running = null;
        refresh.stop();
        bar.setIndeterminate(false);
        strip.setVisible(false);
        onBusy.accept(false);
        if (origin != null && isShowing()) {
            offerFocus(origin);
        }
    }

    private void offerFocus(Component target) {
        if (!(focusOwner() instanceof JTextComponent) && !Sheet.isOpenOver(this)) {
            target.requestFocusInWindow();
        }
    }

    /** Known also just after a dialog has closed, when the window does not have the focus back yet. */
    private @Nullable Component focusOwner() {
        return getTopLevelAncestor() instanceof Window window ? window.getMostRecentFocusOwner() : null;
    }

    private static final class Tracker implements Progress {
        private volatile double fraction = -1;
        private volatile boolean cancelled;

        @Override
        public void update(long done, long total) {
            fraction = total > 0 ? (double) done / total : -1;
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }
    }
}

package org.tercet.app.ui.crypt;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.Widgets;

/** The shape that all four operations share: a title, two halves, and the button with its progress and outcome. */
abstract class OperationPanel extends JPanel {
    private final JButton start;
    final TaskBar tasks;
    private int revision;

    OperationPanel(String title, String explanation, String verb) {
        super(Widgets.layout("insets 14 20 14 20, gap 20 8", "[0:0,grow,fill,sg][0:0,grow,fill,sg]", ""));
        JButton button = Widgets.button(verb, this::start, Style.PRIMARY);
        start = button;
        tasks = new TaskBar(busy -> button.setEnabled(!busy));
        add(Widgets.label(title, Style.TITLE), "span, wrap 2");
        add(new Paragraph(explanation, Style.MUTED), "span, w 0:0:, growx, wrap 10");
        int shortcut = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
        Widgets.onKey(
                this,
                WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, shortcut),
                start::doClick);
    }

    /** Checks what was entered, and hands the work to {@link #tasks}. */
    abstract void start();

    /** Takes away all that was worked out from the earlier input. */
    void inputChanged() {
        revision++;
        tasks.notice().clear();
    }

    /** Runs a job whose outcome is shown beside the input, and so must not outlive a change to it. */
    final <T> void answer(String doing, TaskBar.Job<T> job, Consumer<T> show) {
        int asked = revision;
        Consumer<T> showIfCurrent = outcome -> {
            if (asked == revision) {
                show.accept(outcome);
            } else {
                tasks.notice().info("The input changed meanwhile. Press " + start.getText() + " again.");
            }
        };
        // The focus first returns to the button, so that a form or job that follows knows where to leave it.
        tasks.run(doing, job, outcome -> SwingUtilities.invokeLater(() -> showIfCurrent.accept(outcome)));
    }

    /** The input, with what it is to be done with beneath it. */
    static JPanel above(InputPanel input, JComponent choices) {
        JPanel both = Widgets.panel("flowy, gapy 10", "[grow,fill]", "");
        both.add(input, "wmin 0, hmin 0, growy, pushy");
        both.add(choices, "wmin 0");
        return both;
    }

    final void arrange(JComponent left, JComponent right) {
        add(left, "wmin 0, h 0:0:, growy, pushy");
        add(right, "wmin 0, h 0:0:, growy, wrap");
        add(start, "span, split, growx 0, wmin 110, gapright 12");
        add(tasks, "w 0:0:, hmin 38, growx");
    }
}

package org.tercet.app.ui.crypt;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.tercet.app.files.FileBatch;
import org.tercet.app.files.Source;
import org.tercet.app.files.Target;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.InputPanel;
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
        Widgets.onKey(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, Widgets.shortcut("ENTER"), start::doClick);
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

    /** Asks where to save, and turns each file into a new one. The banner is green only if all were done. */
    final void convertFiles(List<Path> files, Conversion conversion, ResultPanel result) {
        Path first = files.get(0).toAbsolutePath();
        if (files.size() == 1) {
            FilePicker.save(this, "Save as", conversion.naming().apply(first))
                    .ifPresent(output -> tasks.run(
                            conversion.doing(),
                            progress -> {
                                conversion.operation().apply(Source.of(first), Target.file(output, true), progress);
                                return new FileBatch.Report(Map.of(first, output), Map.of());
                            },
                            report -> result.saved(
                                    conversion.done(), output.toAbsolutePath().resolveSibling(""), report)));
        } else {
            FilePicker.folder(this, "Save the " + files.size() + " files in", first.resolveSibling(""))
                    .ifPresent(folder -> tasks.run(
                            conversion.doing(),
                            progress ->
                                    FileBatch.run(files, folder, conversion.naming(), conversion.operation(), progress),
                            report -> result.saved(conversion.done(), folder, report)));
        }
    }

    /** An operation on files, with its words: "Encrypting…" and "encrypted for bob". */
    record Conversion(String doing, String done, UnaryOperator<Path> naming, FileBatch.Operation operation) {}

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

package org.tercet.app.ui.lab;

import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.Walkthrough;
import org.tercet.app.ui.theme.Palette;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.study.Trace;

/** Steps through k·P, a level at a time, with each value lit in the diagram of its formula. */
final class WalkPanel extends JPanel {
    private final SetupBar setup;
    private final JTextField scalar = Widgets.field("Scalar k", "");
    private final JTextField point = Widgets.field("Point to multiply", "G");
    private final JButton back = Widgets.button("&Back", () -> step(-1));
    private final JButton next = Widgets.button("&Next", () -> step(1), Style.PRIMARY);
    private final JLabel answer = Widgets.named(Widgets.label("", Style.STRONG, Style.GOOD), "Product");
    private final Notice notice = new Notice();
    private final JPanel results =
            Widgets.panel("gap 10 6", "[280:26%:520,fill][grow,fill]", "[][0:0:,grow 90,fill][0:0:,grow 100,fill]");
    private final JLabel digitsCaption = Widgets.label("", Style.MUTED);
    private final JTextField digits = Style.apply(Widgets.field("Digits", ""), Style.CODE);
    private final JList<String> operations = Widgets.named(new JList<>(), "Operations");
    private final Paragraph heading = new Paragraph("", Style.STRONG);
    private final Paragraph working = Widgets.named(new Paragraph("", Style.CODE).selectable(), "Level's working");
    private final DataflowDiagram diagram = new DataflowDiagram();
    private @Nullable Walkthrough walk;
    private int level;
    /** Counts the requests, so that a slow answer cannot replace a later one. */
    private int requests;

    WalkPanel(SetupBar setup) {
        super(Widgets.layout("insets 8 20 6 20, flowy, gapy 6", "[grow,fill]", ""));
        this.setup = setup;
        scalar.setText("27");
        digits.setEditable(false);
        // The theme's own highlighter is replaced with the theme, and would take the lit digit with it.
        digits.setHighlighter(new DefaultHighlighter());
        operations.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

        JPanel controls =
                Widgets.panel("gap 6", "[][120:130:420,grow,fill]12[][80:90:240,grow,fill]12[][]12[]12:push[][]", "");
        controls.add(Widgets.caption("&k", scalar));
        controls.add(scalar, "w 0:0:");
        controls.add(Widgets.caption("P", point));
        controls.add(point, "w 0:0:");
        controls.add(back);
        controls.add(next);
        controls.add(answer, "wmin 0");
        controls.add(Widgets.copyButton("Copy as text", () -> walk == null ? "" : walk.toText(), Style.LINK));
        controls.add(Widgets.button("Save image…", this::saveImage, Style.LINK));
        Page page = new Page("insets 2 2 0 6, wrap, gapy 3", "[grow,fill]", "");
        page.add(heading, "wmin 0");
        page.add(working, "wmin 0");
        results.add(digitsCaption, "span, split 2, growx 0");
        results.add(digits, "w 0:0:, growx, wrap");
        results.add(new JScrollPane(operations), "w 0:0:, h 0:0:");
        results.add(new JScrollPane(diagram), "spany 2, w 0:0:, h 0:0:, wrap");
        results.add(page.scroller(), "w 0:0:, h 0:0:");
        add(controls, "wmin 0");
        add(notice, "wmin 0");
        add(results, "wmin 0, h 0:0:, growy, pushy");

        operations.addListSelectionListener(event -> showLevel(Integer.MAX_VALUE));
        List.of(scalar, point).forEach(field -> Widgets.onEdit(field, this::compute));
        setup.onCurveChange(() -> point.setText(""));
        setup.onChange(this::compute);
        compute();
    }

    private void compute() {
        int request = ++requests;
        LabCurve curve = setup.curve();
        EngineChoice engine = setup.engine();
        String typedPoint = point.getText();
        String typedScalar = scalar.getText();
        Background.run(
                () -> Walkthrough.of(curve, engine, typedPoint, typedScalar),
                done -> {
                    if (request == requests) {
                        notice.clear();
                        show(done);
                    }
                },
                failure -> {
                    if (request == requests) {
                        notice.error(failure);
                        show(null);
                    }
                });
    }

    private void show(@Nullable Walkthrough shown) {
        walk = shown;
        results.setVisible(shown != null && !shown.trace().operations().isEmpty());
        answer.setText(shown == null ? "" : shown.answer());
        List.of(back, next).forEach(button -> button.setEnabled(false));
        if (shown != null) {
            digitsCaption.setText(shown.digitsCaption());
            digits.setText(String.join(" ", shown.digits()));
            List<Trace.Operation> all = shown.trace().operations();
            operations.setListData(all.stream().map(shown::summary).toArray(String[]::new));
            // The first operation only takes P from ∞, and has no formula to show.
            int start = IntStream.range(0, all.size())
                    .filter(i -> !all.get(i).values().isEmpty())
                    .findFirst()
                    .orElse(0);
            operations.setSelectedIndex(start);
            showLevel(0);
        }
    }

    private void step(int direction) {
        if (walk == null) {
            return;
        }
        int index = operations.getSelectedIndex();
        int wanted = level + direction;
        if (wanted < 0 || wanted > walk.lastLevel(walk.trace().operations().get(index))) {
            operations.setSelectedIndex(index + direction);
            wanted = direction > 0 ? 0 : Integer.MAX_VALUE;
        }
        showLevel(wanted);
    }

    /** Shows the selected operation at this level, or at its last if that comes first. */
    private void showLevel(int wanted) {
        int index = operations.getSelectedIndex();
        if (walk == null || index < 0) {
            List.of(back, next).forEach(button -> button.setEnabled(false));
            return;
        }
        Trace.Operation operation = walk.trace().operations().get(index);
        int last = walk.lastLevel(operation);
        level = Math.min(wanted, last);
        heading.update(walk.title(operation)
                + (last == 0 ? "" : level == 0 ? ": inputs" : ": level " + level + " of " + last));
        working.update(walk.working(operation, level));
        diagram.show(walk.schedule(operation), walk.corrections(operation).keySet());
        diagram.light(operation.values(), last == 0 ? -1 : level);
        operations.ensureIndexIsVisible(index);
        lightDigit(walk.digits(), walk.digitOf(operation));
        back.setEnabled(index > 0 || level > 0);
        next.setEnabled(index < operations.getModel().getSize() - 1 || level < last);
    }

    private void lightDigit(List<String> all, int index) {
        digits.getHighlighter().removeAllHighlights();
        if (index >= 0) {
            int start = all.subList(0, index).stream()
                    .mapToInt(digit -> digit.length() + 1)
                    .sum();
            int end = start + all.get(index).length();
            digits.setCaretPosition(start);
            int before = digits.getFontMetrics(digits.getFont())
                    .stringWidth(digits.getText().substring(0, start));
            digits.setScrollOffset(Math.max(0, before - digits.getWidth() / 2));
            try {
                // This tint shows on both themes, so it need not follow a change of theme.
                var tint = new DefaultHighlighter.DefaultHighlightPainter(Drawing.faded(Palette.ACCENT, 0.4f));
                digits.getHighlighter().addHighlight(start, end, tint);
            } catch (BadLocationException e) {
                throw new IllegalStateException("the digits on display are not those of the trace", e);
            }
        }
    }

    private void saveImage() {
        if (results.isVisible()) {
            Pictures.save(diagram, "step.png", notice);
        }
    }
}

package org.tercet.app.ui.lab;

import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;
import org.tercet.app.lab.Corrections;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Background;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.Notice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.parallel.FormulaTiming;
import org.tercet.parallel.Schedule;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;
import org.tercet.study.Trace;

/** The chosen formula's schedule, with what Amdahl's law predicts for it on this machine. */
final class DataflowPanel extends JPanel {
    private final SetupBar setup;
    private final Choice<PointOperation> operation =
            new Choice<>("Operation", List.of(PointOperation.values()), PointOperation::title);
    private final Paragraph summary = new Paragraph("", Style.MUTED, Style.SMALL);
    private final DataflowDiagram diagram = new DataflowDiagram();
    private final ChartView chart = new ChartView("Predicted speed-up");
    private final Paragraph reading = new Paragraph("", Style.MUTED, Style.SMALL);
    private final Notice notice = new Notice();
    private @Nullable Formula timed;
    private boolean timing;

    private record Formula(LabCurve curve, Coordinates coordinates, PointOperation operation) {}

    DataflowPanel(SetupBar setup) {
        super(Widgets.layout("insets 10 20 6 20, gap 16 8", "[grow,fill][260:28%:420,fill]", ""));
        this.setup = setup;
        JScrollPane scroller = new JScrollPane(diagram);
        JPanel amdahl = Widgets.card("wrap, gapy 4", "[grow,fill]", "");
        amdahl.add(Widgets.label("Predicted speed-up", Style.STRONG), "split 2, wmin 0, growx");
        amdahl.add(Widgets.button("Save…", () -> Pictures.save(chart, "speed-up.png", notice), Style.LINK), "growx 0");
        amdahl.add(chart, "wmin 0, h 0:0:, growy, pushy");
        amdahl.add(reading, "wmin 0");
        add(operation, "span, split, growx 0, gapright 12");
        add(summary, "w 0:0:, growx");
        add(
                Widgets.button("Save diagram…", () -> Pictures.save(diagram, "dataflow.png", notice), Style.LINK),
                "growx 0, wrap");
        add(notice, "span, wmin 0, growx, wrap");
        add(scroller, "w 0:0:, h 0:0:, growy, pushy");
        add(amdahl, "wmin 0, h 0:0:620, growy, aligny top");

        operation.addActionListener(event -> refresh());
        setup.onChange(this::refresh);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refresh();
            }
        });
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        EngineChoice engine = setup.engine();
        int width = engine.width();
        Schedule schedule = Schedule.of(setup.curve().form(), engine.coordinates(), operation.value(), width);
        Set<String> corrected = Corrections.of(setup.curve().form(), engine.coordinates(), kind(operation.value()))
                .keySet();
        diagram.show(schedule, corrected);
        summary.update(Wording.count(schedule.counts().products(), "product") + " in "
                + Wording.count(schedule.multiplicationLevels(), "level") + " on " + Wording.count(width, "thread")
                + ". Sums (outlined) are serial" + (corrected.isEmpty() ? "" : "; amber steps correct the paper")
                + ". Point at a step, or use the arrow keys, to trace it.");
        time(new Formula(setup.curve(), engine.coordinates(), operation.value()));
    }

    private static Trace.Kind kind(PointOperation operation) {
        return switch (operation) {
            case DOUBLE -> Trace.Kind.DOUBLING;
            case ADD -> Trace.Kind.ADDITION;
            case TRIPLE -> Trace.Kind.TRIPLING;
        };
    }

    /** One timing at a time, since two would disturb each other; a choice made meanwhile is timed next. */
    private void time(Formula formula) {
        if (timing || formula.equals(timed)) {
            return;
        }
        timing = true;
        timed = formula;
        chart.clear();
        reading.update("Timing the formula…");
        Background.run(
                () -> FormulaTiming.measure(formula.curve().toCurve(), formula.coordinates(), formula.operation()),
                measured -> {
                    timing = false;
                    show(measured);
                    refresh();
                },
                failure -> {
                    timing = false;
                    reading.update(Wording.explain(failure));
                    refresh();
                });
    }

    private void show(FormulaTiming measured) {
        chart.show(() -> Charts.amdahl(measured));
        reading.update(String.format(
                Locale.ROOT,
                "From a quick timing here: %s in sequence, %.0f%% of it serial; a hand-off takes %s. "
                        + "Each thread is assumed to have a core; this machine has %d.",
                Wording.duration(measured.sequentialNanos()),
                100 * measured.serialShare(),
                Wording.duration(measured.handOffNanos()),
                Runtime.getRuntime().availableProcessors()));
    }
}

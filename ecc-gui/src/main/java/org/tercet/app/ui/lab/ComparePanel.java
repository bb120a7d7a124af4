package org.tercet.app.ui.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.tercet.app.lab.Comparison;
import org.tercet.app.lab.Comparison.Axis;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.PaperTable;
import org.tercet.app.lab.Threading;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.EmptyState;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Saving;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** Times the choices against each other on this machine, as a chart and a table. */
final class ComparePanel extends JPanel {
    private final SetupBar setup;
    private final Duration budget;
    private final Choice<Axis> axis = new Choice<>("What to compare", List.of(Axis.values()), ComparePanel::title);
    private final JButton compare = Widgets.button("&Compare", this::compare, Style.PRIMARY);
    private final JButton tableEight = Widgets.button("Table &8", () -> timePaperTable(true));
    private final JButton tableTen = Widgets.button("Table &10", () -> timePaperTable(false));
    private final TaskBar tasks =
            new TaskBar(busy -> List.of(compare, tableEight, tableTen).forEach(button -> button.setEnabled(!busy)));
    private final JPanel empty = new EmptyState(
            Glyph.FLASK,
            "Which choice is fastest here?",
            "Compare times one multiplication k·P under each choice, for about five seconds.",
            "Tables 8 and 10 repeat the paper's timings here, and set them beside its own.");
    private final JPanel results =
            Widgets.panel("gap 12 4", "[0:0:,grow,fill][340:58%:900,fill]", "[][0:0:,grow,fill]");
    private final JLabel heading = Widgets.label("", Style.STRONG);
    private final Paragraph caption = new Paragraph("", Style.MUTED, Style.SMALL);
    private final ChartView chart = new ChartView("Timing chart");
    private final TextTable table = new TextTable("Timings", 2);
    private final JPanel picture = Widgets.card("flowy, gapy 2", "[grow,fill]", "");
    private String csv = "";
    /** The paper's tables have a curve of their own, and so outlast a change of the chosen one. */
    private boolean onChosenCurve;

    /** {@code budget} is the time that one comparison may take. */
    ComparePanel(SetupBar setup, Duration budget) {
        super(Widgets.layout("insets 8 20 6 20, wrap, gapy 6", "[grow,fill]", ""));
        this.setup = setup;
        this.budget = budget;
        picture.add(heading, "wmin 0");
        picture.add(caption, "wmin 0");
        picture.add(chart, "wmin 0, h 270:270:, growy, pushy");
        Page page = new Page("insets 0", "[grow,fill]", "[grow,fill]");
        page.add(picture, "w 0:0:");
        results.add(page.scroller(), "spany 2, w 0:0:, h 0:0:, growy");
        results.add(
                Widgets.row(
                        Widgets.button(
                                "Save chart…", () -> Pictures.save(picture, "timings.png", tasks.notice()), Style.LINK),
                        Widgets.button("&Save as CSV…", this::save, Style.LINK),
                        Widgets.copyButton("Copy as text", this::asText, Style.LINK)),
                "wmin 0, wrap");
        results.add(new JScrollPane(table), "w 0:0:, h 0:0:");
        setResultsVisible(false);

        add(axis, "split 5, growx 0");
        add(compare, "growx 0");
        add(tableEight, "growx 0, gapleft 16");
        add(tableTen, "growx 0");
        add(tasks, "w 0:0:, hmin 38, growx, gapleft 8");
        add(empty, "wmin 0, h 0:0:, growy, pushy");
        add(results, "wmin 0, h 0:0:, growy, pushy");
        setup.onCurveChange(() -> {
            if (onChosenCurve) {
                tasks.cancel();
                tasks.notice().clear();
                setResultsVisible(false);
            }
        });
    }

    private void setResultsVisible(boolean visible) {
        empty.setVisible(!visible);
        results.setVisible(visible);
    }

    private static String title(Axis axis) {
        return switch (axis) {
            case ALGORITHMS -> "All algorithms";
            case COORDINATES -> "All coordinates";
            case THREADS -> "Thread counts";
            case REDUCTIONS -> "Division or Barrett";
        };
    }

    private void compare() {
        LabCurve curve = setup.curve();
        EngineChoice base = setup.engine();
        int threads = setup.threads();
        Axis varied = axis.value();
        begin(true);
        tasks.run(
                "Timing…",
                progress -> Comparison.measure(curve.toCurve(), varied, base, threads, budget, progress),
                comparison -> {
                    if (curve.equals(setup.curve())) {
                        show(comparison, varied, base);
                    }
                });
    }

    private void timePaperTable(boolean eight) {
        begin(false);
        tasks.run(
                "Timing…",
                progress -> eight ? PaperTable.eight(budget, progress) : PaperTable.ten(budget, progress),
                timed -> {
                    chart.show(() -> Charts.comparison(timed.timings(), true));
                    show(
                            timed.title(),
                            timed.method() + " A quick timing, not a benchmark.",
                            PaperTable.COLUMNS,
                            timed.rows());
                    csv = timed.toCsv();
                });
    }

    private void begin(boolean chosenCurve) {
        onChosenCurve = chosenCurve;
        setResultsVisible(false);
        chart.clear();
    }

    private void show(Comparison comparison, Axis varied, EngineChoice base) {
        String fixed = (varied == Axis.COORDINATES
                        ? ""
                        : " · " + base.coordinates().title())
                + (varied == Axis.ALGORITHMS ? "" : " · " + base.algorithm().title());
        String method = "k·P on " + comparison.curve().name() + fixed + " · " + comparison.describeFigures() + " · "
                + Wording.count(Runtime.getRuntime().availableProcessors(), "core");
        List<List<String>> cells = new ArrayList<>();
        for (Comparison.Row row : comparison.rows()) {
            EngineChoice choice = row.choice();
            cells.add(List.of(
                    row.label(),
                    (choice == null ? Threading.SEQUENTIAL : choice.threading()).title(),
                    row.time(1e6).format(3)));
        }
        chart.show(() -> Charts.comparison(comparison, varied != Axis.THREADS));
        show("Quick timing, not a benchmark", method, List.of("Choice", "Execution", "ms"), cells);
        csv = comparison.toCsv();
    }

    private void show(String title, String method, List<String> columns, List<List<String>> cells) {
        heading.setText(title);
        caption.update(method);
        table.show(columns, cells);
        setResultsVisible(true);
    }

    private String asText() {
        return heading.getText() + "\n" + caption.getText() + "\n\n" + table.toText();
    }

    private void save() {
        Saving.save(this, Path.of("timings.csv"), csv.getBytes(UTF_8), List.of(), tasks.notice());
    }
}

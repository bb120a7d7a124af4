package org.tercet.app.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.Threading;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.curve.Curve;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** The curve, the coordinates, the algorithm and the threads. It offers only choices that go together. */
final class SetupBar extends JPanel {
    private final List<LabCurve> builtIn = Stream.concat(
                    LabCurve.presets().stream(), Curve.all().stream().map(LabCurve::of))
            .toList();
    private final Choice<LabCurve> curve = new Choice<>("Curve", builtIn, this::title);
    private final Choice<Coordinates> coordinates =
            new Choice<>("Coordinates", List.of(Coordinates.values()), Coordinates::title);
    private final Choice<Algorithm> algorithm =
            new Choice<>("Algorithm", List.of(Algorithm.values()), Algorithm::title);
    private final Choice<Threading> threading =
            new Choice<>("Execution", List.of(Threading.values()), Threading::title);
    private final Choice<Integer> threads = new Choice<>(
            "Threads",
            IntStream.rangeClosed(1, EngineChoice.MAX_THREADS).boxed().toList(),
            String::valueOf);
    private final Paragraph warnings = new Paragraph("", Style.WARNING, Style.SMALL);
    private final Paragraph equation = Widgets.named(new Paragraph("", Style.MUTED, Style.SMALL), "Curve's equation");
    private final List<Runnable> curveListeners = new ArrayList<>();
    private LabCurve current = LabCurve.of(Curve.defaultCurve());

    SetupBar() {
        super(Widgets.layout(
                "insets 0, gap 8 3",
                "[100:176:220,grow,fill][][100:172:200,grow,fill][100:176:240,grow,fill][pref:pref:200,grow,fill][pref!,fill]",
                ""));
        setOpaque(false);
        curve.setSelectedItem(current);
        coordinates.setSelectedItem(Coordinates.HOMOGENEOUS);
        algorithm.setSelectedItem(Algorithm.NAF);
        threading.setSelectedItem(Threading.LEVELS);
        threads.setSelectedItem(LevelExecutor.DEFAULT_THREADS);
        curve.addActionListener(event -> curveChosen());
        threading.addActionListener(event -> refresh());

        add(Widgets.caption("C&urve", curve), "span 2");
        add(Widgets.caption("C&oordinates", coordinates));
        add(Widgets.caption("Al&gorithm", algorithm));
        add(Widgets.caption("E&xecution", threading));
        add(Widgets.caption("T&hreads", threads), "wrap");
        add(curve, "wmin 0");
        add(Widgets.button("&Parameters…", () -> new CurveSheet(this, curve(), this::useCurve).open()));
        add(coordinates, "wmin 0");
        add(algorithm, "wmin 0");
        add(threading, "wmin 0");
        add(threads, "w 58!, wrap");
        add(warnings, "span, w 0:0:, growx");
        add(equation, "span, w 0:0:, growx");
        refresh();
    }

    LabCurve curve() {
        return current;
    }

    EngineChoice engine() {
        return new EngineChoice(coordinates.value(), algorithm.value(), threading.value(), threads());
    }

    /** The count for parallel levels, whether or not they are chosen. */
    int threads() {
        return threads.value();
    }

    /** Calls back when any choice may have changed. */
    void onChange(Runnable listener) {
        onCurveChange(listener);
        List.of(coordinates, algorithm, threading, threads)
                .forEach(box -> box.addActionListener(event -> SwingUtilities.invokeLater(listener)));
    }

    /** Calls back when the curve or its generator has changed. */
    void onCurveChange(Runnable listener) {
        curveListeners.add(listener);
    }

    void useCurve(LabCurve chosen) {
        List<LabCurve> options = new ArrayList<>(builtIn);
        if (!options.contains(chosen)) {
            options.add(0, chosen);
        }
        curve.setOptions(options);
        curve.setSelectedItem(chosen);
    }

    private String title(LabCurve option) {
        return builtIn.contains(option) || option.small().isEmpty()
                ? option.name()
                : "Yours, mod " + option.parameters().p();
    }

    private void curveChosen() {
        if (!curve.value().equals(current)) {
            current = curve.value();
            refresh();
            curveListeners.forEach(Runnable::run);
        }
    }

    private void refresh() {
        boolean pipelined = threading.value() == Threading.PIPELINE;
        algorithm.setOptions(Stream.of(Algorithm.values())
                .filter(option -> !pipelined || Pipeline.supports(option))
                .toList());
        threads.setEnabled(threading.value() == Threading.LEVELS);
        warnings.update(String.join(" ", curve().warnings()));
        warnings.setVisible(!curve().warnings().isEmpty());
        equation.update(curve().describe());
        equation.setVisible(curve().small().isPresent());
    }
}

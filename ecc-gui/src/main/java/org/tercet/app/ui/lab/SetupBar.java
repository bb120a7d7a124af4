package org.tercet.app.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.tercet.app.lab.EngineChoice;
import org.tercet.app.lab.Threading;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.curve.Curve;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** The curve, the coordinates, the algorithm and the threads. It offers only choices that go together. */
final class SetupBar extends JPanel {
    private static final int PAPER_THREADS = 4;

    private final Choice<Curve> curve = new Choice<>("Curve", Curve.all(), Curve::name);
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

    SetupBar() {
        super(Widgets.layout(
                "insets 0, gap 8 3",
                "[100:170:220,grow,fill][]16[100:150:200,grow,fill][100:190:240,grow,fill][100:150:200,grow,fill][66!,fill]",
                ""));
        setOpaque(false);
        curve.setSelectedItem(Curve.defaultCurve());
        coordinates.setSelectedItem(Coordinates.HOMOGENEOUS);
        algorithm.setSelectedItem(Algorithm.NAF);
        threading.setSelectedItem(Threading.LEVELS);
        threads.setSelectedItem(PAPER_THREADS);
        curve.addActionListener(event -> refresh());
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
        add(threads, "wmin 0, wrap");
        add(warnings, "span, w 0:0:, growx");
        refresh();
    }

    Curve curve() {
        return curve.value();
    }

    EngineChoice engine() {
        return new EngineChoice(coordinates.value(), algorithm.value(), threading.value(), threads());
    }

    /** The count for parallel levels, whether or not they are chosen. */
    int threads() {
        return threads.value();
    }

    /** Calls back when the formula or its schedule may have changed. */
    void onFormulaChange(Runnable listener) {
        List.of(curve, coordinates, threading, threads).forEach(box -> box.addActionListener(event -> listener.run()));
    }

    private void useCurve(Curve chosen) {
        List<Curve> options = new ArrayList<>(Curve.all());
        if (!chosen.isNamed()) {
            options.add(chosen);
        }
        curve.setOptions(options);
        curve.setSelectedItem(chosen);
    }

    private void refresh() {
        boolean pipelined = threading.value() == Threading.PIPELINE;
        algorithm.setOptions(Stream.of(Algorithm.values())
                .filter(option -> !pipelined || Pipeline.supports(option))
                .toList());
        threads.setEnabled(threading.value() == Threading.LEVELS);
        warnings.update(String.join(" ", curve().warnings()));
        warnings.setVisible(curve().isWeak());
    }
}

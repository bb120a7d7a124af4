package org.tercet.app.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tercet.Form;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.Stage;
import org.tercet.app.lab.TypedCurve;
import org.tercet.app.ui.Offscreen;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.parallel.Schedule;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;

@Tag("slow")
class LabPanelsTest {
    private static final LabCurve SMALL = TypedCurve.small(Form.TRIPLING_ORIENTED, "31", "5", "", "2, 9");

    private SetupBar setup;

    @Test
    void aWarningWrapsBetweenWordsAndALongNumberStartsBesideItsName() {
        String warning = String.join(" ", SMALL.toCurve().warnings());
        String number = "x = " + "1234567890".repeat(8);
        Stage stage =
                new Stage("Curve", "", List.of(new Stage.Value("Weak", warning), new Stage.Value("Q", number)), 1);
        StageList[] list = new StageList[1];
        Offscreen<JComponent> screen = new Offscreen<>(300, 600, () -> (list[0] = new StageList()).component());
        screen.act(() -> list[0].add(stage));

        assertThat(screen.ask(() -> lineStarts(screen, warning)))
                .isNotEmpty()
                .allMatch(start -> warning.charAt(start - 1) == ' ');
        assertThat(screen.ask(() -> lineStarts(screen, number))).isNotEmpty().doesNotContain("x = ".length());
    }

    /** At a scale of 2, the look and feel's font is 30 points where it was 14. */
    @Test
    void theChoiceOfExecutionIsNotCutByTheWiderFontOfALargeScale() {
        Offscreen<SetupBar> screen = new Offscreen<>(896, 100, SetupBar::new);
        JComboBox<?> execution =
                screen.ask(() -> screen.showing(JComboBox.class).get(3));
        screen.act(() -> execution.setFont(
                execution.getFont().deriveFont(execution.getFont().getSize2D() * 15 / 14)));

        assertThat(screen.ask(execution::getName)).isEqualTo("Execution");
        assertThat(screen.ask(() -> execution.getWidth() - execution.getPreferredSize().width))
                .isNotNegative();
    }

    @Test
    void theDiagramGrowsWithTheScreen() {
        Offscreen<DataflowPanel> screen = new Offscreen<>(2470, 1280, () -> new DataflowPanel(onASmallCurve()));
        DataflowDiagram diagram =
                screen.ask(() -> screen.showing(DataflowDiagram.class).get(0));
        screen.act(() ->
                diagram.show(Schedule.of(SMALL.form(), Coordinates.HOMOGENEOUS, PointOperation.DOUBLE, 4), Set.of()));

        assertThat(screen.ask(diagram::scale)).isGreaterThan(2);
    }

    @Test
    void timingsGoWhenTheCurveChanges() {
        Offscreen<ComparePanel> screen =
                new Offscreen<>(930, 450, () -> new ComparePanel(onASmallCurve(), Duration.ZERO));
        screen.act(() -> screen.showing(JButton.class).stream()
                .filter(button -> button.getText().equals("Compare"))
                .forEach(button -> button.doClick(0)));
        screen.await("the timings", () -> !screen.showing(JTable.class).isEmpty());

        screen.act(() -> setup.useCurve(LabCurve.presets().get(0)));

        assertThat(screen.ask(() -> screen.showing(JTable.class))).isEmpty();
        assertThat(screen.ask(() -> screen.showing(ChartView.class))).isEmpty();
    }

    @Test
    void theLitDigitOutlastsAChangeOfTheme() {
        Offscreen<WalkPanel> screen = new Offscreen<>(930, 450, () -> new WalkPanel(onASmallCurve()));
        IntSupplier lit = () -> screen.showing(JTextField.class).stream()
                .mapToInt(field -> field.getHighlighter().getHighlights().length)
                .sum();
        screen.await("a lit digit", () -> lit.getAsInt() == 1);

        screen.act(() -> SwingUtilities.updateComponentTreeUI(screen.view));

        assertThat(screen.ask(lit::getAsInt)).isOne();
    }

    /** The multiples are those of Paar and Pelzl, Understanding Cryptography, section 9.2. */
    @Test
    void theMultiplesOfGAreListed() {
        Offscreen<PointsPanel> screen = new Offscreen<>(930, 450, () -> new PointsPanel(onASmallCurve()));
        TextTable table = screen.ask(() -> screen.showing(TextTable.class).get(0));

        screen.act(() -> setup.useCurve(TypedCurve.small(Form.WEIERSTRASS, "17", "2", "2", "5, 1")));

        String book = "5,1 6,3 10,6 3,1 9,16 16,13 0,6 13,7 7,6 7,11 13,10 0,11 16,4 9,1 3,16 10,11 6,14 5,16 ∞";
        assertThat(screen.ask(table::toText).lines().skip(1).map(line -> line.split("\t")[1].replaceAll("[() ]", "")))
                .containsExactly(book.split(" "));
        assertThat(screen.ask(table::toText).lines()).contains("G\t(5, 1)\t19", "7G\t(0, 6)\t19", "19G\t∞\t1");
    }

    @Test
    void theTableFollowsGAndCanListThePointsThatAreNoMultiples() {
        Offscreen<PointsPanel> screen = new Offscreen<>(930, 450, () -> new PointsPanel(onASmallCurve()));
        TextTable table = screen.ask(() -> screen.showing(TextTable.class).get(0));

        screen.act(() -> setup.useCurve(TypedCurve.small(Form.WEIERSTRASS, "23", "1", "1", "4, 0")));
        assertThat(screen.ask(table::toText).lines().skip(1)).containsExactly("G\t(4, 0)\t2", "2G\t∞\t1");

        screen.act(() -> named(screen, JComboBox.class, "Points to list").setSelectedIndex(1));
        assertThat(screen.ask(table::toText).lines().skip(1)).hasSize(27).contains("\t(3, 10)\t28", "G\t(4, 0)\t2");
    }

    @Test
    void aNewEquationEmptiesTheOldGeneratorButNotATypedOne() {
        Offscreen<SetupBar> screen = new Offscreen<>(930, 500, this::onASmallCurve);
        screen.act(() -> new CurveSheet(setup, SMALL, setup::useCurve).open());
        BiConsumer<String, String> type = (key, text) -> screen.act(
                () -> named(screen, JTextField.class, "Parameter " + key).setText(text));
        Supplier<List<String>> generator = () -> Stream.of("gx", "gy", "n", "h")
                .map(key -> named(screen, JTextField.class, "Parameter " + key).getText())
                .toList();

        assertThat(screen.ask(generator)).containsExactly("2", "9", "37", "1");
        type.accept("gx", "1");
        assertThat(screen.ask(generator)).containsExactly("1", "9", "", "");
        type.accept("p", "13");
        assertThat(screen.ask(generator)).containsExactly("1", "", "", "");

        screen.act(() -> new CurveSheet(setup, SMALL, setup::useCurve).open());
        type.accept("p", "13");
        assertThat(screen.ask(generator)).containsExactly("", "", "", "");
    }

    private static <C extends JComponent> C named(Offscreen<?> screen, Class<C> type, String name) {
        return screen.showing(type).stream()
                .filter(component ->
                        name.equals(component.getAccessibleContext().getAccessibleName()))
                .findFirst()
                .orElseThrow();
    }

    private SetupBar onASmallCurve() {
        setup = new SetupBar();
        setup.useCurve(SMALL);
        return setup;
    }

    /** Where each line after the first begins, in the paragraph that shows this text. */
    private static List<Integer> lineStarts(Offscreen<?> screen, String text) {
        Paragraph shown = screen.showing(Paragraph.class).stream()
                .filter(paragraph -> paragraph.getText().equals(text))
                .findFirst()
                .orElseThrow();
        return IntStream.range(1, text.length())
                .filter(position -> top(shown, position) > top(shown, position - 1))
                .boxed()
                .toList();
    }

    private static double top(Paragraph paragraph, int position) {
        try {
            return paragraph.modelToView2D(position).getY();
        } catch (BadLocationException e) {
            throw new AssertionError(e);
        }
    }
}

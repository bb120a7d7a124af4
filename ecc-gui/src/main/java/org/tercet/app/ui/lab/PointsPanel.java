package org.tercet.app.ui.lab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.SmallCurve;
import org.tercet.app.lab.SmallPoint;
import org.tercet.app.lab.TypedCurve;
import org.tercet.app.lab.Working;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.EmptyState;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.TaskBar;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;
import org.tercet.study.PointOperation;

/** Counts a small curve's points, plots them, and adds those that are clicked. */
final class PointsPanel extends JPanel {
    private static final String MULTIPLES = "Multiples of G";

    private final SetupBar setup;
    private final Choice<Form> form = new Choice<>("Small curve's form", List.of(Form.values()), CurveSheet::equation);
    private final JTextField p = Widgets.field("Small p", "prime");
    private final JTextField a = Widgets.field("Small a", "");
    private final JTextField b = Widgets.field("Small b", "");
    private final JTextField generator = Widgets.field("Small G", "any");
    private final JButton count = Widgets.button("&Count the points", this::count, Style.PRIMARY);
    private final TaskBar tasks = new TaskBar(busy -> count.setEnabled(!busy));
    private final JPanel empty = new EmptyState(
            Glyph.CURVE,
            "See every point of a small curve",
            "This curve has too many to draw. Choose one from the top of the list,",
            "or give a prime p of up to 16 bits and the coefficients, and count.");
    private final JPanel results = Widgets.panel(
            "gap 10",
            "[0:0:,grow 130,fill][0:0:,grow 100,fill][292:30%:440,fill]",
            "[0:0:,grow 100,fill][0:0:,grow 110,fill]");
    private final PointPlot plot = new PointPlot(point -> pick(point.toString()));
    private final RealPlot real = new RealPlot();
    private final Choice<String> listing =
            new Choice<>("Points to list", List.of(MULTIPLES, "All points"), title -> title);
    private final TextTable table = new TextTable("Points and their orders", 2);
    private final Paragraph summary = new Paragraph("", Style.STRONG);
    private final JTextField first = Widgets.field("Point P", "x, y");
    private final JTextField second = Widgets.field("Point Q", "x, y");
    private final Choice<PointOperation> operation = new Choice<>(
            "Sum", List.of(PointOperation.ADD, PointOperation.DOUBLE, PointOperation.TRIPLE), PointsPanel::title);
    private final JButton useAsGenerator = Widgets.button("Use P as G", this::useAsGenerator, Style.LINK);
    private final Paragraph answer = Widgets.named(new Paragraph("", Style.HEADING, Style.GOOD), "Answer");
    private final Paragraph working = Widgets.named(new Paragraph("", Style.CODE).selectable(), "Working");
    private final Paragraph hint = new Paragraph("", Style.MUTED, Style.SMALL);
    private final Paragraph correction = new Paragraph("", Style.WARNING, Style.SMALL);

    PointsPanel(SetupBar setup) {
        super(Widgets.layout("insets 8 20 6 20, flowy, gapy 6", "[grow,fill]", ""));
        this.setup = setup;
        results.add(framed(plot), "spany 2, w 0:0:, h 0:0:");
        results.add(framed(real), "w 0:0:, h 0:0:");
        results.add(sideBar(), "spany 2, w 0:0:, h 0:0:, wrap");
        results.add(listPanel(), "w 0:0:, h 0:0:");
        add(formRow(), "wmin 0");
        add(tasks, "wmin 0, hmin 0");
        add(empty, "wmin 0, h 0:0:, growy, pushy");
        add(results, "wmin 0, h 0:0:, growy, pushy");

        form.addActionListener(event -> b.setEnabled(form.value() == Form.WEIERSTRASS));
        operation.addActionListener(event -> showSum());
        listing.addActionListener(event -> setup.curve().small().ifPresent(this::listPoints));
        table.onPick(1, this::pick);
        List.of(first, second).forEach(field -> Widgets.onEdit(field, this::showSum));
        List.of(p, a, b, generator).forEach(field -> field.addActionListener(event -> count()));
        setup.onCurveChange(this::showCurve);
        fillForm(LabCurve.presets().get(0).small().orElseThrow());
        showCurve();
    }

    private JPanel formRow() {
        JPanel row = Widgets.panel("gap 5", "", "");
        row.add(form, "wmin 0");
        for (JTextField field : List.of(p, a, b, generator)) {
            row.add(Widgets.caption(field.getName().replace("Small ", ""), field), "gapleft 8");
            row.add(field, field.equals(generator) ? "w 70:110:130" : "w 50:70:90");
        }
        row.add(count, "gapleft 8");
        return row;
    }

    private JComponent listPanel() {
        JPanel list = Widgets.panel("gap 4", "[grow,fill][]", "[][grow,fill]");
        list.add(listing, "w 0:0:");
        list.add(Widgets.named(Widgets.copyButton("Copy", this::listAsText, Style.LINK), "Copy the table"), "wrap");
        list.add(new JScrollPane(table), "span, w 0:0:, h 0:0:");
        return list;
    }

    private String listAsText() {
        return setup.curve().describe() + "\n\n" + table.toText();
    }

    private JComponent sideBar() {
        Page page = new Page("insets 0 2 0 8, wrap, gap 5", "[grow,fill]", "");
        page.add(summary, "wmin 0");
        page.add(Widgets.caption("P", first), "split 5, growx 0");
        page.add(first, "w 0:0:, growx");
        page.add(Widgets.caption("Q", second), "growx 0");
        page.add(second, "w 0:0:, growx");
        page.add(operation, "growx 0");
        page.add(hint, "wmin 0");
        page.add(answer, "wmin 0");
        page.add(working, "wmin 0");
        page.add(correction, "wmin 0");
        page.add(useAsGenerator, "split 3, growx 0");
        page.add(
                Widgets.button("Save plot…", () -> Pictures.save(plot, "points.png", tasks.notice()), Style.LINK),
                "growx 0");
        page.add(
                Widgets.button("Save real…", () -> Pictures.save(real, "real-curve.png", tasks.notice()), Style.LINK),
                "growx 0");
        return page.scroller();
    }

    private static JComponent framed(Plot shown) {
        JPanel card = Widgets.card("insets 4", "[grow,fill]", "[grow,fill]");
        card.add(shown, "w 0:0:, h 0:0:");
        return card;
    }

    private static String title(PointOperation operation) {
        return switch (operation) {
            case ADD -> "P + Q";
            case DOUBLE -> "2P";
            case TRIPLE -> "3P";
        };
    }

    private void count() {
        Form chosen = form.value();
        List<String> typed =
                Stream.of(p, a, b, generator).map(JTextField::getText).toList();
        tasks.run(
                "Counting…",
                progress -> TypedCurve.small(chosen, typed.get(0), typed.get(1), typed.get(2), typed.get(3)),
                setup::useCurve);
    }

    private void fillForm(SmallCurve curve) {
        form.setSelectedItem(curve.form());
        p.setText(String.valueOf(curve.p()));
        a.setText(String.valueOf(curve.a()));
        b.setText(curve.form() == Form.WEIERSTRASS ? String.valueOf(curve.b()) : "");
        generator.setText("");
    }

    private void showCurve() {
        Optional<SmallCurve> small = setup.curve().small();
        tasks.notice().clear();
        empty.setVisible(small.isEmpty());
        results.setVisible(small.isPresent());
        small.ifPresent(curve -> {
            fillForm(curve);
            listPoints(curve);
            SmallPoint g = setup.curve().smallGenerator();
            SmallPoint best = curve.order(g) == curve.size() ? g : curve.generator();
            summary.update(Wording.count(curve.size(), "point") + ", counting ∞. "
                    + (curve.order(best) == curve.size()
                            ? best + " generates them all."
                            : "None generates them all; the highest order is " + curve.order(best) + "."));
            second.setText("");
            first.setText("");
            showSum();
        });
    }

    /** A point that is no multiple of G has an empty first cell. */
    private void listPoints(SmallCurve curve) {
        List<SmallPoint> multiples = curve.multiples(setup.curve().smallGenerator());
        Map<SmallPoint, String> names = new HashMap<>();
        multiples.forEach(point -> names.put(point, names.isEmpty() ? "G" : (names.size() + 1) + "G"));
        table.show(
                List.of("k·G", "Point", "Order"),
                (listing.value().equals(MULTIPLES) ? multiples : curve.points())
                        .stream()
                                .map(point -> List.of(
                                        names.getOrDefault(point, ""),
                                        point.toString(),
                                        String.valueOf(curve.order(point))))
                                .toList());
    }

    /** The first click is P and the second Q; a third starts again. */
    private void pick(String point) {
        if (point.equals(SmallPoint.INFINITY.toString())) {
            return;
        }
        if (operation.value() == PointOperation.ADD
                && !first.getText().isBlank()
                && second.getText().isBlank()) {
            second.setText(point);
        } else {
            second.setText("");
            first.setText(point);
        }
    }

    private void showSum() {
        setup.curve().small().ifPresent(curve -> {
            boolean adding = operation.value() == PointOperation.ADD;
            Working sum = null;
            SmallPoint chosen = null;
            String advice = "Click a point for P, on the plot or in the table, or type it.";
            try {
                if (!first.getText().isBlank()) {
                    chosen = curve.read("P", first.getText());
                    advice = "P has order " + curve.order(chosen) + ". Now click Q.";
                    if (!adding || !second.getText().isBlank()) {
                        sum = Working.of(
                                curve, operation.value(), chosen, adding ? curve.read("Q", second.getText()) : chosen);
                    }
                }
            } catch (InvalidInputException e) {
                advice = Wording.explain(e);
            }
            second.setEnabled(adding);
            useAsGenerator.setEnabled(chosen != null);
            say(hint, sum == null ? advice : "");
            say(answer, sum == null ? "" : sum.answer());
            say(working, sum == null ? "" : sum.text());
            say(correction, sum == null ? "" : sum.correction());
            plot.show(curve, chosen, sum);
            real.show(curve, operation.value());
        });
    }

    private static void say(Paragraph paragraph, String text) {
        paragraph.update(text);
        paragraph.setVisible(!text.isEmpty());
    }

    private void useAsGenerator() {
        setup.curve().small().ifPresent(curve -> setup.useCurve(LabCurve.of(curve, curve.read("P", first.getText()))));
    }
}

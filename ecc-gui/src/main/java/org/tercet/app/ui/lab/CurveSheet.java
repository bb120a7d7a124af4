package org.tercet.app.ui.lab;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.tercet.Form;
import org.tercet.app.io.SmallFiles;
import org.tercet.app.lab.LabCurve;
import org.tercet.app.lab.TypedCurve;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.Choice;
import org.tercet.app.ui.widget.FilePicker;
import org.tercet.app.ui.widget.Sheet;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.curve.CurveParameters;

/** Shows the chosen curve's domain parameters, and takes others if they pass validation. */
final class CurveSheet {
    private static final int WIDTH = 780;

    private final Choice<Form> form = new Choice<>("Form", List.of(Form.values()), CurveSheet::equation);
    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JPanel grid = Widgets.panel("wrap 2, gap 10 4", "[right][grow,fill]", "");
    private final Consumer<LabCurve> onChosen;
    private final Sheet sheet;
    /** The fields that still hold the former curve's values. */
    private final Set<String> inherited = new HashSet<>(Set.of("gx", "gy", "n", "h"));

    CurveSheet(JComponent owner, LabCurve curve, Consumer<LabCurve> onChosen) {
        CurveParameters parameters = curve.parameters();
        this.onChosen = onChosen;
        grid.add(Widgets.caption("Form", form));
        grid.add(form, "split, growx 0");
        grid.add(Widgets.button("Open a curve file…", this::openFile), "growx 0, gapleft push, wrap");
        addField("p", "the field's prime", parameters.p());
        addField("a", "may be negative", parameters.a());
        JTextField b = addField("b", "", parameters.b());
        addField("gx", "the generator's x", parameters.gx());
        addField("gy", "the generator's y", parameters.gy());
        addField("n", "the generator's order", parameters.n());
        addField("h", "the cofactor", parameters.h());
        form.addActionListener(event -> b.setEnabled(form.value() == Form.WEIERSTRASS));
        form.setSelectedItem(parameters.form());
        form.addItemListener(event -> forget("gx", "gy", "n", "h"));
        fields.forEach((key, field) -> Widgets.onEdit(field, () -> {
            inherited.remove(key);
            // A large curve's values cannot be found again, so a slip in a or b must not empty them.
            if (key.equals("p")
                    || (List.of("a", "b").contains(key) && curve.small().isPresent())) {
                forget("gx", "gy", "n", "h");
            } else if (key.startsWith("g") && curve.small().isPresent()) {
                // Only on a small curve may another G have another order.
                forget("n", "h");
            }
        }));
        sheet = new Sheet(owner, "Domain parameters", "Validate and use", this::validate)
                .widened(WIDTH)
                .text("Numbers are decimal, or hex after 0x. The field may have up to 1024 bits, and n must be prime."
                        + " Up to 16 bits, any order will do, and empty gx, gy, n and h are found for you.")
                .row(grid);
    }

    void open() {
        sheet.open();
        form.requestFocusInWindow();
    }

    private JTextField addField(String key, String hint, BigInteger value) {
        JTextField field = Style.apply(Widgets.field("Parameter " + key, hint), Style.CODE);
        field.setText(value.toString());
        field.setCaretPosition(0);
        fields.put(key, field);
        grid.add(Widgets.caption(key, field));
        grid.add(field, "wmin 0, w 0");
        return field;
    }

    /** Empties these fields, unless the person has typed into them. */
    private void forget(String... keys) {
        Stream.of(keys).filter(inherited::contains).map(fields::get).forEach(field -> field.setText(""));
    }

    private void validate(Sheet shown) {
        Form chosen = form.value();
        Map<String, String> numbers = new HashMap<>();
        fields.forEach((key, field) -> numbers.put(key, field.getText()));
        shown.attempt(() -> TypedCurve.validate(chosen, numbers), onChosen);
    }

    private void openFile() {
        FilePicker.open(grid, "Open a curve file")
                .ifPresent(file -> sheet.attempt(() -> LabCurve.read(SmallFiles.read(file, "a curve file")), onChosen));
    }

    static String equation(Form form) {
        return form == Form.WEIERSTRASS ? "Weierstrass: y² = x³ + ax + b" : "3DIK: y² = x³ + 3a(x + 1)²";
    }
}

package org.tercet.app.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.tercet.app.io.TerminalText;
import org.tercet.app.lab.Stage;
import org.tercet.app.ui.theme.Glyph;
import org.tercet.app.ui.theme.Style;
import org.tercet.app.ui.widget.EmptyState;
import org.tercet.app.ui.widget.Page;
import org.tercet.app.ui.widget.Paragraph;
import org.tercet.app.ui.widget.Widgets;
import org.tercet.app.ui.widget.Wording;

/** A card for each finished stage, with its rule, its values and its time. */
final class StageList {
    private static final int SHOWN_CHARACTERS = 2000;
    private static final Pattern LONG_NUMBER = Pattern.compile("\\p{XDigit}{32}");

    private final Page page = new Page("insets 6 0 0 6, wrap, gapy 8", "[grow,fill]", "");
    private final List<Stage> stages = new ArrayList<>();

    StageList() {
        clear();
    }

    void clear() {
        start(
                new EmptyState(
                        Glyph.FLASK,
                        "Watch a scheme at work",
                        "Each stage appears here with its values and its time.",
                        "For numbers to check by hand, choose a small curve from the top of the list.",
                        "The keys are made for one run; your identity is never used."),
                "wmin 0, growy, pushy");
    }

    JComponent component() {
        return page.scroller();
    }

    String totalTime() {
        return Wording.duration((double) stages.stream().mapToLong(Stage::nanos).sum());
    }

    /** {@code heading} names the curve and the engine of the stages to come. */
    void restart(String heading) {
        JPanel top = Widgets.panel("", "[grow,fill][]", "");
        top.add(
                new Paragraph(heading + ". Single runs: the first ones are slower.", Style.MUTED, Style.SMALL),
                "w 0:0:");
        top.add(Widgets.copyButton("Copy as text", () -> Stage.toText(heading, stages), Style.LINK));
        start(top, "wmin 0");
    }

    private void start(JComponent first, String constraints) {
        stages.clear();
        page.removeAll();
        page.add(first, constraints);
        page.revalidate();
        page.repaint();
    }

    void add(Stage stage) {
        stages.add(stage);
        JPanel card = Widgets.card("gap 8 3", "[44::][grow,fill]", "[top]");
        card.add(Widgets.label(stages.size() + "  " + stage.title(), Style.HEADING), "span, split, growx");
        card.add(Widgets.label(Wording.duration((double) stage.nanos()), Style.STRONG, Style.ACCENT), "wrap");
        card.add(new Paragraph(stage.rule(), Style.MUTED), "span, growx, w 0:0:, wrap 6");
        for (Stage.Value value : stage.values()) {
            String text = TerminalText.clean(Wording.abridged(value.text(), SHOWN_CHARACTERS));
            Paragraph shown = new Paragraph(text, Style.CODE).selectable();
            // Sentences wrap between words. A long number starts beside its "x =" and wraps anywhere.
            shown.setWrapStyleWord(!LONG_NUMBER.matcher(text).find());
            card.add(Widgets.label(value.name(), Style.CODE, Style.ACCENT), "aligny top");
            card.add(Widgets.named(shown, stage.title() + ": " + value.name()), "wmin 0, wrap");
        }
        page.add(card, "wmin 0");
        page.revalidate();
    }
}

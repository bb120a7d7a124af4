package org.tercet.bench.report;

import org.jspecify.annotations.Nullable;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/**
 * A cell of a table.
 *
 * @param note the interval, or another remark in small print
 */
public record Cell(String text, String note, @Nullable Verdict verdict) {
    public static final Cell EMPTY = text("–");

    public static Cell text(Object text) {
        return new Cell(text.toString(), "", null);
    }

    public static Cell exact(Unit unit, double value) {
        return text(unit.format(value));
    }

    /** A ratio shows its interval, on which a verdict may rest. Other figures show half its width, if that is short. */
    public static Cell of(Unit unit, Estimate figure) {
        String note = "";
        if (figure.hasInterval() && figure.value() > 0) {
            double halfWidth = (figure.high() - figure.low()) / 2 / figure.value();
            if (unit == Unit.RATIO) {
                note = "(" + Unit.PLAIN.format(figure.low()) + "–" + Unit.PLAIN.format(figure.high()) + ")";
            } else if (halfWidth >= 1 || unit == Unit.PERCENT) {
                note = "(" + unit.format(figure.low()) + "–" + unit.format(figure.high()) + ")";
            } else if (halfWidth >= 0.005) {
                note = "±" + Math.round(halfWidth * 100) + "%";
            }
        }
        return new Cell(unit.format(figure.value()), note, null);
    }

    public static Cell ratio(Estimate figure) {
        return of(Unit.RATIO, figure);
    }

    public Cell judged(Verdict outcome) {
        return new Cell(text, note, outcome);
    }
}

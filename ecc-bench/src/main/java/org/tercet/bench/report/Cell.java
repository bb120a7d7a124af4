package org.tercet.bench.report;

import org.tercet.bench.stats.Estimate;

/**
 * A cell of a table.
 *
 * @param note the interval, or another remark in small print
 */
public record Cell(String text, String note) {
    public static final Cell EMPTY = plain("–");

    public static final Cell NOT_WARM = plain("not warm");

    public static Cell plain(Object text) {
        return new Cell(text.toString(), "");
    }

    public static Cell exact(Unit unit, double value) {
        return plain(unit.format(value));
    }

    /** A ratio shows its interval, on which a verdict may rest. Other figures show half its width. */
    public static Cell of(Unit unit, Estimate figure) {
        String note = "";
        if (figure.hasInterval() && figure.value() > 0) {
            double halfWidth = (figure.high() - figure.low()) / 2 / figure.value();
            if (unit == Unit.RATIO && halfWidth >= 0.005) {
                note = "(" + unit.format(figure.low()).replace("×", "–")
                        + unit.format(figure.high()).replace("×", ")");
            } else if (halfWidth >= 0.005) {
                note = "±" + Math.round(halfWidth * 100) + "%";
            }
            if (halfWidth >= 1) {
                // A few single shots give ends that are powers of ten apart, and tell a reader nothing.
                note = unit == Unit.RATIO && figure.low() > 1
                        ? "(at least " + unit.format(figure.low()) + ")"
                        : "(rough)";
            }
        }
        return new Cell(unit.format(figure.value()), note);
    }

    public static Cell ratio(Estimate figure) {
        return of(Unit.RATIO, figure);
    }

    @Override
    public String toString() {
        return (text + " " + note).strip();
    }
}

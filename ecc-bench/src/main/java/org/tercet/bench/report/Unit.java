package org.tercet.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** How a figure is written: to three digits, or two for a ratio below 1 or from 10, with the prefix that suits it. */
public enum Unit {
    NANOS(1, " ns", " µs", " ms", " s"),
    BYTES(1, " B", " kB", " MB", " GB"),
    JOULES(1e9, " nJ", " µJ", " mJ", " J"),
    RATIO(1, "×"),
    PERCENT(100, "%"),
    PLAIN(1, "");

    private final double scale;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> suffixes;

    Unit(double scale, String... suffixes) {
        this.scale = scale;
        this.suffixes = List.of(suffixes);
    }

    public String format(double value) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        double scaled = this == BYTES ? Math.rint(value) : value * scale;
        int step = 0;
        while (Math.abs(scaled) >= 999.5 && step < suffixes.size() - 1) {
            scaled /= 1000;
            step++;
        }
        MathContext digits = new MathContext(this == RATIO && (value < 1 || value >= 10) ? 2 : 3);
        return BigDecimal.valueOf(scaled).round(digits).stripTrailingZeros().toPlainString() + suffixes.get(step);
    }
}

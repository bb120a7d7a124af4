package org.tercet.app.lab;

import java.util.stream.DoubleStream;

/**
 * Where repeated measurements lie.
 *
 * @param deviation half the distance between their quartiles, which a few slow runs do not widen
 */
public record Spread(double median, double deviation) {
    static Spread of(DoubleStream measurements) {
        double[] sorted = measurements.sorted().toArray();
        int count = sorted.length;
        return new Spread(sorted[count / 2], (sorted[count - 1 - count / 4] - sorted[count / 4]) / 2);
    }

    /** Such as {@code 1.25 ±0.04}. */
    public String format(int decimals) {
        return Notation.decimal(median, decimals) + " ±" + Notation.decimal(deviation, decimals);
    }
}

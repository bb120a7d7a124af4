package org.tercet.bench.timing;

import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.apache.commons.math3.stat.inference.TTest;

/**
 * Welch's t between two sets of times, as in "Dude, is my code constant time?" by Reparaz, Balasch and Verbauwhede.
 *
 * @param t the largest in size over all the samples and over their faster parts
 */
record Welch(int samples, double t) {
    /** Interrupts and collections add a long tail that would drown a small difference, so it is also cut off. */
    private static final double[] PERCENTILES = {100, 90, 50};

    static Welch of(double[] fixed, double[] random) {
        double[] both = Arrays.copyOf(fixed, fixed.length + random.length);
        System.arraycopy(random, 0, both, fixed.length, random.length);
        double largest = 0;
        for (double percentile : PERCENTILES) {
            double limit = new Percentile().evaluate(both, percentile);
            double[] one = Arrays.stream(fixed).filter(time -> time <= limit).toArray();
            double[] other = Arrays.stream(random).filter(time -> time <= limit).toArray();
            if (one.length > 1 && other.length > 1) {
                double t = new TTest().t(one, other);
                largest = Math.abs(t) > Math.abs(largest) ? t : largest;
            }
        }
        return new Welch(both.length, largest);
    }
}

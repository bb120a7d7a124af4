package org.tercet.bench.stats;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A figure with its 95% confidence interval. Whatever is unknown is NaN. */
public record Estimate(double value, double low, double high) {
    public static final Estimate MISSING = withoutInterval(Double.NaN);

    private static final double CONFIDENCE = 0.95;
    private static final double TRIMMED_SHARE = 0.2;

    public static Estimate withoutInterval(double value) {
        return new Estimate(value, Double.NaN, Double.NaN);
    }

    /**
     * The 20% trimmed mean, with Tukey and McLaughlin's interval. Trimming keeps a sample during which another
     * process took the core from deciding the figure.
     */
    public static Estimate trimmedMean(double... samples) {
        int count = samples.length;
        if (count < 2) {
            return count == 0 ? MISSING : withoutInterval(samples[0]);
        }
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        int cut = (int) (count * TRIMMED_SHARE);
        int kept = count - 2 * cut;
        double mean = StatUtils.mean(sorted, cut, kept);

        Arrays.fill(sorted, 0, cut, sorted[cut]);
        Arrays.fill(sorted, count - cut, count, sorted[count - cut - 1]);
        double winsorizedSquares = StatUtils.variance(sorted) * (count - 1);
        double standardError = Math.sqrt(winsorizedSquares / kept / (kept - 1));
        double quantile = new TDistribution(null, kept - 1).inverseCumulativeProbability((1 + CONFIDENCE) / 2);
        return new Estimate(mean, mean - quantile * standardError, mean + quantile * standardError);
    }

    /** The same on logarithms, for positive samples whose noise is a factor: times and their ratios. */
    public static Estimate geometric(double... samples) {
        return trimmedMean(Arrays.stream(samples).map(Math::log).toArray()).map(Math::exp);
    }

    /** Carries the figure and its interval through a function that only rises or only falls. */
    public Estimate map(DoubleUnaryOperator monotonic) {
        double one = monotonic.applyAsDouble(low);
        double other = monotonic.applyAsDouble(high);
        return new Estimate(monotonic.applyAsDouble(value), Math.min(one, other), Math.max(one, other));
    }

    public boolean isMissing() {
        return Double.isNaN(value);
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }
}

package org.tercet.bench.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A figure with its 95% confidence interval. Whatever is unknown is NaN. */
public record Estimate(double value, double low, double high) {
    public static final Estimate MISSING = withoutInterval(Double.NaN);

    /**
     * The standard deviation allowed for the logarithm of a figure from one JVM to the next, when there was only one.
     * Each compiles and lays out the code in its own way, which none of its rounds can show.
     */
    private static final double JVM_SPREAD = 0.05;

    private static final double CONFIDENCE = 0.95;
    private static final double TRIMMED_SHARE = 0.2;
    private static final double JVM_ALLOWANCE =
            new NormalDistribution(null, 0, JVM_SPREAD).inverseCumulativeProbability((1 + CONFIDENCE) / 2);

    /** By degrees of freedom. Finding one takes milliseconds, and a report needs thousands. */
    private static final Map<Integer, Double> T_QUANTILES = new ConcurrentHashMap<>();

    public static Estimate exact(double value) {
        return new Estimate(value, value, value);
    }

    public static Estimate withoutInterval(double value) {
        return new Estimate(value, Double.NaN, Double.NaN);
    }

    /**
     * The 20% trimmed mean, with Tukey and McLaughlin's interval. Trimming keeps a sample during which another
     * process took the core from deciding the figure.
     */
    public static Estimate trimmedMean(double... samples) {
        return trimmed(TRIMMED_SHARE, samples);
    }

    private static Estimate trimmed(double share, double[] samples) {
        int count = samples.length;
        if (count < 2) {
            return count == 0 ? MISSING : withoutInterval(samples[0]);
        }
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        int cut = (int) (count * share);
        int kept = count - 2 * cut;
        double mean = StatUtils.mean(sorted, cut, kept);

        Arrays.fill(sorted, 0, cut, sorted[cut]);
        Arrays.fill(sorted, count - cut, count, sorted[count - cut - 1]);
        double winsorizedSquares = StatUtils.variance(sorted) * (count - 1);
        double standardError = Math.sqrt(winsorizedSquares / kept / (kept - 1));
        double quantile = T_QUANTILES.computeIfAbsent(
                kept - 1,
                freedom -> new TDistribution(null, freedom).inverseCumulativeProbability((1 + CONFIDENCE) / 2));
        return new Estimate(mean, mean - quantile * standardError, mean + quantile * standardError);
    }

    /** The same on logarithms, for positive samples whose noise is a factor: times and their ratios. */
    public static Estimate geometric(double... samples) {
        return trimmedMean(Arrays.stream(samples).map(Math::log).toArray()).map(Math::exp);
    }

    /**
     * The same for the rounds of several JVMs. Rounds of one JVM share its luck, so each JVM counts as one sample.
     */
    public static Estimate overJvms(List<double[]> roundsByJvm) {
        if (roundsByJvm.size() != 1) {
            double[] logarithms = roundsByJvm.stream()
                    .mapToDouble(rounds -> Math.log(geometric(rounds).value))
                    .toArray();
            return trimmed(0, logarithms).map(Math::exp);
        }
        Estimate within = geometric(roundsByJvm.get(0));
        double factor = Math.exp(Math.hypot(Math.log(within.high / within.value), JVM_ALLOWANCE));
        return new Estimate(within.value, within.value / factor, within.value * factor);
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

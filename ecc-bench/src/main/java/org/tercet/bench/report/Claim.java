package org.tercet.bench.report;

import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/**
 * Something that a paper reports, and what this run says about it. Its ratios are above 1 where they favour the claim.
 *
 * @param stated the paper's own ratio, or NaN if it gives none
 * @param remark what a reader needs to weigh the verdict; may be empty
 */
public record Claim(Paper source, String statement, double stated, Estimate measured, Verdict verdict, String remark) {
    /** The main paper's threads, each of which had a core. */
    public static final int PAPER_THREADS = 4;

    /** An interval within this factor of its figure is narrow enough that noise is not what leaves a claim open. */
    private static final double NARROW = 1.2;

    /** A claim of direction, whatever its size: the ratio is above 1. */
    public static Claim gains(Paper source, String statement, double stated, Estimate ratio) {
        return new Claim(source, statement, stated, ratio, Verdict.atLeast(1, ratio), "");
    }

    /** A claim of size: the ratio is at least the stated one. */
    public static Claim reaches(Paper source, String statement, double stated, Estimate ratio) {
        return new Claim(source, statement, stated, ratio, Verdict.atLeast(stated, ratio), "");
    }

    public Claim remarking(String text) {
        return new Claim(source, statement, stated, measured, verdict, (remark + " " + text).strip());
    }

    public Claim judged(Verdict other) {
        return new Claim(source, statement, stated, measured, other, remark);
    }

    /** For a claim that a count of field operations decides. */
    public Claim countedBeside(Estimate timed) {
        return remarking(
                "Counted in field operations." + (timed.isMissing() ? "" : " Timed: " + Cell.ratio(timed) + "."));
    }

    /** For a claim that threads gain: what they gain on fewer cores counts, but a shortfall does not. */
    public Claim needingCores(int cores) {
        boolean fallsShort = verdict == Verdict.FAILS
                || (verdict == Verdict.TOO_NOISY && measured.high() <= NARROW * measured.value());
        return cores < PAPER_THREADS && fallsShort ? judged(Verdict.NEEDS_CORES) : this;
    }
}

package org.tercet.bench.report;

import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/**
 * Something that a paper reports or that Tercet aims for, and what this run says about it.
 *
 * @param stated the source's own figure
 */
public record Claim(String source, String statement, String stated, Cell measured, Verdict verdict) {
    /** A claim of direction, whatever its size: the ratio is above 1. */
    public static Claim gains(String source, String statement, double statedRatio, Estimate ratio) {
        return new Claim(
                source, statement, Unit.RATIO.format(statedRatio), Cell.ratio(ratio), Verdict.atLeast(1, ratio));
    }

    /** A claim of size: the ratio is at least the stated one. */
    public static Claim reaches(String source, String statement, double statedRatio, Estimate ratio) {
        return new Claim(
                source,
                statement,
                Unit.RATIO.format(statedRatio),
                Cell.ratio(ratio),
                Verdict.atLeast(statedRatio, ratio));
    }
}

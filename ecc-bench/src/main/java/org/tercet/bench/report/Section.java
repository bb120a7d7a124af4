package org.tercet.bench.report;

import java.util.List;

/** The answer to one question: its verdicts first, then the figures behind them. */
public record Section(String title, String introduction, List<Claim> claims, List<Block> blocks) {}

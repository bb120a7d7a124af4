package org.tercet.bench.report;

import java.util.List;

/**
 * The answer to one question: its verdicts first, then the figures behind them.
 *
 * @param findings the answer in sentences
 */
public record Section(
        String title, String introduction, List<String> findings, List<Claim> claims, List<Block> blocks) {

    /** What was not measured is left out of the blocks. */
    public Section {
        blocks = blocks.stream()
                .filter(block -> block instanceof Block.Table table
                        ? !table.rows().isEmpty()
                        : ((Block.Chart) block).hasMeasurements())
                .map(block -> block instanceof Block.Table table ? table.withoutEmptyColumns() : block)
                .toList();
    }

    /** The introduction, and the paper that is put to the test. */
    String opening() {
        return claims.isEmpty()
                ? introduction
                : introduction + " The claims are those of "
                        + claims.get(0).source().citation() + ".";
    }

    List<Block.Table> tables(Block.Shown where) {
        return blocks.stream()
                .filter(Block.Table.class::isInstance)
                .map(Block.Table.class::cast)
                .filter(table -> table.shown().compareTo(where) >= 0)
                .toList();
    }
}

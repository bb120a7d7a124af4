package org.tercet.bench.report;

import java.util.List;
import java.util.stream.Collectors;
import org.tercet.bench.stats.Verdict;

/** A report's verdicts and tables as Markdown, with headings that fit under a page's own. Charts are left out. */
public final class Markdown {
    private Markdown() {}

    static String of(Report report) {
        StringBuilder page = new StringBuilder();
        report.conditions().forEach((name, value) -> page.append("- **" + name + ":** " + value + "\n"));
        page.append('\n').append(of(report.tally()));
        for (Section section : report.sections()) {
            page.append("\n### " + section.title() + "\n\n" + section.introduction() + "\n\n");
            page.append(claims(section.claims()));
            for (Block block : section.blocks()) {
                if (block instanceof Block.Table table) {
                    page.append('\n').append(of(table));
                }
            }
        }
        return page.toString();
    }

    public static String of(Block.Table table) {
        StringBuilder text = new StringBuilder(("**" + table.title() + ".** " + table.note()).strip() + "\n\n");
        text.append(line(table.header()));
        text.append("| ---" + " | ---:".repeat(table.header().size() - 1) + " |\n");
        for (List<Cell> row : table.rows()) {
            text.append(line(row.stream().map(Markdown::cell).toList()));
        }
        return text.toString();
    }

    private static String claims(List<Claim> claims) {
        StringBuilder text =
                new StringBuilder("| Source | Claim | Stated | Here | Verdict |\n| --- | --- | ---: | ---: | --- |\n");
        for (Claim claim : claims) {
            text.append(line(List.of(
                    claim.source(),
                    claim.statement(),
                    claim.stated(),
                    cell(claim.measured()),
                    claim.verdict().words())));
        }
        return text.toString();
    }

    private static String cell(Cell cell) {
        return (mark(cell) + cell.text() + " " + cell.note()).strip();
    }

    static String mark(Cell cell) {
        Verdict verdict = cell.verdict();
        if (verdict == null) {
            return "";
        }
        return switch (verdict) {
            case HOLDS -> "✓ ";
            case FAILS -> "✗ ";
            case UNDECIDED -> "? ";
            case NOT_MEASURED -> "";
        };
    }

    private static String line(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}

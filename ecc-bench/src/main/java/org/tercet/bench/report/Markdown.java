package org.tercet.bench.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tercet.bench.run.Launcher;
import org.tercet.bench.run.Run;

/** A report, or the parts that the documentation quotes, as Markdown. Charts are left out. */
public final class Markdown {
    private Markdown() {}

    static String of(Report report) {
        StringBuilder page = new StringBuilder(summary(report)).append('\n');
        report.conditions().forEach((name, value) -> page.append("- **" + name + ":** " + value + "\n"));
        for (Section section : report.sections()) {
            page.append("\n### " + section.title() + "\n\n" + section.opening() + "\n" + findings(section));
            page.append(claims(section.claims()));
            section.tables(Block.Shown.IN_REPORT)
                    .forEach(table -> page.append('\n').append(of(table)));
        }
        return page.toString();
    }

    /** For the manual: the summary, the main paper's verdicts and the chief tables. */
    static String headlines(Report report) {
        StringBuilder page = new StringBuilder(summary(report));
        page.append("\n### The main paper's claims\n");
        page.append(claims(report.claims().stream()
                .filter(claim -> claim.source() == Paper.ALKHATIB)
                .toList()));
        for (Section section : report.sections()) {
            List<Block.Table> tables = section.tables(Block.Shown.IN_MANUAL);
            if (!tables.isEmpty()) {
                page.append("\n### " + section.title() + "\n\n" + section.introduction() + "\n");
                tables.forEach(table -> page.append('\n').append(of(table)));
            }
        }
        return page.toString();
    }

    /** For the README: a few tables without their intervals, each with its section's findings. */
    static String speed(Report report) {
        StringBuilder page = new StringBuilder(warning(report));
        for (Section section : report.sections()) {
            for (Block.Table table : section.tables(Block.Shown.IN_README)) {
                page.append("**" + table.title() + "**\n\n" + grid(table, Cell::text) + findings(section) + "\n");
            }
        }
        return page + "Measured on " + machine(report.run());
    }

    /** The tables alone, under the machine that they are from. */
    public static String tables(Report report, Block.Shown where) {
        return warning(report)
                + machine(report.run())
                + report.sections().stream()
                        .flatMap(section -> section.tables(where).stream())
                        .map(table -> "\n" + of(table))
                        .collect(Collectors.joining());
    }

    public static String of(Block.Table table) {
        return ("**" + table.title() + ".** " + table.note()).strip() + "\n\n" + grid(table, Cell::toString);
    }

    private static String grid(Block.Table table, Function<Cell, String> cell) {
        StringBuilder text = new StringBuilder(line(table.header()));
        text.append("| ---" + " | ---:".repeat(table.header().size() - 1) + " |\n");
        table.rows().forEach(row -> text.append(line(row.stream().map(cell).toList())));
        return text.toString();
    }

    private static String machine(Run run) {
        List<String> unusual = run.jvmOptions().stream()
                .filter(option -> !Launcher.HEAP_OPTIONS.contains(option))
                .toList();
        return run.machine().summary() + (unusual.isEmpty() ? "" : ", with `" + String.join(" ", unusual) + "`")
                + ".\n";
    }

    private static String warning(Report report) {
        return report.warning().map(text -> "> **" + text + "**\n\n").orElse("");
    }

    private static String summary(Report report) {
        StringBuilder text = new StringBuilder(warning(report) + machine(report.run()) + "\n");
        report.overview().stream()
                .filter(chart -> !chart.sentence().isEmpty())
                .forEach(chart -> text.append("- **" + chart.title() + ".** " + chart.sentence() + "\n"));
        return text + "\n" + Report.TERMS + "\n" + (report.claims().isEmpty() ? "" : "\n" + of(report.tally()));
    }

    private static String findings(Section section) {
        return section.findings().isEmpty() ? "" : "\n" + String.join(" ", section.findings()) + "\n";
    }

    private static String claims(List<Claim> claims) {
        StringBuilder text =
                new StringBuilder("\n| Claim | In the paper | Here | Verdict |\n| --- | ---: | ---: | --- |\n");
        for (Claim claim : claims) {
            text.append(line(List.of(
                    claim.statement() + (claim.remark().isEmpty() ? "" : ". *" + claim.remark() + "*"),
                    Unit.RATIO.format(claim.stated()),
                    Cell.ratio(claim.measured()).toString(),
                    claim.verdict().words())));
        }
        return claims.isEmpty() ? "" : text.toString();
    }

    private static String line(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}

package org.tercet.bench.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A report as one page that needs no other file and no script. */
final class Html {

    private final StringBuilder page = new StringBuilder();

    private Html() {}

    static String of(Report report) throws IOException {
        Html html = new Html();
        html.head(report);
        html.overview(report);
        report.sections().forEach(html::section);
        html.conditions(report);
        return html.page.append("</main></body></html>\n").toString();
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private void head(Report report) throws IOException {
        page.append("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")
                .append("<title>Tercet benchmarks</title><style>\n");
        try (InputStream style = Objects.requireNonNull(Html.class.getResourceAsStream("report.css"))) {
            page.append(new String(style.readAllBytes(), StandardCharsets.UTF_8));
        }
        page.append("</style></head><body><main><h1>Tercet benchmarks</h1>");
        element("p", report.run().machine().summary());
        report.warning().ifPresent(text -> page.append("<p class=\"warning\" role=\"alert\">" + escape(text) + "</p>"));
    }

    private void overview(Report report) {
        page.append("<div class=\"overview\">");
        report.overview().forEach(this::chart);
        page.append("</div>");
        element(
                "p",
                "Every speed ratio says how many times as fast: above 1× is faster, and below is slower. Bars start at 1× on a"
                        + " logarithmic scale, and hollow ones were not measured here. Thin lines, brackets and ± give 95%"
                        + " confidence intervals. " + Report.TERMS);
        if (!report.claims().isEmpty()) {

            table(report.tally());
        }
    }

    private void chart(Block.Chart chart) {
        page.append("<figure>");
        element("h3", chart.title());
        element("p", chart.sentence());
        page.append(BarChart.of(chart)).append("</figure>\n");
    }

    private void conditions(Report report) {
        page.append("<h2>This run</h2><figure><dl>");
        report.conditions().forEach((name, value) -> {
            element("dt", name);
            element("dd", value);
        });
        page.append("</dl></figure>\n");
    }

    private void section(Section section) {
        element("h2", section.title());
        page.append("<p class=\"findings\">" + escape(String.join(" ", section.findings())) + "</p>");
        element("p", section.opening());
        if (!section.claims().isEmpty()) {
            claims(section.claims());
        }
        page.append(section.claims().isEmpty() ? "<details open>" : "<details>");
        element("summary", "The figures");
        for (Block block : section.blocks()) {
            if (block instanceof Block.Table table) {
                table(table);
            } else if (block instanceof Block.Chart chart) {
                chart(chart);
            }
        }
        page.append("</details>\n");
    }

    private void claims(List<Claim> claims) {
        page.append("<figure><table class=\"claims\">");
        header(List.of("Claim", "In the paper", "Here", "Verdict"));
        for (Claim claim : claims) {
            page.append("<tr><td>" + escape(claim.statement()));
            if (!claim.remark().isEmpty()) {
                element("small", claim.remark());
            }
            page.append("</td>");
            cell(Cell.exact(Unit.RATIO, claim.stated()));
            cell(Cell.ratio(claim.measured()));
            page.append("<td><span class=\"verdict " + claim.verdict().name().toLowerCase(Locale.ROOT) + "\">"
                    + claim.verdict().words() + "</span></td></tr>\n");
        }
        page.append("</table></figure>\n");
    }

    private void table(Block.Table table) {
        page.append("<figure>");
        element("h3", table.title());
        page.append("<div class=\"scroll\"><table>");
        header(table.header());
        for (List<Cell> row : table.rows()) {
            page.append("<tr>");
            row.forEach(this::cell);
            page.append("</tr>\n");
        }
        page.append("</table></div>");
        if (!table.note().isEmpty()) {
            element("figcaption", table.note());
        }
        page.append("</figure>\n");
    }

    private void header(List<String> names) {
        page.append("<tr>");
        names.forEach(name -> element("th", name));
        page.append("</tr>\n");
    }

    private void cell(Cell cell) {
        page.append("<td>");
        element("span", cell.text());
        if (!cell.note().isEmpty()) {
            page.append(' ');
            element("small", cell.note());
        }
        page.append("</td>");
    }

    private void element(String tag, String text) {
        page.append("<" + tag + ">" + escape(text) + "</" + tag + ">");
    }
}

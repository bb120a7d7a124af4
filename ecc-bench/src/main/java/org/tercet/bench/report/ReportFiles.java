package org.tercet.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.tercet.bench.run.Json;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Run;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;

/** The directory that a run leaves. */
public final class ReportFiles {
    private static final int VERSION = 1;
    private static final String JSON = "results.json";

    /** A line of the CSV file. The interval is absent for a single shot. */
    record Figure(
            String row,
            String metric,
            double value,
            @Nullable Double low,
            @Nullable Double high) {}

    /** The JSON file. The figures and claims are for its readers: they follow from the run. */
    record Saved(int version, List<Figure> figures, List<Judged> claims, Run run) {}

    /** A claim, under its authors' names. */
    record Judged(String source, String statement, String stated, Cell measured, Verdict verdict, String remark) {
        static Judged of(Claim claim) {
            return new Judged(
                    claim.source().authors(),
                    claim.statement(),
                    Unit.RATIO.format(claim.stated()),
                    Cell.ratio(claim.measured()),
                    claim.verdict(),
                    claim.remark());
        }
    }

    private ReportFiles() {}

    /** Returns the page to open. */
    public static Path write(Report report, Path directory) throws IOException {
        List<Figure> figures = figures(report.run());
        List<Judged> claims = report.claims().stream().map(Judged::of).toList();
        Files.createDirectories(directory);
        Json.write(directory.resolve(JSON), new Saved(VERSION, figures, claims, report.run()));
        try (CSVPrinter csv =
                new CSVPrinter(Files.newBufferedWriter(directory.resolve("results.csv")), CSVFormat.RFC4180)) {
            csv.printRecord("row", "metric", "value", "low", "high");
            for (Figure figure : figures) {
                csv.printRecord(figure.row(), figure.metric(), figure.value(), figure.low(), figure.high());
            }
        }
        Files.writeString(directory.resolve("report.md"), Markdown.of(report));
        Files.writeString(directory.resolve("headlines.md"), Markdown.headlines(report));
        Files.writeString(directory.resolve("speed.md"), Markdown.speed(report));
        return Files.writeString(directory.resolve("index.html"), Html.of(report));
    }

    public static Run read(Path directory) throws IOException {
        Path file = directory.resolve(JSON);
        if (!Files.isRegularFile(file)) {
            throw new IOException(directory + " holds no " + JSON);
        }
        Saved saved = Json.read(file, Saved.class);
        if (saved.version() != VERSION || saved.run() == null) {
            throw new IOException(file + " is not a saved run of version " + VERSION);
        }
        return saved.run();
    }

    private static List<Figure> figures(Run run) {
        Results results = new Results(run);
        List<Figure> figures = new ArrayList<>();
        for (String row : run.samples().keySet()) {
            for (Results.Metric metric : Results.Metric.values()) {
                Estimate figure = results.figure(metric, row);
                if (!figure.isMissing()) {
                    figures.add(new Figure(
                            row,
                            metric.name().toLowerCase(Locale.ROOT),
                            figure.value(),
                            figure.hasInterval() ? figure.low() : null,
                            figure.hasInterval() ? figure.high() : null));
                }
            }
        }
        return figures;
    }
}

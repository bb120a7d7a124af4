package org.tercet.bench.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Report;
import org.tercet.bench.report.ReportFiles;
import org.tercet.bench.run.Effort;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;
import org.tercet.bench.run.Sample;
import org.tercet.bench.stats.Verdict;

/** The plan, and reports on made-up runs. Nothing here is timed. */
class QuestionsTest {
    private static final int CORES = 6;
    private static final List<Row> ROWS = Questions.heats(CORES).stream()
            .flatMap(heat -> heat.rows().stream())
            .toList();
    private static final List<Row> SHORT_ROWS =
            ROWS.stream().filter(row -> !row.fullOnly()).toList();

    @Test
    void rowsAndBenchmarksMatchOneAnother() {
        Map<String, BenchmarkListEntry> benchmarks = BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
                .stream()
                .collect(Collectors.toMap(BenchmarkListEntry::getUsername, entry -> entry));
        assertThat(ROWS.stream().map(Row::id)).doesNotHaveDuplicates();
        assertThat(SHORT_ROWS.stream().map(Row::benchmark).distinct())
                .containsExactlyInAnyOrderElementsOf(benchmarks.keySet());
        for (Row row : ROWS) {
            assertThat(row.params().keySet())
                    .as(row.id())
                    .isEqualTo(benchmarks
                            .get(row.benchmark())
                            .getParams()
                            .orElse(Map.of())
                            .keySet());
        }
    }

    @Test
    void verdictsFollowTheRunThoughTheMachineDrifts() {
        String claim = "k·P by NAF in homogeneous coordinates is faster on 4 threads";
        List<Row> rows = ROWS.stream()
                .filter(row ->
                        row.benchmark().contains("Batch") || row.benchmark().contains("Multiplication"))
                .toList();
        assertThat(verdict(run(rows, row -> row.params().containsValue("LEVELS") ? 900 : 1000), claim))
                .isEqualTo(Verdict.HOLDS);
        assertThat(verdict(run(rows, row -> row.params().containsValue("LEVELS") ? 1100 : 1000), claim))
                .isEqualTo(Verdict.FAILS);
        assertThat(verdict(run(rows.subList(0, 1), row -> 1000), claim)).isEqualTo(Verdict.NOT_MEASURED);
    }

    @Test
    void ratiosAreToTheFasterPeer() {
        Map<String, Double> nanos = Map.of("TERCET", 100.0, "BOUNCY_CASTLE", 900.0, "SUN_EC", 300.0, "CORRETTO", 50.0);
        var tables = PeerRatios.tables(new Results(
                run(PeerRatios.heat().rows(), row -> nanos.get(row.params().get("provider")))));
        var p256 = tables.get(0).rows().get(0);
        assertThat(p256.get(1).text()).isEqualTo("3×");
        assertThat(p256.get(1).verdict()).isEqualTo(Verdict.FAILS);
        assertThat(p256.get(4).verdict()).isEqualTo(Verdict.HOLDS);
        assertThat(tables.get(0).rows().get(6).get(1).text())
                .as("SunEC lacks secp256k1")
                .isEqualTo("9×");
        assertThat(tables.get(1).rows().get(0).get(1).text()).isEqualTo("0.5×");
    }

    @Test
    void theShortSuiteAnswersEveryQuestionInEveryFormat(@TempDir Path directory) throws IOException {
        Run run = run(SHORT_ROWS, row -> 1000 + 10 * row.id().length()).withMeter(4.0);
        Report report = Questions.report(run);
        assertThat(report.sections()).hasSize(8);
        assertThat(report.sections().stream().flatMap(section -> section.claims().stream()))
                .filteredOn(claim -> claim.verdict() == Verdict.NOT_MEASURED)
                .as("one reading of a meter cannot compare power")
                .isNotEmpty()
                .allMatch(claim -> claim.statement().contains("power"));

        String html = Files.readString(ReportFiles.write(report, directory));
        assertThat(html)
                .contains("A &lt;fast&gt; CPU", "<svg", "class=\"error\"", "Only the full suite", "4.0 W", " µJ")
                .doesNotContain("NaN", "null", "<script", "http");
        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("### Against RSA", "| Boeve |");
        assertThat(Files.readAllLines(directory.resolve("results.csv"))).hasSize(1 + 5 * SHORT_ROWS.size());
        assertThat(ReportFiles.read(directory)).isEqualTo(run);
    }

    private static Verdict verdict(Run run, String statement) {
        return Questions.report(run).sections().stream()
                .flatMap(section -> section.claims().stream())
                .filter(claim -> claim.statement().equals(statement))
                .map(Claim::verdict)
                .findFirst()
                .orElseThrow();
    }

    /** The machine gets ten times slower as the rounds go by. */
    private static Run run(List<Row> rows, ToDoubleFunction<Row> nanos) {
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        for (Row row : rows) {
            samples.put(
                    row.id(),
                    IntStream.range(0, 10)
                            .mapToObj(round ->
                                    new Sample(round, nanos.applyAsDouble(row) * (1 + round), 64, 1, 1e6, null))
                            .toList());
        }
        Machine machine = new Machine("A <fast> CPU", CORES, "An OS", "A JVM");
        return new Run(
                "2026-01-01T00:00:00Z", 1, Effort.SHORT, machine, List.of(), null, null, Thermal.UNKNOWN, 0, samples);
    }
}

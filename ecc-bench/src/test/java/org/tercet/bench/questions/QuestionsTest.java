package org.tercet.bench.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tercet.bench.lanes.LaneBenchmark;
import org.tercet.bench.lanes.SingleCallBenchmark;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Paper;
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
    private static final Load QUIET = new Load(1, 0.01);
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
                .filter(row -> row.benchmark().contains("Multiplication"))
                .toList();
        assertThat(verdict(run(rows, row -> row.params().containsValue("LEVELS") ? 800 : 1000), claim))
                .isEqualTo(Verdict.HOLDS);
        assertThat(verdict(run(rows, row -> row.params().containsValue("LEVELS") ? 1200 : 1000), claim))
                .isEqualTo(Verdict.FAILS);
        assertThat(verdict(run(rows.subList(0, 1), row -> 1000), claim)).isEqualTo(Verdict.NOT_MEASURED);
    }

    @Test
    void aClaimForFourCoresIsNotFailedOnTwo() {
        ToDoubleFunction<Row> slowThreads = row -> row.id().contains("LEVELS") ? 2000 : 1000;
        List<Claim> onFour = claims(run(SHORT_ROWS, 4, QUIET, slowThreads));
        List<Claim> onTwo = claims(run(SHORT_ROWS, 2, QUIET, slowThreads));
        List<String> failed = onFour.stream()
                .filter(claim -> claim.source() == Paper.ALKHATIB && claim.verdict() == Verdict.FAILS)
                .map(Claim::statement)
                .filter(statement -> !statement.contains("in lanes"))
                .toList();
        assertThat(failed).hasSize(7);
        assertThat(onTwo)
                .filteredOn(claim -> failed.contains(claim.statement()))
                .allMatch(claim ->
                        claim.verdict() == Verdict.UNDECIDED && claim.remark().contains("this machine has 2"));
    }

    @Test
    void newThreadsFailOnTwoCoresOnlyIfFourCouldNotSaveThem() {
        String claim = "A new thread for each field operation pays (homogeneous doubling)";
        IntFunction<Run> costing =
                nanos -> run(SHORT_ROWS, 2, QUIET, row -> row.id().contains("THREAD_PER") ? nanos : 1000);
        assertThat(verdict(costing.apply(3000), claim)).isEqualTo(Verdict.UNDECIDED);
        assertThat(verdict(costing.apply(200_000), claim)).isEqualTo(Verdict.FAILS);
    }

    @Test
    void threadsThatBeatOnlySlowCodeDoNotBeatTheFastest() {
        Run run = run(
                SHORT_ROWS, row -> row.id().contains("Barrett") ? 500 : row.id().contains("LEVELS") ? 700 : 1000);
        assertThat(verdict(run, "k·P by NAF in homogeneous coordinates is faster on 4 threads"))
                .isEqualTo(Verdict.HOLDS);
        assertThat(verdict(run, "It beats other sequential code")).isEqualTo(Verdict.FAILS);
    }

    @Test
    void aClaimAboutRsaIsJudgedAtEveryStrength() {
        Run run = run(
                SHORT_ROWS,
                row -> !row.id().contains("system=RSA") ? 1000 : row.id().contains("BITS_256") ? 2000 : 500);
        assertThat(claims(run))
                .filteredOn(claim -> claim.statement().startsWith("Encryption"))
                .singleElement()
                .extracting(Claim::verdict, Claim::remark)
                .containsExactly(Verdict.PARTLY, "At 80, 112, 128, 192 bits: holds. At 256 bits: does not hold.");
    }

    @Test
    void aBusyMachineIsSaidFirstAndJudgesNothing(@TempDir Path directory) throws IOException {
        Report report = Questions.report(run(SHORT_ROWS, CORES, new Load(0.9, 0.55), QuestionsTest::scattered));
        assertThat(claims(report.run()))
                .extracting(Claim::verdict)
                .containsOnly(Verdict.UNDECIDED, Verdict.NOT_MEASURED);
        assertThat(report.sections()).allMatch(section -> section.findings().isEmpty());
        assertThat(ReportFiles.write(report, directory))
                .content(StandardCharsets.UTF_8)
                .contains(
                        "</h1><p class=\"warning\" role=\"alert\">This machine was busy: other programs took up to 55%");
        for (String file : List.of("report.md", "headlines.md")) {
            assertThat(directory.resolve(file)).content(StandardCharsets.UTF_8).startsWith("> **This machine was busy");
        }
    }

    @Test
    void ratiosAreToTheFasterPeer() {
        Map<String, Double> nanos = Map.of("TERCET", 100.0, "BOUNCY_CASTLE", 900.0, "SUN_EC", 300.0, "CORRETTO", 50.0);
        var tables = PeerRatios.tables(
                new Results(run(PeerRatios.rows(), row -> nanos.get(row.params().get("provider")))));
        assertThat(tables.get(0).rows().get(0).get(1).text()).isEqualTo("3×");
        assertThat(tables.get(0).rows().get(6).get(1).text())
                .as("SunEC lacks secp256k1")
                .isEqualTo("9×");
        assertThat(tables.get(1).rows().get(0).get(1).text()).isEqualTo("0.5×");
    }

    @Test
    void lanesThatWereNotInUseGetNoRatio() {
        Run run = run(
                SHORT_ROWS,
                row -> row.id().contains("lanes=true") ? 100 : row.id().contains("CORRETTO") ? 200 : 400);
        assertThat(OnLanes.ratios(new Results(run)).rows())
                .extracting(row -> row.stream().map(cell -> cell.text()).collect(Collectors.joining(" | ")))
                .containsExactly(
                        "Tercet's scalar code, P-256 (8 lanes) | 4× | 4× | 4× | 4× | 4×",
                        "secp256k1: the lanes were not in use | – | – | – | – | –",
                        "Corretto, P-256 | – | 2× | – | 2× | 2×",
                        "Corretto, P-256, both one at a time through JCA | – | – | – | 0.5× | –");
        assertThat(OnLanes.contests(new Results(run)).rows())
                .extracting(row -> row.get(0).text() + " | " + row.get(3).text())
                .containsExactly("Verifying on P-256, by 4 keys that nobody prepared | 2×");
    }

    @Test
    void levelsStandBesideThePaperOrSayWhyTheyWereOff() {
        Run run = run(
                SHORT_ROWS,
                row -> row.id().contains("lanes=true") ? 200 : row.id().contains("TERCET") ? 400 : 300);
        assertThat(verdict(run, "Levels of four speed up one k·P: in lanes, on X25519"))
                .isEqualTo(Verdict.HOLDS);
        Block.Table table =
                (Block.Table) new OnLevels().answer(new Results(run)).blocks().get(0);
        assertThat(table.rows())
                .extracting(row -> row.stream().skip(4).map(cell -> cell.text()).collect(Collectors.joining(" | ")))
                .containsExactly(
                        "2× | 1.5× | on: 4 lanes",
                        "– | 1.5× | off: no vectors",
                        "– | 1.5× | off: no vectors",
                        "2× | 1.5× | on: 4 lanes");
    }

    @Test
    void theShortSuiteAnswersEveryQuestionInEveryFormat(@TempDir Path directory) throws IOException {
        Run run = run(SHORT_ROWS, QuestionsTest::scattered).withMeter(4.0);
        Report report = Questions.report(run);
        assertThat(report.sections())
                .hasSize(12)
                .allMatch(section -> !section.findings().isEmpty());
        assertThat(report.sections().get(0).title()).isEqualTo("Sequential against parallel");
        assertThat(report.sections().stream().flatMap(section -> section.blocks().stream()))
                .allSatisfy(block -> {
                    if (block instanceof Block.Table table) {
                        assertThat(table.header()).doesNotHaveDuplicates();
                    }
                });
        assertThat(report.sections().stream().flatMap(section -> section.claims().stream()))
                .filteredOn(claim -> claim.verdict() == Verdict.NOT_MEASURED)
                .as("one reading of a meter cannot compare power")
                .isNotEmpty()
                .allMatch(claim -> claim.statement().contains("power"));

        String html = Files.readString(ReportFiles.write(report, directory));
        assertThat(html)
                .contains("A &lt;fast&gt; CPU", "<svg", "class=\"error\"", "Only the full suite", "4.0 W", " µJ")
                .doesNotContain("NaN", "null", "<script", "http", "{}", "target", "was busy:");
        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("### Against RSA", "| Boeve, “Comparative Analysis");
        assertThat(Files.readAllLines(directory.resolve("results.csv"))).hasSize(1 + 5 * SHORT_ROWS.size());
        assertThat(ReportFiles.read(directory)).isEqualTo(run);
    }

    private static double scattered(Row row) {
        return 1000 + Math.floorMod(row.id().hashCode(), 5000);
    }

    private static List<Claim> claims(Run run) {
        return Questions.report(run).sections().stream()
                .flatMap(section -> section.claims().stream())
                .toList();
    }

    private static Verdict verdict(Run run, String statement) {
        return claims(run).stream()
                .filter(claim -> claim.statement().equals(statement))
                .map(Claim::verdict)
                .findFirst()
                .orElseThrow();
    }

    private static Run run(List<Row> rows, ToDoubleFunction<Row> nanos) {
        return run(rows, CORES, QUIET, nanos);
    }

    /** The machine gets many times slower as the rounds go by. */
    private static Run run(List<Row> rows, int cores, Load load, ToDoubleFunction<Row> nanos) {
        Map<String, List<Sample>> samples = new LinkedHashMap<>();
        for (Row row : rows) {
            samples.put(
                    row.id(),
                    IntStream.range(0, Effort.SHORT.rounds())
                            .mapToObj(round ->
                                    new Sample(round, nanos.applyAsDouble(row) * (1 + round), 64, 1, 1e6, null))
                            .toList());
        }
        Machine machine = new Machine("A <fast> CPU", cores, "An OS", "A JVM");
        return new Run(
                "2026-01-01T00:00:00Z",
                1,
                Effort.SHORT,
                machine,
                List.of(),
                null,
                null,
                Thermal.UNKNOWN,
                load,
                0,
                Map.of(
                        LaneBenchmark.widthFact("P-256"),
                        "8",
                        LaneBenchmark.widthFact("secp256k1"),
                        "0",
                        SingleCallBenchmark.statusFact("X25519"),
                        "single k·B: off: too slow\nsingle agreeing, in levels: on: 4 lanes",
                        SingleCallBenchmark.statusFact("P-256"),
                        "single k·P, in levels: on: 4 lanes",
                        SingleCallBenchmark.statusFact("Ed25519"),
                        "off: no vectors"),
                samples);
    }
}

package org.tercet.bench.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tercet.Form;
import org.tercet.bench.lanes.LaneStatus;
import org.tercet.bench.machine.Load;
import org.tercet.bench.machine.Machine;
import org.tercet.bench.machine.Thermal;
import org.tercet.bench.report.Block;
import org.tercet.bench.report.Cell;
import org.tercet.bench.report.Claim;
import org.tercet.bench.report.Paper;
import org.tercet.bench.report.Report;
import org.tercet.bench.report.ReportFiles;
import org.tercet.bench.run.Results;
import org.tercet.bench.run.Row;
import org.tercet.bench.run.Run;
import org.tercet.bench.run.Sample;
import org.tercet.bench.run.Suite;
import org.tercet.bench.stats.Estimate;
import org.tercet.bench.stats.Verdict;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;

/** The plan, and reports on made-up runs. Nothing here is timed. */
@Tag("slow")
class QuestionsTest {
    private static final int CORES = 6;
    private static final Load QUIET = new Load(1, 0.01);
    private static final List<Row> ROWS = rows(Suite.FULL);
    private static final List<Row> SHORT_ROWS = rows(Suite.SHORT);
    private static final String HEADLINE = "k·P by NAF in homogeneous coordinates is faster on 4 threads";

    @Test
    void rowsAndBenchmarksMatchOneAnother() {
        Map<String, BenchmarkListEntry> benchmarks = BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of())
                .stream()
                .collect(Collectors.toMap(BenchmarkListEntry::getUsername, entry -> entry));
        assertThat(ROWS.stream().map(Row::id)).doesNotHaveDuplicates();
        assertThat(rows(Suite.CHECK).stream().map(Row::benchmark).distinct())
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
        String claim = HEADLINE;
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
                .filter(statement -> !statement.contains("lanes") && !statement.contains("3DIK"))
                .toList();
        assertThat(failed).hasSize(7);
        assertThat(onTwo)
                .filteredOn(claim -> failed.contains(claim.statement()))
                .allMatch(claim -> claim.verdict() == Verdict.NEEDS_CORES);
    }

    @Test
    void newThreadsFailOnTwoCoresOnlyIfFourCouldNotSaveThem() {
        String claim = "A new thread for each field operation pays (homogeneous doubling)";
        IntFunction<Run> costing =
                nanos -> run(SHORT_ROWS, 2, QUIET, row -> row.id().contains("THREAD_PER") ? nanos : 1000);
        assertThat(verdict(costing.apply(3000), claim)).isEqualTo(Verdict.NEEDS_CORES);
        assertThat(verdict(costing.apply(200_000), claim)).isEqualTo(Verdict.FAILS);
    }

    @Test
    void threadsThatBeatOnlySlowCodeDoNotBeatTheFastest() {
        Run run = run(
                SHORT_ROWS, row -> row.id().contains("Barrett") ? 500 : row.id().contains("LEVELS") ? 700 : 1000);
        assertThat(verdict(run, HEADLINE)).isEqualTo(Verdict.HOLDS);
        assertThat(verdict(run, "It beats other sequential code")).isEqualTo(Verdict.FAILS);
    }

    @Test
    void aClaimAboutRsaIsJudgedAtEveryStrength() {
        Run run = run(
                ROWS, row -> !row.id().contains("system=RSA") ? 1000 : row.id().contains("BITS_256") ? 2000 : 500);
        assertThat(claims(run))
                .filteredOn(claim -> claim.statement().startsWith("Encryption"))
                .singleElement()
                .extracting(Claim::verdict, Claim::remark)
                .containsExactly(Verdict.PARTLY, "At 80, 112, 128, 192 bits: holds. At 256 bits: does not hold.");
    }

    @Test
    void aBusyMachineIsSaidFirstAndJudgesNothing(@TempDir Path directory) throws IOException {
        Report report = Questions.report(run(SHORT_ROWS, CORES, new Load(0.9, 0.55), QuestionsTest::scattered));
        assertThat(report.claims())
                .filteredOn(claim -> !claim.remark().contains("Counted"))
                .extracting(Claim::verdict)
                .containsOnly(Verdict.TOO_NOISY, Verdict.NOT_MEASURED);
        assertThat(report.overview()).allMatch(chart -> chart.sentence().isEmpty());
        assertThat(ReportFiles.write(report, directory))
                .content(StandardCharsets.UTF_8)
                .contains(
                        "</p><p class=\"warning\" role=\"alert\">This machine was busy: other programs took up to 55%");
        for (String file : List.of("report.md", "headlines.md", "speed.md")) {
            assertThat(directory.resolve(file)).content(StandardCharsets.UTF_8).startsWith("> **This machine was busy");
        }
    }

    @Test
    void noiseIsToldFromALackOfCores() {
        Function<Estimate, Verdict> onTwoCores = ratio ->
                Claim.gains(Paper.ALKHATIB, "", 2, ratio).needingCores(2).verdict();
        assertThat(onTwoCores.apply(new Estimate(1.02, 0.95, 1.1))).isEqualTo(Verdict.NEEDS_CORES);
        assertThat(onTwoCores.apply(new Estimate(1.3, 0.8, 2.1))).isEqualTo(Verdict.TOO_NOISY);
        assertThat(onTwoCores.apply(new Estimate(1.3, 1.2, 1.4))).isEqualTo(Verdict.HOLDS);
    }

    @Test
    void countsDecideClaimsAboutWorkWhateverTheTimes() {
        Run run = run(SHORT_ROWS, row -> row.id().contains("algorithm=NAF") ? 9000 : 1000);
        assertThat(verdict(run, "NAF beats the binary method (homogeneous, in sequence)"))
                .isEqualTo(Verdict.HOLDS);
        assertThat(verdict(run, "It saves 99% of the time, on P-256")).isEqualTo(Verdict.FAILS);
    }

    /** The paper's Table 1 has 4 levels, with 8 products and 6 squares once corrected. A ladder doubles and adds for each bit. */
    @Test
    void countsAgreeWithTheFormulasOnPaper() {
        assertThat(PaperFormula.HOMOGENEOUS_DOUBLING.cost()).isCloseTo(8 + 0.8 * 6, within(1e-9));
        double doublings = 254 * PaperFormula.HOMOGENEOUS_DOUBLING.cost();
        Function<Algorithm, Double> additions =
                algorithm -> FieldWork.on3dik(Form.TRIPLING_ORIENTED, Coordinates.HOMOGENEOUS, algorithm)
                                .meanCost()
                        - doublings;
        assertThat(additions.apply(Algorithm.BINARY_LTR) / additions.apply(Algorithm.NAF))
                .as("half the digits against a third")
                .isBetween(1.4, 1.6);
    }

    @Test
    void aRowThatStayedColdSaysSoAndDecidesNothing(@TempDir Path directory) throws IOException {
        Run run = run(SHORT_ROWS, QuestionsTest::scattered);
        String id = SequentialAgainstParallel.BEST.parallel().id();
        run.samples().put(id, List.of());
        assertThat(verdict(run, HEADLINE)).isEqualTo(Verdict.NOT_MEASURED);
        assertThat(ReportFiles.write(Questions.report(run), directory))
                .content(StandardCharsets.UTF_8)
                .contains("<span>not warm</span>", "<dd>" + id);
    }

    @Test
    void ratiosAreToTheFasterPeer() {
        Map<String, Double> nanos = Map.of("TERCET", 100.0, "BOUNCY_CASTLE", 900.0, "SUN_EC", 300.0, "CORRETTO", 50.0);
        Run run = run(ROWS, row -> nanos.getOrDefault(row.params().getOrDefault("provider", ""), 80.0));
        assertThat(table(run, new AgainstPeers(), 0))
                .as("SunEC lacks secp256k1")
                .contains("P-256 | 3× | 3× | 3× | 3×", "secp256k1 | 9× | 9× | 9× | 9×");
        assertThat(table(run, new AgainstPeers(), 1))
                .contains("P-256 | 0.5× | 0.5× | 0.5× | 0.5×", "X25519 | 0.8× | – | – | 0.8×");
    }

    @Test
    void lanesThatWereOffGetNoRatioToTheScalarCode() {
        Run run = run(
                ROWS, row -> row.id().contains("lanes=true") ? 100 : row.id().contains("CORRETTO") ? 200 : 400);
        assertThat(table(run, new OnLanes(CORES), 0))
                .contains(
                        "Verifying on P-256 | 4× | 2× | Corretto",
                        "ECDH on P-256 | lanes off | 2× | Corretto",
                        "Verifying on 3dik-255 | lanes off | 2× | Corretto's P-256");
    }

    @Test
    void levelsStandBesideThePaperOrSayWhyTheyWereOff() {
        Run run = run(
                ROWS, row -> row.id().contains("lanes=true") ? 200 : row.id().contains("lanes=false") ? 400 : 300);
        assertThat(claims(run))
                .filteredOn(claim -> claim.statement().startsWith("Levels in four lanes"))
                .extracting(claim -> Cell.ratio(claim.measured()).text() + " " + claim.verdict())
                .containsExactly("2× HOLDS", "0.89× FAILS");
        assertThat(table(run, new OnLevels(), 0))
                .contains("X25519 | 2× | 1.5× | Conscrypt", "Verifying Ed25519 | lanes off | 1.5× | Corretto");
    }

    @Test
    void theShortSuiteAnswersEveryPaperInEveryFormat(@TempDir Path directory) throws IOException {
        Run run = run(SHORT_ROWS, QuestionsTest::scattered).withMeter(4.0);
        Report report = Questions.report(run);
        assertThat(report.overview())
                .hasSize(3)
                .allMatch(chart -> chart.sentence().matches("[^{]+ as fast as [^{]+\\."));
        assertThat(report.sections())
                .hasSize(10)
                .allMatch(section -> !section.findings().isEmpty());
        assertThat(report.claims()).extracting(Claim::source).contains(Paper.values());
        assertThat(report.claims())
                .filteredOn(claim -> claim.verdict() == Verdict.NOT_MEASURED && claim.source() != Paper.SAHO)
                .as("one reading of a meter cannot compare power")
                .isNotEmpty()
                .allMatch(claim -> claim.statement().contains("power"));

        String html = Files.readString(ReportFiles.write(report, directory));
        assertThat(html)
                .contains("A &lt;fast&gt; CPU", "Lanes are", "class=\"error\"", "4.0 W", " µJ")
                .doesNotContain("NaN", "null", "<script", "http", "{}", "as slow", "as long", "was busy:");
        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("### Against RSA", "| Boeve |", "Boeve, “Comparative Analysis");
        assertThat(Files.readAllLines(directory.resolve("results.csv"))).hasSize(1 + 5 * SHORT_ROWS.size());
        assertThat(ReportFiles.read(directory)).isEqualTo(run);
    }

    private static List<Row> rows(Suite suite) {
        return Questions.plan(suite, CORES).values().stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private static List<String> table(Run run, Question question, int index) {
        return ((Block.Table) question.answer(new Results(run)).blocks().get(index))
                .rows().stream()
                        .map(row -> row.stream().map(Cell::text).collect(Collectors.joining(" | ")))
                        .toList();
    }

    private static double scattered(Row row) {
        return 1000 + Math.floorMod(row.id().hashCode(), 5000);
    }

    private static List<Claim> claims(Run run) {
        return Questions.report(run).claims();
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
                    IntStream.range(0, Suite.SHORT.effort().rounds())
                            .mapToObj(round ->
                                    new Sample(round, nanos.applyAsDouble(row) * (1 + round), 64, 1, 1e6, null))
                            .toList());
        }
        Machine machine = new Machine("A <fast> CPU", cores, "An OS", "A JVM");
        return new Run(
                "2026-01-01T00:00:00Z",
                1,
                Suite.SHORT.effort(),
                machine,
                List.of(),
                null,
                null,
                Thermal.UNKNOWN,
                load,
                Map.of(
                        LaneStatus.fact("X25519"),
                        "single k·B: off: too slow\nsingle agreeing, in levels: on: 4 lanes\nbatches of agreeing: on: 4 lanes",
                        LaneStatus.fact("P-256"),
                        """
                        single k·P, in levels: off: no gain of a fifth, 0.89 times as fast as the scalar code
                        batches of verifying: on: 8 lanes
                        batches of k·P: on: 8 lanes
                        batches of k·P: off: still warming""",
                        LaneStatus.fact("Ed25519"),
                        "off: no vectors"),
                samples);
    }
}

package org.tercet.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path directory;

    @Test
    void filtersChooseRows() {
        assertThat(run(
                        "-l",
                        "--suite",
                        "full",
                        "Jca",
                        "-e",
                        "keygen|verify|agree",
                        "-p",
                        "curve=P-384,3dik-383",
                        "--no-native"))
                .isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        "JcaBenchmark.sign curve=P-384 provider=SUN_EC",
                        "JcaBenchmark.sign curve=P-384 provider=BOUNCY_CASTLE",
                        "JcaBenchmark.sign curve=P-384 provider=TERCET",
                        "JcaBenchmark.sign curve=3dik-383 provider=TERCET");
    }

    @Test
    void onlyTheFullSuiteMakesLargeRsaKeys() {
        String row = "StrengthBenchmark.keygen system=RSA strength=BITS_256";
        run("-l", "--no-native");
        run("-l", "--no-native", "--suite", "check");
        assertThat(out.toString()).doesNotContain(row);
        run("-l", "--no-native", "--suite", "full");
        assertThat(out.toString()).contains(row);
    }

    @ParameterizedTest
    @CsvSource({
        "-l --no-native Nothing, no row matches",
        "-l -p colour=red, no benchmark has a parameter 'colour'",
        "--watts -3, must be a positive number",
        "ratios --no-native -i 0, must be positive",
        "ratios --no-native -r soon, bad -f",
        "timing --curve P-1, P-1"
    })
    void badArgumentsNameTheirCause(String arguments, String cause) {
        assertThat(run(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\": 1, \"run\": {", "{\"version\": 2}", "{\"version\": 1, \"run\": {}}"})
    void aDamagedRunIsRefused(String json) throws IOException {
        Files.writeString(directory.resolve("results.json"), json);
        assertThat(run("--from", directory.toString(), "--out", directory.toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("results.json is ");
        assertThat(directory.resolve("index.html")).doesNotExist();
    }

    @Test
    void aSavedRunIsReportedWithItsLoad() throws IOException {
        Files.writeString(directory.resolve("results.json"), """
                {"version": 1, "run": {"started": "2026-01-01T00:00:00Z", "seconds": 9, "jvmOptions": [], "thermal": {},
                  "effort": {"name": "short", "forks": 1, "warmupRounds": 3, "warmupMillis": 40, "rounds": 10, "millis": 16},
                  "machine": {"cpu": "A CPU", "cores": 2, "os": "An OS", "jvm": "A JVM"},
                  "load": {"ownCores": 0.2}, "facts": {},
                  "samples": {"JcaBenchmark.sign curve=P-256 provider=TERCET":
                    [{"round": 0, "nanos": 47000, "bytes": 9, "busyCores": 0.2, "peakHeap": 9}]}}}
                """);
        assertThat(run("--from", directory.toString(), "--out", directory.toString()))
                .isZero();
        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("This machine was busy", "0.20 of a core", "| P-256, Tercet | 47 µs |");
    }

    @Test
    void anUnusableDirectoryIsFoundBeforeMeasuring() throws IOException {
        Path file = Files.createFile(directory.resolve("file"));
        assertThat(run("--no-native", "--out", file.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("is not a directory").doesNotContain("Measuring");
    }

    private int run(String... arguments) {
        return Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
    }
}

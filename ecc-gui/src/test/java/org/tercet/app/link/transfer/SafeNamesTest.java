package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafeNamesTest {
    @ParameterizedTest
    @CsvSource({
        "報告 é 🙂.tar.gz, 報告 é 🙂.tar.gz",
        "../../etc/passwd, passwd",
        "C:\\Users\\me\\a.txt, a.txt",
        "C:a.txt, C_a.txt",
        "'', file",
        ".., file",
        "folder/, file",
        ".bashrc, _bashrc",
        "-rf, _rf",
        "'a.exe. . ', a.exe",
        "nul.txt, _nul.txt",
        "COM1, _COM1",
        "<html><b>x, _html__b_x",
        "photo\u202egpj.exe, photo_gpj.exe",
        "a\33[2J\u009b.txt, a_[2J_.txt"
    })
    void namesAreMended(String offered, String safe) {
        assertThat(SafeNames.atTop(offered)).isEqualTo(safe);
    }

    @Test
    void aLongNameKeepsItsExtensionAndWholeCharacters() {
        assertThat(SafeNames.atTop("🙂".repeat(200) + ".jpeg")).isEqualTo("🙂".repeat(48) + ".jpeg");
    }

    @Test
    void aLongDeviceNameIsNotCutToEndInASpace() {
        assertThat(SafeNames.atTop("CON." + "x".repeat(194) + " y")).isEqualTo("_CON." + "x".repeat(194));
    }

    @ParameterizedTest
    @CsvSource({"a.txt, a (2).txt", "a, a (2)", "a.tar.gz, a (2).tar.gz", "v1.2.zip, v1.2 (2).zip"})
    void aNumberGoesBeforeTheExtension(String name, String numbered) {
        assertThat(SafeNames.numbered(name, 2)).isEqualTo(numbered);
    }

    @Test
    void aNumberNeverMakesANameTooLong() {
        assertThat(SafeNames.numbered("x".repeat(251) + ".txt", 2)).isEqualTo("x".repeat(247) + " (2).txt");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 500, 4000, 1_000_000})
    void theNextFreeNumberTakesFewLooks(int taken) {
        var looks = new AtomicInteger();

        assertThat(SafeNames.firstFree(number -> looks.incrementAndGet() > 0 && number <= taken))
                .isEqualTo(taken + 1);
        assertThat(looks).hasValueLessThanOrEqualTo(41);
    }

    @Test
    void namesAtEveryPowerOfTwoStillLeaveOneFree() {
        int free = SafeNames.firstFree(number -> Integer.bitCount(number) == 1);

        assertThat(free).isPositive();
        assertThat(Integer.bitCount(free)).isGreaterThan(1);
    }

    @Test
    void anyNameBecomesOnePlainVisibleName() {
        List<String> pieces = List.of(
                "/",
                "\\",
                ".",
                "..",
                " ",
                "\0",
                "\n",
                "\u202e",
                "\u2003",
                ":",
                "-",
                "CON",
                "a",
                "é",
                "🙂",
                "x".repeat(99));
        var random = new Random(255);
        for (int i = 0; i < 5000; i++) {
            var offered = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(piece -> offered.append(pieces.get(piece)));
            String name = SafeNames.atTop(offered.toString());

            assertThat(name).as("from %s", offered).matches("[^-. ][^/\\\\:\\p{Cc}\\p{Cf}]*(?<![. ])");
            assertThat(name).doesNotMatch("CON *(\\..*)?");
            assertThat(name.getBytes(StandardCharsets.UTF_8).length).isLessThanOrEqualTo(SafeNames.MAX_BYTES);
        }
    }
}

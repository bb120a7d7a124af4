package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.format.CurveFiles;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.ToyCurve;

class MulCommandTest {
    private static final Curve CURVE = Curve.named("3dik-255");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--engine tuned",
                "--threads 3",
                "--engine bigint",
                "--coordinates lopez-dahab --algorithm double-base --threads 2",
                "--parallel levels --coordinates homogeneous",
                "--parallel levels --threads 5 --algorithm ladder",
                "--parallel pipeline",
                "--parallel pipeline --reduction barrett",
                "--parallel levels --coordinates extended-jacobian --algorithm wdouble-base --reduction barrett",
                "--parallel PIPELINE --algorithm binary-rtl --coordinates affine"
            })
    void printsALineForEachScalar(String options) {
        BigInteger above = CURVE.order().add(BigInteger.TEN);
        List<String> expected = Stream.of(0, 10, 255, -16, -3, 10)
                .map(k -> KnownMultiples.byBouncyCastle(CURVE.generator(), BigInteger.valueOf(k)))
                .toList();
        Ecc.Result result = mul("--curve 3dik-255 " + options + " -- 0 010 0xfF -0x10 -3 " + above);
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out().lines()).containsExactlyElementsOf(expected);
    }

    @Test
    void takesAPointInNativeCoordinates() {
        Point point = CURVE.generator().add(CURVE.generator());
        assertThat(mul("--curve 3dik-255 --point 0x" + point.x().toString(16) + "," + point.y() + " -7")
                        .out()
                        .lines())
                .containsExactly(KnownMultiples.byBouncyCastle(point, BigInteger.valueOf(-7)));
        assertThat(mul("--curve P-256 --point infinity 5").out().lines()).containsExactly("infinity");
    }

    @Test
    void takesACurveFile() throws Exception {
        ToyCurve toy = ToyCurve.withPrimeSubgroups().get(1);
        Path file = Files.writeString(folder.resolve("toy.properties"), CurveFiles.toText(toy.toCurve()));
        Ecc.Result result = new Ecc(folder).run("mul", "--curve", file.toString(), "--algorithm", "wnaf", "5");
        assertThat(result.out().lines())
                .containsExactly(toy.multiples(toy.generator()).get(5).toString());
    }

    @Test
    void countsGoToStandardError() {
        Ecc.Result result = mul("--curve 3dik-255 --algorithm double-base --count 27");
        assertThat(result.out().lines()).hasSize(1);
        assertThat(result.err().lines()).containsExactly("doublings 0, triplings 3, additions 0; 1I + 21M + 19S");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --curve P-256 1 twelve                              | 2 | K must be an integer
            --curve P-256 0x                                    | 2 | K must be an integer
            --curve P-256                                       | 2 | K
            --curve P-257 1                                     | 2 | Unknown curve
            --curve P-256 --point 1 1                           | 2 | X,Y
            --curve P-256 --point 1,2 1                         | 1 | not on
            --curve P-256 --engine fast 1                       | 2 | tuned, bigint
            --curve P-256 --engine tuned --algorithm naf 1      | 2 | need --engine bigint
            --curve P-256 --reduction montgomery 1              | 2 | division, barrett
            --curve P-256 --coordinates polar 1                 | 2 | lopez-dahab
            --curve P-256 --parallel pipeline --algorithm wnaf 1 | 2 | binary-rtl or naf
            --curve P-256 --parallel pipeline --threads 3 1     | 2 | always has two threads
            --curve P-256 --parallel levels --threads 0 1       | 2 | from 1 to 256
            """)
    void aBadCallPrintsNoProductAndNamesItsFault(String line, int exit, String cause) {
        Ecc.Result result = mul(line);
        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause);
    }

    private Ecc.Result mul(String line) {
        return new Ecc(folder).run((Object[]) ("mul " + line).split(" "));
    }
}

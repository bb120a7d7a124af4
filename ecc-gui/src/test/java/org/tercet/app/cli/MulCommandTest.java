package org.tercet.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.Form;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.format.CurveFiles;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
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

    /** The curve has 28 points. The multiples of (3, 10) are the test model's, and 2·G = (7, 12) a textbook's. */
    @ParameterizedTest
    @EnumSource
    void takesATextbookCurveOfEvenOrder(Algorithm algorithm) throws Exception {
        List<ToyCurve.Xy> multiples = new ToyCurve(Form.WEIERSTRASS, 23, 1, 1).multiples(new ToyCurve.Xy(3, 10));
        String ks = IntStream.rangeClosed(-1, 30).mapToObj(k -> " " + k).collect(Collectors.joining());
        for (Coordinates coordinates : Coordinates.values()) {
            Ecc.Result result = mul("--curve " + textbook("gx=3, gy=10, n=28, h=1") + " --algorithm " + algorithm.id()
                    + " --coordinates " + coordinates.id() + " --" + ks);

            assertThat(result.out().lines())
                    .as(result.err())
                    .containsSequence("infinity", "3,10", "7,12")
                    .containsExactlyElementsOf(IntStream.rangeClosed(-1, 30)
                            .mapToObj(k -> multiples.get(Math.floorMod(k, 28)).toString())
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gx=3, gy=10, n=28, h=1 | --point 4,0 3               | 0 | 4,0
            gx=3, gy=10, n=28, h=1 | --point infinity 3          | 0 | infinity
            gx=5, gy=4, n=7, h=4   | --point 3,10 2              | 0 | 7,12
            gx=5, gy=4, n=7, h=4   | --parallel levels --count 8 | 0 | 5,4
            gx=3, gy=10, n=28, h=1 | --point 3,11 2              | 1 | not on the curve
            gx=3, gy=10, n=14, h=2 | 2                           | 1 | gives n = 28, not 14
            gx=3, gy=10, n=28, h=1 | --engine tuned 2            | 2 | odd prime order
            gx=3, gy=10, n=28, h=1 | --count 2                   | 2 | odd prime order
            """)
    void anyPointOfASmallCurveWillDo(String generator, String options, int exit, String said) throws Exception {
        Ecc.Result result = mul("--curve " + textbook(generator) + " " + options);

        assertThat(result.exit()).as(result.err()).isEqualTo(exit);
        assertThat(exit == 0 ? result.out() : result.err()).contains(said);
    }

    @Test
    void noKeyIsMadeOnACurveOfEvenOrder() throws Exception {
        Path key = folder.resolve("key.pem");
        Ecc.Result result =
                new Ecc(folder).run("keygen", "--curve", textbook("gx=3, gy=10, n=28, h=1"), "--allow-weak", "-o", key);

        assertThat(result.exit()).isOne();
        assertThat(result.err()).contains("n is not an odd prime");
        assertThat(key).doesNotExist();
    }

    private Path textbook(String generator) throws IOException {
        return Files.writeString(folder.resolve("book.properties"), "form=weierstrass, p=23, a=1, b=1, " + generator);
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

package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.CurveParameters;
import org.tercet.testing.Damage;
import org.tercet.testing.Mangling;
import org.tercet.testing.Outside;
import org.tercet.text.Text;

class CurveFilesTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final String CLEAN = CurveFiles.toText(CURVE);

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "3dik-383", "3dik-521"})
    void thePublishedFilesAreTheNamedCurves(String name) throws IOException {
        assertThat(CurveFiles.read(Outside.file("curves/" + name + ".properties")))
                .isSameAs(Curve.named(name));
    }

    @Test
    void thePapersParametersAreRefusedWithTheReason() {
        Path file = Outside.file("curves/authors-256.properties");
        assertThatThrownBy(() -> CurveFiles.read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("n is not the order of G");
    }

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void writtenParametersReadBack(Curve curve) {
        assertThat(parse(CurveFiles.toText(curve).getBytes(UTF_8))).isEqualTo(curve.parameters());
    }

    @Test
    void aUsersCurveKeepsItsNameCofactorAndWarnings() {
        Curve toy = read(Samples.TOY_CURVE.replace("name = toy", "name = Zoë's toy, a=1"));
        assertThat(toy.name()).isEqualTo("Zoë's toy, a=1");
        assertThat(toy.cofactor()).isEqualTo(4);
        assertThat(toy.isWeak()).isTrue();
        assertThat(read(Samples.TOY_CURVE.replace("name = toy", "").replace("a = 1", "a = −22")))
                .isEqualTo(toy)
                .hasToString(CurveParameters.UNNAMED);
    }

    @ParameterizedTest
    @MethodSource("org.tercet.testing.Mangling#keepingLines")
    void mangledFilesReadAsCleanOnes(Mangling mangling) {
        for (String encoding : List.of("UTF-8", "+UTF-8", "+UTF-16LE", "+UTF-16BE", "+UTF-32LE", "+UTF-32BE")) {
            assertThat(CurveFiles.read(Mangling.encode(mangling.apply("# p = 2^255 - 19\n" + CLEAN), encoding))
                            .parameters())
                    .isEqualTo(CURVE.parameters());
        }
    }

    @Test
    void aNameInAnUnknownEncodingIsNotAltered() {
        byte[] latin1 = Mangling.encode(Samples.TOY_CURVE.replace("name = toy", "name = Zoë"), "ISO-8859-1");
        assertThatThrownBy(() -> CurveFiles.read(latin1)).hasMessageContaining("not UTF-8");
    }

    @Test
    void otherSpellingsReadTheSame() {
        String hex = Pattern.compile("\\d{20,}")
                .matcher(CLEAN)
                .replaceAll(number -> "0x" + new BigInteger(number.group()).toString(16));
        for (String text : List.of(
                CLEAN.replace(" = ", "="),
                CLEAN.replace(" = ", ":\t"),
                CLEAN.replace("name = ", "name=").replace(" = ", " "),
                CLEAN.replace(" = ", " =\n    "),
                CLEAN.replace("\n", " "),
                CLEAN.replace("\n", "; "),
                CLEAN.replace("\n", "  # as in the paper, a = 1\n"),
                CLEAN.replaceAll("(\\d{30})", "$1\n"),
                CLEAN.replaceAll("(\\d{30})", "$1\\\\\n    "),
                CLEAN.replaceAll("(\\d{5})", "$1_"),
                CLEAN + CLEAN,
                "[curve]\n; p = 5\n! p = 7\n// p = 11\n" + CLEAN,
                "{\n" + CLEAN.replaceAll("(\\w+) = (.*)", "  \"$1\": \"$2\",") + "}",
                hex.toUpperCase(Locale.ROOT).replace("3DIK-", "3dik-"),
                hex.replaceAll("(\\p{XDigit}{8})", "$1 "),
                hex.replaceAll("(\\p{XDigit}{30})", "$1\n"))) {
            assertThat(parse(text.getBytes(UTF_8))).as(text).isEqualTo(CURVE.parameters());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p = 23 | p = 2^5 - 9 | Line 3 of the curve file: p = \"2^5 - 9\" is not a whole number",
                "p = 23 | p = 2.3E+1 | not a whole number",
                "gx = 17 | gx = 1f | hex after 0x",
                "gx = 17 | gx = | gx = \"\" is not a whole number",
                "gx = 17 | xg = 17 | does not give gx",
                "b = 1 | '' | does not give b",
                "h = 4 | n = 11 | Line 9 of the curve file: n = \"11\" differs from the value on line 8",
                "weierstrass | edwards | neither 3dik nor weierstrass",
                "weierstrass | 3dik | no coefficient b",
                "name = toy | version = 2 | reads version 1",
                "name = toy | name = P-256 | not the parameters of P-256",
                "gy = 3 | gy = 4 | G is not on the curve"
            })
    void faultsAreNamed(String sound, String faulty, String cause) {
        assertThatThrownBy(() -> read(Samples.TOY_CURVE.replace(sound, faulty)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> read(" \n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> read("hello")).hasMessageContaining("not a curve file");
        assertThatThrownBy(() -> read(CLEAN + " ".repeat(1 << 20))).hasMessageContaining("1 MiB");
        for (int digits : new int[] {257, 500_000}) {
            assertThatThrownBy(() -> read(Samples.TOY_CURVE.replace("23", "0x" + "f".repeat(digits))))
                    .hasMessageContaining("1024");
        }
    }

    @Test
    void aDamagedFileGivesOurExceptionOrTheSameCurve() {
        Random random = new Random(30);
        int refused = 0;
        for (int i = 0; i < 200; i++) {
            byte[] damaged = Damage.to(CLEAN.getBytes(UTF_8), random);
            try {
                assertThat(CurveFiles.read(damaged))
                        .as(() -> Text.scan(damaged))
                        .isSameAs(CURVE);
            } catch (InvalidInputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(130, 199);
    }

    private static CurveParameters parse(byte[] file) {
        return CurveFileParser.parse(Text.mend(file));
    }

    private static Curve read(String text) {
        return CurveFiles.read(text.getBytes(UTF_8));
    }
}

package org.tercet.app.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tercet.Form;
import org.tercet.curve.Curve;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.Trace;
import org.tercet.testing.KnownMultiples;

class WalkthroughTest {
    private static final LabCurve CURVE = TypedCurve.small(Form.TRIPLING_ORIENTED, "31", "5", "", "2, 9");

    /** 39·P meets P + P and ∞ on the way under some algorithms, as G has order 37. */
    @ParameterizedTest
    @EnumSource
    void everyAlgorithmCanBeWrittenOutInAllCoordinates(Algorithm algorithm) {
        for (Coordinates coordinates : Coordinates.values()) {
            for (String k : new String[] {"2", "39", "76"}) {
                assertThat(walk(coordinates, algorithm, k).toText()).endsWith("k·P = (20, 13)\n");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BINARY_LTR, 27, 1 1 0 1 1",
        "BINARY_RTL, 6, 1 1 0",
        "NAF, 27, 1 0 0 −1 0 −1",
        "REDUCED, 27, 1 0 1 0",
        "DOUBLE_BASE, 27, 1 0₃ 0₃ 0₃"
    })
    void digitsReadFromTheTop(Algorithm algorithm, String k, String digits) {
        assertThat(String.join(" ", walk(Coordinates.JACOBIAN, algorithm, k).digits()))
                .isEqualTo(digits);
    }

    @ParameterizedTest
    @CsvSource({"37, So 37P = ∞", "39, so a doubling follows"})
    void anAffineDivisionByZeroIsExplained(String k, String ending) {
        assertThat(walk(Coordinates.AFFINE, Algorithm.BINARY_LTR, k).toText())
                .containsSubsequence("does not exist", "these values are discarded", ending)
                .doesNotContain("1/0");
    }

    @Test
    void aLevelShowsItsNumbersAndWhatThePaperPrints() {
        Walkthrough walk = walk(Coordinates.HOMOGENEOUS, Algorithm.NAF, "2");
        Trace.Operation doubling = walk.trace().operations().get(1);

        assertThat(walk.title(doubling)).isEqualTo("Double P to 2P");
        assertThat(walk.working(doubling, 2)).contains("M2 = Y² = 9² ≡ 19");
        // A2 = 3·4 + 30·3 = 9, so M9 = 19; M7 = 2·19 = 7; M11 = 9² = 19.
        assertThat(walk.working(doubling, 6)).contains("= 19 − 8·7 − 12·5·19 ≡ 1\n", "corrects Table 1's M9 − 8·M7");
    }

    @ParameterizedTest
    @CsvSource({
        "TRIPLING_ORIENTED, JACOBIAN, DOUBLING, A3 A4 N",
        "TRIPLING_ORIENTED, AFFINE, DOUBLING, A3",
        "TRIPLING_ORIENTED, LOPEZ_DAHAB, MIXED_ADDITION, A4",
        "TRIPLING_ORIENTED, JACOBIAN, TRIPLING, ''",
        "WEIERSTRASS, JACOBIAN, DOUBLING, ''"
    })
    void correctedStepsAreMarked(Form form, Coordinates coordinates, Trace.Kind kind, String steps) {
        assertThat(String.join(
                        " ",
                        new TreeSet<>(Corrections.of(form, coordinates, kind).keySet())))
                .isEqualTo(steps);
    }

    @Test
    void aFullSizeChainEndsWhereBouncyCastleDoes() {
        Curve curve = Curve.named("3dik-255");
        BigInteger k = BigInteger.valueOf(7).pow(88);
        EngineChoice engine =
                new EngineChoice(Coordinates.EXTENDED_JACOBIAN, Algorithm.WINDOWED_DOUBLE_BASE, Threading.LEVELS, 4);
        Walkthrough walk = Walkthrough.of(LabCurve.of(curve), engine, "", k.toString());

        assertThat(walk.toText())
                .contains("For the table.")
                .endsWith("("
                        + KnownMultiples.byBouncyCastle(curve.generator(), k).replace(",", ", ") + ")\n");
    }

    @Test
    void operationsOfOneKindShareTheirSchedule() {
        Walkthrough walk = walk(Coordinates.JACOBIAN, Algorithm.BINARY_LTR, "4");
        List<Trace.Operation> doublings = walk.trace().operations().subList(1, 3);

        assertThat(walk.schedule(doublings.get(0))).isSameAs(walk.schedule(doublings.get(1)));
    }

    @Test
    void aScalarOfZeroAndAPointOffTheCurveAreRefused() {
        assertThatThrownBy(() -> Walkthrough.of(CURVE, Watcher.PLAIN, "", "0")).hasMessageContaining("1 or more");
        assertThatThrownBy(() -> Walkthrough.of(CURVE, Watcher.PLAIN, "2, 8", "5"))
                .hasMessageContaining("not on the curve");
    }

    private static Walkthrough walk(Coordinates coordinates, Algorithm algorithm, String k) {
        return Walkthrough.of(CURVE, new EngineChoice(coordinates, algorithm, Threading.LEVELS, 4), "", k);
    }
}

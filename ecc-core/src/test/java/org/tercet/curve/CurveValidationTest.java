package org.tercet.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.Form.TRIPLING_ORIENTED;
import static org.tercet.Form.WEIERSTRASS;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.testing.TheirCurves;
import org.tercet.testing.ToyCurve;

/** Users' own curves. Numbers are written as p, a, b, gx, gy, n and h. */
class CurveValidationTest {
    /** y² = x³ + x + 1 over F₂₃ has 28 points. */
    private static final String TOY = "23 1 1 17 3 7 4";

    @ParameterizedTest
    @CsvSource({
        "WEIERSTRASS, 3 1 1 0 1 3 1, p must be a prime above 3",
        "WEIERSTRASS, -23 1 1 17 3 7 4, p must be a prime above 3",
        "WEIERSTRASS, 25 1 1 17 3 7 4, p is not prime",
        "WEIERSTRASS, 561 1 1 17 3 7 80, p is not prime",
        "WEIERSTRASS, 23 23 1 17 3 7 4, a is not below p",
        "WEIERSTRASS, 23 -23 1 17 3 7 4, a is not below p",
        "WEIERSTRASS, 23 1 23 17 3 7 4, b is not below p",
        "WEIERSTRASS, 23 1 -45 17 3 7 4, b is not below p",
        "TRIPLING_ORIENTED, 23 1 1 17 3 7 4, has no coefficient b",
        "WEIERSTRASS, 23 1 1 40 3 7 4, G's coordinates",
        "WEIERSTRASS, 23 1 1 17 26 7 4, G's coordinates",
        "WEIERSTRASS, 23 1 1 17 -20 7 4, G's coordinates",
        "WEIERSTRASS, 23 1 1 17 3 0 4, must be positive",
        "WEIERSTRASS, 23 1 1 17 3 7 0, must be positive",
        "WEIERSTRASS, 23 1 1 17 3 -7 -4, must be positive",
        "WEIERSTRASS, 23 1 1 17 3 1 28, n is not an odd prime",
        "WEIERSTRASS, 23 1 1 4 0 2 14, n is not an odd prime",
        "WEIERSTRASS, 23 1 1 17 3 21 1, n is not an odd prime",
        "WEIERSTRASS, 23 0 0 1 1 23 1, 'singular, since 4a³ + 27b²'",
        "WEIERSTRASS, 23 -3 2 2 2 11 2, 'singular, since 4a³ + 27b²'",
        "TRIPLING_ORIENTED, 23 0 0 1 1 23 1, 'singular, since a(4a − 9)'",
        "TRIPLING_ORIENTED, 23 8 0 0 1 11 2, 'singular, since a(4a − 9)'",
        "WEIERSTRASS, 23 1 1 17 4 7 4, G is not on the curve",
        "WEIERSTRASS, 23 1 1 17 3 29 1, n·G is not the identity",
        "WEIERSTRASS, 23 1 1 3 10 7 4, n·G is not the identity",
        "WEIERSTRASS, 23 1 1 4 0 7 4, n·G is not the identity",
        "WEIERSTRASS, 23 1 1 17 3 7 2, Hasse's bound",
        "WEIERSTRASS, 23 1 1 17 3 7 5, Hasse's bound",
        "WEIERSTRASS, 23 1 1 17 3 67 1, Hasse's bound",
        "WEIERSTRASS, 23 1 1 17 3 7 64, Hasse's bound"
    })
    void eachFaultIsNamed(Form form, String numbers, String fault) {
        assertRefused(parameters("mine", form, numbers), fault);
    }

    /** Points of even order are among them, on which the addition law fails and must not be taken for the identity. */
    @ParameterizedTest
    @EnumSource
    void overASmallFieldExactlyTheTrueOrdersAreAccepted(Form form) {
        int accepted = 0;
        for (ToyCurve toy : ToyCurve.all(form, 11)) {
            List<ToyCurve.Xy> points = toy.points();
            for (ToyCurve.Xy g : points.subList(1, points.size())) {
                for (int n : new int[] {3, 5, 7, 11, 13, 17}) {
                    CurveParameters claim = parameters(toy, g, n, Math.round(12f / n));
                    if (toy.multiples(g).size() == n) {
                        assertThat(Curve.of(claim).generator()).hasToString(g.toString());
                        accepted++;
                    } else {
                        assertRefused(claim, "n·G is not the identity");
                    }
                }
            }
        }
        assertThat(accepted).isPositive();
    }

    /** On y² = x³ + 1, (0, 1) has order 3, and there are p + 1 points if p is 2 mod 3. */
    @Test
    void aFieldMayHave1024BitsAndNoMore() {
        BigInteger p = ONE.shiftLeft(1024).subtract(BigInteger.valueOf(179));
        BigInteger h = p.add(ONE).divide(BigInteger.valueOf(3));
        assertThat(Curve.of(parameters("wide", WEIERSTRASS, p + " 0 1 0 1 3 " + h))
                        .fieldBytes())
                .isEqualTo(128);
        assertRefused(
                parameters("wider", WEIERSTRASS, ONE.shiftLeft(1024).add(BigInteger.valueOf(643)) + " 0 1 0 1 3 " + h),
                "p has 1025 bits, and the limit is 1024");
    }

    /** Testing this n for primality would take hours. */
    @Test
    void aHugeOrderIsRefusedBeforeItIsTested() {
        BigInteger p = BigInteger.valueOf(23);
        BigInteger huge = ONE.shiftLeft(1_000_003).subtract(ONE);
        assertRefused(new CurveParameters("mine", WEIERSTRASS, p, ONE, ONE, ZERO, ONE, huge, ONE), "Hasse's bound");
    }

    @Test
    void aNameMustBeFitToPrint() {
        assertThat(Curve.of(parameters("é".repeat(64), WEIERSTRASS, TOY)).name())
                .hasSize(64);
        for (String name : List.of("", "  ", "x".repeat(65))) {
            assertRefused(parameters(name, WEIERSTRASS, TOY), "1 to 64 characters");
        }
        for (int control : new int[] {'\n', 0x1b, 0x202e}) {
            assertRefused(parameters("a" + (char) control + "b", WEIERSTRASS, TOY), "control character");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"P-256", "secp256r1", "3DIK 255", "1.3.132.0.10"})
    void aBuiltInNameCannotBeBorrowed(String name) {
        assertRefused(parameters(name, WEIERSTRASS, TOY), "Give the curve another name");
    }

    @Test
    void builtInNumbersGiveTheBuiltInCurveUnderAnyName() {
        Curve p256 = Curve.named("P-256");
        Point g = p256.generator();
        BigInteger minusThree = BigInteger.valueOf(-3);
        assertThat(Curve.of(new CurveParameters(
                        "P-384",
                        WEIERSTRASS,
                        p256.p(),
                        minusThree,
                        p256.weierstrassB(),
                        g.x(),
                        g.y(),
                        p256.order(),
                        ONE)))
                .isSameAs(p256);
    }

    @Test
    void curvesAreEqualByTheirNumbersAlone() {
        Curve toy = Curve.of(parameters("toy", WEIERSTRASS, TOY));
        Curve respelled = Curve.of(parameters("other", WEIERSTRASS, "23 -22 -22 17 3 7 4"));
        assertThat(respelled).isEqualTo(toy).hasSameHashCodeAs(toy).hasToString("other");
        assertThat(respelled.parameters().a()).isEqualTo(ONE);
        assertThat(toy.isNamed()).isFalse();
        assertThat(toy.oid()).isEmpty();
        assertThat(toy)
                .isNotEqualTo(Curve.of(parameters("toy", WEIERSTRASS, "23 1 1 17 20 7 4")))
                .isNotEqualTo(Curve.defaultCurve())
                .isNotEqualTo("toy");
        assertThat(Curve.named("P-256")).isNotEqualTo(Curve.named("secp256k1"));
    }

    @Test
    void aSoundCurveHasNoWarning() {
        Curve curve = Curve.of(TheirCurves.parameters("brainpoolP224r1"));
        assertThat(curve.warnings()).isEmpty();
        assertThat(curve.isWeak()).isFalse();
    }

    @Test
    void anAnomalousCurveIsAcceptedWithAWarning() {
        ToyCurve anomalous = ToyCurve.all(WEIERSTRASS, 19).stream()
                .filter(toy -> toy.points().size() == 19)
                .findFirst()
                .orElseThrow();
        assertThat(anomalous.toCurve().warnings())
                .satisfiesExactly(
                        small -> assertThat(small).contains("n has 5 bits"),
                        warning -> assertThat(warning).contains("anomalous"));
    }

    /** The Barreto–Naehrig curve of 254 bits was built to have the embedding degree 12. */
    @Test
    void aLargePairingCurveIsWeak() {
        BigInteger u = new BigInteger("4965661367192848881");
        BigInteger p = Stream.of(36, 36, 24, 6, 1)
                .map(BigInteger::valueOf)
                .reduce(ZERO, (sum, coefficient) -> sum.multiply(u).add(coefficient));
        BigInteger n = p.subtract(u.pow(2).multiply(BigInteger.valueOf(6)));
        Curve curve =
                Curve.of(new CurveParameters("bn", WEIERSTRASS, p, ZERO, BigInteger.valueOf(3), ONE, TWO, n, ONE));
        assertThat(curve.isWeak()).isTrue();
        assertThat(curve.warnings()).singleElement().asString().contains("embedding degree is low (12)");
    }

    /** The degree is the order of p mod n: 2 has the order 99 mod 199 and 100 mod 101. */
    @ParameterizedTest
    @CsvSource({"200, 199, (1)", "2, 199, (99)", "2, 101,"})
    void anEmbeddingDegreeIsLowFrom1To99(int p, int n, String degree) {
        List<String> found =
                CurveValidation.weaknesses(parameters("any", TRIPLING_ORIENTED, p + " 0 0 0 0 " + n + " 1"));
        assertThat(found).hasSize(degree == null ? 0 : 1).allMatch(warning -> warning.contains(degree));
    }

    private static void assertRefused(CurveParameters parameters, String fault) {
        assertThatThrownBy(() -> Curve.of(parameters))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(fault);
    }

    private static CurveParameters parameters(ToyCurve toy, ToyCurve.Xy g, int n, int h) {
        return parameters(
                "toy",
                toy.form(),
                toy.p() + " " + toy.a() + " " + toy.b() + " " + g.x() + " " + g.y() + " " + n + " " + h);
    }

    private static CurveParameters parameters(String name, Form form, String numbers) {
        BigInteger[] v = Stream.of(numbers.split(" ")).map(BigInteger::new).toArray(BigInteger[]::new);
        return new CurveParameters(name, form, v[0], v[1], v[2], v[3], v[4], v[5], v[6]);
    }
}

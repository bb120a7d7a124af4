package org.tercet.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.ToyCurve;

@Tag("slow")
class BigIntegerMultiplierTest {
    private static final Curve CURVE = Curve.named("3dik-255");
    private static final List<BigIntegerMultiplier> ALL = everyCombination();

    @ParameterizedTest
    @MethodSource("org.tercet.testing.ToyCurve#withPrimeSubgroups")
    void everyCombinationMatchesRepeatedAdditionForEveryScalar(ToyCurve toy) {
        Curve curve = toy.toCurve();
        List<ToyCurve.Xy> multiples = toy.multiples(toy.generator());
        int n = multiples.size();
        for (BigIntegerMultiplier multiplier : ALL) {
            for (int k = 0; k < n; k++) {
                Point product = multiplier.multiply(curve.generator(), scalar(curve, k));
                assertEquals(multiples.get(k).toString(), product.toString(), multiplier + ", k = " + k);
                assertEquals(
                        multiples.get((k + 7 * k) % n).toString(),
                        multiplier
                                .sumVarTime(scalar(curve, k), scalar(curve, 7), product)
                                .toString());
            }
        }
    }

    @Test
    void everyCombinationMatchesBouncyCastleInBothForms() {
        Random random = new Random(3);
        for (String name : List.of("3dik-255", "secp160r1", "brainpoolP256r1")) {
            Curve curve = Curve.named(name);
            BigInteger k = new BigInteger(curve.order().bitLength(), random);
            String expected = KnownMultiples.byBouncyCastle(curve.generator(), k);
            ALL.forEach(multiplier -> assertProduct(expected, multiplier, curve.generator(), k));
        }
    }

    /** The combinations take turns. */
    @Test
    void matchesPari() throws IOException {
        List<KnownMultiples.Case> cases = KnownMultiples.fromPari();
        assertEquals(150, cases.size());
        for (int i = 0; i < cases.size(); i++) {
            KnownMultiples.Case known = cases.get(i);
            assertProduct(known.product(), ALL.get(i % ALL.size()), known.point(), known.k());
        }
    }

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void matchesBouncyCastleAtTheEdges(Curve curve) {
        Random random = new Random(curve.name().hashCode());
        List<BigIntegerMultiplier> projective = ALL.stream()
                .filter(multiplier -> multiplier.coordinates() != Coordinates.AFFINE)
                .toList();
        BigInteger n = curve.order();
        List<BigInteger> scalars = edgeScalars(curve, random);
        for (BigInteger k : scalars) {
            // BouncyCastle's part is quick for the short scalar that is congruent to k.
            BigInteger congruent = k.subtract(n).abs().bitLength() < 8 ? k.subtract(n) : k;
            BigIntegerMultiplier multiplier = projective.get(random.nextInt(projective.size()));
            assertProduct(
                    KnownMultiples.byBouncyCastle(curve.generator(), congruent), multiplier, curve.generator(), k);
        }
    }

    @Test
    @Tag("soak")
    void everyCombinationMatchesAllOfPariAndEveryNamedCurve() throws IOException {
        for (KnownMultiples.Case known : KnownMultiples.fromPari()) {
            ALL.forEach(multiplier -> assertProduct(known.product(), multiplier, known.point(), known.k()));
        }
        Random random = new Random(4);
        for (Curve curve : Curve.all()) {
            BigInteger k = new BigInteger(curve.order().bitLength(), random);
            String expected = KnownMultiples.byBouncyCastle(curve.generator(), k);
            ALL.forEach(multiplier -> assertProduct(expected, multiplier, curve.generator(), k));
        }
    }

    @Test
    void countsFollowTheDigitsAndTheFormulas() {
        // 27 = 11011 in binary, 32 − 4 − 1 in the NAF, and 3³.
        assertEquals(List.of(4, 0, 3), pointCounts(Algorithm.BINARY_LTR, 27));
        assertEquals(List.of(4, 0, 3), pointCounts(Algorithm.BINARY_RTL, 27));
        assertEquals(List.of(5, 0, 2), pointCounts(Algorithm.NAF, 27));
        assertEquals(List.of(5, 0, 4), pointCounts(Algorithm.LADDER, 27));
        assertEquals(List.of(4, 0, 3), pointCounts(Algorithm.REDUCED, -27));
        assertEquals(List.of(0, 3, 0), pointCounts(Algorithm.DOUBLE_BASE, 27));
        assertEquals(List.of(0, 0, 0), pointCounts(Algorithm.NAF, 0));
        // Three triplings of 6M + 6S, and 1I + 3M + 1S back to affine.
        assertEquals(
                new FieldCounts(21, 19, 1, 9, 21),
                count(Coordinates.JACOBIAN, Algorithm.DOUBLE_BASE, scalar(CURVE, 27))
                        .field());
    }

    @ParameterizedTest
    @EnumSource(names = {"HOMOGENEOUS", "LOPEZ_DAHAB", "JACOBIAN"})
    void doubleBaseAndWindowsTakeFewerProductsThanTheNaf(Coordinates coordinates) {
        Random random = new Random(5);
        for (int i = 0; i < 5; i++) {
            Scalar k = Scalar.ofVarTime(CURVE, new BigInteger(255, random));
            OperationCounts naf = count(coordinates, Algorithm.NAF, k);
            assertThat(count(coordinates, Algorithm.DOUBLE_BASE, k).field().products())
                    .isLessThan(naf.field().products());
            assertThat(count(coordinates, Algorithm.WNAF, k).additions()).isLessThan(naf.additions() * 3 / 4);
        }
    }

    /** The figure of docs/mathematics.md: the table and the way back are counted, and S is 0.8M. */
    @Test
    void theWindowedChainCostsUnderNineMultiplicationsForEachBit() {
        Random random = new Random(6);
        double cost = 0;
        int bits = 0;
        for (int i = 0; i < 40; i++) {
            Scalar k = Scalar.ofVarTime(CURVE, new BigInteger(255, random));
            FieldCounts field = count(Coordinates.EXTENDED_JACOBIAN, Algorithm.WINDOWED_DOUBLE_BASE, k)
                    .field();
            assertEquals(1, field.inversions());
            cost += field.multiplications() + 0.8 * field.squarings();
            bits += k.toBigIntegerVarTime().bitLength();
        }
        assertThat(cost / bits).isBetween(8.9, 9.0);
    }

    @Test
    void aScalarOfAnotherCurveIsRefused() {
        Scalar foreign = scalar(Curve.named("P-256"), 5);
        assertThrows(InvalidInputException.class, () -> ALL.get(0).multiply(CURVE.generator(), foreign));
    }

    /** Every k within 64 of n, since those meet P + P and P − P in their last steps, and a few others. */
    private static List<BigInteger> edgeScalars(Curve curve, Random random) {
        BigInteger n = curve.order();
        List<BigInteger> scalars = new ArrayList<>(List.of(BigInteger.ZERO, BigInteger.ONE, BigInteger.TWO));
        for (int offset = -64; offset <= 64; offset++) {
            scalars.add(n.add(BigInteger.valueOf(offset)));
        }
        BigInteger k = new BigInteger(n.bitLength(), random).mod(n);
        scalars.addAll(List.of(k, k.negate(), k.add(n), BigInteger.ONE.negate(), n.shiftRight(1)));
        return scalars;
    }

    private static void assertProduct(String expected, BigIntegerMultiplier multiplier, Point point, BigInteger k) {
        assertEquals(
                expected,
                multiplier.multiply(point, Scalar.ofVarTime(point.curve(), k)).toString(),
                () -> multiplier + " on " + point.curve() + ", k = " + k);
    }

    private static List<Integer> pointCounts(Algorithm algorithm, int k) {
        OperationCounts counts = count(Coordinates.JACOBIAN, algorithm, scalar(CURVE, k));
        return List.of(counts.doublings(), counts.triplings(), counts.additions());
    }

    private static OperationCounts count(Coordinates coordinates, Algorithm algorithm, Scalar k) {
        return multiplier(coordinates, algorithm).countVarTime(CURVE.generator(), k);
    }

    private static Scalar scalar(Curve curve, int k) {
        return Scalar.ofVarTime(curve, BigInteger.valueOf(k));
    }

    private static BigIntegerMultiplier multiplier(Coordinates coordinates, Algorithm algorithm) {
        return BigIntegerMultiplier.builder()
                .coordinates(coordinates)
                .algorithm(algorithm)
                .build();
    }

    private static List<BigIntegerMultiplier> everyCombination() {
        List<BigIntegerMultiplier> all = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            for (Coordinates coordinates : Coordinates.values()) {
                // There are five systems, so each algorithm and each system meets both reductions.
                all.add(BigIntegerMultiplier.builder()
                        .coordinates(coordinates)
                        .algorithm(algorithm)
                        .reduction(Reduction.values()[all.size() % 2])
                        .build());
            }
        }
        return all;
    }
}

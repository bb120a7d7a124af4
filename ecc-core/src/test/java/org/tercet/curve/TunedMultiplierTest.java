package org.tercet.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.ToyCurve;

@Tag("slow")
class TunedMultiplierTest {
    private static final Multiplier TUNED = Multiplier.tuned();

    static Stream<Curve> curves() {
        return Curve.all().stream();
    }

    /** The named curves, and one on the generic field: P-256 with another generator. */
    static Stream<Curve> curvesAndOneOwn() {
        CurveParameters p256 = Curve.named("P-256").parameters();
        Point g = Curve.named("P-256").generator().add(Curve.named("P-256").generator());
        return Stream.concat(
                curves(),
                Stream.of(Curve.of(new CurveParameters(
                        "own", p256.form(), p256.p(), p256.a(), p256.b(), g.x(), g.y(), p256.n(), p256.h()))));
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneOwn")
    void matchesBouncyCastleOnRandomAndEdgeScalars(Curve curve) {
        Random random = new Random(curve.name().hashCode());
        BigInteger n = curve.order();
        List<BigInteger> scalars = new ArrayList<>();
        for (int near = -64; near <= 64; near++) {
            scalars.add(BigInteger.valueOf(near));
            scalars.add(n.add(BigInteger.valueOf(near)));
        }
        for (int i = 0; i < 12; i++) {
            scalars.add(new BigInteger(n.bitLength() + 8, random).subtract(n.shiftLeft(7)));
            scalars.add(BigInteger.ONE.shiftLeft(n.bitLength() - i));
        }
        Point other = randomPoint(curve, random);
        for (BigInteger k : scalars) {
            for (Point point : List.of(curve.generator(), other)) {
                assertEquals(
                        KnownMultiples.byBouncyCastle(point, k),
                        point.multiply(Scalar.ofVarTime(curve, k)).toString(),
                        () -> "k = " + k);
            }
        }
    }

    @Test
    void matchesPariOnThe3dikCurves() throws IOException {
        List<KnownMultiples.Case> cases = KnownMultiples.fromPari();
        assertThat(cases).isNotEmpty();
        for (KnownMultiples.Case known : cases) {
            Scalar k = Scalar.ofVarTime(known.point().curve(), known.k());
            assertEquals(known.product(), known.point().multiply(k).toString(), known::toString);
            assertEquals(known.product(), known.point().prepare().multiply(k).toString(), known::toString);
        }
    }

    /** The last row of a table adds t = d·2^(6i) to s = k − t, so k ≡ 2t is where it could have to double. */
    @ParameterizedTest
    @MethodSource("curves")
    void fixedBaseSurvivesTheDoublingCaseInItsLastRow(Curve curve) {
        int lastRow = (curve.order().bitLength() - 1) / 6;
        Point unprepared = curve.decodePoint(curve.generator().encode());
        for (int digit = -63; digit <= 63; digit += 2) {
            Scalar k = Scalar.ofVarTime(curve, BigInteger.valueOf(2L * digit).shiftLeft(6 * lastRow));
            assertEquals(unprepared.multiply(k), curve.generator().multiply(k));
        }
    }

    @Test
    void secp256k1SurvivesScalarsWithShortHalves() {
        Curve curve = Curve.named("secp256k1");
        BigInteger lambda = new BigInteger("5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72", 16);
        Point unprepared = curve.decodePoint(curve.generator().encode());
        for (int first = -64; first <= 64; first += 2) {
            for (int second = -64; second <= 64; second += 2) {
                Scalar k = Scalar.ofVarTime(
                        curve, lambda.multiply(BigInteger.valueOf(second)).add(BigInteger.valueOf(first)));
                assertEquals(curve.generator().multiply(k), unprepared.multiply(k));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneOwn")
    void sumsMatchBouncyCastleEvenWhereTheyDoubleOrVanish(Curve curve) {
        Random random = new Random(curve.name().hashCode());
        BigInteger n = curve.order();
        for (BigInteger d : List.of(BigInteger.ONE, n.subtract(BigInteger.ONE), new BigInteger(150, random))) {
            Point q = curve.generator().multiply(Scalar.ofVarTime(curve, d));
            Point prepared = q.prepare();
            for (BigInteger v : List.of(
                    BigInteger.ZERO, BigInteger.ONE, new BigInteger(600, random), new BigInteger(600, random))) {
                for (BigInteger u :
                        List.of(BigInteger.ZERO, v.multiply(d), v.multiply(d).negate(), new BigInteger(600, random))) {
                    String expected = KnownMultiples.byBouncyCastle(curve.generator(), u.add(v.multiply(d)));
                    checkSum(expected, Scalar.ofVarTime(curve, u), Scalar.ofVarTime(curve, v), q);
                    checkSum(expected, Scalar.ofVarTime(curve, u), Scalar.ofVarTime(curve, v), prepared);
                }
            }
        }
        Scalar five = Scalar.ofVarTime(curve, BigInteger.valueOf(5));
        assertEquals(curve.generator().multiply(five), TUNED.sumVarTime(five, five, curve.infinity()));
    }

    /** Where n is below p, r + n is a second candidate. Where it is above, an r of p or more is no x at all. */
    @ParameterizedTest
    @MethodSource("curves")
    void comparesXModNAndNotModP(Curve curve) {
        Scalar zero = Scalar.ofVarTime(curve, BigInteger.ZERO);
        Scalar one = Scalar.ofVarTime(curve, BigInteger.ONE);
        Point high = lift(curve, curve.p().subtract(BigInteger.ONE), -1);
        Point low = lift(curve, BigInteger.ONE, 1);
        assertTrue(TUNED.sumHasXVarTime(zero, one, high, Scalar.ofVarTime(curve, high.weierstrassX())));
        assertFalse(TUNED.sumHasXVarTime(
                zero, one, low, Scalar.ofVarTime(curve, low.weierstrassX().add(curve.p()))));
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneOwn")
    void batchesMatchSingleProductsAroundIdentities(Curve curve) {
        Random random = new Random(5);
        List<Point> points = List.of(
                curve.infinity(),
                curve.generator(),
                randomPoint(curve, random),
                curve.generator(),
                randomPoint(curve, random));
        List<Scalar> scalars = Stream.of(7, 11, -13, 0, 17)
                .map(k -> Scalar.ofVarTime(curve, BigInteger.valueOf(k)))
                .toList();
        Multiplier oneByOne = TUNED::multiply;
        assertEquals(oneByOne.multiplyAll(points, scalars), TUNED.multiplyAll(points, scalars));
        assertEquals(List.of(), TUNED.multiplyAll(List.of(), List.of()));
        assertThrows(IllegalArgumentException.class, () -> TUNED.multiplyAll(points, scalars.subList(0, 2)));
    }

    @Test
    void exhaustsToyCurvesWithAndWithoutCofactor() {
        for (ToyCurve toy : ToyCurve.withPrimeSubgroups()) {
            Curve curve = toy.toCurve();
            List<ToyCurve.Xy> model = toy.multiples(toy.generator());
            int n = model.size();
            for (int i = 1; i < n; i++) {
                Point point = pointOf(curve, model.get(i));
                for (int j = 0; j < n; j++) {
                    Point addend = j == 0 ? curve.infinity() : pointOf(curve, model.get(j));
                    assertEquals(
                            model.get((i + j) % n).toString(), point.add(addend).toString());
                    assertEquals(
                            model.get((i - j + n) % n).toString(),
                            point.subtract(addend).toString());
                    assertEquals(
                            model.get(i * j % n).toString(),
                            point.multiply(Scalar.ofVarTime(curve, BigInteger.valueOf(j)))
                                    .toString());
                }
            }
            toy.points().stream().filter(point -> !model.contains(point)).forEach(outside -> {
                assertThat(assertThrows(InvalidInputException.class, () -> pointOf(curve, outside)))
                        .hasMessageContaining("subgroup");
                assertEquals(
                        Optional.empty(), curve.liftXVarTime(BigInteger.valueOf(outside.x()), outside.y() % 2 == 1));
            });
        }
    }

    @Test
    void refusesOperandsOfAnotherCurve() {
        Point point = Curve.named("P-256").generator();
        Point foreignPoint = Curve.named("secp256k1").generator();
        Scalar own = Scalar.ofVarTime(point.curve(), BigInteger.TWO);
        Scalar foreign = Scalar.ofVarTime(foreignPoint.curve(), BigInteger.TWO);
        assertThrows(InvalidInputException.class, () -> point.multiply(foreign));
        assertThrows(InvalidInputException.class, () -> point.add(foreignPoint));
        assertThrows(InvalidInputException.class, () -> own.multiply(foreign));
        assertThrows(InvalidInputException.class, () -> TUNED.sumVarTime(foreign, own, point));
        assertThrows(InvalidInputException.class, () -> TUNED.sumVarTime(own, foreign, point));
        assertThrows(InvalidInputException.class, () -> TUNED.sumHasXVarTime(own, own, point, foreign));
        assertThrows(
                InvalidInputException.class,
                () -> TUNED.multiplyAll(List.of(point, foreignPoint), List.of(own, foreign)));
    }

    /** A single array in a loop of 255 doublings would pass the limit. */
    @Test
    void staysWithinItsMemoryLimitsOn256BitCurves() throws IllegalAccessException {
        for (String name : List.of("3dik-255", "P-256", "secp256k1", "brainpoolP256r1")) {
            Curve curve = Curve.named(name);
            Point point = randomPoint(curve, new Random(6));
            Scalar k = Scalar.ofVarTime(curve, new BigInteger(300, new Random(7)));
            assertThat(allocatedBy(() -> point.multiply(k))).isLessThan(16_000);
            assertThat(allocatedBy(() -> curve.generator().multiply(k))).isLessThan(16_000);
            assertThat(allocatedBy(() -> TUNED.sumVarTime(k, k, point))).isLessThan(16_000);
            long tables = arrayBytes(curve.tuned(), curve.generator().table());
            assertThat(tables).isBetween(100_000L, 256L * 1024);
        }
    }

    /** The size of the arrays of limbs that these objects of ours reach, each counted once. */
    private static long arrayBytes(Object... roots) throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> waiting = new ArrayList<>(List.of(roots));
        long bytes = 0;
        while (!waiting.isEmpty()) {
            Object next = waiting.remove(waiting.size() - 1);
            if (next == null || !seen.add(next)) {
                continue;
            }
            if (next instanceof long[] limbs) {
                bytes += 16 + 8L * limbs.length;
            } else if (next instanceof Object[] elements) {
                waiting.addAll(Arrays.asList(elements));
            }
            for (Class<?> type = next.getClass();
                    type.getName().startsWith("org.tercet");
                    type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    field.setAccessible(true);
                    waiting.add(field.get(next));
                }
            }
        }
        return bytes;
    }

    private static long allocatedBy(Runnable work) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static void checkSum(String expected, Scalar u, Scalar v, Point q) {
        Point sum = TUNED.sumVarTime(u, v, q);
        assertEquals(expected, sum.toString());
        Scalar r = Scalar.ofVarTime(q.curve(), sum.isInfinity() ? BigInteger.ZERO : sum.weierstrassX());
        assertEquals(!sum.isInfinity(), TUNED.sumHasXVarTime(u, v, q, r));
        assertFalse(TUNED.sumHasXVarTime(u, v, q, r.add(Scalar.ofVarTime(q.curve(), BigInteger.ONE))));
    }

    private static Point pointOf(Curve curve, ToyCurve.Xy point) {
        return curve.point(BigInteger.valueOf(point.x()), BigInteger.valueOf(point.y()));
    }

    private static Point randomPoint(Curve curve, Random random) {
        return lift(curve, new BigInteger(curve.p().bitLength() - 1, random), 1);
    }

    private static Point lift(Curve curve, BigInteger u, int step) {
        return Sec1.lift(curve, u, false).orElseGet(() -> lift(curve, u.add(BigInteger.valueOf(step)), step));
    }
}

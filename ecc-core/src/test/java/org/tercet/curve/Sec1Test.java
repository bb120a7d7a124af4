package org.tercet.curve;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.testing.TheirCurves;
import org.tercet.testing.ToyCurve;

/** Every way in which a point comes from outside. */
class Sec1Test {
    private static final String CURVES = "org.tercet.curve.Curve#all";

    /** Small values of u have leading zeros, and about half of them belong to no point. */
    @ParameterizedTest
    @MethodSource(CURVES)
    void readsAndWritesWhatBouncyCastleDoes(Curve curve) {
        ECCurve theirs = theirs(curve);
        int found = 0;
        for (int i = 0; i < 24; i++) {
            byte[] compressed = new byte[1 + curve.fieldBytes()];
            compressed[0] = (byte) (2 + i % 2);
            compressed[compressed.length - 1] = (byte) (i / 2);
            Optional<ECPoint> expected = decode(theirs, compressed);
            if (expected.isEmpty()) {
                assertRefused(() -> curve.decodePoint(compressed), "not on the curve " + curve);
                continue;
            }
            Point point = curve.decodePoint(compressed);
            assertThat(point.encode()).isEqualTo(expected.get().getEncoded(false));
            assertThat(point.encodeCompressed()).isEqualTo(compressed);
            assertThat(point.encodeX())
                    .isEqualTo(expected.get().getAffineXCoord().getEncoded());
            assertThat(curve.decodePoint(point.encode())).isEqualTo(point);
            found++;
        }
        assertThat(found).isBetween(1, 23);
    }

    @ParameterizedTest
    @MethodSource(CURVES)
    void otherLengthsAndFirstBytesAreRefused(Curve curve) {
        byte[] whole = curve.generator().encode();
        byte[] compressed = curve.generator().encodeCompressed();
        List<byte[]> malformed = new ArrayList<>(List.of(new byte[0], new byte[] {4}, new byte[2]));
        for (byte[] good : List.of(whole, compressed)) {
            malformed.add(Arrays.copyOf(good, good.length - 1));
            malformed.add(Arrays.copyOf(good, good.length + 1));
            for (int first : new int[] {0, 1, good == whole ? 2 : 4, 5, 6, 7, 0x82, 0x84}) {
                byte[] changed = good.clone();
                changed[0] = (byte) first;
                malformed.add(changed);
            }
        }
        for (byte[] bytes : malformed) {
            assertRefused(
                    () -> curve.decodePoint(bytes),
                    whole.length + " bytes that start with 04, or " + compressed.length + " that");
        }
        assertRefused(() -> curve.decodePoint(new byte[1]), "infinity");
    }

    @ParameterizedTest
    @MethodSource(CURVES)
    void aChangeToAnyByteLeavesTheCurve(Curve curve) {
        for (int i = 1; i <= 2 * curve.fieldBytes(); i++) {
            byte[] changed = curve.generator().encode();
            changed[i] ^= (byte) (1 << i % 8);
            assertRefused(() -> curve.decodePoint(changed), "not on the curve");
        }
    }

    @ParameterizedTest
    @MethodSource(CURVES)
    void coordinatesAreRefusedNotReduced(Curve curve) {
        Point g = curve.generator();
        for (BigInteger shift : List.of(curve.p(), curve.p().negate())) {
            assertRefused(() -> curve.point(g.x().add(shift), g.y()), "range");
            assertRefused(() -> curve.point(g.x(), g.y().add(shift)), "range");
            assertRefused(() -> curve.weierstrassPoint(g.weierstrassX().add(shift), g.y()), "range");
            assertThat(curve.liftXVarTime(g.x().add(shift), true)).isEmpty();
        }
    }

    /** These fields leave room in their bytes for a coordinate plus p. */
    @Test
    void encodedCoordinatesAreRefusedNotReduced() {
        for (Curve curve : List.of(Curve.defaultCurve(), Curve.named("P-521"))) {
            BigInteger u = curve.generator().weierstrassX();
            BigInteger y = curve.generator().y();
            byte[] wideU = Sec1.encode(u.add(curve.p()), y, curve.fieldBytes());
            byte[] wideY = Sec1.encode(u, y.add(curve.p()), curve.fieldBytes());
            for (byte[] bytes : List.of(wideU, wideY, Sec1.compress(wideU))) {
                assertRefused(() -> curve.decodePoint(bytes), "not on the curve");
            }
        }
    }

    @Test
    void onToyCurvesExactlyTheSubgroupIsLetIn() {
        for (ToyCurve toy : ToyCurve.withPrimeSubgroups()) {
            Curve curve = toy.toCurve();
            List<ToyCurve.Xy> subgroup = toy.multiples(toy.generator());
            for (int x = 0; x < toy.p(); x++) {
                for (int parity = 0; parity < 2; parity++) {
                    assertThat(curve.liftXVarTime(BigInteger.valueOf(x), parity == 1)
                                    .map(Point::toString))
                            .isEqualTo(find(subgroup, x, parity));
                }
            }
        }
    }

    @Test
    void withACofactorEveryRouteChecksTheSubgroup() {
        Curve curve = TheirCurves.withCofactor();
        ECCurve theirs = theirs(curve);
        int outside = 0;
        for (int x = 0; x < 40; x++) {
            byte[] compressed = Sec1.compress(Sec1.encode(BigInteger.valueOf(x), ONE, curve.fieldBytes()));
            ECPoint point = decode(theirs, compressed).orElse(null);
            if (point == null) {
                continue;
            }
            ECPoint smallOrder = point.multiply(curve.order()).normalize();
            if (smallOrder.isInfinity()) {
                assertThat(curve.decodePoint(compressed).encode()).isEqualTo(point.getEncoded(false));
                continue;
            }
            for (ECPoint bad : List.of(point, smallOrder)) {
                assertRefused(() -> curve.decodePoint(bad.getEncoded(false)), "outside the subgroup");
                assertRefused(() -> curve.decodePoint(bad.getEncoded(true)), "outside the subgroup");
            }
            outside++;
        }
        assertThat(outside).isPositive();
    }

    @Test
    void aCofactorOf1IsNotBelievedWhereHassesBoundCannotProveIt() {
        ToyCurve toy = ToyCurve.all(Form.WEIERSTRASS, 11).stream()
                .filter(candidate -> candidate.points().size() == 14)
                .findFirst()
                .orElseThrow();
        CurveParameters honest = toy.toCurve().parameters();
        Curve curve = Curve.of(new CurveParameters(
                "toy", honest.form(), honest.p(), honest.a(), honest.b(), honest.gx(), honest.gy(), honest.n(), ONE));
        List<ToyCurve.Xy> outside = new ArrayList<>(toy.points());
        outside.removeAll(toy.multiples(toy.generator()));
        assertThat(outside)
                .hasSize(7)
                .allSatisfy(point -> assertRefused(
                        () -> curve.point(BigInteger.valueOf(point.x()), BigInteger.valueOf(point.y())), "subgroup"));
    }

    private static Optional<String> find(List<ToyCurve.Xy> points, int x, int parity) {
        return points.stream()
                .filter(point -> point.x() == x && point.y() % 2 == parity)
                .map(ToyCurve.Xy::toString)
                .findFirst();
    }

    /** Told no order, BouncyCastle takes every point of the curve. */
    private static ECCurve theirs(Curve curve) {
        return new ECCurve.Fp(curve.p(), curve.weierstrassA(), curve.weierstrassB(), null, null);
    }

    private static Optional<ECPoint> decode(ECCurve theirs, byte[] encoded) {
        try {
            return Optional.of(theirs.decodePoint(encoded));
        } catch (IllegalArgumentException noSuchPoint) {
            return Optional.empty();
        }
    }

    private static void assertRefused(ThrowingCallable decoding, String cause) {
        assertThatThrownBy(decoding).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }
}

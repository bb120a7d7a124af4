package org.tercet.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.TheirCurves;

class PointTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final Point G = CURVE.generator();
    private static final Point INFINITY = CURVE.infinity();

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void sumsDifferencesAndNegativesMatchBouncyCastle(Curve curve) {
        Point g = curve.generator();
        Point twice = g.add(g);
        assertThat(List.of(twice, twice.add(g), g.subtract(twice), twice.negate(), g.subtract(g)))
                .map(Point::toString)
                .isEqualTo(List.of(2, 3, -1, -2, 0).stream()
                        .map(k -> KnownMultiples.byBouncyCastle(g, BigInteger.valueOf(k)))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "3dik-383", "3dik-521"})
    void on3dikXIsNativeAndBytesCarryXPlusA(String name) {
        Curve curve = Curve.named(name);
        BigInteger a = curve.parameters().a();
        Point point = curve.generator().add(curve.generator());
        BigInteger x = point.x();
        BigInteger square = x.pow(3)
                .add(BigInteger.valueOf(3)
                        .multiply(a)
                        .multiply(x.add(BigInteger.ONE).pow(2)));

        assertThat(point.y().pow(2).mod(curve.p())).isEqualTo(square.mod(curve.p()));
        assertThat(new BigInteger(1, point.encodeX()))
                .isEqualTo(point.weierstrassX())
                .isEqualTo(x.add(a).mod(curve.p()));
        assertThat(List.of(
                        curve.point(x, point.y()),
                        curve.weierstrassPoint(point.weierstrassX(), point.y()),
                        curve.liftXVarTime(x, point.y().testBit(0)).orElseThrow()))
                .containsOnly(point);
    }

    @Test
    void theIdentityIsNeutralAndHasNoCoordinates() {
        assertThat(List.of(G.add(INFINITY), INFINITY.add(G), G.subtract(INFINITY)))
                .containsOnly(G);
        assertThat(List.of(
                        INFINITY.add(INFINITY),
                        INFINITY.negate(),
                        INFINITY.prepare().multiply(scalar(5))))
                .containsOnly(INFINITY);
        assertThat(INFINITY).hasToString("infinity");
        assertThat(List.of(INFINITY.encode(), INFINITY.encodeCompressed())).containsOnly(new byte[1]);
        assertThatIllegalStateException().isThrownBy(INFINITY::x);
        assertThatIllegalStateException().isThrownBy(INFINITY::y);
        assertThatIllegalStateException().isThrownBy(INFINITY::encodeX);
    }

    @Test
    void noArrayThatGoesInOrOutIsShared() {
        byte[] given = G.encode();
        Point point = CURVE.decodePoint(given);
        String before = point.toString();
        for (byte[] bytes : List.of(given, point.encode(), point.encodeCompressed(), point.encodeX())) {
            Arrays.fill(bytes, (byte) 1);
        }
        assertThat(point).hasToString(before).isEqualTo(G);
    }

    @Test
    void pointsAreEqualByCurveAndCoordinates() {
        Point decoded = CURVE.decodePoint(G.encode());
        assertThat(decoded)
                .isEqualTo(G)
                .hasSameHashCodeAs(G)
                .isNotEqualTo(G.negate())
                .isNotEqualTo(INFINITY);
        assertThat(INFINITY).isNotEqualTo(Curve.named("P-256").infinity());
        assertThat(TheirCurves.withCofactor().generator())
                .isEqualTo(TheirCurves.withCofactor().generator());
    }

    @Test
    void onlyAPreparedPointKeepsATable() {
        Point plain = G.add(G);
        Point prepared = plain.prepare();
        assertThat(prepared).isEqualTo(plain).isSameAs(prepared.prepare());
        assertThat(prepared.multiply(scalar(-7))).isEqualTo(G.multiply(scalar(-14)));
        assertThat(prepared.table()).isNotNull().isSameAs(prepared.table());
        assertThat(G.table()).isNotNull();
        assertThat(plain.table()).isNull();
    }

    @Test
    void aMultiplierNeedsOnlyToMultiply() {
        Multiplier own = Point::multiply;
        Point q = G.add(G);
        Point sum = G.multiply(scalar(13));
        Scalar r = Scalar.ofVarTime(CURVE, sum.weierstrassX());

        assertThat(own.sumVarTime(scalar(3), scalar(5), q)).isEqualTo(sum);
        assertThat(own.sumHasXVarTime(scalar(3), scalar(5), q, r)).isTrue();
        assertThat(own.sumHasXVarTime(scalar(4), scalar(5), q, r)).isFalse();
        assertThat(own.sumHasXVarTime(scalar(-2), scalar(1), q, scalar(0))).isFalse();
        assertThat(own.multiplyAll(List.of(G, q), List.of(scalar(13), scalar(0))))
                .containsExactly(sum, INFINITY);
        assertThatIllegalArgumentException().isThrownBy(() -> own.multiplyAll(List.of(G), List.of(r, r)));
    }

    private static Scalar scalar(int value) {
        return Scalar.ofVarTime(CURVE, BigInteger.valueOf(value));
    }
}

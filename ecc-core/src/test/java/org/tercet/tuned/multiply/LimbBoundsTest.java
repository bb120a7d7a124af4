package org.tercet.tuned.multiply;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.curve.Curve;
import org.tercet.testing.KnownMultiples;
import org.tercet.tuned.field.CheckedField;
import org.tercet.tuned.field.LimbField;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.group.Projective;

/** Runs every formula of the tuned engine on a field that checks each limb on its way in and out. */
@Tag("slow")
class LimbBoundsTest {
    static Stream<Curve> curves() {
        return Curve.all().stream();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void theRealFormulasStayWithinTheProvedBounds(Curve curve) {
        CheckedField field = fieldOf(curve);
        BigInteger n = curve.order();
        Modulus order = new Modulus(n);
        byte[] g = curve.generator().encode();
        TunedCurve tuned = new NamedTunedCurve(field, curve.weierstrassA(), curve.weierstrassB(), order, g);
        FixedBase table = tuned.prepare(g);
        assertThat(tuned.contains(tuned.negate(g))).isTrue();

        BigInteger any =
                new BigInteger(n.bitLength() - 1, new Random(curve.name().hashCode()));
        for (BigInteger k : List.of(BigInteger.ZERO, BigInteger.ONE, n.subtract(BigInteger.TWO), any)) {
            long[] words = order.ofVarTime(k);
            long[] u = order.ofVarTime(any.shiftRight(1));
            long[] v = order.ofVarTime(k.subtract(any.shiftRight(1)));
            List<Projective> products = List.of(
                    tuned.multiply(new Product(g, null, words)),
                    tuned.multiply(new Product(g, table, words)),
                    tuned.sumVarTime(new Sum(new Product(g, null, u), new Product(g, null, v))),
                    tuned.sumVarTime(new Sum(new Product(g, table, u), new Product(g, table, v))));
            assertThat(tuned.encodeAll(products))
                    .extracting(bytes -> (bytes.length == 1 ? curve.infinity() : curve.decodePoint(bytes)).toString())
                    .containsOnly(KnownMultiples.byBouncyCastle(curve.generator(), k));
        }
        assertThat(field.checks()).isGreaterThan(10_000);
    }

    @Test
    void aLimbPastItsBoundIsCaught() {
        CheckedField field = fieldOf(Curve.defaultCurve());
        long[] unreduced = field.one();
        unreduced[1] = 1L << 54;
        assertThatThrownBy(() -> field.square(field.element(), unreduced)).hasMessageContaining("out of bounds");
    }

    private static CheckedField fieldOf(Curve curve) {
        return new CheckedField(LimbField.generated(curve.p()).orElseThrow());
    }
}

package org.tercet.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.testing.ToyCurve;

class ScalarTest {
    private static final Curve CURVE = Curve.defaultCurve();

    static Stream<Curve> curves() {
        return Stream.concat(Curve.all().stream(), Stream.of(new ToyCurve(Form.WEIERSTRASS, 23, 1, 1).toCurve()));
    }

    @ParameterizedTest
    @MethodSource("curves")
    void decodeTakesWhatToBytesGivesAndNothingElse(Curve curve) {
        BigInteger n = curve.order();
        for (BigInteger value : List.of(ZERO, BigInteger.ONE, n.subtract(BigInteger.ONE))) {
            assertThat(Scalar.decode(curve, Scalar.ofVarTime(curve, value).toBytes())
                            .toBigIntegerVarTime())
                    .isEqualTo(value);
        }
        int length = curve.scalarBytes();
        for (byte[] bad :
                List.of(BigIntegers.asUnsignedByteArray(length, n), new byte[length - 1], new byte[length + 1])) {
            assertThatThrownBy(() -> Scalar.decode(curve, bad)).isInstanceOf(InvalidInputException.class);
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void arithmeticMatchesBigInteger(Curve curve) {
        BigInteger n = curve.order();
        List<BigInteger> values = values(n);
        for (BigInteger a : values) {
            Scalar s = Scalar.ofVarTime(curve, a);
            assertThat(s.toBytes()).isEqualTo(BigIntegers.asUnsignedByteArray(curve.scalarBytes(), a.mod(n)));
            assertThat(s.isZero()).isEqualTo(a.mod(n).equals(ZERO));
            assertThat(s.negate().toBigIntegerVarTime()).isEqualTo(a.negate().mod(n));
            assertThat(s.invert().toBigIntegerVarTime()).isEqualTo(inverse(a, n));
            for (BigInteger b : values) {
                Scalar t = Scalar.ofVarTime(curve, b);
                assertThat(Stream.of(s.add(t), s.subtract(t), s.multiply(t)).map(Scalar::toBigIntegerVarTime))
                        .containsExactly(
                                a.add(b).mod(n),
                                a.subtract(b).mod(n),
                                a.multiply(b).mod(n));
                assertThat(s.equals(t)).isEqualTo(a.mod(n).equals(b.mod(n)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void aZeroInABatchSpoilsNoOtherInverse(Curve curve) {
        List<BigInteger> values = values(curve.order());
        List<Scalar> scalars =
                values.stream().map(a -> Scalar.ofVarTime(curve, a)).toList();
        assertThat(Scalar.invertAll(scalars))
                .map(Scalar::toBigIntegerVarTime)
                .isEqualTo(values.stream().map(a -> inverse(a, curve.order())).toList());
        assertThat(Scalar.invertAll(scalars.subList(1, 2))).containsExactly(scalars.get(1));
        assertThat(scalars.get(0).isZero()).isTrue();
        assertThat(Scalar.invertAll(List.of())).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void bytesOfAnyLengthAreReducedOrRefused(Curve curve) {
        BigInteger n = curve.order();
        for (BigInteger signed : values(n)) {
            BigInteger a = signed.abs();
            for (int zeros : new int[] {0, 1, 100}) {
                byte[] bytes = BigIntegers.asUnsignedByteArray((a.bitLength() + 7) / 8 + zeros + (a.signum() ^ 1), a);
                byte[] given = bytes.clone();
                assertThat(Scalar.reduce(curve, bytes).toBigIntegerVarTime()).isEqualTo(a.mod(n));
                assertThat(Scalar.fromBytes(curve, bytes)
                                .map(Scalar::toBigIntegerVarTime)
                                .orElse(null))
                        .isEqualTo(a.signum() > 0 && a.compareTo(n) < 0 ? a : null);
                assertThat(bytes).isEqualTo(given);
            }
        }
        assertThat(Scalar.reduce(curve, new byte[0]).isZero()).isTrue();
        assertThat(Scalar.fromBytes(curve, new byte[0])).isEmpty();
    }

    @Test
    void aRandomScalarComesFrom128ExtraBitsAndIsNeverZero() {
        var fillings = List.of(0, 0, -1).iterator();
        Scalar drawn = Scalar.random(
                CURVE, source(bytes -> Arrays.fill(bytes, fillings.next().byteValue())));
        assertThat(drawn)
                .isEqualTo(Scalar.ofVarTime(CURVE, ONE.shiftLeft(256 + 128).subtract(ONE)));
    }

    @Test
    void aSourceOfNothingButZerosIsReported() {
        assertThatIllegalStateException().isThrownBy(() -> Scalar.random(CURVE, source(bytes -> {})));
    }

    @Test
    void neitherTextNorHashCodeTellsTheValue() {
        Scalar secret = Scalar.ofVarTime(CURVE, BigInteger.valueOf(123456789));
        assertThat(secret).hasToString("Scalar[3dik-255]").hasSameHashCodeAs(secret.negate());
    }

    @Test
    void scalarsOfTwoCurvesDoNotMix() {
        Scalar own = Scalar.ofVarTime(CURVE, TWO);
        Scalar foreign = Scalar.ofVarTime(Curve.named("P-256"), TWO);
        assertThat(own).isNotEqualTo(foreign).isNotEqualTo(TWO);
        for (Runnable mixing : List.<Runnable>of(
                () -> own.add(foreign), () -> own.subtract(foreign), () -> Scalar.invertAll(List.of(own, foreign)))) {
            assertThatThrownBy(mixing::run)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("3dik-255 and P-256");
        }
    }

    /** Zero, one, then values around n and around the width of its bytes. */
    private static List<BigInteger> values(BigInteger n) {
        List<BigInteger> values = new ArrayList<>(List.of(ZERO, ONE, TWO.negate(), n.subtract(ONE), n, n.add(ONE)));
        BigInteger pastWidth = ONE.shiftLeft((n.bitLength() + 7) / 8 * 8);
        values.addAll(List.of(
                pastWidth.subtract(ONE),
                pastWidth.add(ONE),
                pastWidth.shiftLeft(15).add(ONE)));
        Random random = new Random(n.longValue());
        values.addAll(List.of(new BigInteger(n.bitLength() - 1, random), new BigInteger(1100, random)));
        return values;
    }

    private static BigInteger inverse(BigInteger a, BigInteger n) {
        return a.mod(n).equals(ZERO) ? ZERO : a.modInverse(n);
    }

    private static SecureRandom source(Consumer<byte[]> filler) {
        return new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                filler.accept(bytes);
            }
        };
    }
}

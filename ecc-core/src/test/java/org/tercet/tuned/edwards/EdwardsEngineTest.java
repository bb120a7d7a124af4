package org.tercet.tuned.edwards;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.key.Edwards.BASE;
import static org.tercet.key.Edwards.L;
import static org.tercet.key.Edwards.SMALL;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.junit.jupiter.api.Test;
import org.tercet.key.Edwards;
import org.tercet.tuned.field.Words;

/** Reaches the scalars that no hash would give. */
class EdwardsEngineTest {
    private static final BigInteger CURVE_ORDER = L.shiftLeft(3);

    /** Extreme digits, and quotients too large for a word at the start, in the middle and at the end of Euclid. */
    static List<BigInteger> edgeScalars() {
        List<BigInteger> scalars = new ArrayList<>(List.of(
                BigInteger.ZERO,
                ONE,
                L.subtract(ONE),
                ONE.shiftLeft(252),
                ONE.shiftLeft(252).subtract(ONE),
                ONE.shiftLeft(128),
                ONE.shiftLeft(129).add(ONE),
                ONE.shiftLeft(200),
                new BigInteger("10000".repeat(50), 2),
                new BigInteger("01111".repeat(50), 2)));
        for (int bits : new int[] {4, 29, 30, 31, 64, 100, 127}) {
            for (BigInteger denominator :
                    List.of(ONE.shiftLeft(bits), ONE.shiftLeft(bits).add(ONE))) {
                BigInteger numerator =
                        denominator.divide(BigInteger.valueOf(11)).setBit(0);
                scalars.add(CURVE_ORDER.multiply(numerator).divide(denominator).add(ONE));
            }
        }
        return scalars;
    }

    @Test
    void everyPairOfSmallPointsAddsAndSubtracts() {
        assertThat(SMALL).doesNotHaveDuplicates();
        for (int i = 0; i < 8; i++) {
            EdwardsPoint doubled = decode(SMALL.get(i));
            doubled.twice();
            assertThat(doubled.encode()).isEqualTo(SMALL.get(2 * i % 8).encode());
            for (int j = 0; j < 8; j++) {
                Addend addend = decode(SMALL.get(j)).toAddend();
                EdwardsPoint sum = decode(SMALL.get(i));
                sum.add(addend);
                assertThat(sum.encode()).isEqualTo(SMALL.get((i + j) % 8).encode());
                EdwardsPoint difference = decode(SMALL.get(i));
                difference.subtract(addend);
                assertThat(difference.isIdentity()).isEqualTo(i == j);
                assertThat(difference.encode())
                        .isEqualTo(SMALL.get((8 + i - j) % 8).encode());
            }
        }
    }

    @Test
    void aCopyOfAPointThatIsNotAffineIsTheSamePoint() {
        EdwardsPoint doubled = decode(BASE);
        doubled.twice();
        assertThat(doubled.copy().encode()).isEqualTo(BASE.plus(BASE).encode());
    }

    /** With A = B + T and s = k, the equation leaves R = −k·T, which shows whether k was kept whole mod 8. */
    @Test
    void theEquationHoldsForOneSmallPointOnly() {
        PublicPoint key =
                PublicPoint.decodeVarTime(BASE.plus(SMALL.get(1)).encode()).orElseThrow();
        PublicPoint prepared = key.prepare();
        for (BigInteger k : edgeScalars()) {
            for (int i = 0; i < 8; i++) {
                boolean right = (k.intValue() + i) % 8 == 0;
                byte[] r = SMALL.get(i).encode();
                assertThat(new Equation(key, r, words(k), words(k)).holdsVarTime())
                        .as("%s", k)
                        .isEqualTo(right);
                assertThat(new Equation(prepared, r, words(k), words(k)).holdsVarTime())
                        .as("%s", k)
                        .isEqualTo(right);
            }
        }
    }

    @Test
    void multiplesOfTheBaseMatchTheModel() {
        for (BigInteger k : edgeScalars().subList(0, 10)) {
            assertThat(BasePoint.edwardsMultiple(words(k)))
                    .as("%s", k)
                    .isEqualTo(BASE.times(k).encode());
        }
    }

    @Test
    void fractionsAreExactAndUsuallyHalfAsLong() {
        edgeScalars().forEach(EdwardsEngineTest::checkedNumerator);
        Random random = new Random(25519);
        for (int i = 0; i < 2000; i++) {
            assertThat(checkedNumerator(new BigInteger(252, random)).bitLength())
                    .isLessThan(150);
        }
    }

    @Test
    void theLadderMatchesBouncyCastleOnRunsOfOnesAndZeros() {
        Random random = new Random(7748);
        for (int i = 0; i < 200; i++) {
            byte[] k = runs(random);
            byte[] u = runs(random);
            byte[] expected = new byte[32];
            X25519.scalarMult(k, 0, u, 0, expected, 0);
            assertThat(Ladder.multiply(Scalars25519.clamped(k), u))
                    .as("case %d", i)
                    .isEqualTo(expected);
            X25519.scalarMultBase(k, 0, expected, 0);
            assertThat(BasePoint.montgomeryMultiple(Scalars25519.reduce(Scalars25519.clamped(k))))
                    .isEqualTo(expected);
        }
    }

    private static byte[] runs(Random random) {
        BigInteger number = BigInteger.ZERO;
        for (int flips = random.nextInt(6); flips > 0; flips--) {
            number = number.xor(ONE.shiftLeft(random.nextInt(257)).subtract(ONE));
        }
        return Edwards.bytes(number);
    }

    private static BigInteger checkedNumerator(BigInteger k) {
        Fraction fraction = Fraction.ofVarTime(words(k));
        BigInteger numerator = number(fraction.numerator);
        BigInteger denominator = number(fraction.denominator);
        assertThat(k.multiply(denominator).mod(CURVE_ORDER)).as("%s", k).isEqualTo(numerator.mod(CURVE_ORDER));
        assertThat(denominator.testBit(0)).isTrue();
        assertThat(denominator.bitLength()).isLessThan(130);
        assertThat(numerator.abs()).isLessThan(L);
        return numerator;
    }

    private static BigInteger number(long[] words) {
        BigInteger number = BigInteger.ZERO;
        for (int i = 0; i < words.length; i++) {
            number = number.add(BigInteger.valueOf(words[i]).shiftLeft(Words.BITS * i));
        }
        return number;
    }

    static long[] words(BigInteger k) {
        assertThat(k).isLessThan(L);
        return Scalars25519.reduce(Edwards.bytes(k));
    }

    private static EdwardsPoint decode(Edwards point) {
        return Objects.requireNonNull(Decoding.pointVarTime(point.encode()));
    }
}

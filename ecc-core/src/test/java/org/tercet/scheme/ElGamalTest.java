package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.TheirCurves;

class ElGamalTest {
    private static final String TEXT =
            "\0héllo 世界 🙂, in a text that is long enough for two blocks on the widest curve";
    private static final Curve CURVE = Curve.defaultCurve();
    private static final ElGamal EL_GAMAL = ElGamal.on(CURVE).withRandom(Samples.seeded(1));
    private static final EcPrivateKey KEY = Samples.key(CURVE, 2);

    /** Kultinov, Liu and Wang (2024), Table 6. */
    @Test
    void pointsOfAnotherCurveAreNamedAsSuch() {
        ElGamal scheme = ElGamal.on(Curve.defaultCurve());
        EcPrivateKey key = Samples.key(Curve.defaultCurve(), 1);
        Point own = key.curve().generator();
        Point foreign = Curve.named("P-256").generator();
        assertThatThrownBy(() -> scheme.encrypt(key.publicKey(), List.of(foreign)))
                .hasMessageContaining("The point is on the curve P-256");
        for (ElGamal.Pair pair : List.of(new ElGamal.Pair(own, foreign), new ElGamal.Pair(foreign, own))) {
            assertThatThrownBy(() -> scheme.decrypt(key, List.of(pair)))
                    .hasMessageContaining("The point is on the curve P-256");
        }
    }

    @Test
    void kultinovEncoding() {
        BigInteger m = new BigInteger("986782900181143871212342314312");
        Point point = Koblitz.encodeVarTime(Curve.named("P-192"), m, 10);
        assertThat(point.x()).isEqualTo("9867829001811438712123423143120");
        assertThat(point.y()).isEqualTo("2196348078618827511118477981636656982591377148662893949597");
        assertThat(Koblitz.decodeVarTime(point, 10)).isEqualTo(m);
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void bouncyCastlesArithmeticDecryptsEachPair(Curve curve) {
        ElGamal elGamal = ElGamal.on(curve);
        EcPrivateKey key = Samples.key(curve, 1);
        List<Point> encoded = elGamal.encodeVarTime(TEXT);
        List<ElGamal.Pair> pairs = elGamal.encrypt(key.publicKey(), encoded);
        var theirs = Bouncy.domain(curve).getCurve();
        for (int i = 0; i < encoded.size(); i++) {
            var mask = theirs.decodePoint(pairs.get(i).c1().encode())
                    .multiply(Bouncy.parameters(key).getD());
            assertThat(theirs.decodePoint(pairs.get(i).c2().encode())
                            .subtract(mask)
                            .getEncoded(false))
                    .isEqualTo(encoded.get(i).encode());
        }
        assertThat(elGamal.decodeTextVarTime(elGamal.decrypt(key, pairs))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void theSmallestAndLargestBlocksKeepTheirLength(Curve curve) {
        ElGamal elGamal = ElGamal.on(curve);
        int block = elGamal.blockBytes();
        for (int length : new int[] {0, 1, block, block + 1}) {
            for (byte fill : new byte[] {0, -1}) {
                byte[] message = new byte[length];
                Arrays.fill(message, fill);
                List<Point> points = elGamal.encodeVarTime(message);
                assertThat(points).hasSize((length + block - 1) / block);
                assertThat(elGamal.decodeVarTime(points)).isEqualTo(message);
            }
        }
    }

    @Test
    void equalCharactersGiveEqualPointsButDifferentPairs() {
        List<Point> points = EL_GAMAL.encodeCharactersVarTime("aa🙂");
        assertThat(points)
                .extracting(point -> point.x().shiftRight(8).toString(16))
                .containsExactly("161", "161", "1f09f9982");
        List<ElGamal.Pair> pairs = EL_GAMAL.encrypt(KEY.publicKey(), points);
        assertThat(pairs).extracting(ElGamal.Pair::c1).doesNotHaveDuplicates();
        assertThat(pairs).extracting(ElGamal.Pair::c2).doesNotHaveDuplicates();
        assertThat(EL_GAMAL.decodeTextVarTime(EL_GAMAL.decrypt(KEY, pairs))).isEqualTo("aa🙂");
    }

    @Test
    void anEmptyTextHasNoPoints() {
        assertThat(EL_GAMAL.decrypt(KEY, EL_GAMAL.encrypt(KEY.publicKey(), EL_GAMAL.encodeVarTime(""))))
                .isEmpty();
    }

    @Test
    void pointsThatEncodeNoTextAreReported() {
        List<ElGamal.Pair> pairs = EL_GAMAL.encrypt(KEY.publicKey(), EL_GAMAL.encodeVarTime(TEXT));
        for (List<Point> points : List.of(
                EL_GAMAL.decrypt(Samples.key(CURVE, 3), pairs),
                List.of(CURVE.infinity()),
                List.of(CURVE.generator()),
                EL_GAMAL.encodeVarTime(new byte[] {-1}))) {
            assertThatExceptionOfType(DecryptionException.class).isThrownBy(() -> EL_GAMAL.decodeTextVarTime(points));
        }
    }

    @Test
    void whatCannotBeEncodedIsRefused() {
        assertRefused(() -> EL_GAMAL.encodeVarTime("a\ud83d"), "surrogate");
        assertRefused(() -> EL_GAMAL.encodeCharactersVarTime("a\ud83d"), "surrogate");
        assertRefused(() -> ElGamal.on(TheirCurves.withCofactor()), "cofactor 4");
        assertRefused(() -> ElGamal.on(Samples.tinyCurve()), "18 bits");
        assertRefused(() -> Koblitz.encodeVarTime(CURVE, CURVE.p().shiftRight(8), 256), "does not fit");
    }

    private static void assertRefused(Runnable call, String cause) {
        assertThatThrownBy(call::run).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }
}

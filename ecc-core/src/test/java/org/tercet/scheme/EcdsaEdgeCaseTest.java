package org.tercet.scheme;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.ToyCurve;

/** Signatures built to reach what random ones never do. Every verifier must give BouncyCastle's verdict. */
@Tag("slow")
class EcdsaEdgeCaseTest {
    /** Shorter than every n, so that no curve truncates it. */
    private static final byte[] DIGEST = Samples.bytes(20);

    private static final BigInteger E = new BigInteger(1, DIGEST);
    private static final BigInteger S = BigInteger.valueOf(0x1234567);
    /** Building a table is most of the work here, so a key's is kept while its test runs. */
    private final Map<EcPublicKey, EcPublicKey> prepared = new HashMap<>();

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void numbersOutsideTheRangeAreRefusedNotReduced(Curve curve) {
        BigInteger n = curve.order();
        Point point = Samples.key(curve, 1).publicKey().point();
        BigInteger r = point.weierstrassX().mod(n);
        EcPublicKey key = keyThatGives(point, r);
        check(true, key, DIGEST, r, S);
        check(true, key, DIGEST, r, n.subtract(S));
        for (BigInteger bad : List.of(ZERO, n)) {
            check(false, key, DIGEST, bad, S);
            check(false, key, DIGEST, r, bad);
            check(false, key, DIGEST, bad, bad);
        }
        check(false, key, DIGEST, r.add(n), S);
        check(false, key, DIGEST, r, S.add(n));
        check(false, key, DIGEST, r.subtract(n), S);
        check(false, key, DIGEST, r, S.negate());
    }

    @ParameterizedTest
    @MethodSource("curvesWhoseFieldIsLargerThanTheirOrder")
    void anXAboveTheOrderIsReduced(Curve curve) {
        Point point = firstPointFrom(curve, curve.order().add(ONE));
        BigInteger r = point.weierstrassX().subtract(curve.order());
        EcPublicKey key = keyThatGives(point, r);
        check(true, key, DIGEST, r, S);
        check(false, key, DIGEST, point.weierstrassX(), S);
    }

    static List<Curve> curvesWhoseFieldIsLargerThanTheirOrder() {
        return Curve.all().stream().filter(c -> c.p().compareTo(c.order()) > 0).toList();
    }

    /** A verifier that compares in the field must not let r, or r + n, wrap around p. */
    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void anRThatMatchesOnlyModuloPIsRefused(Curve curve) {
        Point point = firstPointFrom(curve, ONE);
        BigInteger x = point.weierstrassX();
        check(true, keyThatGives(point, x), DIGEST, x, S);
        BigInteger wrapped = x.add(curve.p()).mod(curve.order());
        check(false, keyThatGives(point, wrapped), DIGEST, wrapped, S);
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void aSumOfEqualPointsIsDoubled(Curve curve) {
        BigInteger n = curve.order();
        EcPrivateKey nonce = Samples.key(curve, 2);
        BigInteger r = nonce.publicKey().point().weierstrassX().mod(n);
        // With d = e / r, the two terms (e / s)G and (r / s)Q are one point.
        EcPublicKey key = Samples.key(curve, E.multiply(r.modInverse(n))).publicKey();
        BigInteger s = E.shiftLeft(1)
                .multiply(nonce.scalar().toBigIntegerVarTime().modInverse(n))
                .mod(n);
        check(true, key, DIGEST, r, s);
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void aSumAtInfinityIsRefused(Curve curve) {
        for (BigInteger r :
                List.of(ONE, curve.generator().weierstrassX(), curve.p().mod(curve.order()))) {
            check(
                    false,
                    Samples.key(curve, E.negate().multiply(r.modInverse(curve.order())))
                            .publicKey(),
                    DIGEST,
                    r,
                    S);
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void extremeKeysAndDigestsSign(Curve curve) {
        byte[] ones = new byte[64];
        Arrays.fill(ones, (byte) -1);
        for (BigInteger d : List.of(ONE, ONE.negate())) {
            EcPrivateKey key = Samples.key(curve, d);
            for (byte[] digest : List.of(new byte[32], ones)) {
                var numbers = SignatureFormat.DER.decode(
                        curve, scheme(curve, digest).deterministic().signDigest(key, digest));
                check(true, key.publicKey(), digest, new BigInteger(1, numbers.r), new BigInteger(1, numbers.s));
            }
        }
    }

    @Test
    void aNonceThatGivesZeroIsReplaced() {
        Curve curve = Samples.tinyCurve();
        Ecdsa ecdsa = Ecdsa.on(curve);
        // 7G = (0, 6) gives r = 0. G = (5, 1) gives s = 14 + 5 = 0. 2G = (6, 3) gives s = (14 + 6) / 2.
        var nonces = List.of(7, 1, 2).iterator();
        assertThat(ecdsa.sign(scalar(curve, 1), scalar(curve, 14), () -> scalar(curve, nonces.next())))
                .isEqualTo(Bouncy.der(BigInteger.valueOf(6), BigInteger.TEN));
    }

    /** On y² = x³ + 1, both finite multiples of (0, 1) have x = 0. */
    @Test
    void aCurveOnWhichNoNonceWorksIsReported() {
        Curve curve = new ToyCurve(Form.WEIERSTRASS, 7, 0, 1).toCurve();
        for (Ecdsa ecdsa : List.of(scheme(curve, DIGEST), scheme(curve, DIGEST).deterministic())) {
            assertThatThrownBy(() -> ecdsa.signDigest(Samples.key(curve, ONE), DIGEST))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("too small to sign");
        }
    }

    /** BouncyCastle refuses so small a field, so the verdicts come from the signing equation. */
    @Test
    void everySignatureOnATinyCurve() {
        Curve curve = Samples.tinyCurve();
        int[] xOfMultiple = {-1, 5, 6, 10, 3, 9, 16, 0, 13, 7, 7, 13, 0, 16, 9, 3, 10, 6, 5};
        int e = 11;
        byte[] digest = Arrays.copyOf(new byte[] {(byte) (e << 3)}, 32);
        for (int d = 1; d < 19; d++) {
            EcPublicKey key = Samples.key(curve, BigInteger.valueOf(d)).publicKey();
            for (int pair = 0; pair < 20 * 20; pair++) {
                int r = pair / 20;
                int s = pair % 20;
                int sTimesK = (e + r * d) % 19;
                boolean valid = r % 19 != 0
                        && s % 19 != 0
                        && IntStream.range(1, 19).anyMatch(k -> xOfMultiple[k] == r && s * k % 19 == sTimesK);
                byte[] signature = Bouncy.der(BigInteger.valueOf(r), BigInteger.valueOf(s));
                assertThat(Ecdsa.on(curve).verifyDigest(key, digest, signature))
                        .as("d %d, r %d, s %d", d, r, s)
                        .isEqualTo(valid);
            }
        }
    }

    /** The key under which (r, S) leads the verifier to this point: Q = (S R - e G) / r. */
    private static EcPublicKey keyThatGives(Point point, BigInteger r) {
        Curve curve = point.curve();
        return EcPublicKey.of(point.multiply(Scalar.ofVarTime(curve, S))
                .subtract(curve.generator().multiply(Scalar.ofVarTime(curve, E)))
                .multiply(Scalar.ofVarTime(curve, r).invert()));
    }

    private static Point firstPointFrom(Curve curve, BigInteger start) {
        BigInteger shift =
                curve.generator().weierstrassX().subtract(curve.generator().x());
        for (BigInteger u = start; ; u = u.add(ONE)) {
            Optional<Point> point = curve.liftXVarTime(u.subtract(shift).mod(curve.p()), false);
            if (point.isPresent()) {
                return point.get();
            }
        }
    }

    private static Ecdsa scheme(Curve curve, byte[] digest) {
        return Ecdsa.on(curve)
                .withHash(Arrays.stream(Hash.values())
                        .filter(hash -> hash.length() == digest.length)
                        .findFirst()
                        .orElseThrow());
    }

    private void check(boolean expected, EcPublicKey key, byte[] digest, BigInteger r, BigInteger s) {
        byte[] signature = Bouncy.der(r, s);
        Ecdsa ecdsa = scheme(key.curve(), digest);
        assertThat(List.of(
                        theirVerdict(key, digest, r, s),
                        ecdsa.verifyDigest(key, digest, signature),
                        ecdsa.verifyDigest(prepared.computeIfAbsent(key, EcPublicKey::prepare), digest, signature),
                        ecdsa.withMultiplier(Samples.BIG_INTEGER).verifyDigest(key, digest, signature)))
                .as("BouncyCastle, tuned, prepared and BigInteger on r = %s, s = %s", r, s)
                .containsOnly(expected);
    }

    private static boolean theirVerdict(EcPublicKey key, byte[] digest, BigInteger r, BigInteger s) {
        ECDSASigner verifier = new ECDSASigner();
        verifier.init(false, Bouncy.parameters(key));
        return verifier.verifySignature(digest, r, s);
    }

    private static Scalar scalar(Curve curve, int value) {
        return Scalar.ofVarTime(curve, BigInteger.valueOf(value));
    }
}

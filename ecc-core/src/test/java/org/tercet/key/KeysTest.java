package org.tercet.key;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.testing.KnownMultiples;
import org.tercet.testing.TheirCurves;
import org.tercet.testing.ToyCurve;

class KeysTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final EcPrivateKey KEY = EcPrivateKey.fromBytes(CURVE, new byte[] {1, 2, 3});

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void aNewKeyIsFreshAndHasBouncyCastlesPublicPoint(Curve curve) {
        EcPrivateKey key = EcPrivateKey.generate(curve);
        assertThat(key.curve()).isSameAs(curve).isSameAs(key.publicKey().curve());
        assertThat(key).isNotEqualTo(EcPrivateKey.generate(curve));
        assertThat(key.publicKey().point())
                .hasToString(KnownMultiples.byBouncyCastle(
                        curve.generator(), key.scalar().toBigIntegerVarTime()));
        assertThat(EcPrivateKey.of(key.scalar()).publicKey()).isEqualTo(key.publicKey());
    }

    @Test
    void generatingUsesTheGivenSourceAndMultiplier() throws Exception {
        List<Scalar> multiplied = new ArrayList<>();
        EcPrivateKey key = EcPrivateKey.generate(CURVE, seeded(), (point, k) -> {
            multiplied.add(k);
            return point.multiply(k);
        });
        assertThat(key).isEqualTo(EcPrivateKey.generate(CURVE, seeded()));
        assertThat(multiplied).containsExactly(key.scalar());
    }

    @Test
    void aScalarMustBeFrom1ToNMinus1() {
        BigInteger n = CURVE.order();
        assertThat(fromNumber(ONE).publicKey().point()).isEqualTo(CURVE.generator());
        assertThat(fromNumber(n.subtract(ONE)).publicKey().point())
                .isEqualTo(CURVE.generator().negate());
        for (BigInteger outside : List.of(ZERO, n, n.add(ONE))) {
            assertRefused(() -> fromNumber(outside), "The private scalar is out of range: it must be from 1 to n − 1.");
        }
        assertRefused(() -> EcPrivateKey.of(Scalar.ofVarTime(CURVE, n)), "out of range");
    }

    @Test
    void aPublicKeyIsAFinitePointOfItsCurve() {
        Point point = KEY.publicKey().point();
        assertThat(EcPublicKey.decode(CURVE, point.encodeCompressed()).encode()).isEqualTo(point.encode());
        assertRefused(() -> EcPublicKey.of(CURVE.infinity()), "infinity");
        assertRefused(() -> EcPublicKey.decode(CURVE, CURVE.infinity().encode()), "infinity");
        assertRefused(() -> EcPublicKey.decode(Curve.named("P-256"), point.encode()), "not on the curve P-256");
    }

    @Test
    void withACofactorOnlyTheSubgroupGivesKeys() {
        ToyCurve toy = new ToyCurve(Form.WEIERSTRASS, 23, 1, 1);
        Curve curve = toy.toCurve();
        List<ToyCurve.Xy> subgroup = toy.multiples(toy.generator());
        assertThat(toy.points().subList(1, 28)).allSatisfy(point -> {
            byte[] encoded = {4, (byte) point.x(), (byte) point.y()};
            if (subgroup.contains(point)) {
                assertThat(EcPublicKey.decode(curve, encoded).point()).hasToString(point.toString());
            } else {
                assertRefused(() -> EcPublicKey.decode(curve, encoded), "subgroup");
            }
        });
    }

    @Test
    void noArrayThatGoesInOrOutIsShared() {
        byte[] secret = {1, 2, 3};
        byte[] point = KEY.publicKey().encode();
        EcPrivateKey key = EcPrivateKey.fromBytes(CURVE, secret);
        EcPublicKey decoded = EcPublicKey.decode(CURVE, point);
        for (byte[] bytes : List.of(secret, point, key.scalar().toBytes(), decoded.encode())) {
            Arrays.fill(bytes, (byte) 7);
        }
        assertThat(key).isEqualTo(KEY);
        assertThat(decoded).isEqualTo(key.publicKey());
    }

    @Test
    void keysAreEqualByCurveAndValue() {
        EcPrivateKey same = EcPrivateKey.fromBytes(CURVE, new byte[] {0, 1, 2, 3});
        EcPrivateKey elsewhere = EcPrivateKey.fromBytes(Curve.named("P-256"), new byte[] {1, 2, 3});
        assertThat(same).isEqualTo(KEY).hasSameHashCodeAs(KEY).isNotIn(elsewhere, fromNumber(ONE), KEY.publicKey());
        assertThat(same.publicKey().prepare())
                .isEqualTo(KEY.publicKey())
                .hasSameHashCodeAs(KEY.publicKey())
                .isNotIn(elsewhere.publicKey(), fromNumber(ONE).publicKey(), KEY);
    }

    @Test
    void aPreparedKeyHoldsAPreparedPoint() {
        Point point = KEY.publicKey().prepare().point();
        assertThat(point.prepare()).isSameAs(point);
    }

    @Test
    void threadsThatRaceForTheLazyPartsAgree() {
        EcPrivateKey fresh = EcPrivateKey.of(KEY.scalar());
        Point prepared = KEY.publicKey().point().prepare();
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(i -> prepared.multiply(fresh.scalar())
                                .add(fresh.publicKey().point())))
                .containsOnly(CURVE.generator()
                        .multiply(KEY.scalar().multiply(KEY.scalar()).add(KEY.scalar())));
    }

    @Test
    void onlyAPublicKeyPrintsAnythingOfItself() {
        assertThat(KEY).hasToString("EcPrivateKey[3dik-255]");
        assertThat(KEY.publicKey())
                .hasToString("EcPublicKey[3dik-255, " + KEY.publicKey().fingerprint() + "]");
    }

    @Test
    void aFingerprintCoversTheCanonicalNameAndThePoint() {
        assertFingerprint(KEY.publicKey(), "3dik-255");
        assertFingerprint(EcPublicKey.of(Curve.named("prime256v1").generator()), "P-256");
        assertFingerprint(EcPublicKey.of(TheirCurves.withCofactor().generator()), "custom");
    }

    private static void assertFingerprint(EcPublicKey key, String curveName) {
        SHA256Digest sha256 = new SHA256Digest();
        for (byte[] part : List.of(("tercet-key/v1/" + curveName).getBytes(US_ASCII), new byte[1], key.encode())) {
            sha256.update(part, 0, part.length);
        }
        byte[] digest = new byte[32];
        sha256.doFinal(digest, 0);
        assertThat(key.fingerprint()).isEqualTo(HexFormat.of().formatHex(digest).substring(0, 40));
    }

    private static EcPrivateKey fromNumber(BigInteger d) {
        return EcPrivateKey.fromBytes(CURVE, d.toByteArray());
    }

    private static SecureRandom seeded() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(1);
        return random;
    }

    private static void assertRefused(ThrowingCallable making, String cause) {
        assertThatThrownBy(making).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }
}

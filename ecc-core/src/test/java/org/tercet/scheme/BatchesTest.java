package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.format.KeyFiles;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.key.internal.RepeatedPoints;

class BatchesTest {
    private static final Curve CURVE = Curve.named("P-256");
    private static final List<EcPrivateKey> KEYS = EcPrivateKey.generateAll(CURVE, 3);
    private static final EcPrivateKey STRANGER = EcPrivateKey.generate(Curve.named("P-384"));
    private static final byte[] MESSAGE = {1, 2, 3};

    @Test
    void theJdkVerifiesSignaturesOnEitherSideOfAKeyFromAnotherCurve() throws GeneralSecurityException {
        List<EcPrivateKey> keys = List.of(KEYS.get(0), STRANGER, KEYS.get(1), KEYS.get(1));
        List<Outcome<byte[]>> signed = Ecdsa.on(CURVE).signAll(keys, Collections.nCopies(4, MESSAGE));
        assertThat(signed).extracting(Outcome::isSuccess).containsExactly(true, false, true, true);
        assertThatThrownBy(signed.get(1)::get)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("P-384");
        assertThat(signed.get(2).get()).isNotEqualTo(signed.get(3).get());
        for (int i : new int[] {0, 2, 3}) {
            PublicKey key = KeyFactory.getInstance("EC", "SunEC")
                    .generatePublic(
                            new X509EncodedKeySpec(KeyFiles.toSpki(keys.get(i).publicKey())));
            Signature jdk = Signature.getInstance("SHA256withECDSA", "SunEC");
            jdk.initVerify(key);
            jdk.update(MESSAGE);
            assertThat(jdk.verify(signed.get(i).get())).isTrue();
        }
    }

    @Test
    void agreementsOnSeveralCurvesKeepTheirPlaces() {
        List<EcPrivateKey> own = List.of(KEYS.get(0), STRANGER, STRANGER, KEYS.get(1));
        List<EcPublicKey> peers = List.of(publicKey(1), publicKey(1), STRANGER.publicKey(), publicKey(2));
        List<Outcome<byte[]>> secrets = Ecdh.agreeAll(own, peers);
        assertThat(secrets.get(1).failure()).containsInstanceOf(InvalidInputException.class);
        for (int i : new int[] {0, 2, 3}) {
            assertThat(secrets.get(i).get()).isEqualTo(Ecdh.agree(own.get(i), peers.get(i)));
            assertThat(secrets.get(i)).hasToString("Outcome[success]");
        }
    }

    @Test
    void eachWayThatAMessageCanFailStaysWithIt() {
        Hpke hpke = Hpke.on(CURVE);
        byte[] good = hpke.seal(publicKey(0), MESSAGE);
        byte[] offTheCurve = good.clone();
        offTheCurve[5] ^= 1;
        byte[] changed = good.clone();
        changed[changed.length - 1] ^= 1;
        List<byte[]> sealed = List.of(new byte[3], good, offTheCurve, changed, good, good, good);
        List<EcPrivateKey> keys = new ArrayList<>(Collections.nCopies(7, KEYS.get(0)));
        keys.set(4, KEYS.get(1));
        keys.set(5, STRANGER);
        List<Outcome<byte[]>> opened = hpke.openAll(keys, sealed);
        assertThat(opened.get(1).get()).isEqualTo(MESSAGE);
        assertThat(opened.get(6).get()).isEqualTo(MESSAGE);
        assertThat(opened.get(5).failure()).containsInstanceOf(InvalidInputException.class);
        for (int i : new int[] {0, 2, 3, 4}) {
            assertThat(opened.get(i).failure()).containsInstanceOf(DecryptionException.class);
        }
    }

    /** {@code LanesTest} does every size, on lanes. */
    @ParameterizedTest
    @ValueSource(strings = {"secp256k1", "3dik-255"})
    void withoutLanesEachItemGetsWhatTheSingleCallGives(String name) {
        new BatchesAgainstSingleCalls(Curve.named(name), 6, 6).run();
    }

    @Test
    void keysThatRepeatGetATableAndKeepTheirVerdictsAcrossBlocks() {
        Ecdsa ecdsa = Ecdsa.on(CURVE);
        List<EcPrivateKey> own = EcPrivateKey.generateAll(CURVE, 4);
        List<byte[]> good = own.stream().map(key -> ecdsa.sign(key, MESSAGE)).toList();
        List<EcPublicKey> keys = new ArrayList<>();
        List<byte[]> signatures = new ArrayList<>();
        List<Boolean> expected = new ArrayList<>();
        // Other tests may have filled the cache, whose counts these uses must wear down.
        for (int i = 0; i < 4000; i++) {
            keys.add(EcPublicKey.decode(CURVE, own.get(i % 4).publicKey().encode()));
            expected.add(i % 7 != 0);
            signatures.add(good.get((expected.get(i) ? i : i + 1) % 4));
        }
        assertThat(ecdsa.verifyAll(keys, Collections.nCopies(keys.size(), MESSAGE), signatures))
                .isEqualTo(expected);
        Point cached = RepeatedPoints.use(keys.get(0).point());
        assertThat(cached.prepare()).isSameAs(cached);
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void pointsAreDecodedInBulkAndBadOnesAreLeftEmpty(Curve curve) {
        Point point = Samples.key(curve, 1).publicKey().point();
        byte[] tooLarge = point.encodeCompressed();
        Arrays.fill(tooLarge, 1, tooLarge.length, (byte) -1);
        assertThat(curve.decodeAllPoints(List.of(
                        point.encodeCompressed(),
                        new byte[1],
                        point.negate().encodeCompressed(),
                        tooLarge,
                        point.encode(),
                        Samples.flipped(point.encode(), 5))))
                .extracting(decoded -> decoded.orElse(null))
                .containsExactly(point, null, point.negate(), null, point, null);
    }

    @Test
    void sumsInBulkCoverTheIdentity() {
        Scalar k = KEYS.get(0).scalar();
        Point g = CURVE.generator();
        List<Scalar> u = List.of(k, k, k);
        assertThat(Multiplier.tuned()
                        .sumAllVarTime(
                                u,
                                u,
                                List.of(
                                        CURVE.infinity(),
                                        g.negate(),
                                        publicKey(1).point())))
                .isEqualTo(Samples.BIG_INTEGER.sumAllVarTime(
                        u, u, List.of(CURVE.infinity(), g.negate(), publicKey(1).point())))
                .startsWith(publicKey(0).point(), CURVE.infinity());
    }

    @Test
    void countsThatMakeNoSenseAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> EcPrivateKey.generateAll(CURVE, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Ecdsa.on(CURVE).signAll(KEYS, List.of(MESSAGE)));
        assertThatIllegalArgumentException().isThrownBy(() -> Ecdh.agreeAll(KEYS, List.of()));
    }

    private static EcPublicKey publicKey(int index) {
        return KEYS.get(index).publicKey();
    }
}

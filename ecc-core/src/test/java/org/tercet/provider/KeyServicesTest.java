package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EllipticCurve;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Der;

/** The key-pair generator and the key factory. */
class KeyServicesTest {
    private static final ECParameterSpec P256 = JcaCurves.toSpec(Curve.named("P-256"));

    private KeyPairGenerator generator;
    private KeyFactory factory;

    @BeforeEach
    void start() throws GeneralSecurityException {
        generator = KeyPairGenerator.getInstance("EC", TERCET);
        factory = KeyFactory.getInstance("EC", TERCET);
    }

    @ParameterizedTest
    @MethodSource("org.tercet.provider.Jca#curves")
    void everyCurveIsTakenByNameOrByValueAndItsKeysSurviveEverySpec(Curve curve) throws GeneralSecurityException {
        for (AlgorithmParameterSpec spec : List.of(new NamedParameterSpec(curve.name()), JcaCurves.toSpec(curve))) {
            generator.initialize(spec);
            assertThat(orderOf(generator)).isEqualTo(curve.order());
        }
        KeyPair pair = generator.generateKeyPair();
        for (Class<? extends KeySpec> type : List.of(X509EncodedKeySpec.class, ECPublicKeySpec.class)) {
            assertThat(factory.generatePublic(factory.getKeySpec(pair.getPublic(), type)))
                    .isEqualTo(pair.getPublic());
        }
        for (Class<? extends KeySpec> type : List.of(PKCS8EncodedKeySpec.class, ECPrivateKeySpec.class)) {
            assertThat(factory.generatePrivate(factory.getKeySpec(pair.getPrivate(), type)))
                    .isEqualTo(pair.getPrivate())
                    .hasSameHashCodeAs(pair.getPrivate());
        }
        KeyFactory theirs = KeyFactory.getInstance("EC", BOUNCY);
        PublicKey theirPublic =
                theirs.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
        PrivateKey theirPrivate =
                theirs.generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded()));
        assertThat(factory.translateKey(theirPublic)).isEqualTo(pair.getPublic());
        assertThat(factory.translateKey(theirPrivate)).isEqualTo(pair.getPrivate());
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 384, 521})
    void aSizeMeansTheJdksCurveAndTheKeysReadAlike(int size) throws GeneralSecurityException {
        KeyPairGenerator theirs = KeyPairGenerator.getInstance("EC", SUN);
        theirs.initialize(size);
        generator.initialize(size);
        assertThat(orderOf(generator)).isEqualTo(orderOf(theirs));

        KeyPair pair = theirs.generateKeyPair();
        PublicKey publicKey =
                factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
        assertThat(publicKey).isEqualTo(pair.getPublic());
        assertThat(pair.getPublic()).isEqualTo(publicKey);
        PrivateKey privateKey = factory.generatePrivate(
                new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded()));
        PrivateKey back =
                KeyFactory.getInstance("EC", SUN).generatePrivate(new PKCS8EncodedKeySpec(privateKey.getEncoded()));
        assertThat(((ECPrivateKey) back).getS()).isEqualTo(((ECPrivateKey) pair.getPrivate()).getS());
    }

    @Test
    void theJdksNamesAreKnownAndAnotherFormIsNamed() throws GeneralSecurityException {
        generator.initialize(new ECGenParameterSpec("X9.62 prime256v1"));
        assertThat(orderOf(generator)).isEqualTo(P256.getOrder());
        byte[] sec1 =
                Der.parse(generator.generateKeyPair().getPrivate().getEncoded()).octets(2);
        assertThatExceptionOfType(InvalidKeySpecException.class)
                .isThrownBy(() -> factory.generatePrivate(new PKCS8EncodedKeySpec(sec1)))
                .withMessageContainingAll("SEC 1", "openssl pkcs8");
    }

    @Test
    void theDefaultIsTheJdks() throws GeneralSecurityException {
        assertThat(orderOf(generator)).isEqualTo(orderOf(KeyPairGenerator.getInstance("EC", SUN)));
    }

    @Test
    void keysComeFromTheCallersRandomness() throws GeneralSecurityException {
        KeyPair[] pairs = new KeyPair[2];
        for (int i = 0; i < 2; i++) {
            SecureRandom seeded = SecureRandom.getInstance("SHA1PRNG");
            seeded.setSeed(1);
            generator.initialize(P256, seeded);
            pairs[i] = generator.generateKeyPair();
        }
        assertThat(pairs[0].getPrivate()).isEqualTo(pairs[1].getPrivate());
        assertThat(generator.generateKeyPair().getPrivate()).isNotEqualTo(pairs[0].getPrivate());
    }

    @Test
    void theGeneratorDeclinesWhatItLacks() {
        ECPoint base = P256.getGenerator();
        ECPoint negated =
                new ECPoint(base.getAffineX(), Curve.named("P-256").p().subtract(base.getAffineY()));
        EllipticCurve otherB =
                new EllipticCurve(P256.getCurve().getField(), P256.getCurve().getA(), BigInteger.ONE);
        for (AlgorithmParameterSpec spec : List.of(
                new ECGenParameterSpec("sect283k1"),
                NamedParameterSpec.X25519,
                new ECParameterSpec(otherB, base, P256.getOrder(), 1),
                new ECParameterSpec(P256.getCurve(), base, BigInteger.TEN, 1),
                new ECParameterSpec(P256.getCurve(), negated, P256.getOrder(), 1),
                new ECParameterSpec(P256.getCurve(), P256.getGenerator(), P256.getOrder(), 2))) {
            assertThatExceptionOfType(InvalidAlgorithmParameterException.class)
                    .isThrownBy(() -> generator.initialize(spec));
        }
        for (int size : new int[] {255, -256, 2048}) {
            assertThatExceptionOfType(InvalidParameterException.class).isThrownBy(() -> generator.initialize(size));
        }
    }

    @Test
    void theFactoryRefusesInvalidAndUnknownKeys() throws GeneralSecurityException {
        KeyPair unknown = Jca.generate(BOUNCY, "sect283k1");
        byte[] spki = Jca.generate(TERCET, "P-256").getPublic().getEncoded();
        for (KeySpec spec : List.of(
                new X509EncodedKeySpec(unknown.getPublic().getEncoded()),
                new X509EncodedKeySpec(Arrays.copyOf(spki, spki.length + 1)),
                new X509EncodedKeySpec(new byte[0]),
                new PKCS8EncodedKeySpec(spki),
                new ECPublicKeySpec(new ECPoint(BigInteger.ONE, BigInteger.ONE), P256))) {
            assertThatExceptionOfType(InvalidKeySpecException.class).isThrownBy(() -> factory.generatePublic(spec));
        }
        for (KeySpec spec : List.of(
                new PKCS8EncodedKeySpec(unknown.getPrivate().getEncoded()),
                new PKCS8EncodedKeySpec(spki),
                new X509EncodedKeySpec(spki),
                new ECPrivateKeySpec(BigInteger.ZERO, P256),
                new ECPrivateKeySpec(BigInteger.ONE.negate(), P256),
                new ECPrivateKeySpec(P256.getOrder(), P256))) {
            assertThatExceptionOfType(InvalidKeySpecException.class).isThrownBy(() -> factory.generatePrivate(spec));
        }
        KeyPair edwards = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
        for (Key key : List.of(unknown.getPublic(), unknown.getPrivate(), edwards.getPublic(), edwards.getPrivate())) {
            assertThatExceptionOfType(InvalidKeyException.class).isThrownBy(() -> factory.translateKey(key));
        }
        assertThatExceptionOfType(InvalidKeySpecException.class)
                .isThrownBy(() -> factory.getKeySpec(generator.generateKeyPair().getPublic(), ECPrivateKeySpec.class));
    }

    @Test
    void aKeyThatIsOnlyItsEncodingIsTakenAndOneInHardwareDeclined() throws GeneralSecurityException {
        KeyPair pair = generator.generateKeyPair();
        assertThat(factory.translateKey(new OpaquePublic(pair.getPublic().getEncoded())))
                .isEqualTo(pair.getPublic());
        assertThat(factory.translateKey(
                        new OpaquePrivate("PKCS#8", pair.getPrivate().getEncoded())))
                .isEqualTo(pair.getPrivate());
        for (Key key :
                List.of(new OpaquePrivate(null, null), new OpaquePrivate("PKCS#8", null), new OpaquePublic(null))) {
            assertThatExceptionOfType(InvalidKeyException.class).isThrownBy(() -> factory.translateKey(key));
        }
    }

    @Test
    void aPrivateKeyPrintsOnlyItsCurve() throws GeneralSecurityException {
        assertThat(Jca.generate(TERCET, "3dik-255").getPrivate()).hasToString("Tercet EC private key on 3dik-255");
    }

    private static BigInteger orderOf(KeyPairGenerator generator) {
        return ((ECPublicKey) generator.generateKeyPair().getPublic())
                .getParams()
                .getOrder();
    }

    private record OpaquePublic(byte[] getEncoded) implements PublicKey {
        @Override
        public String getAlgorithm() {
            return "EC";
        }

        @Override
        public String getFormat() {
            return "X.509";
        }
    }

    private record OpaquePrivate(String getFormat, byte[] getEncoded) implements PrivateKey {
        @Override
        public String getAlgorithm() {
            return "EC";
        }
    }
}

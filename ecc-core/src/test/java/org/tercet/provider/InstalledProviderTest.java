package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;

import java.io.StringReader;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.KeyAgreement;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.jce.ECNamedCurveTable;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.format.KeyFiles;

/** The provider in first place, with callers that name no provider. */
class InstalledProviderTest {
    private List<Provider> before;

    @BeforeEach
    void install() {
        before = List.of(Security.getProviders());
        Security.insertProviderAt(TERCET, 1);
    }

    @AfterEach
    void restore() {
        Arrays.stream(Security.getProviders()).map(Provider::getName).forEach(Security::removeProvider);
        before.forEach(Security::addProvider);
    }

    /** A hardware module would store such a key, or refuse to make it. */
    @Test
    void aCopyInAnotherClassLoaderAsksNoOtherProviderForAKey() throws Exception {
        List<String> asked = new ArrayList<>();
        Provider hardware = new Provider("Hardware", "1", "") {
            {
                for (String algorithm : List.of("EC", "Ed25519", "X25519")) {
                    putService(new Service(this, "KeyPairGenerator", algorithm, "none", null, null) {
                        @Override
                        public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
                            asked.add(algorithm);
                            throw new NoSuchAlgorithmException("Not logged in.");
                        }
                    });
                }
            }
        };
        Security.insertProviderAt(hardware, 2);
        URL[] classes = {
            TercetProvider.class.getProtectionDomain().getCodeSource().getLocation()
        };
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            loader.loadClass(TercetProvider.class.getName()).getConstructor().newInstance();
        }
        assertThat(asked).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"secp256r1, Tercet", "3dik-255, Tercet", "secp224k1, BC"})
    void theJdkMovesOnFromACurveThatWeLack(String curve, String expected) throws GeneralSecurityException {
        Security.insertProviderAt(BOUNCY, 2);
        KeyPair pair = Jca.generate(expected.equals("BC") ? BOUNCY : TERCET, curve);
        KeyFactory factory = KeyFactory.getInstance("EC");
        factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(pair.getPrivate());
        Signature verifier = Signature.getInstance("SHA256withECDSA");
        verifier.initVerify(pair.getPublic());
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(pair.getPrivate());

        assertThat(List.of(
                        factory.getProvider(), signer.getProvider(), verifier.getProvider(), agreement.getProvider()))
                .extracting(Provider::getName)
                .containsOnly(expected);
    }

    @Test
    void bouncyCastleStillGeneratesWhatOnlyItCan() throws GeneralSecurityException {
        Security.insertProviderAt(BOUNCY, 2);
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp224k1"));
        assertThat(((ECKey) generator.generateKeyPair().getPublic()).getParams().getOrder())
                .isEqualTo(ECNamedCurveTable.getParameterSpec("secp224k1").getN());
        generator.initialize(239);
        assertThat(((ECKey) generator.generateKeyPair().getPublic())
                        .getParams()
                        .getOrder()
                        .bitLength())
                .isEqualTo(239);
        generator.initialize(ECNamedCurveTable.getParameterSpec("secp256r1"));
        assertThat(generator.generateKeyPair().getPublic())
                .isInstanceOf(org.bouncycastle.jce.interfaces.ECPublicKey.class);
        generator.initialize(256);
        assertThat(generator.generateKeyPair().getPublic()).isInstanceOf(JcaPublicKey.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P-256", "3dik-255"})
    void bouncyCastleStillMakesACiphersKeyOfASecret(String curve) throws GeneralSecurityException {
        Security.insertProviderAt(BOUNCY, 2);
        KeyPair pair = Jca.generate(TERCET, curve);
        KeyAgreement ours = KeyAgreement.getInstance("ECDH");
        KeyAgreement theirs = KeyAgreement.getInstance("ECDH", BOUNCY);
        for (KeyAgreement agreement : List.of(ours, theirs)) {
            agreement.init(pair.getPrivate());
            agreement.doPhase(pair.getPublic(), true);
        }
        assertThat(ours.getProvider()).isSameAs(TERCET);
        assertThat(ours.generateSecret("AES")).isEqualTo(theirs.generateSecret("AES"));
    }

    @Test
    void bouncyCastleSavesOurKeysInFilesThatCanBeRead() throws Exception {
        ECPrivateKey suns = (ECPrivateKey) Jca.generate(SUN, "secp256r1").getPrivate();
        Security.insertProviderAt(BOUNCY, 2);
        for (PrivateKey key : List.of(
                Jca.generate(TERCET, "P-256").getPrivate(),
                Jca.generate(TERCET, "3dik-255").getPrivate(),
                KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(suns.getEncoded())),
                KeyFactory.getInstance("EC").generatePrivate(new ECPrivateKeySpec(suns.getS(), suns.getParams())))) {
            StringWriter file = new StringWriter();
            try (JcaPEMWriter writer = new JcaPEMWriter(file)) {
                writer.writeObject(key);
            }
            PEMKeyPair read = (PEMKeyPair) new PEMParser(new StringReader(file.toString())).readObject();
            assertThat(new JcaPEMKeyConverter().getKeyPair(read).getPrivate()).isEqualTo(key);
            assertThat(KeyFiles.readPrivateKey(file.toString().getBytes(StandardCharsets.UTF_8)))
                    .isEqualTo(((JcaPrivateKey) key).key());
        }
    }

    @Test
    void theJdkMovesOnToAnotherGenerator() throws GeneralSecurityException {
        Provider fallback = new Provider("Fallback", "1", "takes any curve") {
            {
                put("KeyPairGenerator.EC", AnyCurveGenerator.class.getName());
            }
        };
        Security.addProvider(fallback);
        for (String curve : List.of("3dik-255", "secp224k1")) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec(curve));
            assertThat(generator.getProvider()).isSameAs(curve.equals("3dik-255") ? TERCET : fallback);
        }
    }

    public static final class AnyCurveGenerator extends KeyPairGeneratorSpi {
        @Override
        public void initialize(int size, SecureRandom random) {}

        @Override
        public void initialize(AlgorithmParameterSpec spec, SecureRandom random) {}

        @Override
        public KeyPair generateKeyPair() {
            throw new UnsupportedOperationException();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SHA1", "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512"})
    void everyHashOfTheJdksIsServedOnCurvesThatItLacks(String hash) throws GeneralSecurityException {
        Provider bouncyCastle = new BouncyCastleProvider();
        for (String curve : List.of("P-256", "secp256k1", "brainpoolP384r1")) {
            KeyPair pair = Jca.generate(TERCET, curve);
            Signature ours = Signature.getInstance(hash + "withECDSA");
            ours.initSign(pair.getPrivate());
            ours.update(Jca.MESSAGE);
            assertThat(Jca.verify(bouncyCastle, hash + "withECDSA", pair.getPublic(), ours.sign()))
                    .isTrue();
            Signature theirs = Signature.getInstance(hash + "withECDSA", bouncyCastle);
            theirs.initSign(pair.getPrivate());
            theirs.update(Jca.MESSAGE);
            assertThat(Jca.verify(TERCET, hash + "withECDSA", pair.getPublic(), theirs.sign()))
                    .isTrue();
        }
    }

    @Test
    void theJdkSignsWithOurKeys() throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, "P-256");
        Signature signer = Signature.getInstance("SHA3-256withECDSA", SUN);
        signer.initSign(pair.getPrivate());
        signer.update(Jca.MESSAGE);
        assertThat(Jca.verify(SUN, "SHA3-256withECDSA", pair.getPublic(), signer.sign()))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"secp256r1", "sect283k1"})
    void parametersOfTheJdksCurvesStayTheJdks(String name) throws Exception {
        AlgorithmParameters theirs = AlgorithmParameters.getInstance("EC", SUN);
        theirs.init(new ECGenParameterSpec(name));
        AlgorithmParameters byName = AlgorithmParameters.getInstance("EC");
        byName.init(new ECGenParameterSpec(name));
        AlgorithmParameters byBytes = AlgorithmParameters.getInstance("EC");
        byBytes.init(theirs.getEncoded());

        assertThat(byName.getProvider()).isSameAs(TERCET);
        assertThat(byName.getEncoded()).isEqualTo(theirs.getEncoded());
        assertThat(byBytes.getParameterSpec(ECParameterSpec.class))
                .isSameAs(theirs.getParameterSpec(ECParameterSpec.class));
        assertThat(byBytes).hasToString(theirs.toString());
    }

    @Test
    void parametersOfA3dikCurveAreExplicit() throws Exception {
        Curve curve = Curve.named("3dik-383");
        AlgorithmParameters byName = AlgorithmParameters.getInstance("EC");
        byName.init(new ECGenParameterSpec(curve.name()));
        byte[] der = byName.getEncoded();
        assertThat(X9ECParameters.getInstance(der).getG().getEncoded(false))
                .isEqualTo(curve.generator().encode());

        AlgorithmParameters byBytes = AlgorithmParameters.getInstance("EC");
        byBytes.init(der);
        assertThat(byBytes.getParameterSpec(ECGenParameterSpec.class).getName()).isEqualTo(curve.name());
        assertThat(byBytes.getParameterSpec(ECParameterSpec.class).getOrder()).isEqualTo(curve.order());
        der[der.length - 1]++;
        assertThatIOException()
                .isThrownBy(() -> AlgorithmParameters.getInstance("EC").init(der));
    }

    @Test
    void parametersOfNamedCurvesWorkWithoutSunEc() throws Exception {
        AlgorithmParameters theirs = AlgorithmParameters.getInstance("EC", SUN);
        theirs.init(new ECGenParameterSpec("secp384r1"));
        Security.removeProvider(SUN.getName());
        AlgorithmParameters ours = AlgorithmParameters.getInstance("EC");
        ours.init(theirs.getEncoded());
        assertThat(ours.getParameterSpec(ECGenParameterSpec.class).getName()).isEqualTo("1.3.132.0.34");
    }
}

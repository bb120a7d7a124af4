package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.MESSAGE;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;
import static org.tercet.provider.Outcomes.agree;
import static org.tercet.provider.Outcomes.asSunEc;
import static org.tercet.provider.Outcomes.generate;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EdDSAParameterSpec;
import java.security.spec.EdECPoint;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.EdECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program cannot tell the Ed25519 and X25519 services from SunEC's, also where the JDK no longer fails over. */
class Services25519Test {
    private static final List<String> NAMES = List.of("Ed25519", "EdDSA", "X25519", "XDH");
    private static final List<String> CURVES = List.of("Ed25519", "Ed448", "X25519", "X448");

    private static List<Key> halves(KeyPair pair) {
        return List.of(pair.getPublic(), pair.getPrivate());
    }

    private static List<Object> described(Key key) {
        return List.of(key.getAlgorithm(), key.getFormat(), HexFormat.of().formatHex(key.getEncoded()), key.hashCode());
    }

    private static Key build(KeyFactory factory, Key like, KeySpec spec) throws Exception {
        return like instanceof PublicKey ? factory.generatePublic(spec) : factory.generatePrivate(spec);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "X25519"})
    void keysCanBeMixedWithTheJdks(String curve) throws Exception {
        for (int half = 0; half < 2; half++) {
            Key ours = halves(generate(TERCET, curve, 1)).get(half);
            Key theirs = halves(generate(SUN, curve, 1)).get(half);
            assertThat(ours).isInstanceOf(JcaKey25519.class).isEqualTo(theirs);
            assertThat(theirs).isEqualTo(ours);
            assertThat(ours).isNotEqualTo(halves(generate(TERCET, curve, 2)).get(half));
            assertThat(described(ours)).isEqualTo(described(theirs));
            assertThat(KeyFactory.getInstance(curve, SUN).translateKey(ours)).isEqualTo(theirs);
            assertThat(KeyFactory.getInstance(curve, TERCET).translateKey(theirs))
                    .isInstanceOf(JcaKey25519.class);
            KeySpec encoded =
                    half == 0 ? new X509EncodedKeySpec(ours.getEncoded()) : new PKCS8EncodedKeySpec(ours.getEncoded());
            assertThat(build(KeyFactory.getInstance(curve, TERCET), ours, encoded))
                    .isInstanceOf(JcaKey25519.class);

            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(ours);
            }
            assertThat(bytes.toString(StandardCharsets.ISO_8859_1)).doesNotContain("tercet");
            assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                    .isEqualTo(theirs);
        }
    }

    @Test
    void generatorsTakeTheSameChoices() {
        for (String name : NAMES) {
            asSunEc(on -> KeyPairGenerator.getInstance(name, on)
                    .generateKeyPair()
                    .getPublic()
                    .getEncoded()
                    .length);
            for (int size : new int[] {0, 255, 256, 448}) {
                asSunEc(on -> {
                    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, on);
                    generator.initialize(size);
                    return generator.generateKeyPair().getPublic().getEncoded().length;
                });
            }
            List<AlgorithmParameterSpec> specs = new ArrayList<>(List.of(
                    new ECGenParameterSpec("x25519"), new NamedParameterSpec("none"), new EdDSAParameterSpec(false)));
            CURVES.forEach(curve -> specs.add(new NamedParameterSpec(curve)));
            for (AlgorithmParameterSpec spec : specs) {
                asSunEc(on -> {
                    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, on);
                    generator.initialize(spec);
                    return Arrays.copyOf(generator.generateKeyPair().getPublic().getEncoded(), 12);
                });
            }
        }
    }

    @Test
    void factoriesConvertAndRefuseAlike() throws Exception {
        List<Class<? extends KeySpec>> types = List.of(
                KeySpec.class,
                EncodedKeySpec.class,
                X509EncodedKeySpec.class,
                PKCS8EncodedKeySpec.class,
                EdECPublicKeySpec.class,
                EdECPrivateKeySpec.class,
                XECPublicKeySpec.class,
                XECPrivateKeySpec.class,
                ECPublicKeySpec.class);
        for (String curve : CURVES) {
            for (Key key : halves(generate(TERCET, curve, 1))) {
                for (String name : NAMES) {
                    asSunEc(on -> described(KeyFactory.getInstance(name, on).translateKey(key)));
                    for (Class<? extends KeySpec> type : types) {
                        asSunEc(on -> {
                            KeyFactory factory = KeyFactory.getInstance(name, on);
                            KeySpec spec = factory.getKeySpec(key, type);
                            return List.of(spec.getClass(), described(build(factory, key, spec)));
                        });
                    }
                    for (int change = -1; change <= 1; change++) {
                        byte[] der = Arrays.copyOf(key.getEncoded(), key.getEncoded().length + change);
                        KeySpec spec =
                                key instanceof PublicKey ? new X509EncodedKeySpec(der) : new PKCS8EncodedKeySpec(der);
                        asSunEc(on -> described(build(KeyFactory.getInstance(name, on), key, spec)));
                    }
                }
            }
        }
        for (BigInteger number : List.of(BigInteger.valueOf(-5), BigInteger.ONE.shiftLeft(255), BigInteger.TWO)) {
            asSunEc(on -> described(KeyFactory.getInstance("EdDSA", on)
                    .generatePublic(new EdECPublicKeySpec(NamedParameterSpec.ED25519, new EdECPoint(true, number)))));
            asSunEc(on -> described(KeyFactory.getInstance("XDH", on)
                    .generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, number))));
        }
        assertThat(asSunEc(on -> KeyFactory.getInstance("EdDSA", on)
                        .generatePrivate(new EdECPrivateKeySpec(NamedParameterSpec.ED25519, new byte[64]))))
                .isEqualTo("InvalidKeySpecException");
    }

    /** One object meets every curve and every kind of parameter in turn, before its key and after. */
    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "EdDSA"})
    void prehashContextsAndEd448GoOnToTheJdk(String name) throws Exception {
        List<KeyPair> pairs =
                List.of(generate(TERCET, "Ed25519", 1), generate(SUN, "Ed448", 1), generate(TERCET, "X25519", 1));
        List<AlgorithmParameterSpec> specs = List.of(
                new EdDSAParameterSpec(true),
                new EdDSAParameterSpec(false),
                new EdDSAParameterSpec(false, MESSAGE),
                NamedParameterSpec.ED25519,
                new EdDSAParameterSpec(false, new byte[0]),
                new EdDSAParameterSpec(false));
        for (boolean keyFirst : List.of(true, false)) {
            asSunEc(on -> {
                Signature signature = Signature.getInstance(name, on);
                List<Object> outcomes = new ArrayList<>();
                for (AlgorithmParameterSpec spec : specs) {
                    for (KeyPair pair : pairs) {
                        outcomes.add(Outcomes.of(on, unused -> signAndVerify(signature, pair, spec, keyFirst)));
                    }
                }
                assertThat(outcomes.get(0)).asString().hasSize(128);
                return outcomes;
            });
        }
    }

    private static byte[] signAndVerify(
            Signature signature, KeyPair pair, AlgorithmParameterSpec spec, boolean keyFirst) throws Exception {
        if (keyFirst) {
            signature.initSign(pair.getPrivate());
        }
        signature.setParameter(spec);
        if (!keyFirst) {
            signature.initSign(pair.getPrivate());
        }
        signature.update(MESSAGE[0]);
        signature.update(MESSAGE, 1, MESSAGE.length - 1);
        byte[] signed = signature.sign();
        signature.initVerify(pair.getPublic());
        signature.update(MESSAGE);
        assertThat(signature.verify(signed)).isTrue();
        return signed;
    }

    @Test
    void signaturesMisusedFailAlike() throws Exception {
        KeyPair pair = generate(TERCET, "Ed25519", 1);
        assertThat(asSunEc(on -> Jca.verify(on, "Ed25519", pair.getPublic(), null)))
                .isEqualTo("SignatureException");
        assertThat(asSunEc(on -> Jca.sign(on, "Ed25519", null))).isEqualTo("InvalidKeyException");
        assertThat(asSunEc(on -> {
                    Signature signer = Signature.getInstance("Ed25519", on);
                    signer.initSign(pair.getPrivate());
                    signer.update(MESSAGE);
                    signer.setParameter(new EdDSAParameterSpec(true));
                    return signer.sign();
                }))
                .isEqualTo("InvalidParameterException");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X25519", "XDH"})
    void agreementsGoThroughTheSameStates(String name) throws Exception {
        List<KeyPair> pairs =
                List.of(generate(TERCET, "X25519", 1), generate(SUN, "X448", 1), generate(TERCET, "Ed25519", 1));
        asSunEc(on -> {
            KeyAgreement agreement = KeyAgreement.getInstance(name, on);
            List<Object> outcomes = new ArrayList<>();
            for (KeyPair own : pairs) {
                for (KeyPair peer : pairs) {
                    for (AlgorithmParameterSpec spec : Arrays.asList(
                            null, NamedParameterSpec.X25519, NamedParameterSpec.X448, NamedParameterSpec.ED25519)) {
                        outcomes.add(Outcomes.of(on, unused -> {
                            agreement.init(own.getPrivate(), spec);
                            return steps(on, agreement, peer.getPublic());
                        }));
                    }
                }
            }
            assertThat(outcomes.get(0)).asString().contains("ShortBufferException", "NoSuchAlgorithmException");
            return outcomes;
        });
    }

    private static List<Object> steps(Provider provider, KeyAgreement agreement, PublicKey peer) {
        byte[] buffer = new byte[60];
        Outcomes.Calls phase = unused -> String.valueOf(agreement.doPhase(peer, true));
        List<Outcomes.Calls> steps = List.of(
                unused -> agreement.generateSecret(),
                unused -> agreement.doPhase(peer, false),
                phase,
                phase,
                unused -> agreement.generateSecret(buffer, 29),
                unused -> agreement.generateSecret("AES"),
                unused -> agreement.generateSecret(buffer, 2),
                unused -> buffer,
                unused -> agreement.generateSecret(),
                phase,
                unused -> agreement.generateSecret("TlsPremasterSecret"));
        return steps.stream().map(step -> Outcomes.of(provider, step)).toList();
    }

    @Test
    void installedFirstItServesItsCurvesAndLeavesTheRest() throws Exception {
        Security.insertProviderAt(TERCET, 1);
        try {
            for (String curve : List.of("Ed25519", "Ed448")) {
                Signature signer = Signature.getInstance("EdDSA");
                signer.initSign(generate(SUN, curve, 1).getPrivate());
                assertThat(signer.getProvider()).isSameAs(curve.equals("Ed448") ? SUN : TERCET);
            }
            for (String curve : List.of("X25519", "X448")) {
                KeyAgreement agreement = KeyAgreement.getInstance("XDH");
                agreement.init(generate(SUN, curve, 1).getPrivate());
                assertThat(agreement.getProvider()).isSameAs(curve.equals("X448") ? SUN : TERCET);
            }
            assertThat(Signature.getInstance("OID.1.3.101.112").getProvider()).isSameAs(TERCET);
            assertThat(KeyFactory.getInstance("1.3.101.110").getProvider()).isSameAs(TERCET);
            assertThat(Outcomes.of(TERCET, on -> {
                        Signature.getInstance("Ed25519").initSign(new HardwareKey());
                        return true;
                    }))
                    .isEqualTo("InvalidKeyException");
        } finally {
            Security.removeProvider(TercetProvider.NAME);
        }
    }

    @Test
    void keysCrossToBouncyCastleAndBack() throws Exception {
        KeyPair theirs = KeyPairGenerator.getInstance("Ed25519", BOUNCY).generateKeyPair();
        KeyPair ours = generate(TERCET, "Ed25519", 1);
        for (KeyPair pair : List.of(theirs, ours)) {
            byte[] signature = Jca.sign(BOUNCY, "Ed25519", pair.getPrivate());
            assertThat(Jca.sign(TERCET, "Ed25519", pair.getPrivate())).isEqualTo(signature);
            assertThat(Jca.verify(TERCET, "Ed25519", pair.getPublic(), signature))
                    .isTrue();
        }
        theirs = KeyPairGenerator.getInstance("X25519", BOUNCY).generateKeyPair();
        ours = generate(TERCET, "X25519", 1);
        assertThat(agree(TERCET, theirs.getPrivate(), ours.getPublic()))
                .isEqualTo(agree(TERCET, ours.getPrivate(), theirs.getPublic()))
                .isEqualTo(agree(BOUNCY, ours.getPrivate(), theirs.getPublic()));
    }

    private static final class HardwareKey implements EdECPrivateKey {
        private static final long serialVersionUID = 1;

        @Override
        public Optional<byte[]> getBytes() {
            return Optional.empty();
        }

        @Override
        public NamedParameterSpec getParams() {
            return NamedParameterSpec.ED25519;
        }

        @Override
        public String getAlgorithm() {
            return "EdDSA";
        }

        @Override
        public String getFormat() {
            return "none";
        }

        @Override
        public byte[] getEncoded() {
            throw new UnsupportedOperationException();
        }
    }
}

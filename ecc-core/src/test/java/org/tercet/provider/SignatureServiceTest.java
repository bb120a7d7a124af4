package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.MESSAGE;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;

@Tag("slow")
class SignatureServiceTest {
    private static final String DER = "SHA256withECDSA";
    private static final String FIXED = "SHA256withECDSAinP1363Format";

    static List<String> everyName() {
        return TERCET.getServices().stream()
                .filter(service -> service.getType().equals("Signature"))
                .map(Provider.Service::getAlgorithm)
                .filter(name -> !name.equals("Ed25519") && !name.equals("EdDSA"))
                .toList();
    }

    @Test
    void theNamesAreThoseOfTheJdksHashesAndNone() {
        assertThat(everyName())
                .hasSize(20)
                .allMatch(name -> name.matches("(NONE|SHA1|SHA(3-)?\\d{3})withECDSA(inP1363Format)?"));
    }

    @ParameterizedTest
    @MethodSource("everyName")
    @ValueSource(
            strings = {"1.2.840.10045.4.3.1", "OID.1.2.840.10045.4.3.2", "1.2.840.10045.4.3.3", "1.2.840.10045.4.3.4"})
    void eachNameMeansWhatItDoesInTheJdk(String name) throws GeneralSecurityException {
        KeyPair ours = Jca.generate(TERCET, "secp256r1");
        KeyPair theirs = Jca.generate(SUN, "secp256r1");
        assertThat(Jca.verify(SUN, name, theirs.getPublic(), Jca.sign(TERCET, name, theirs.getPrivate())))
                .isTrue();
        byte[] signature = Jca.sign(SUN, name, ours.getPrivate());
        assertThat(Jca.verify(TERCET, name, ours.getPublic(), signature)).isTrue();
        assertThat(Jca.verify(TERCET, name, theirs.getPublic(), signature)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("org.tercet.provider.Jca#curves")
    void bouncyCastleTakesOurKeysOnEveryCurve(Curve curve) throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, curve.name());
        assertThat(Jca.verify(BOUNCY, DER, pair.getPublic(), Jca.sign(TERCET, DER, pair.getPrivate())))
                .isTrue();
        assertThat(Jca.verify(TERCET, DER, pair.getPublic(), Jca.sign(BOUNCY, DER, pair.getPrivate())))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("org.tercet.provider.Jca#curves")
    void aRawDigestOfAnyLengthIsReadAsBouncyCastleReadsIt(Curve curve) throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, curve.name());
        for (int length : new int[] {0, 1, 20, 28, 32, 41, 47, 48, 49, 64}) {
            byte[] digest = new byte[length];
            new Random(length).nextBytes(digest);
            Signature signer = Signature.getInstance("NONEwithECDSA", TERCET);
            signer.initSign(pair.getPrivate());
            signer.update(digest);
            byte[] signature = signer.sign();
            for (Provider provider : List.of(BOUNCY, TERCET)) {
                Signature verifier = Signature.getInstance("NONEwithECDSA", provider);
                verifier.initVerify(pair.getPublic());
                verifier.update(digest);
                assertThat(verifier.verify(signature)).as("%d bytes", length).isTrue();
            }
        }
    }

    @Test
    void signaturesOnSecp256k1HaveALowS() throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, "secp256k1");
        for (int i = 0; i < 40; i++) {
            assertThat(new BigInteger(1, Jca.sign(TERCET, FIXED, pair.getPrivate()), 32, 32))
                    .isLessThanOrEqualTo(Curve.named("secp256k1").order().shiftRight(1));
        }
    }

    @Test
    void badSignaturesFailAsTheyDoInTheJdk() throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, "P-256");
        byte[] good = Jca.sign(TERCET, DER, pair.getPrivate());
        byte[] wider = Jca.sign(TERCET, DER, Jca.generate(TERCET, "P-384").getPrivate());
        for (Provider provider : List.of(SUN, TERCET)) {
            for (int length : new int[] {0, good.length - 1, good.length + 1}) {
                assertThatExceptionOfType(SignatureException.class)
                        .isThrownBy(() -> Jca.verify(provider, DER, pair.getPublic(), Arrays.copyOf(good, length)));
            }
            assertThat(Jca.verify(provider, DER, pair.getPublic(), wider)).isFalse();
            assertThat(Jca.verify(provider, FIXED, pair.getPublic(), good)).isFalse();
        }
        assertThat(Jca.verify(TERCET, FIXED, pair.getPublic(), new byte[64])).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {DER, "NONEwithECDSA"})
    void anObjectStartsAfreshAfterEachResultAndEachInit(String name) throws GeneralSecurityException {
        KeyPair pair = Jca.generate(TERCET, "3dik-255");
        Signature signature = Signature.getInstance(name, TERCET);
        signature.initSign(pair.getPrivate());
        signature.update(MESSAGE);
        signature.initSign(pair.getPrivate());
        byte[] signed = null;
        for (int round = 0; round < 2; round++) {
            signature.update(MESSAGE[0]);
            signature.update(MESSAGE, 1, 9);
            signature.update(ByteBuffer.allocateDirect(22).put(MESSAGE, 10, 22).flip());
            signed = signature.sign();
            assertThat(Jca.verify(TERCET, name, pair.getPublic(), signed)).isTrue();
        }
        signature.initVerify(pair.getPublic());
        signature.update(MESSAGE);
        assertThatExceptionOfType(SignatureException.class).isThrownBy(() -> signature.verify(new byte[3]));
        signature.update(MESSAGE);
        assertThat(signature.verify(signed)).isTrue();
    }

    @Test
    void noneRefusesMoreThanADigest() throws GeneralSecurityException {
        Signature signer = Signature.getInstance("NONEwithECDSA", TERCET);
        signer.initSign(Jca.generate(TERCET, "P-256").getPrivate());
        signer.update(new byte[1000]);
        assertThatExceptionOfType(SignatureException.class)
                .isThrownBy(signer::sign)
                .withMessageContaining("64 bytes");
        signer.update(new byte[64]);
        assertThat(signer.sign()).isNotEmpty();
    }

    @Test
    void aRefusedKeyDoesNotLeaveThePreviousOneInUse() throws GeneralSecurityException {
        Signature signer = Signature.getInstance(DER, TERCET);
        signer.initSign(Jca.generate(TERCET, "P-256").getPrivate());
        KeyPair unknown = Jca.generate(BOUNCY, "secp224k1");
        assertThatExceptionOfType(InvalidKeyException.class).isThrownBy(() -> signer.initSign(unknown.getPrivate()));
        assertThatExceptionOfType(SignatureException.class).isThrownBy(signer::sign);
    }

    @Test
    void theCallersRandomnessIsUsedUntilTheNextInit() throws GeneralSecurityException {
        SecureRandom stuck = new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                Arrays.fill(bytes, (byte) 1);
            }
        };
        KeyPair pair = Jca.generate(TERCET, "P-256");
        Signature signer = Signature.getInstance(DER, TERCET);
        signer.initSign(pair.getPrivate(), stuck);
        assertThat(signer.sign()).isEqualTo(signer.sign());
        signer.initSign(pair.getPrivate());
        assertThat(signer.sign()).isNotEqualTo(signer.sign());
    }

    @Test
    void thereAreNoParameters() throws GeneralSecurityException {
        Signature signature = Signature.getInstance(DER, TERCET);
        assertThat(signature.getParameters()).isNull();
        signature.setParameter(JcaCurves.toSpec(Curve.named("P-256")));
        assertThatExceptionOfType(InvalidAlgorithmParameterException.class)
                .isThrownBy(() -> signature.setParameter(
                        new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, 1)));
    }
}

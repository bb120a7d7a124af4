package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.SUN;
import static org.tercet.provider.Jca.TERCET;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import javax.crypto.KeyAgreement;
import javax.crypto.ShortBufferException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyAgreementServiceTest {
    private KeyPair alice;
    private KeyPair bob;
    private KeyAgreement agreement;

    @BeforeEach
    void start() throws GeneralSecurityException {
        alice = Jca.generate(TERCET, "P-256");
        bob = Jca.generate(TERCET, "P-256");
        agreement = KeyAgreement.getInstance("ECDH", TERCET);
        agreement.init(alice.getPrivate());
    }

    @ParameterizedTest
    @ValueSource(strings = {"secp256r1", "secp384r1", "secp521r1"})
    void keysOfThreeProvidersMix(String curve) throws GeneralSecurityException {
        KeyPair ours = Jca.generate(TERCET, curve);
        KeyPair sun = Jca.generate(SUN, curve);
        KeyPair bouncy = Jca.generate(BOUNCY, curve);
        assertThat(Jca.agree(TERCET, sun.getPrivate(), ours.getPublic()))
                .isEqualTo(Jca.agree(SUN, ours.getPrivate(), sun.getPublic()));
        assertThat(Jca.agree(TERCET, bouncy.getPrivate(), sun.getPublic()))
                .isEqualTo(Jca.agree(TERCET, sun.getPrivate(), bouncy.getPublic()))
                .isEqualTo(Jca.agree(BOUNCY, sun.getPrivate(), bouncy.getPublic()));
    }

    @Test
    void eachFormOfTheSecretIsTheSameAndARefusalLosesNothing() throws GeneralSecurityException {
        byte[] expected = Jca.agree(SUN, bob.getPrivate(), alice.getPublic());
        byte[] buffer = new byte[33];
        agreement.doPhase(bob.getPublic(), true);
        assertThatExceptionOfType(ShortBufferException.class).isThrownBy(() -> agreement.generateSecret(buffer, 2));
        assertThatExceptionOfType(NoSuchAlgorithmException.class).isThrownBy(() -> agreement.generateSecret("AES"));
        assertThat(agreement.generateSecret(buffer, 1)).isEqualTo(32);
        assertThat(buffer).endsWith(expected);
        for (String algorithm : new String[] {"TlsPremasterSecret", "Generic"}) {
            agreement.doPhase(bob.getPublic(), true);
            assertThat(agreement.generateSecret(algorithm).getEncoded()).isEqualTo(expected);
        }
    }

    @Test
    void callsOutOfOrderAreRefused() throws GeneralSecurityException {
        assertThatIllegalStateException().isThrownBy(agreement::generateSecret);
        assertThatIllegalStateException().isThrownBy(() -> agreement.doPhase(bob.getPublic(), false));
        agreement.doPhase(bob.getPublic(), true);
        assertThatIllegalStateException().isThrownBy(() -> agreement.doPhase(bob.getPublic(), true));
        assertThatExceptionOfType(InvalidKeyException.class).isThrownBy(() -> agreement.init(alice.getPublic()));
        assertThatIllegalStateException().isThrownBy(agreement::generateSecret);
        assertThatExceptionOfType(InvalidAlgorithmParameterException.class)
                .isThrownBy(() -> agreement.init(alice.getPrivate(), new ECGenParameterSpec("P-256")));
    }

    @Test
    void aPointOffTheCurveOrOnAnotherIsRefused() throws GeneralSecurityException {
        ECPublicKey good = (ECPublicKey) bob.getPublic();
        ECPoint moved =
                new ECPoint(good.getW().getAffineX(), good.getW().getAffineY().flipBit(0));
        PublicKey unchecked =
                KeyFactory.getInstance("EC", SUN).generatePublic(new ECPublicKeySpec(moved, good.getParams()));
        assertThatExceptionOfType(InvalidKeyException.class)
                .isThrownBy(() -> agreement.doPhase(unchecked, true))
                .withMessageContaining("not on the curve");
        assertThatExceptionOfType(InvalidKeyException.class)
                .isThrownBy(() ->
                        agreement.doPhase(Jca.generate(TERCET, "secp256k1").getPublic(), true))
                .withMessageContaining("secp256k1");
    }
}

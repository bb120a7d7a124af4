package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.scheme.Samples.MESSAGE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.testing.TheirCurves;

class EcnrTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final Ecnr ECNR = Ecnr.on(CURVE);
    private static final BigInteger N = CURVE.order();
    private static final BigInteger E = new BigInteger(1, Hash.SHA_224.digest(MESSAGE));

    @ParameterizedTest
    @CsvSource({
        "secp160r1, SHA_1, SHA_224",
        "P-192, SHA_1, SHA_224",
        "P-224, SHA_224, SHA_256",
        "3dik-255, SHA_224, SHA_256",
        "P-256, SHA_224, SHA_256",
        "brainpoolP256r1, SHA_224, SHA_256",
        "3dik-383, SHA_256, SHA_384",
        "P-384, SHA_256, SHA_384",
        "brainpoolP512r1, SHA_384, SHA_512"
    })
    void theLongestHashThatFitsIsChosenAndTheNextRefused(String curve, Hash longest, Hash next) {
        Ecnr ecnr = Ecnr.on(Curve.named(curve));
        assertThat(ecnr.hash()).isEqualTo(longest);
        assertThat(ecnr.withHash(Hash.SHA_1).hash()).isEqualTo(Hash.SHA_1);
        assertThatThrownBy(() -> ecnr.withHash(next))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("use " + longest);
    }

    @Test
    void anotherStreamDoesNotVerify() throws IOException {
        EcPrivateKey key = Samples.key(CURVE, 1);
        assertThat(ECNR.verify(key.publicKey(), new ByteArrayInputStream(new byte[1]), ECNR.sign(key, MESSAGE)))
                .isFalse();
    }

    @Test
    void aCurveTooSmallForAnyHashIsRefused() {
        assertThatThrownBy(() -> Ecnr.on(TheirCurves.withCofactor()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("160 bits");
    }

    @Test
    void onlyTheSignedMessageAndKeyVerify() throws IOException {
        Ecnr fixed = ECNR.withFormat(SignatureFormat.FIXED_WIDTH);
        EcPrivateKey key = Samples.key(CURVE, 1);
        byte[] signature = fixed.sign(key, new ByteArrayInputStream(MESSAGE));
        assertThat(signature).hasSize(64);
        assertThat(fixed.verify(key.publicKey(), MESSAGE, signature)).isTrue();
        assertThat(fixed.verify(key.publicKey(), new ByteArrayInputStream(MESSAGE), signature))
                .isTrue();
        assertThat(fixed.verify(key.publicKey(), Samples.flipped(MESSAGE, 0), signature))
                .isFalse();
        assertThat(fixed.verify(Samples.key(CURVE, 2).publicKey(), MESSAGE, signature))
                .isFalse();
        assertThat(ECNR.verify(key.publicKey(), MESSAGE, signature)).isFalse();
    }

    @Test
    void sMayBeZeroButNotN() {
        BigInteger r = CURVE.generator().weierstrassX().add(E);
        EcPublicKey key = Samples.key(CURVE, r.modInverse(N)).publicKey();
        assertThat(ECNR.verify(key, MESSAGE, Bouncy.der(r, BigInteger.ZERO))).isTrue();
        assertThat(ECNR.verify(key, MESSAGE, Bouncy.der(r, N))).isFalse();
        assertThat(ECNR.verify(key, MESSAGE, Bouncy.der(r.add(N), BigInteger.ZERO)))
                .isFalse();
        assertThat(ECNR.verify(key, MESSAGE, Bouncy.der(BigInteger.ZERO, BigInteger.ONE)))
                .isFalse();
    }

    /** With r = e the verifier looks for x = 0, which is what a careless one sees at infinity. */
    @Test
    void aSumAtInfinityIsRefused() {
        EcPublicKey key = Samples.key(CURVE, BigInteger.ONE).publicKey();
        assertThat(ECNR.verify(key, MESSAGE, Bouncy.der(E, N.subtract(E)))).isFalse();
    }
}

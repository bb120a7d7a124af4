package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Published cases for key pairs, key validation, ECDH and the KDF of ECIES. */
class KeyVectorsTest {
    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void nistKeyPairs(Multiplier engine) throws IOException {
        for (VectorCase c : VectorCase.read("nist/KeyPair.rsp", "Qy", 50)) {
            Point q = publicPoint(engine, c.privateKey("d"));
            assertThat(q.x()).as(c.place()).isEqualTo(c.number("Qx"));
            assertThat(q.y()).as(c.place()).isEqualTo(c.number("Qy"));
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void nistPublicKeyValidation(Multiplier engine) throws IOException {
        for (VectorCase c : VectorCase.read("nist/PKV.rsp", "Result", 60)) {
            if (c.passes()) {
                Point q = c.publicKey("Qx", "Qy").point();
                Scalar orderMinusOne = Scalar.ofVarTime(c.curve(), BigInteger.ONE.negate());
                assertThat(engine.multiply(q, orderMinusOne)).as(c.place()).isEqualTo(q.negate());
            } else {
                assertThatExceptionOfType(InvalidInputException.class)
                        .as(c.place())
                        .isThrownBy(() -> c.publicKey("Qx", "Qy"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void nistEcdhPrimitive(Multiplier engine) throws IOException {
        for (VectorCase c : VectorCase.read("nist/KAS_ECC_CDH_PrimitiveTest.txt", "ZIUT", 125)) {
            EcPrivateKey own = c.privateKey("dIUT");
            assertThat(own.publicKey()).as(c.place()).isEqualTo(c.publicKey("QIUTx", "QIUTy"));
            assertThat(Ecdh.agree(own, c.publicKey("QCAVSx", "QCAVSy"), engine))
                    .as(c.place())
                    .isEqualTo(c.bytes("ZIUT"));
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void nistStaticEcdhWithValidation(Multiplier engine) throws IOException {
        String file = "nist/KASValidityTest_ECCStaticUnified_NOKC_ZZOnly_init.fax";
        for (VectorCase c : VectorCase.read(file, "Result", 150)) {
            assertThat(isValidAgreement(c, engine)).as(c.place()).isEqualTo(c.passes());
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.ENGINES)
    void rfc7027BrainpoolEcdh(Multiplier engine) throws IOException {
        for (VectorCase c : VectorCase.read("rfc/rfc7027-brainpool-ecdh.txt", "y_Z", 3)) {
            EcPublicKey a = c.publicKey("x_qA", "y_qA");
            EcPublicKey b = c.publicKey("x_qB", "y_qB");
            assertThat(publicPoint(engine, c.privateKey("dA"))).isEqualTo(a.point());
            assertThat(Ecdh.agree(c.privateKey("dA"), b, engine)).isEqualTo(c.bytes("x_Z"));
            assertThat(Ecdh.agree(c.privateKey("dB"), a, engine)).isEqualTo(c.bytes("x_Z"));
        }
    }

    @Test
    void nistX963Kdf() throws IOException {
        for (VectorCase c : VectorCase.read("nist/ansx963_2001.txt", "key_data", 100)) {
            byte[] expected = c.bytes("key_data");
            assertThat(X963Kdf.derive(c.hash(), c.bytes("Z"), c.bytes("SharedInfo"), expected.length))
                    .as(c.place())
                    .isEqualTo(expected);
        }
    }

    private static boolean isValidAgreement(VectorCase c, Multiplier engine) {
        try {
            EcPublicKey peer = c.publicKey("QsCAVSx", "QsCAVSy");
            EcPrivateKey own = c.privateKey("dsIUT");
            return c.publicKey("QsIUTx", "QsIUTy").point().equals(publicPoint(engine, own))
                    && Arrays.equals(Ecdh.agree(own, peer, engine), c.bytes("Z"));
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static Point publicPoint(Multiplier engine, EcPrivateKey key) {
        return engine.multiply(key.curve().generator(), key.scalar());
    }
}

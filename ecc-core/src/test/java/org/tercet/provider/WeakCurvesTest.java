package org.tercet.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tercet.provider.Jca.BOUNCY;
import static org.tercet.provider.Jca.TERCET;

import java.io.ByteArrayInputStream;
import java.io.ObjectInputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.format.KeyFiles;

class WeakCurvesTest {
    private static final String ECDSA = "SHA256withECDSA";

    /** A pair on secp160r1 as release 1.1 serialized it, in its own form. */
    private static final String OWN_FORM = """
            rO0ABXVyABRbTGphdmEuc2VjdXJpdHkuS2V5Oxpiv+CQ12DCAgAAeHAAAAACc3IAIW9yZy50ZXJjZXQucHJvdmlkZXIuU2Vy
            aWFsaXplZEtleQAAAAAAAAABAgADWgAJaXNQcml2YXRlSQAHdmVyc2lvblsAB2VuY29kZWR0AAJbQnhwAAAAAAF1cgACW0Ks
            8xf4BghU4AIAAHhwAAAAQDA+MBAGByqGSM49AgEGBSuBBAAIAyoABMXru+389Hlragn+iYfyYJEiV7PKXWVzqPPitwwg35lN
            M+2J5emzoaxzcQB+AAIBAAAAAXVxAH4ABQAAADUwMwIBADAQBgcqhkjOPQIBBgUrgQQACAQcMBoCAQEEFQAdq4ne/zWKC7j7
            RH8SliZiuIOIZg==
            """;

    /** The same pair, while that release was installed. */
    private static final String JDK_FORM = """
            rO0ABXVyABRbTGphdmEuc2VjdXJpdHkuS2V5Oxpiv+CQ12DCAgAAeHAAAAACc3IAFGphdmEuc2VjdXJpdHkuS2V5UmVwvflP
            s4iapUMCAARMAAlhbGdvcml0aG10ABJMamF2YS9sYW5nL1N0cmluZztbAAdlbmNvZGVkdAACW0JMAAZmb3JtYXRxAH4AA0wA
            BHR5cGV0ABtMamF2YS9zZWN1cml0eS9LZXlSZXAkVHlwZTt4cHQAAkVDdXIAAltCrPMX+AYIVOACAAB4cAAAAEAwPjAQBgcq
            hkjOPQIBBgUrgQQACAMqAATF67vt/PR5a2oJ/omH8mCRIlezyl1lc6jz4rcMIN+ZTTPtieXps6GsdAAFWC41MDl+cgAZamF2
            YS5zZWN1cml0eS5LZXlSZXAkVHlwZQAAAAAAAAAAEgAAeHIADmphdmEubGFuZy5FbnVtAAAAAAAAAAASAAB4cHQABlBVQkxJ
            Q3NxAH4AAnEAfgAHdXEAfgAIAAAANTAzAgEAMBAGByqGSM49AgEGBSuBBAAIBBwwGgIBAQQVAB2rid7/NYoLuPtEfxKWJmK4
            g4hmdAAGUEtDUyM4fnEAfgALdAAHUFJJVkFURQ==
            """;

    @AfterEach
    void uninstall() {
        Security.removeProvider(TercetProvider.NAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"secp160r1", "P-192"})
    void noServiceTakesThem(String curve) throws Exception {
        KeyPair pair = Jca.generate(BOUNCY, curve);
        ECPublicKey open = (ECPublicKey) pair.getPublic();
        ECPrivateKey secret = (ECPrivateKey) pair.getPrivate();
        KeyFactory factory = KeyFactory.getInstance("EC", TERCET);
        for (ThrowingCallable call : List.<ThrowingCallable>of(
                () -> Jca.generate(TERCET, curve),
                () -> KeyPairGenerator.getInstance("EC", TERCET).initialize(open.getParams()),
                () -> factory.generatePublic(new X509EncodedKeySpec(open.getEncoded())),
                () -> factory.generatePublic(new ECPublicKeySpec(open.getW(), open.getParams())),
                () -> factory.generatePrivate(new PKCS8EncodedKeySpec(secret.getEncoded())),
                () -> factory.generatePrivate(new ECPrivateKeySpec(secret.getS(), secret.getParams())),
                () -> factory.translateKey(open),
                () -> factory.translateKey(secret),
                () -> Jca.sign(TERCET, ECDSA, secret),
                () -> Jca.verify(TERCET, ECDSA, open, Jca.sign(BOUNCY, ECDSA, secret)),
                () -> Jca.agree(TERCET, secret, open))) {
            assertThatExceptionOfType(GeneralSecurityException.class)
                    .isThrownBy(call)
                    .withMessageContaining("too weak");
        }
        assertThatExceptionOfType(InvalidParameterException.class)
                .isThrownBy(() -> KeyPairGenerator.getInstance("EC", TERCET).initialize(192));
    }

    @Test
    void aHostThatInstallsTheProviderStillRefusesThem() throws Exception {
        KeyPair pair = Jca.generate(BOUNCY, "secp160r1");
        byte[] signature = Jca.sign(BOUNCY, ECDSA, pair.getPrivate());
        Security.insertProviderAt(TERCET, 1);
        assertThatExceptionOfType(GeneralSecurityException.class).isThrownBy(() -> {
            Signature verifier = Signature.getInstance(ECDSA);
            verifier.initVerify(pair.getPublic());
            verifier.update(Jca.MESSAGE);
            verifier.verify(signature);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {OWN_FORM, JDK_FORM})
    void storedKeysOpenButAreNotServed(String stored) throws Exception {
        Security.insertProviderAt(TERCET, 1);
        Key[] keys;
        try (var in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(stored)))) {
            keys = (Key[]) in.readObject();
        }
        assertThat(KeyFiles.fromPkcs8(keys[1].getEncoded()).publicKey())
                .isEqualTo(KeyFiles.fromSpki(keys[0].getEncoded()));
        assertThat(((ECPublicKey) keys[0]).getParams().getCurve().getField().getFieldSize())
                .isEqualTo(160);
        Signature signature = Signature.getInstance(ECDSA, TERCET);
        assertThatExceptionOfType(InvalidKeyException.class)
                .isThrownBy(() -> signature.initVerify((PublicKey) keys[0]));
        assertThatExceptionOfType(InvalidKeyException.class).isThrownBy(() -> signature.initSign((PrivateKey) keys[1]));
    }
}

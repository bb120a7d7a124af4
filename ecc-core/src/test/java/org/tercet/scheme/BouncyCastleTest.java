package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tercet.scheme.Samples.MESSAGE;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Signature;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.agreement.ECDHBasicAgreement;
import org.bouncycastle.crypto.agreement.ECMQVBasicAgreement;
import org.bouncycastle.crypto.hpke.HPKE;
import org.bouncycastle.crypto.params.MQVPrivateParameters;
import org.bouncycastle.crypto.params.MQVPublicParameters;
import org.bouncycastle.jce.spec.IESParameterSpec;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.TheirCurves;

/** Each scheme against BouncyCastle's, in both directions. */
class BouncyCastleTest {
    static List<Curve> curvesAndOneWithCofactor() {
        List<Curve> curves = new ArrayList<>(Curve.all());
        curves.add(TheirCurves.withCofactor());
        return curves;
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneWithCofactor")
    void ecdh(Curve curve) {
        EcPrivateKey alice = Samples.key(curve, 1);
        EcPrivateKey bob = Samples.key(curve, 2);
        ECDHBasicAgreement theirs = new ECDHBasicAgreement();
        theirs.init(Bouncy.parameters(bob));
        assertThat(Ecdh.agree(alice, bob.publicKey()))
                .isEqualTo(padded(curve, theirs.calculateAgreement(Bouncy.parameters(alice.publicKey()))));
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneWithCofactor")
    void ecmqv(Curve curve) {
        EcPrivateKey alice = Samples.key(curve, 1);
        EcPrivateKey aliceEphemeral = Samples.key(curve, 2);
        EcPrivateKey bob = Samples.key(curve, 3);
        EcPrivateKey bobEphemeral = Samples.key(curve, 4);
        ECMQVBasicAgreement theirs = new ECMQVBasicAgreement();
        theirs.init(new MQVPrivateParameters(Bouncy.parameters(bob), Bouncy.parameters(bobEphemeral)));
        BigInteger expected = theirs.calculateAgreement(new MQVPublicParameters(
                Bouncy.parameters(alice.publicKey()), Bouncy.parameters(aliceEphemeral.publicKey())));
        assertThat(Ecmqv.agree(alice, aliceEphemeral, bob.publicKey(), bobEphemeral.publicKey()))
                .isEqualTo(Ecmqv.agree(bob, bobEphemeral, alice.publicKey(), aliceEphemeral.publicKey()))
                .isEqualTo(padded(curve, expected));
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneWithCofactor")
    void ecdsa(Curve curve) throws GeneralSecurityException {
        EcPrivateKey key = Samples.key(curve, 5);
        Ecdsa der = Ecdsa.on(curve);
        Ecdsa fixed = der.withFormat(SignatureFormat.FIXED_WIDTH);
        String hash = Bouncy.name(der.hash());
        assertThat(theyVerify(hash + "withECDSA", key, der.sign(key, MESSAGE))).isTrue();
        assertThat(theyVerify(hash + "withPLAIN-ECDSA", key, fixed.sign(key, MESSAGE)))
                .isTrue();
        assertThat(der.verify(key.publicKey(), MESSAGE, theySign(hash + "withECDSA", key)))
                .isTrue();
        assertThat(fixed.verify(key.publicKey(), MESSAGE, theySign(hash + "withPLAIN-ECDSA", key)))
                .isTrue();
    }

    /** On 3dik-255 and the Brainpool curves many candidates for k are thrown away, which RFC 6979's cases never do. */
    @ParameterizedTest
    @MethodSource("curvesAndOneWithCofactor")
    void deterministicEcdsa(Curve curve) throws GeneralSecurityException {
        for (Hash hash : Hash.values()) {
            EcPrivateKey key = Samples.key(curve, hash.length());
            Ecdsa ecdsa = Ecdsa.on(curve).withHash(hash).deterministic();
            byte[] theirs = theySign(Bouncy.name(hash) + "withECDDSA", key);
            assertThat(ecdsa.sign(key, MESSAGE))
                    .as("%s", hash)
                    .isEqualTo(curve.name().equals("secp256k1") ? ecdsa.toLowS(theirs) : theirs);
        }
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void ecnr(Curve curve) throws GeneralSecurityException {
        EcPrivateKey key = Samples.key(curve, 6);
        Ecnr ecnr = Ecnr.on(curve);
        String name = Bouncy.name(ecnr.hash()) + "withECNR";
        assertThat(theyVerify(name, key, ecnr.sign(key, MESSAGE))).isTrue();
        assertThat(ecnr.verify(key.publicKey(), MESSAGE, theySign(name, key))).isTrue();
    }

    @ParameterizedTest
    @MethodSource("curvesAndOneWithCofactor")
    void eciesWithoutParameters(Curve curve) throws GeneralSecurityException {
        exchange(curve, Ecies.on(curve), "ECIESwith" + Bouncy.name(Hash.forCurve(curve)), null, 100);
    }

    @ParameterizedTest
    @EnumSource(names = {"SHA_256", "SHA_384", "SHA_512"})
    void eciesWithParameters(Hash hash) throws GeneralSecurityException {
        Curve curve = Curve.defaultCurve();
        byte[] derivation = Samples.bytes(7);
        byte[] encoding = Samples.bytes(9);
        byte[] iv = Samples.bytes(16);
        String name = "ECIESwith" + Bouncy.name(hash);
        Ecies plain = Ecies.on(curve).withHash(hash);
        Ecies bound = plain.withParameters(derivation, encoding, 256);
        for (int length : new int[] {0, 16, 4097}) {
            exchange(curve, bound, name, new IESParameterSpec(derivation, encoding, 256), length);
            exchange(
                    curve,
                    plain.withAesCbc(128, iv),
                    name + "andAES-CBC",
                    new IESParameterSpec(null, null, 128, 128, iv),
                    length);
            exchange(
                    curve,
                    bound.withAesCbc(256, iv).withCompressedPoint(),
                    name + "andAES-CBC",
                    new IESParameterSpec(derivation, encoding, 256, 256, iv, true),
                    length);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "P-256, 16, SHA_256, 1, CHACHA20_POLY1305, 3",
        "P-256, 16, SHA_384, 2, AES_128_GCM, 1",
        "P-384, 17, SHA_384, 2, CHACHA20_POLY1305, 3",
        "P-384, 17, SHA_256, 1, AES_256_GCM, 2",
        "P-521, 18, SHA_512, 3, CHACHA20_POLY1305, 3"
    })
    void hpke(String curveName, short kemId, Hash hash, short kdfId, Hpke.Aead aead, short aeadId) throws Exception {
        Hpke ours = Hpke.on(Curve.named(curveName)).withHash(hash).withAead(aead);
        HPKE base = new HPKE(HPKE.mode_base, kemId, kdfId, aeadId);
        HPKE auth = new HPKE(HPKE.mode_auth, kemId, kdfId, aeadId);
        EcPrivateKey to = ours.deriveKey(Samples.bytes(70));
        EcPrivateKey from = ours.deriveKey(Samples.bytes(71));
        AsymmetricCipherKeyPair theirTo = base.deriveKeyPair(Samples.bytes(70));
        AsymmetricCipherKeyPair theirFrom = base.deriveKeyPair(Samples.bytes(71));
        byte[] info = Samples.bytes(5);
        byte[] aad = Samples.bytes(6);

        Hpke.Sender sender = ours.sender(to.publicKey(), info);
        assertThat(base.setupBaseR(sender.encapsulation(), theirTo, info).open(aad, sender.seal(aad, MESSAGE)))
                .isEqualTo(MESSAGE);
        sender = ours.sender(to.publicKey(), info, from);
        assertThat(auth.setupAuthR(sender.encapsulation(), theirTo, info, theirFrom.getPublic())
                        .open(aad, sender.seal(aad, MESSAGE)))
                .isEqualTo(MESSAGE);

        var theirs = base.setupBaseS(theirTo.getPublic(), info);
        assertThat(ours.open(to, info, aad, Bytes.concat(theirs.getEncapsulation(), theirs.seal(aad, MESSAGE))))
                .isEqualTo(MESSAGE);
        theirs = auth.setupAuthS(theirTo.getPublic(), info, theirFrom);
        assertThat(ours.receiver(to, theirs.getEncapsulation(), info, from.publicKey())
                        .open(aad, theirs.seal(aad, MESSAGE)))
                .isEqualTo(MESSAGE);
    }

    private static void exchange(Curve curve, Ecies ours, String name, IESParameterSpec spec, int length)
            throws GeneralSecurityException {
        EcPrivateKey key = Samples.key(curve, 7);
        byte[] plaintext = Samples.bytes(length);
        Cipher theirs = Cipher.getInstance(name, Bouncy.provider());
        theirs.init(Cipher.ENCRYPT_MODE, Bouncy.jca(key.publicKey()), spec);
        byte[] theirCiphertext = theirs.doFinal(plaintext);
        assertThat(ours.decrypt(key, theirCiphertext)).as(name).isEqualTo(plaintext);
        byte[] ourCiphertext = ours.encrypt(key.publicKey(), plaintext);
        theirs.init(Cipher.DECRYPT_MODE, Bouncy.jca(key), spec);
        assertThat(theirs.doFinal(ourCiphertext)).as(name).isEqualTo(plaintext);
        assertThat(ourCiphertext).hasSameSizeAs(theirCiphertext);
    }

    private static byte[] theySign(String algorithm, EcPrivateKey key) throws GeneralSecurityException {
        Signature signer = Signature.getInstance(algorithm, Bouncy.provider());
        signer.initSign(Bouncy.jca(key), Samples.seeded(8));
        signer.update(MESSAGE);
        return signer.sign();
    }

    private static boolean theyVerify(String algorithm, EcPrivateKey key, byte[] signature)
            throws GeneralSecurityException {
        Signature verifier = Signature.getInstance(algorithm, Bouncy.provider());
        verifier.initVerify(Bouncy.jca(key.publicKey()));
        verifier.update(MESSAGE);
        return verifier.verify(signature);
    }

    private static byte[] padded(Curve curve, BigInteger x) {
        return BigIntegers.asUnsignedByteArray(curve.fieldBytes(), x);
    }
}

package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.format.Samples.algorithm;
import static org.tercet.format.Samples.der;
import static org.tercet.format.Samples.sequence;

import java.io.IOException;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECGenParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.BERSequence;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERTaggedObject;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.bouncycastle.crypto.util.PublicKeyFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.CanonicalKeys;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.format.internal.KeyStructures;
import org.tercet.key.EcPrivateKey;

class StrictKeysTest {
    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void bouncyCastleReadsWhatWeWrite(Curve curve) throws IOException {
        EcPrivateKey key = Samples.key(curve, 1);
        var secret = (ECPrivateKeyParameters) PrivateKeyFactory.createKey(KeyFiles.toPkcs8(key));
        var open = (ECPublicKeyParameters) PublicKeyFactory.createKey(KeyFiles.toSpki(key.publicKey()));
        assertThat(secret.getD()).isEqualTo(key.scalar().toBigIntegerVarTime());
        assertThat(secret.getParameters().getG().multiply(secret.getD()).getEncoded(false))
                .isEqualTo(open.getQ().getEncoded(false))
                .isEqualTo(key.publicKey().encode());
        assertThat(KeyFiles.fromPkcs8(KeyFiles.toPkcs8(key))).isEqualTo(key);
        assertThat(KeyFiles.fromSpki(KeyFiles.toSpki(key.publicKey()))).isEqualTo(key.publicKey());
    }

    @ParameterizedTest
    @ValueSource(strings = {"secp256r1", "secp384r1", "secp521r1"})
    void weReadWhatTheJdkWrites(String name) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "SunEC");
        generator.initialize(new ECGenParameterSpec(name));
        KeyPair pair = generator.generateKeyPair();
        assertThat(KeyFiles.toSpki(KeyFiles.fromSpki(pair.getPublic().getEncoded())))
                .isEqualTo(pair.getPublic().getEncoded());
        EcPrivateKey key = KeyFiles.fromPkcs8(pair.getPrivate().getEncoded());
        assertThat(key.scalar().toBigIntegerVarTime()).isEqualTo(((ECPrivateKey) pair.getPrivate()).getS());
        assertThat(key.curve()).isEqualTo(Curve.named(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3dik-255", "P-256", "secp160r1"})
    void theCachedLayoutAgreesWithTheParserOnEveryChangedByte(String name) {
        EcPrivateKey key = Samples.key(Curve.named(name), 2);
        byte[] bare = KeyEncodings.pkcs8(key.curve(), key.scalar().toBytes(), null);
        for (byte[] original : List.of(KeyFiles.toSpki(key.publicKey()), KeyFiles.toPkcs8(key), bare)) {
            for (int i = 0; i < original.length; i++) {
                byte[] der = original.clone();
                der[i] ^= 2;
                assertThat(outcome(() -> KeyFiles.fromSpki(der)))
                        .isEqualTo(outcome(() -> KeyStructures.readSpki(CanonicalKeys.parse(der), null)));
                assertThat(outcome(() -> KeyFiles.fromPkcs8(der)))
                        .isEqualTo(outcome(() -> KeyStructures.readPkcs8(CanonicalKeys.parse(der), null)));
            }
        }
    }

    @Test
    void onlyTheLenientReaderTakesPemBerAndALineEnd() throws IOException {
        EcPrivateKey key = Samples.key(Curve.named("P-256"), 3);
        byte[] der = KeyFiles.toSpki(key.publicKey());
        byte[] ber = new BERSequence(ASN1Sequence.getInstance(der).toArray()).getEncoded();
        byte[] withLineEnd = Arrays.copyOf(der, der.length + 1);
        withLineEnd[der.length] = '\n';
        for (byte[] loose : List.of(KeyFiles.toPem(key.publicKey()).getBytes(UTF_8), ber, withLineEnd)) {
            assertThat(KeyFiles.readPublicKey(loose)).isEqualTo(key.publicKey());
            assertThatThrownBy(() -> KeyFiles.fromSpki(loose)).isInstanceOf(InvalidInputException.class);
        }
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(Samples.sec1(key))).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> KeyFiles.fromSpki(new byte[0])).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aGoodKeyInAnotherFormIsNamed() throws Exception {
        EcPrivateKey key = Samples.key(Curve.named("P-256"), 3);
        List<byte[]> files = Samples.binaryForms(key);
        List<String> names =
                List.of("a PKCS#8", "a public key", "a SEC 1", "a certificate", "an encrypted PKCS#8", "a PKCS#12");
        for (int i = 0; i < files.size(); i++) {
            byte[] file = files.get(i);
            if (i != 0) {
                assertThatThrownBy(() -> KeyFiles.fromPkcs8(file)).hasMessageStartingWith("This is " + names.get(i));
            }
            if (i != 1) {
                assertThatThrownBy(() -> KeyFiles.fromSpki(file)).hasMessageStartingWith("This is " + names.get(i));
            }
        }
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(KeyFiles.toPem(key).getBytes(UTF_8)))
                .hasMessageContaining("PEM");
    }

    @Test
    void explicitParametersNameACurveOnlyIfEveryOneMatches() throws IOException {
        Curve curve = Curve.defaultCurve();
        byte[] point = Samples.key(curve, 4).publicKey().encode();
        byte[] a = curve.weierstrassA().toByteArray();
        byte[] b = curve.weierstrassB().toByteArray();
        Object[] sound = {
            1,
            sequence("1.2.840.10045.1.1", curve.p()),
            sequence(a, b),
            curve.generator().encodeCompressed(),
            curve.order(),
            1
        };
        assertThat(KeyFiles.fromSpki(spki(sound, point)).curve()).isSameAs(curve);
        assertThat(KeyFiles.fromSpki(spki(Arrays.copyOf(sound, 5), point)).curve())
                .isSameAs(curve);

        Object[][] changes = {
            {1, sequence("1.2.840.10045.1.1", curve.p().add(BigInteger.TWO))},
            {2, sequence(b, b)},
            {2, sequence(a, a)},
            // With the key as the generator, its private key would be 1.
            {3, point},
            {3, curve.generator().negate().encodeCompressed()},
            {4, curve.order().add(BigInteger.TWO)},
            {5, 2}
        };
        for (Object[] change : changes) {
            Object[] forged = sound.clone();
            forged[(int) change[0]] = change[1];
            assertThatThrownBy(() -> KeyFiles.fromSpki(spki(forged, point)))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("match no named curve");
        }
    }

    @Test
    void aUsersCurveIsAcceptedOnlyWhileItIsSupplied() {
        Curve toy = Samples.toyCurve();
        EcPrivateKey key = Samples.key(toy, 5);
        byte[] pkcs8 = KeyFiles.toPkcs8(key);
        byte[] spki = KeyFiles.toSpki(key.publicKey());
        assertThat(KeyFiles.reader().withCurve(toy).readPrivateKey(pkcs8)).isEqualTo(key);
        assertThat(KeyFiles.reader().withCurve(toy).readPublicKey(spki)).isEqualTo(key.publicKey());
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(pkcs8)).hasMessageContaining("curve file");
        assertThatThrownBy(() -> KeyFiles.fromSpki(spki)).hasMessageContaining("curve file");
        assertThatThrownBy(() -> KeyFiles.readPublicKey(spki)).hasMessageContaining("curve file");
    }

    @Test
    void theInnerAndOuterPartsOfPkcs8MustAgree() throws IOException {
        EcPrivateKey key = Samples.key(Curve.named("P-256"), 6);
        ASN1Encodable p256 = algorithm("1.2.840.10045.3.1.7");
        assertThat(KeyFiles.fromPkcs8(der(1, p256, Samples.sec1(key), outerPoint(key))))
                .isEqualTo(key);
        assertThatThrownBy(() ->
                        KeyFiles.fromPkcs8(der(1, p256, Samples.sec1(key), outerPoint(Samples.key(key.curve(), 7)))))
                .hasMessageContaining("does not match");
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(der(0, algorithm("1.3.132.0.10"), Samples.sec1(key))))
                .hasMessageContaining("two curves");
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(der(2, p256, Samples.sec1(key))))
                .hasMessageContaining("version");
        assertThatThrownBy(() -> KeyFiles.fromPkcs8(
                        der(0, p256, der(1, key.curve().order().toByteArray()))))
                .hasMessageContaining("range");
    }

    private static ASN1Primitive outerPoint(EcPrivateKey key) {
        return new DERTaggedObject(false, 1, new DERBitString(key.publicKey().encode()));
    }

    private static byte[] spki(Object[] parameters, byte[] point) {
        return der(algorithm(sequence(parameters)), new DERBitString(point));
    }

    private static Object outcome(Supplier<Object> decode) {
        try {
            return decode.get();
        } catch (InvalidInputException e) {
            return e.getMessage();
        }
    }
}

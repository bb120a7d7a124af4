package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERTaggedObject;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.DLSequence;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.key.EcPrivateKey;

/** Keys from fixed seeds, and the parts from which tests build the files that no tool would write. */
final class Samples {
    static final String PASSPHRASE = "correct horse";

    /** y² = x³ + x + 1 over F₂₃ has 28 points. */
    static final String TOY_CURVE = """
            name = toy
            form = weierstrass
            p = 23
            a = 1
            b = 1
            gx = 17
            gy = 3
            n = 7
            h = 4
            """;

    private Samples() {}

    static EcPrivateKey key(Curve curve, long seed) {
        byte[] bytes = new byte[curve.scalarBytes()];
        new Random(seed).nextBytes(bytes);
        BigInteger range = curve.order().subtract(BigInteger.ONE);
        return EcPrivateKey.of(
                Scalar.ofVarTime(curve, new BigInteger(1, bytes).mod(range).add(BigInteger.ONE)));
    }

    /** A sequence, in which a String is an OID, a number an INTEGER and a byte array an OCTET STRING. */
    static ASN1Encodable sequence(Object... fields) {
        List<ASN1Encodable> converted = new ArrayList<>();
        for (Object field : fields) {
            if (field instanceof String oid) {
                converted.add(new ASN1ObjectIdentifier(oid));
            } else if (field instanceof Number number) {
                converted.add(new ASN1Integer(new BigInteger(number.toString())));
            } else if (field instanceof byte[] octets) {
                converted.add(new DEROctetString(octets));
            } else {
                converted.add((ASN1Encodable) field);
            }
        }
        return new DLSequence(converted.toArray(ASN1Encodable[]::new));
    }

    static byte[] der(Object... fields) {
        return encode(sequence(fields));
    }

    static byte[] encode(ASN1Encodable value) {
        try {
            return value.toASN1Primitive().getEncoded(ASN1Encoding.DL);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ASN1Primitive parse(byte[] der) {
        try {
            return ASN1Primitive.fromByteArray(der);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ASN1Encodable tagged(int tag, ASN1Encodable value) {
        return new DERTaggedObject(tag, value);
    }

    static ASN1Encodable algorithm(Object parameters) {
        return sequence("1.2.840.10045.2.1", parameters);
    }

    static byte[] sec1(EcPrivateKey key) {
        return der(
                1,
                key.scalar().toBytes(),
                tagged(0, parse(KeyEncodings.parameters(key.curve()))),
                tagged(1, new DERBitString(key.publicKey().encode())));
    }

    /** The shape of a certificate, with no real signature. */
    static byte[] certificate(String issuer, String subject, EcPrivateKey key) throws IOException {
        ASN1Encodable signed = sequence(
                tagged(0, new ASN1Integer(2)),
                1,
                sequence("1.2.840.10045.4.3.2"),
                sequence(new DERUTF8String(issuer)),
                sequence(),
                sequence(new DERUTF8String(subject)),
                ASN1Primitive.fromByteArray(KeyFiles.toSpki(key.publicKey())));
        return der(signed, sequence("1.2.840.10045.4.3.2"), new DERBitString(new byte[8]));
    }

    /** An EncryptedPrivateKeyInfo under PBES2 and AES-128 whose ciphertext is all zeros. */
    static byte[] encryptedWith(ASN1Encodable derivation) {
        ASN1Encodable aes = sequence("2.16.840.1.101.3.4.1.2", new byte[16]);
        return der(sequence("1.2.840.113549.1.5.13", sequence(derivation, aes)), new byte[32]);
    }

    static ASN1Encodable pbkdf2(Number rounds) {
        return sequence("1.2.840.113549.1.5.12", sequence(new byte[8], rounds));
    }

    static ASN1Encodable scrypt(Number cost, int blockSize, int parallelism) {
        return sequence("1.3.6.1.4.1.11591.4.11", sequence(new byte[8], cost, blockSize, parallelism));
    }

    /** An EncryptedPrivateKeyInfo from the JDK's PKCS#12 cipher, with one round. It claims {@code claimedRounds}. */
    static ASN1Encodable shrouded(EcPrivateKey key, int claimedRounds) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("PBEWithSHA1AndDESede");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                SecretKeyFactory.getInstance("PBE").generateSecret(new PBEKeySpec(PASSPHRASE.toCharArray())),
                new PBEParameterSpec(new byte[8], 1));
        return sequence(
                sequence("1.2.840.113549.1.12.1.3", sequence(new byte[8], claimedRounds)),
                cipher.doFinal(KeyFiles.toPkcs8(key)));
    }

    /** A PKCS#12 store of shrouded keys. */
    static byte[] store(List<ASN1Encodable> keys, ASN1Encodable... mac) {
        byte[] bags = der(keys.stream()
                .map(key -> sequence("1.2.840.113549.1.12.10.1.2", tagged(0, key)))
                .toArray());
        ASN1Encodable contents = data(der(data(bags)));
        return mac.length == 0 ? der(3, contents) : der(3, contents, mac[0]);
    }

    /** One file of each binary form, all of {@code key} and all cheap to open. */
    static List<byte[]> binaryForms(EcPrivateKey key) throws IOException, GeneralSecurityException {
        return List.of(
                KeyFiles.toPkcs8(key),
                KeyFiles.toSpki(key.publicKey()),
                sec1(key),
                certificate("me", "me", key),
                encode(shrouded(key, 1)),
                store(List.of(shrouded(key, 1))));
    }

    static Curve toyCurve() {
        return CurveFiles.read(TOY_CURVE.getBytes(UTF_8));
    }

    private static ASN1Encodable data(byte[] octets) {
        return sequence("1.2.840.113549.1.7.1", tagged(0, new DEROctetString(octets)));
    }
}

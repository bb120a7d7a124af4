package org.tercet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tercet.format.Samples.algorithm;
import static org.tercet.format.Samples.der;
import static org.tercet.format.Samples.sequence;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.DERBitString;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.curve.Curve;
import org.tercet.format.internal.Der;
import org.tercet.format.internal.KeyEncodings;
import org.tercet.format.internal.PasswordEncryption;
import org.tercet.key.EcPrivateKey;
import org.tercet.testing.Damage;
import org.tercet.testing.Mangling;
import org.tercet.text.Pem;

@Tag("slow")
class KeyReaderTest {
    private static final Curve P256 = Curve.named("P-256");
    private static final EcPrivateKey KEY = Samples.key(P256, 1);
    private static final EcPrivateKey OTHER = Samples.key(P256, 2);
    private static final KeyReader READER = KeyFiles.reader().withPassphrase(Samples.PASSPHRASE.toCharArray());
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest
    @EnumSource
    void mangledKeysReadAsCleanOnes(Mangling mangling) {
        Random random = new Random(mangling.ordinal());
        for (Curve curve : List.of(Curve.defaultCurve(), P256)) {
            EcPrivateKey key = Samples.key(curve, mangling.ordinal());
            assertThat(KeyFiles.readPrivateKey(mangling.apply(KeyFiles.toPem(key), random)))
                    .isEqualTo(key);
            assertThat(KeyFiles.readPublicKey(mangling.apply(KeyFiles.toPem(key.publicKey()), random)))
                    .isEqualTo(key.publicKey());
        }
    }

    @Test
    void eachEncryptionHasItsOwnSaltAndIv() {
        byte[] pkcs8 = KeyFiles.toPkcs8(KEY);
        List<Der> schemes = Stream.generate(() -> PasswordEncryption.encryptPkcs8(pkcs8, new char[] {'x'}))
                .limit(2)
                .map(encrypted -> Der.parse(encrypted).sequence(0).sequence(1))
                .toList();
        assertThat(schemes)
                .extracting(
                        scheme -> HEX.formatHex(scheme.sequence(0).sequence(1).octets(0)))
                .doesNotHaveDuplicates();
        assertThat(schemes)
                .extracting(scheme -> HEX.formatHex(scheme.sequence(1).octets(1)))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyBinaryFormAlsoReadsAsHexBase64AndUnderAnyLabel() throws Exception {
        for (byte[] der : Samples.binaryForms(KEY)) {
            String pem = Pem.encode("EC PRIVATE KEY", der);
            Base64.Encoder base64 = Base64.getMimeEncoder();
            assertThat(READER.readPublicKey(der)).isEqualTo(KEY.publicKey());
            for (String text : List.of(
                    HEX.formatHex(der), base64.encodeToString(der), pem, base64.encodeToString(pem.getBytes(UTF_8)))) {
                assertThat(READER.readPublicKey(text.getBytes(UTF_8))).isEqualTo(KEY.publicKey());
            }
        }
    }

    @Test
    void aDamagedFileGivesOurExceptionOrTheSameKey() throws Exception {
        Random random = new Random(20);
        int refused = 0;
        for (EcPrivateKey key : List.of(KEY, Samples.key(Curve.defaultCurve(), 3))) {
            for (byte[] der : Samples.binaryForms(key)) {
                byte[] pem = Pem.encode("PRIVATE KEY", der).getBytes(UTF_8);
                for (int i = 0; i < 600; i++) {
                    byte[] damaged = Damage.to(i % 3 == 0 ? pem : der, random);
                    try {
                        assertThat(READER.readPublicKey(damaged))
                                .as(() -> HEX.formatHex(damaged))
                                .isEqualTo(key.publicKey());
                    } catch (InvalidInputException | PassphraseException e) {
                        assertThat(e.getMessage()).doesNotContainPattern("[\\p{Cntrl}]|[\\w+/]{40}");
                        refused++;
                    }
                }
            }
        }
        assertThat(refused).isGreaterThan(6000);
    }

    @ParameterizedTest
    @MethodSource("org.tercet.curve.Curve#all")
    void rawKeys(Curve curve) {
        EcPrivateKey key = Samples.key(curve, 4);
        KeyReader onCurve = KeyFiles.reader().withCurve(curve);
        byte[] point = key.publicKey().encode();
        byte[] compressed = hex(key.publicKey().point().encodeCompressed());
        byte[] scalar = hex(key.scalar().toBytes());

        for (byte[] whole : List.of(
                point,
                hex(point),
                hex(Arrays.copyOfRange(point, 1, point.length)),
                Base64.getUrlEncoder().encode(point))) {
            assertThat(KeyFiles.readPublicKey(whole)).isEqualTo(key.publicKey());
        }
        assertThat(onCurve.readPublicKey(compressed)).isEqualTo(key.publicKey());
        assertThat(onCurve.readPrivateKey(scalar)).isEqualTo(key);

        assertThatThrownBy(() -> KeyFiles.readPublicKey(compressed)).hasMessageContaining("Give the curve");
        assertThatThrownBy(() -> KeyFiles.readPrivateKey(scalar)).hasMessageContaining("Give the curve");
        assertThatThrownBy(() -> onCurve.readPrivateKey(compressed)).hasMessageContaining("public key");
        assertThatThrownBy(
                        () -> onCurve.readPublicKey(hex(key.publicKey().point().encodeX())))
                .hasMessageContaining("bare number");
        assertThatThrownBy(() -> onCurve.readPrivateKey(Arrays.copyOf(scalar, scalar.length - 4)))
                .hasMessageContaining("hex digits");
    }

    @Test
    void aScalarThatStartsLikeDerIsStillAScalar() {
        byte[] scalar = KEY.scalar().toBytes();
        scalar[0] = 0x30;
        scalar[1] = (byte) 0x81;
        assertThat(KeyFiles.reader().withCurve(P256).readPrivateKey(hex(scalar)))
                .isEqualTo(EcPrivateKey.fromBytes(P256, scalar));
    }

    @Test
    void aChainInAnyOrderGivesItsLeafAndABundleIsRefused() throws IOException {
        String root = Pem.encode("CERTIFICATE", Samples.certificate("root", "root", OTHER));
        String leaf = Pem.encode("CERTIFICATE", Samples.certificate("root", "leaf", KEY));
        String stranger = Pem.encode("CERTIFICATE", Samples.certificate("else", "else", OTHER));
        for (String file : List.of(root + leaf, leaf + root, stranger + KeyFiles.toPem(KEY))) {
            assertThat(KeyFiles.readPublicKey(file.getBytes(UTF_8))).isEqualTo(KEY.publicKey());
        }
        assertThatThrownBy(() -> KeyFiles.readPublicKey((leaf + stranger).getBytes(UTF_8)))
                .hasMessageContaining("2 public keys");
    }

    @Test
    void oneKeyTwiceIsReadAndTwoKeysAreRefused() {
        String pem = KeyFiles.toPem(KEY);
        assertThat(KeyFiles.readPrivateKey((pem + Mangling.QUOTED.apply(pem)).getBytes(UTF_8)))
                .isEqualTo(KEY);
        assertThatThrownBy(() -> KeyFiles.readPrivateKey((pem + KeyFiles.toPem(OTHER)).getBytes(UTF_8)))
                .hasMessageContaining("2 private keys");
    }

    @Test
    void everyWrongPassphraseIsCalledThat() throws Exception {
        byte[] locked = Samples.encode(Samples.shrouded(KEY, 1));
        // Several of these decrypt to good padding.
        for (int i = 0; i < 2000; i++) {
            char[] guess = ("guess " + i).toCharArray();
            assertThatThrownBy(() -> KeyFiles.readPrivateKey(locked, guess)).isInstanceOf(PassphraseException.class);
        }
        assertThatThrownBy(() -> KeyFiles.toPem(KEY, new char[0])).isInstanceOf(PassphraseException.class);
    }

    static Stream<Arguments> refusals() throws Exception {
        DERBitString point = new DERBitString(KEY.publicKey().encode());
        ASN1Encodable costlyMac = sequence(sequence(sequence("1.3.14.3.2.26"), new byte[20]), new byte[8], 5_000_001);
        byte[] spki = KeyFiles.toSpki(KEY.publicKey());
        return Stream.of(
                Arguments.of("cost", Samples.encryptedWith(Samples.pbkdf2(5_000_001))),
                Arguments.of("cost", Samples.encryptedWith(Samples.pbkdf2(BigInteger.ONE.shiftLeft(64)))),
                Arguments.of("cost", Samples.encryptedWith(Samples.scrypt(1 << 16, 8, 1))),
                Arguments.of("cost", Samples.encryptedWith(Samples.scrypt(1 << 15, 8, 20))),
                Arguments.of("cost", Samples.encryptedWith(Samples.scrypt(2, 1, 1 << 20))),
                // Little mixing, but gigabytes of hashing.
                Arguments.of(
                        "cost",
                        Samples.encryptedWith(
                                sequence("1.3.6.1.4.1.11591.4.11", sequence(new byte[100_000], 2, 1, 1024)))),
                Arguments.of("cost", Samples.store(List.of(Samples.shrouded(KEY, 1)), costlyMac)),
                // Each is within the limit, and their sum is not.
                Arguments.of(
                        "cost", Samples.store(List.of(Samples.shrouded(KEY, 1), Samples.shrouded(KEY, 5_000_000)))),
                Arguments.of("scrypt parameters", Samples.encryptedWith(Samples.scrypt(1000, 8, 1))),
                Arguments.of("damaged", Samples.encryptedWith(Samples.pbkdf2(0))),
                Arguments.of("derivation 1.2.3", Samples.encryptedWith(sequence("1.2.3", sequence()))),
                Arguments.of(
                        "2 private keys", Samples.store(List.of(Samples.shrouded(KEY, 1), Samples.shrouded(OTHER, 1)))),
                Arguments.of("no private key and no certificate", Samples.store(List.of())),
                Arguments.of("64 deep", HEX.parseHex("3080".repeat(100) + "0000".repeat(100))),
                Arguments.of("1 MiB", new byte[(1 << 20) + 1]),
                Arguments.of("other data follows", HEX.parseHex(HEX.formatHex(spki) + "3000")),
                Arguments.of("OID 1.3.132.0.1", der(algorithm("1.3.132.0.1"), point)),
                Arguments.of("binary field", der(algorithm(sequence(1, sequence("1.2.840.10045.1.2"))), point)),
                Arguments.of("X448", der(sequence("1.3.101.111"), point)),
                Arguments.of("which curve", der(1, KEY.scalar().toBytes())),
                Arguments.of("signature", der(5, 7)),
                Arguments.of("parameters and no key", KeyEncodings.parameters(Curve.defaultCurve())),
                Arguments.of("parameters and no key", KeyEncodings.parameters(P256)),
                Arguments.of("keytool", HEX.parseHex("feedfeed00000002")),
                Arguments.of("fingerprint", KEY.publicKey().fingerprint().getBytes(UTF_8)),
                Arguments.of("odd number", "f".repeat(63).getBytes(UTF_8)),
                Arguments.of("BEGIN line", KeyFiles.toPem(KEY).substring(40).getBytes(UTF_8)),
                Arguments.of("RSA", Pem.encode("RSA PRIVATE KEY", spki).getBytes(UTF_8)),
                Arguments.of(
                        "AGE ENCRYPTED", Pem.encode("AGE ENCRYPTED FILE", spki).getBytes(UTF_8)),
                Arguments.of("JWK", "{\"kty\": \"EC\"}".getBytes(UTF_8)),
                Arguments.of("not a key", "Dear Bob, I forgot the attachment.".getBytes(UTF_8)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource
    void refusals(String cause, byte[] file) {
        assertThatThrownBy(() -> READER.readPublicKey(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    private static byte[] hex(byte[] bytes) {
        return HEX.formatHex(bytes).getBytes(UTF_8);
    }
}

package org.tercet.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.tercet.scheme.Bytes.EMPTY;
import static org.tercet.scheme.Bytes.ascii;
import static org.tercet.scheme.Bytes.concat;
import static org.tercet.scheme.Samples.MESSAGE;

import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tercet.DecryptionException;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;

class HpkeTest {
    private static final Curve CURVE = Curve.defaultCurve();
    private static final Hpke HPKE = Hpke.on(CURVE);
    private static final EcPrivateKey KEY = Samples.key(CURVE, 1);
    private static final EcPrivateKey OTHER = Samples.key(CURVE, 2);

    /** No other HPKE has these curves, so RFC 9180 is spelled out here on BouncyCastle's HKDF and arithmetic. */
    @ParameterizedTest
    @CsvSource({
        "3dik-255, ff00, SHA-256, 0001, 32", "3dik-383, ff00, SHA-384, 0002, 48", "3dik-521, ff00, SHA-512, 0003, 64",
        "secp256k1, 0016, SHA-256, 0001, 32", "P-224, ff00, SHA-256, 0001, 32",
                "brainpoolP512r1, ff00, SHA-512, 0003, 64"
    })
    void otherCurvesFollowTheSameConstruction(String name, String kemId, String hash, String kdfId, int secretLength)
            throws Exception {
        EcPrivateKey key = Samples.key(Curve.named(name), 1);
        Hpke.Sender sender = Hpke.on(key.curve()).sender(key.publicKey(), ascii("info"));
        byte[] enc = sender.encapsulation();
        byte[] dh = Bouncy.domain(key.curve())
                .getCurve()
                .decodePoint(enc)
                .multiply(Bouncy.parameters(key).getD())
                .normalize()
                .getAffineXCoord()
                .getEncoded();

        Labeled kem = new Labeled(hash, "KEM", kemId);
        byte[] shared = kem.expand(
                kem.extract(EMPTY, "eae_prk", dh),
                "shared_secret",
                concat(enc, key.publicKey().encode()),
                secretLength);
        Labeled kdf = new Labeled(hash, "HPKE", kemId + kdfId + "0003");
        byte[] context = concat(
                new byte[1], kdf.extract(EMPTY, "psk_id_hash", EMPTY), kdf.extract(EMPTY, "info_hash", ascii("info")));
        byte[] secret = kdf.extract(shared, "secret", EMPTY);
        Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
        cipher.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(kdf.expand(secret, "key", context, 32), "ChaCha20"),
                new IvParameterSpec(kdf.expand(secret, "base_nonce", context, 12)));
        assertThat(sender.seal(EMPTY, MESSAGE)).isEqualTo(cipher.doFinal(MESSAGE));
    }

    @ParameterizedTest
    @MethodSource(Samples.CURVES)
    void derivedKeysWorkInAuthModeOnEveryCurve(Curve curve) {
        Hpke hpke = Hpke.on(curve);
        EcPrivateKey to = hpke.deriveKey(Samples.bytes(66));
        EcPrivateKey from = hpke.deriveKey(Samples.bytes(67));
        Hpke.Sender sender = hpke.sender(to.publicKey(), EMPTY, from);
        byte[] enc = sender.encapsulation();
        byte[] ciphertext = sender.seal(EMPTY, MESSAGE);
        assertThat(hpke.receiver(to, enc, EMPTY, from.publicKey()).open(EMPTY, ciphertext))
                .isEqualTo(MESSAGE);
        assertFails(() -> hpke.receiver(to, enc, EMPTY, to.publicKey()).open(EMPTY, ciphertext));
        assertFails(() -> hpke.receiver(to, enc, EMPTY).open(EMPTY, ciphertext));
    }

    @ParameterizedTest
    @EnumSource
    void anyChangeOrCutIsNoticed(Hpke.Aead aead) {
        Hpke hpke = HPKE.withAead(aead);
        byte[] sealed = hpke.seal(KEY.publicKey(), MESSAGE);
        assertThat(hpke.open(KEY, sealed)).isEqualTo(MESSAGE);
        for (int i = 0; i < sealed.length; i++) {
            int index = i;
            assertFails(() -> hpke.open(KEY, Samples.flipped(sealed, index)));
            assertFails(() -> hpke.open(KEY, Arrays.copyOf(sealed, index)));
        }
        assertFails(() -> hpke.open(OTHER, sealed));
        assertFails(() -> hpke.open(KEY, MESSAGE, EMPTY, sealed));
        assertFails(() -> hpke.open(KEY, EMPTY, MESSAGE, sealed));
    }

    @Test
    void aReceiverKeepsItsPlaceAfterABadMessage() {
        Hpke.Sender sender = HPKE.sender(KEY.publicKey(), EMPTY);
        Hpke.Receiver receiver = HPKE.receiver(KEY, sender.encapsulation(), EMPTY);
        byte[] first = sender.seal(EMPTY, MESSAGE);
        byte[] second = sender.seal(EMPTY, EMPTY);
        assertFails(() -> receiver.open(EMPTY, second));
        assertThat(receiver.open(EMPTY, first)).isEqualTo(MESSAGE);
        assertFails(() -> receiver.open(EMPTY, first));
        assertThat(receiver.open(EMPTY, second)).isEmpty();
    }

    @Test
    void anEncapsulationMustBeAnUncompressedPointOfTheCurve() {
        byte[] good = OTHER.publicKey().encode();
        byte[] hybrid = good.clone();
        hybrid[0] = (byte) (6 + (good[64] & 1));
        for (byte[] bad : List.of(
                EMPTY,
                new byte[1],
                hybrid,
                OTHER.publicKey().point().encodeCompressed(),
                Samples.flipped(good, 64),
                Curve.named("P-256").generator().encode())) {
            assertThatExceptionOfType(InvalidInputException.class).isThrownBy(() -> HPKE.receiver(KEY, bad, EMPTY));
        }
    }

    @Test
    void aBatchSealsEachMessageUnderItsOwnEphemeralKey() {
        List<byte[]> sealed = HPKE
                .sealAll(
                        List.of(KEY.publicKey(), OTHER.publicKey().prepare(), KEY.publicKey()),
                        List.of(MESSAGE, EMPTY, MESSAGE))
                .stream()
                .map(Outcome::get)
                .toList();
        assertThat(HPKE.open(KEY, sealed.get(0))).isEqualTo(MESSAGE);
        assertThat(HPKE.open(OTHER, sealed.get(1))).isEmpty();
        assertThat(HPKE.open(KEY, sealed.get(2))).isEqualTo(MESSAGE);
        assertThat(sealed).extracting(s -> Samples.HEX.formatHex(s, 0, 65)).doesNotHaveDuplicates();
        assertThat(HPKE.sealAll(List.of(), List.of())).isEmpty();
    }

    @Test
    void settingsOutsideTheSpecificationAreRefused() {
        Hpke.Sender sender = HPKE.sender(KEY.publicKey(), EMPTY);
        assertThat(sender.export(EMPTY, 255 * 32)).hasSize(255 * 32);
        assertThatIllegalArgumentException().isThrownBy(() -> sender.export(EMPTY, 255 * 32 + 1));
        assertThatIllegalArgumentException().isThrownBy(() -> HPKE.withHash(Hash.SHA_224));
        assertThatIllegalArgumentException().isThrownBy(() -> HPKE.sealAll(List.of(), List.of(MESSAGE)));
        assertThatExceptionOfType(InvalidInputException.class).isThrownBy(() -> HPKE.deriveKey(new byte[31]));
    }

    private static void assertFails(ThrowingCallable opening) {
        assertThatExceptionOfType(DecryptionException.class).isThrownBy(opening);
    }

    private record Labeled(String hash, String kind, String ids) {
        byte[] extract(byte[] salt, String label, byte[] input) {
            return new HKDFBytesGenerator(DigestFactory.getDigest(hash)).extractPRK(salt, concat(prefix(label), input));
        }

        byte[] expand(byte[] key, String label, byte[] info, int length) {
            HKDFBytesGenerator hkdf = new HKDFBytesGenerator(DigestFactory.getDigest(hash));
            hkdf.init(HKDFParameters.skipExtractParameters(
                    key, concat(new byte[] {0, (byte) length}, prefix(label), info)));
            byte[] output = new byte[length];
            hkdf.generateBytes(output, 0, length);
            return output;
        }

        private byte[] prefix(String label) {
            return concat(ascii("HPKE-v1" + kind), Samples.HEX.parseHex(ids), ascii(label));
        }
    }
}

package org.tercet.scheme.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Random;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HmacTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(strings = {"SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512"})
    void matchesTheJdkForEveryLengthOfKeyAndMessage(String hash) throws GeneralSecurityException {
        Hmac ours = new Hmac(MessageDigest.getInstance(hash));
        Mac theirs = Mac.getInstance("Hmac" + hash.replace("-", ""));
        for (int keyLength = 140; keyLength > 0; keyLength--) {
            byte[] key = bytes(keyLength);
            byte[] message = bytes(140 - keyLength);
            theirs.init(new SecretKeySpec(key, "RAW"));
            assertThat(ours.init(key).update(message).finish()).isEqualTo(theirs.doFinal(message));
            assertThat(ours.finish()).isEqualTo(theirs.doFinal());
            ours.update(message);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 32, 33, 255 * 32})
    void hkdfMatchesBouncyCastle(int length) throws GeneralSecurityException {
        byte[] salt = bytes(length % 32);
        byte[] keyMaterial = bytes(22);
        byte[] info = bytes(10);
        HKDFBytesGenerator theirs = new HKDFBytesGenerator(DigestFactory.getDigest("SHA-256"));
        theirs.init(new HKDFParameters(keyMaterial, salt, info));
        byte[] expected = new byte[length];
        theirs.generateBytes(expected, 0, length);
        assertThat(new Hkdf(MessageDigest.getInstance("SHA-256")).derive(salt, keyMaterial, info, length))
                .isEqualTo(expected);
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}

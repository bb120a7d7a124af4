package org.tercet.app.link.noise;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The chaining key and the hash of the transcript (section 5.2). */
final class SymmetricState {
    private static final int HASH_BYTES = 32;

    private final MessageDigest digest;
    private final Mac mac;
    private byte[] chainingKey;
    private byte[] hash;
    private @Nullable CipherState cipher;

    SymmetricState(String protocolName) {
        try {
            digest = MessageDigest.getInstance("SHA-256");
            mac = Mac.getInstance("HmacSHA256");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JVM has no SHA-256", e);
        }
        byte[] name = protocolName.getBytes(StandardCharsets.US_ASCII);
        hash = name.length <= HASH_BYTES ? Arrays.copyOf(name, HASH_BYTES) : digest.digest(name);
        chainingKey = hash.clone();
    }

    byte[] hash() {
        return hash.clone();
    }

    void mixHash(byte[] data) {
        digest.update(hash);
        hash = digest.digest(data);
    }

    /** Takes a shared secret into the keys, and wipes it. */
    void mixKey(byte[] secret) {
        byte[][] keys = deriveTwoKeys(secret);
        Arrays.fill(secret, (byte) 0);
        chainingKey = keys[0];
        cipher = new CipherState(keys[1]);
    }

    /** What {@link #encryptAndHash} adds to a length: nothing until there is a key. */
    int tagBytes() {
        return cipher == null ? 0 : CipherState.TAG_BYTES;
    }

    byte[] encryptAndHash(byte[] plaintext) {
        byte[] ciphertext = cipher == null ? plaintext : cipher.encrypt(hash, plaintext);
        mixHash(ciphertext);
        return ciphertext;
    }

    byte[] decryptAndHash(byte[] ciphertext) {
        byte[] plaintext = cipher == null ? ciphertext : cipher.decrypt(hash, ciphertext);
        mixHash(ciphertext);
        return plaintext;
    }

    /** The initiator's sending cipher, then the responder's. */
    CipherState[] split() {
        byte[][] keys = deriveTwoKeys(new byte[0]);
        return new CipherState[] {new CipherState(keys[0]), new CipherState(keys[1])};
    }

    /** HKDF salted with the chaining key (section 4.3), which is then spent. */
    private byte[][] deriveTwoKeys(byte[] material) {
        rekeyMac(chainingKey);
        rekeyMac(mac.doFinal(material));
        byte[] first = mac.doFinal(new byte[] {1});
        mac.update(first);
        return new byte[][] {first, mac.doFinal(new byte[] {2})};
    }

    private void rekeyMac(byte[] key) {
        try {
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("HMAC refused a key of one hash length", e);
        }
        Arrays.fill(key, (byte) 0);
    }
}

package org.tercet.app.link.noise;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.DecryptionException;

/** One direction's key and message counter (section 5.1). For one thread at a time. */
public final class CipherState {
    public static final int TAG_BYTES = 16;

    private static final int NONCE_BYTES = 12;
    private static final long RESERVED_COUNTER = -1L;

    private final SecretKeySpec key;
    private long counter;

    CipherState(byte[] key) {
        this.key = new SecretKeySpec(key, "ChaCha20");
    }

    public byte[] encrypt(byte[] associatedData, byte[] plaintext) {
        return apply(Cipher.ENCRYPT_MODE, associatedData, plaintext);
    }

    /** Opens the next message, or throws {@link DecryptionException} if these bytes are anything else. */
    public byte[] decrypt(byte[] associatedData, byte[] ciphertext) {
        if (ciphertext.length < TAG_BYTES) {
            throw new DecryptionException("a message is shorter than its authentication tag");
        }
        return apply(Cipher.DECRYPT_MODE, associatedData, ciphertext);
    }

    private byte[] apply(int mode, byte[] associatedData, byte[] input) {
        if (counter == RESERVED_COUNTER) {
            throw new IllegalStateException("the key has used up its nonces");
        }
        ByteBuffer nonce = ByteBuffer.allocate(NONCE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        nonce.putLong(NONCE_BYTES - Long.BYTES, counter);
        try {
            // JDK 17 will not initialise one Cipher twice with a nonce, as it would have to after a bad tag.
            Cipher cipher = Cipher.getInstance("ChaCha20-Poly1305");
            cipher.init(mode, key, new IvParameterSpec(nonce.array()));
            cipher.updateAAD(associatedData);
            byte[] output = cipher.doFinal(input);
            counter++;
            return output;
        } catch (AEADBadTagException e) {
            throw new DecryptionException("a message failed authentication", e);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JVM has no working ChaCha20-Poly1305", e);
        }
    }
}

package org.tercet.scheme;

import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.DecryptionException;

/** The two ways in which ECIES hides a message, and where each finds its keys in the derived key material. */
sealed interface EciesCipher {
    /** Returns how much key material the cipher takes for an input of this length. */
    int keyLength(int inputLength);

    /** Tells whether the MAC key comes before the cipher's key in the key material, or after it. */
    boolean macKeyFirst();

    byte[] encrypt(byte[] key, byte[] plaintext);

    byte[] decrypt(byte[] key, byte[] ciphertext);

    /** The key material is itself the key stream. */
    final class Xor implements EciesCipher {
        @Override
        public int keyLength(int inputLength) {
            return inputLength;
        }

        @Override
        public boolean macKeyFirst() {
            return true;
        }

        @Override
        public byte[] encrypt(byte[] key, byte[] plaintext) {
            byte[] output = new byte[plaintext.length];
            for (int i = 0; i < output.length; i++) {
                output[i] = (byte) (plaintext[i] ^ key[i]);
            }
            return output;
        }

        @Override
        public byte[] decrypt(byte[] key, byte[] ciphertext) {
            return encrypt(key, ciphertext);
        }
    }

    /** AES-CBC with PKCS #7 padding. Each message has a key of its own, so the IV may be fixed. */
    final class AesCbc implements EciesCipher {
        private static final int IV_BYTES = 16;

        private final int keyBytes;
        private final IvParameterSpec iv;

        AesCbc(int keyBits, byte[] iv) {
            if (keyBits != 128 && keyBits != 192 && keyBits != 256) {
                throw new IllegalArgumentException("An AES key has 128, 192 or 256 bits, not " + keyBits + ".");
            }
            if (iv.length != IV_BYTES) {
                throw new IllegalArgumentException("An IV for AES-CBC has 16 bytes, not " + iv.length + ".");
            }
            this.keyBytes = keyBits / 8;
            this.iv = new IvParameterSpec(iv);
        }

        byte[] iv() {
            return iv.getIV();
        }

        @Override
        public int keyLength(int inputLength) {
            return keyBytes;
        }

        @Override
        public boolean macKeyFirst() {
            return false;
        }

        @Override
        public byte[] encrypt(byte[] key, byte[] plaintext) {
            return run(Cipher.ENCRYPT_MODE, key, plaintext);
        }

        @Override
        public byte[] decrypt(byte[] key, byte[] ciphertext) {
            return run(Cipher.DECRYPT_MODE, key, ciphertext);
        }

        private byte[] run(int direction, byte[] key, byte[] input) {
            try {
                Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
                cipher.init(direction, new SecretKeySpec(key, "AES"), iv);
                return cipher.doFinal(input);
            } catch (BadPaddingException | IllegalBlockSizeException e) {
                // The tag was checked first, so this tells an attacker nothing.
                throw new DecryptionException("The message's padding is wrong: the sender may have used another IV.");
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("This Java runtime cannot run AES-CBC.", e);
            }
        }
    }
}

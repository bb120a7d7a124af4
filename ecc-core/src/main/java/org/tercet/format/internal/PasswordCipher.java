package org.tercet.format.internal;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.RC2ParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.tercet.InvalidInputException;

/** The CBC ciphers that encrypted keys name. The old ones are here to read old files, and are never written. */
enum PasswordCipher {
    AES_128("AES", 16, "AES-128-CBC", "2.16.840.1.101.3.4.1.2"),
    AES_192("AES", 24, "AES-192-CBC", "2.16.840.1.101.3.4.1.22"),
    AES_256("AES", 32, "AES-256-CBC", "2.16.840.1.101.3.4.1.42"),
    TRIPLE_DES("DESede", 24, "DES-EDE3-CBC", "1.2.840.113549.3.7"),
    DES("DES", 8, "DES-CBC", "1.3.14.3.2.7"),
    TWO_KEY_TRIPLE_DES("DESede", 16, "DES-EDE-CBC", ""),
    // The three share one OID, and parameters tell them apart.
    RC2_128("RC2", 16, "RC2-CBC", ""),
    RC2_64("RC2", 8, "RC2-64-CBC", ""),
    RC2_40("RC2", 5, "RC2-40-CBC", "");

    private final String jdkName;
    private final int keyBytes;
    private final String pemName;
    private final String oid;

    PasswordCipher(String jdkName, int keyBytes, String pemName, String oid) {
        this.jdkName = jdkName;
        this.keyBytes = keyBytes;
        this.pemName = pemName;
        this.oid = oid;
    }

    /** Finds a cipher by OID, or by its name in a {@code DEK-Info} header. */
    static PasswordCipher of(String id) {
        for (PasswordCipher cipher : values()) {
            if (!id.isEmpty() && (cipher.oid.equals(id) || cipher.pemName.equals(id))) {
                return cipher;
            }
        }
        throw unsupported("the cipher " + id);
    }

    static InvalidInputException unsupported(String what) {
        return new InvalidInputException("The key is protected with " + what
                + ", which is not supported. Encrypt it again with openssl pkcs8 -topk8.");
    }

    int keyBytes() {
        return keyBytes;
    }

    int blockBytes() {
        return jdkName.equals("AES") ? 16 : 8;
    }

    String oid() {
        return oid;
    }

    /** Wipes {@code key}. */
    byte[] encrypt(byte[] key, byte[] iv, byte[] plaintext) {
        try {
            return start(Cipher.ENCRYPT_MODE, key, iv).doFinal(plaintext);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java platform lacks " + pemName + ".", e);
        }
    }

    /** Wipes {@code key}. Empty if the padding shows that it was the wrong one. */
    Optional<byte[]> decrypt(byte[] key, byte[] iv, byte[] ciphertext) {
        if (iv.length != blockBytes() || ciphertext.length == 0 || ciphertext.length % blockBytes() != 0) {
            throw new InvalidInputException("The encrypted key is damaged or truncated: it is not in whole blocks.");
        }
        try {
            return Optional.of(start(Cipher.DECRYPT_MODE, key, iv).doFinal(ciphertext));
        } catch (BadPaddingException e) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw unsupported("the cipher " + pemName);
        }
    }

    private Cipher start(int mode, byte[] key, byte[] iv) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(jdkName + "/CBC/PKCS5Padding");
        byte[] fullKey = key;
        if (this == TWO_KEY_TRIPLE_DES) {
            fullKey = ByteBuffer.allocate(TRIPLE_DES.keyBytes)
                    .put(key)
                    .put(key, 0, DES.keyBytes)
                    .array();
        }
        cipher.init(
                mode,
                new SecretKeySpec(fullKey, jdkName),
                jdkName.equals("RC2") ? new RC2ParameterSpec(8 * keyBytes, iv) : new IvParameterSpec(iv));
        Arrays.fill(key, (byte) 0);
        Arrays.fill(fullKey, (byte) 0);
        return cipher;
    }
}

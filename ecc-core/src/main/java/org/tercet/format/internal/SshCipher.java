package org.tercet.format.internal;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.bouncy.BcryptPbkdf;

/** The protection of an OpenSSH private key: AES under a key from bcrypt_pbkdf. */
final class SshCipher {
    /** ssh-keygen takes 16 or 24 unless told otherwise, and guides advise 100. */
    private static final int MAX_ROUNDS = 512;

    private static final Pattern NAME = Pattern.compile("aes(128|192|256)-(ctr|cbc|gcm)(?:@openssh\\.com)?");
    private static final int BLOCK_BYTES = 16;
    private static final int GCM_NONCE_BYTES = 12;

    private final int keyBytes;
    private final String mode;
    private final byte[] salt;
    private final int rounds;

    SshCipher(String name, String kdf, SshBuffer kdfOptions) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches() || !kdf.equals("bcrypt")) {
            throw new InvalidInputException("The key is protected with " + ClearKeyForm.shown(name + " and " + kdf)
                    + ", which is not supported. Encrypt it again with ssh-keygen -p -Z aes256-ctr.");
        }
        keyBytes = Integer.parseInt(parts.group(1)) / Byte.SIZE;
        mode = parts.group(2).toUpperCase(Locale.ROOT);
        salt = kdfOptions.string();
        long asked = kdfOptions.uint32();
        if (asked > MAX_ROUNDS) {
            throw new InvalidInputException("The key's derivation cost is past the limit of " + MAX_ROUNDS
                    + " bcrypt rounds. Encrypt it again with ssh-keygen -p -a 100.");
        }
        if (asked == 0 || salt.length == 0) {
            throw new InvalidInputException("The OpenSSH key is damaged: its bcrypt options are not valid.");
        }
        rounds = (int) asked;
    }

    /** Decrypts the string that comes next in {@code file}. With GCM, the tag follows that string. */
    byte[] decrypt(SshBuffer file, char @Nullable [] passphrase) {
        boolean gcm = mode.equals("GCM");
        byte[] ciphertext = file.bytes(file.uint32() + (gcm ? BLOCK_BYTES : 0));
        if (ciphertext.length == 0 || ciphertext.length % BLOCK_BYTES != 0) {
            throw new InvalidInputException("The OpenSSH key is damaged: it is not in whole blocks.");
        }
        if (passphrase == null || passphrase.length == 0) {
            throw KeyDerivations.missingPassphrase();
        }
        byte[] derived = derive(passphrase, keyBytes + (gcm ? GCM_NONCE_BYTES : BLOCK_BYTES));
        byte[] iv = Arrays.copyOfRange(derived, keyBytes, derived.length);
        try {
            Cipher cipher = Cipher.getInstance("AES/" + mode + "/NoPadding");
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    new SecretKeySpec(derived, 0, keyBytes, "AES"),
                    gcm ? new GCMParameterSpec(Byte.SIZE * BLOCK_BYTES, iv) : new IvParameterSpec(iv));
            return cipher.doFinal(ciphertext);
        } catch (AEADBadTagException e) {
            throw KeyDerivations.wrongPassphrase();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java platform lacks AES in " + mode + " mode.", e);
        } finally {
            Arrays.fill(derived, (byte) 0);
        }
    }

    private byte[] derive(char[] passphrase, int length) {
        byte[] secret = Spellings.utf8(passphrase);
        try {
            return BcryptPbkdf.derive(secret, salt, rounds, length);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }
}

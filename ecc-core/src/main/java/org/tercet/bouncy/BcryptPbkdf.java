package org.tercet.bouncy;

import org.bouncycastle.crypto.generators.BCrypt;

/** OpenSSH's bcrypt_pbkdf. The caller limits the cost. */
public final class BcryptPbkdf {
    private BcryptPbkdf() {}

    public static byte[] derive(byte[] secret, byte[] salt, int rounds, int keyBytes) {
        return BouncyCastle.call(
                "An OpenSSH key under a passphrase", () -> BCrypt.pbkdfGenerate(secret, salt, rounds, keyBytes));
    }
}

package org.tercet.bench.schemes;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.tercet.bench.Fixtures;

/** A key pair of some cryptosystem, and what can be done with it. */
public interface Keys {
    /** The public key as an X.509 SubjectPublicKeyInfo. */
    byte[] encodePublic();

    byte[] encrypt(byte[] text) throws GeneralSecurityException;

    byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException;

    /** ECDSA or RSA. */
    Signer signer() throws GeneralSecurityException;

    /** Curves only. */
    Signer ecnrSigner() throws GeneralSecurityException;

    /** A signature scheme bound to the pair. */
    interface Signer {
        byte[] sign(byte[] text) throws GeneralSecurityException;

        boolean verify(byte[] text, byte[] signature) throws GeneralSecurityException;

        default byte[] checkedSignature(byte[] text) throws GeneralSecurityException {
            byte[] signature = sign(text);
            Fixtures.check(verify(text, signature) && !verify(new byte[1], signature), "signature");
            return signature;
        }
    }

    default byte[] checkedCiphertext(byte[] text) throws GeneralSecurityException {
        byte[] ciphertext = encrypt(text);
        Fixtures.check(!Arrays.equals(ciphertext, text) && Arrays.equals(decrypt(ciphertext), text), "encryption");
        return ciphertext;
    }
}

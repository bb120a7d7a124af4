package org.tercet.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.tercet.InvalidInputException;
import org.tercet.PassphraseException;
import org.tercet.format.internal.CanonicalKeys;
import org.tercet.format.internal.PasswordEncryption;
import org.tercet.format.internal.Spellings;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;
import org.tercet.text.Pem;

/**
 * Reads and writes keys.
 *
 * <p>The {@code read} methods tell the form from the bytes: PKCS#8 or SEC 1, encrypted or not; SubjectPublicKeyInfo;
 * a certificate, which is not verified; PKCS#12; OpenSSH; or a raw key. These may be binary, PEM, base64 or hex, also as
 * Windows, mail and chat leave them, up to 1 MiB. The {@code from} methods take exactly one form, and are for
 * protocols.
 *
 * <p>Keys are written as PKCS#8 and SubjectPublicKeyInfo. A curve without an OID, such as a 3DIK curve, is written
 * as the explicit parameters of its short Weierstrass form, which OpenSSL reads. Ed25519 and X25519 keys are written
 * here too, and read by the {@link #reader}.
 *
 * <p>Every key is validated. Bad data throws {@link InvalidInputException}, and a missing or wrong passphrase
 * {@link PassphraseException}.
 */
public final class KeyFiles {
    private KeyFiles() {}

    /** Returns a reader, to be given the curve of a raw key, a user's own curve, or a passphrase. */
    public static KeyReader reader() {
        return KeyReader.PLAIN;
    }

    /** Reads an unencrypted private key in any form. */
    public static EcPrivateKey readPrivateKey(Path file) throws IOException {
        return reader().readPrivateKey(file);
    }

    /** Reads an unencrypted private key in any form. */
    public static EcPrivateKey readPrivateKey(byte[] contents) {
        return reader().readPrivateKey(contents);
    }

    /** Reads a private key in any form, and decrypts it if it is encrypted. */
    public static EcPrivateKey readPrivateKey(Path file, char[] passphrase) throws IOException {
        return reader().withPassphrase(passphrase).readPrivateKey(file);
    }

    /** Reads a private key in any form, and decrypts it if it is encrypted. */
    public static EcPrivateKey readPrivateKey(byte[] contents, char[] passphrase) {
        return reader().withPassphrase(passphrase).readPrivateKey(contents);
    }

    /** Reads a public key in any form, or the public half of a private key. */
    public static EcPublicKey readPublicKey(Path file) throws IOException {
        return reader().readPublicKey(file);
    }

    /** Reads a public key in any form, or the public half of a private key. */
    public static EcPublicKey readPublicKey(byte[] contents) {
        return reader().readPublicKey(contents);
    }

    /** Decodes unencrypted PKCS#8 in DER, on a named curve, and nothing else. */
    public static EcPrivateKey fromPkcs8(byte[] der) {
        return CanonicalKeys.fromPkcs8(der);
    }

    /** Decodes a SubjectPublicKeyInfo in DER, on a named curve, and nothing else. */
    public static EcPublicKey fromSpki(byte[] der) {
        return CanonicalKeys.fromSpki(der);
    }

    /** As {@link #fromPkcs8(byte[])}, for a key of this type. {@code AnyPrivateKey.class} takes whichever is there. */
    public static <K extends AnyPrivateKey> K fromPkcs8(byte[] der, Class<K> type) {
        AnyPrivateKey key = type == EcPrivateKey.class ? fromPkcs8(der) : CanonicalKeys.anyFromPkcs8(der);
        return reader().checked(key, key.algorithm(), null, type);
    }

    /** As {@link #fromSpki(byte[])}, for a key of this type. {@code AnyPublicKey.class} takes whichever is there. */
    public static <K extends AnyPublicKey> K fromSpki(byte[] der, Class<K> type) {
        AnyPublicKey key = type == EcPublicKey.class ? fromSpki(der) : CanonicalKeys.anyFromSpki(der);
        return reader().checked(key, key.algorithm(), null, type);
    }

    /** Encodes a key as unencrypted PKCS#8 in DER, as OpenSSL does: an EC key with its public point. */
    public static byte[] toPkcs8(AnyPrivateKey key) {
        return CanonicalKeys.toPkcs8(key);
    }

    /** Encodes a key as a SubjectPublicKeyInfo in DER: an EC key with an uncompressed point. */
    public static byte[] toSpki(AnyPublicKey key) {
        return CanonicalKeys.toSpki(key);
    }

    /** Returns a {@code PUBLIC KEY} block. */
    public static String toPem(AnyPublicKey key) {
        return Pem.encode("PUBLIC KEY", toSpki(key));
    }

    /** Returns a {@code PRIVATE KEY} block, which is not encrypted. */
    public static String toPem(AnyPrivateKey key) {
        return Pem.encode("PRIVATE KEY", toPkcs8(key));
    }

    /**
     * Returns an {@code ENCRYPTED PRIVATE KEY} block: AES-256-CBC, under 600,000 rounds of PBKDF2-HMAC-SHA256 over the
     * passphrase in UTF-8.
     *
     * @throws PassphraseException if the passphrase is empty
     * @throws InvalidInputException if it holds half of a surrogate pair
     */
    public static String toPem(AnyPrivateKey key, char[] passphrase) {
        if (passphrase.length == 0) {
            throw new PassphraseException("An empty passphrase protects nothing. Choose another.");
        }
        Spellings.requireEncodable(passphrase);
        byte[] pkcs8 = toPkcs8(key);
        try {
            return Pem.encode("ENCRYPTED PRIVATE KEY", PasswordEncryption.encryptPkcs8(pkcs8, passphrase));
        } finally {
            Arrays.fill(pkcs8, (byte) 0);
        }
    }
}

package org.tercet.format.internal;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.KeyDerivations.Pkcs12Purpose;

/** Encryption under a passphrase: the schemes of PKCS#5 (RFC 8018, RFC 7914), of PKCS#12, and of OpenSSL's old PEM. */
public final class PasswordEncryption {
    private static final String PBES2 = "1.2.840.113549.1.5.13";
    private static final String PBKDF2 = "1.2.840.113549.1.5.12";
    private static final String SCRYPT = "1.3.6.1.4.1.11591.4.11";
    private static final String RC2_CBC = "1.2.840.113549.3.2";

    /** PBKDF2 rather than scrypt, because the JDK reads it too. */
    private static final int ROUNDS_WRITTEN = 600_000;

    private static final int SALT_BYTES = 16;
    private static final int PEM_SALT_BYTES = 8;

    private PasswordEncryption() {}

    public static byte[] encryptPkcs8(byte[] pkcs8, char[] passphrase) {
        PasswordCipher cipher = PasswordCipher.AES_256;
        PasswordHash hash = PasswordHash.SHA_256;
        SecureRandom random = new SecureRandom();
        byte[] salt = new byte[SALT_BYTES];
        byte[] iv = new byte[cipher.blockBytes()];
        random.nextBytes(salt);
        random.nextBytes(iv);
        byte[] key = new KeyDerivations(passphrase).pbkdf2(hash, salt, ROUNDS_WRITTEN, cipher.keyBytes());
        byte[] derivation = DerWriter.sequence(
                DerWriter.octets(salt),
                DerWriter.integer(ROUNDS_WRITTEN),
                algorithm(hash.hmacOid(), DerWriter.nullValue()));
        byte[] scheme =
                DerWriter.sequence(algorithm(PBKDF2, derivation), algorithm(cipher.oid(), DerWriter.octets(iv)));
        return DerWriter.sequence(algorithm(PBES2, scheme), DerWriter.octets(cipher.encrypt(key, iv, pkcs8)));
    }

    static byte[] decryptPkcs8(Der encrypted, KeyDerivations unlocker) {
        unlocker.requirePassphrase();
        return decrypt(encrypted.sequence(0), encrypted.octets(1), unlocker);
    }

    /** Decrypts a PEM body whose {@code DEK-Info} header is {@code CIPHER,IV}. */
    static byte[] decryptPem(String header, byte[] ciphertext, KeyDerivations unlocker) {
        int comma = header.indexOf(',');
        PasswordCipher cipher = PasswordCipher.of(header.substring(0, comma));
        byte[] iv = HexFormat.of().parseHex(header.substring(comma + 1));
        unlocker.requirePassphrase();
        byte[] key = unlocker.legacyPemKey(Arrays.copyOf(iv, PEM_SALT_BYTES), cipher.keyBytes());
        return checked(cipher.decrypt(key, iv, ciphertext), unlocker);
    }

    /** Decrypts an ASN.1 sequence under the scheme that an AlgorithmIdentifier gives. */
    static byte[] decrypt(Der algorithm, byte[] ciphertext, KeyDerivations unlocker) {
        String oid = algorithm.oid(0);
        Der parameters = algorithm.sequence(1);
        Keying keying = switch (oid) {
            case PBES2 -> pbes2(parameters, unlocker);
            case "1.2.840.113549.1.5.3" -> pbes1(PasswordHash.MD5, PasswordCipher.DES, parameters, unlocker);
            case "1.2.840.113549.1.5.6" -> pbes1(PasswordHash.MD5, PasswordCipher.RC2_64, parameters, unlocker);
            case "1.2.840.113549.1.5.10" -> pbes1(PasswordHash.SHA_1, PasswordCipher.DES, parameters, unlocker);
            case "1.2.840.113549.1.5.11" -> pbes1(PasswordHash.SHA_1, PasswordCipher.RC2_64, parameters, unlocker);
            case "1.2.840.113549.1.12.1.3" -> pkcs12(PasswordCipher.TRIPLE_DES, parameters, unlocker);
            case "1.2.840.113549.1.12.1.4" -> pkcs12(PasswordCipher.TWO_KEY_TRIPLE_DES, parameters, unlocker);
            case "1.2.840.113549.1.12.1.5" -> pkcs12(PasswordCipher.RC2_128, parameters, unlocker);
            case "1.2.840.113549.1.12.1.6" -> pkcs12(PasswordCipher.RC2_40, parameters, unlocker);
            case "1.2.840.113549.1.12.1.1", "1.2.840.113549.1.12.1.2" -> throw PasswordCipher.unsupported("RC4");
            case "1.2.840.113549.1.5.1", "1.2.840.113549.1.5.4" -> throw PasswordCipher.unsupported("MD2");
            default -> throw PasswordCipher.unsupported("the scheme " + oid);
        };
        return checked(keying.cipher.decrypt(keying.key, keying.iv, ciphertext), unlocker);
    }

    private static Keying pbes2(Der parameters, KeyDerivations unlocker) {
        Der encryption = parameters.sequence(1);
        boolean rc2 = encryption.oid(0).equals(RC2_CBC);
        PasswordCipher cipher = rc2 ? rc2(encryption.sequence(1).count(0)) : PasswordCipher.of(encryption.oid(0));
        byte[] iv = (rc2 ? encryption.sequence(1) : encryption).octets(1);
        return new Keying(cipher, deriveKey(parameters.sequence(0), cipher.keyBytes(), unlocker), iv);
    }

    /** RFC 8018, appendix B.2.3, gives the size of the key as a "version". */
    private static PasswordCipher rc2(int version) {
        return switch (version) {
            case 160 -> PasswordCipher.RC2_40;
            case 120 -> PasswordCipher.RC2_64;
            case 58 -> PasswordCipher.RC2_128;
            default -> throw PasswordCipher.unsupported("RC2 of version " + version);
        };
    }

    private static Keying pbes1(PasswordHash hash, PasswordCipher cipher, Der parameters, KeyDerivations unlocker) {
        byte[] derived = unlocker.pbkdf1(hash, parameters.octets(0), parameters.count(1));
        int keyEnd = cipher.keyBytes();
        return new Keying(
                cipher,
                Arrays.copyOf(derived, keyEnd),
                Arrays.copyOfRange(derived, keyEnd, keyEnd + cipher.blockBytes()));
    }

    private static Keying pkcs12(PasswordCipher cipher, Der parameters, KeyDerivations unlocker) {
        byte[] salt = parameters.octets(0);
        int rounds = parameters.count(1);
        return new Keying(
                cipher,
                unlocker.pkcs12(Pkcs12Purpose.KEY, PasswordHash.SHA_1, salt, rounds, cipher.keyBytes()),
                unlocker.pkcs12(Pkcs12Purpose.IV, PasswordHash.SHA_1, salt, rounds, cipher.blockBytes()));
    }

    /** Runs the PBKDF2 or scrypt that an AlgorithmIdentifier gives. */
    static byte[] deriveKey(Der algorithm, int keyBytes, KeyDerivations unlocker) {
        String oid = algorithm.oid(0);
        Der parameters = algorithm.sequence(1);
        if (oid.equals(SCRYPT)) {
            return unlocker.scrypt(
                    parameters.octets(0), parameters.count(1), parameters.count(2), parameters.count(3), keyBytes);
        }
        if (!oid.equals(PBKDF2)) {
            throw PasswordCipher.unsupported("the key derivation " + oid);
        }
        int rounds = parameters.count(1);
        int last = parameters.size() - 1;
        PasswordHash hash = parameters.has(last, Der.SEQUENCE)
                ? PasswordHash.of(parameters.sequence(last).oid(0))
                : PasswordHash.SHA_1;
        return unlocker.pbkdf2(hash, parameters.octets(0), rounds, keyBytes);
    }

    /** One wrong passphrase in 256 gives good padding, but the rubbish before it is no sequence of the right length. */
    private static byte[] checked(Optional<byte[]> decrypted, KeyDerivations unlocker) {
        byte[] plaintext = decrypted.orElseThrow(unlocker::refusal);
        try {
            Der.parse(plaintext);
            return plaintext;
        } catch (InvalidInputException rubbish) {
            throw unlocker.refusal();
        }
    }

    private static byte[] algorithm(String oid, byte[] parameters) {
        return DerWriter.sequence(DerWriter.oid(oid), parameters);
    }

    private static final class Keying {
        final PasswordCipher cipher;
        final byte[] key;
        final byte[] iv;

        Keying(PasswordCipher cipher, byte[] key, byte[] iv) {
            this.cipher = cipher;
            this.key = key;
            this.iv = iv;
        }
    }
}

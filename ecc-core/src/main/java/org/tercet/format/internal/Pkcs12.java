package org.tercet.format.internal;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import org.tercet.InvalidInputException;
import org.tercet.format.internal.KeyBlock.Kind;
import org.tercet.format.internal.KeyDerivations.Pkcs12Purpose;

/**
 * Opens a PKCS#12 store (RFC 7292). The JDK's {@code KeyStore} cannot serve: it refuses keys on curves that SunEC
 * lacks, and caps each derivation but not their number.
 */
final class Pkcs12 {
    private static final BigInteger VERSION = BigInteger.valueOf(3);
    private static final String DATA = "1.2.840.113549.1.7.1";
    private static final String ENCRYPTED_DATA = "1.2.840.113549.1.7.6";
    private static final String KEY_BAG = "1.2.840.113549.1.12.10.1.1";
    private static final String SHROUDED_KEY_BAG = "1.2.840.113549.1.12.10.1.2";
    private static final String CERTIFICATE_BAG = "1.2.840.113549.1.12.10.1.3";
    private static final String X509_CERTIFICATE = "1.2.840.113549.1.9.22.1";
    private static final String PBMAC1 = "1.2.840.113549.1.5.14";
    private static final int MAX_MAC_KEY_BYTES = 64;

    private Pkcs12() {}

    /** Returns the store's private keys, decrypted, and its certificates. */
    static List<KeyBlock> open(Der store, KeyDerivations unlocker) {
        if (!store.integer(0).equals(VERSION)) {
            throw Der.malformed();
        }
        if (!store.sequence(1).oid(0).equals(DATA)) {
            throw PasswordCipher.unsupported("a signature in place of a passphrase");
        }
        byte[] contents = content(store.sequence(1)).octets(0);
        if (store.size() > 2) {
            verifyMac(store.sequence(2), contents, unlocker);
        }
        List<KeyBlock> blocks = new ArrayList<>();
        Der safes = Der.parse(contents);
        for (int i = 0; i < safes.size(); i++) {
            Der bags = Der.parse(openSafe(safes.sequence(i), unlocker));
            for (int j = 0; j < bags.size(); j++) {
                addBag(bags.sequence(j), blocks, unlocker);
            }
        }
        if (blocks.isEmpty()) {
            throw new InvalidInputException("The PKCS#12 store holds no private key and no certificate.");
        }
        return blocks;
    }

    private static void verifyMac(Der macData, byte[] contents, KeyDerivations unlocker) {
        boolean matches = macMatches(macData, contents, unlocker);
        if (!matches && unlocker.isEmpty()) {
            unlocker.dropTerminatorOfEmpty();
            matches = macMatches(macData, contents, unlocker);
        }
        if (!matches) {
            throw unlocker.refusal();
        }
    }

    private static boolean macMatches(Der macData, byte[] contents, KeyDerivations unlocker) {
        Der algorithm = macData.sequence(0).sequence(0);
        PasswordHash hash;
        byte[] key;
        if (algorithm.oid(0).equals(PBMAC1)) {
            // RFC 9579
            Der derivation = algorithm.sequence(1).sequence(0);
            int keyBytes = derivation.sequence(1).count(2);
            if (keyBytes > MAX_MAC_KEY_BYTES) {
                throw PasswordCipher.unsupported("a MAC key of " + keyBytes + " bytes");
            }
            hash = PasswordHash.of(algorithm.sequence(1).sequence(1).oid(0));
            key = PasswordEncryption.deriveKey(derivation, keyBytes, unlocker);
        } else {
            hash = PasswordHash.of(algorithm.oid(0));
            int rounds = macData.has(2, Der.INTEGER) ? macData.count(2) : 1;
            key = unlocker.pkcs12(
                    Pkcs12Purpose.MAC,
                    hash,
                    macData.octets(1),
                    rounds,
                    hash.newDigest().getDigestLength());
        }
        return MessageDigest.isEqual(
                hash.newHmac(key).doFinal(contents), macData.sequence(0).octets(1));
    }

    private static byte[] openSafe(Der safe, KeyDerivations unlocker) {
        if (safe.oid(0).equals(DATA)) {
            return content(safe).octets(0);
        }
        if (!safe.oid(0).equals(ENCRYPTED_DATA)) {
            throw PasswordCipher.unsupported("another key in place of a passphrase");
        }
        Der encrypted = content(safe).sequence(0).sequence(1);
        byte[] ciphertext = encrypted.implicitOctets(0).orElseThrow(Der::malformed);
        return PasswordEncryption.decrypt(encrypted.sequence(1), ciphertext, unlocker);
    }

    /** Other bags, such as secret keys and revocation lists, are passed over. */
    private static void addBag(Der bag, List<KeyBlock> blocks, KeyDerivations unlocker) {
        String type = bag.oid(0);
        if (type.equals(KEY_BAG)) {
            blocks.add(new KeyBlock(Kind.PKCS8, content(bag).encoded(0)));
        } else if (type.equals(SHROUDED_KEY_BAG)) {
            Der key = content(bag).sequence(0);
            blocks.add(new KeyBlock(Kind.PKCS8, PasswordEncryption.decrypt(key.sequence(0), key.octets(1), unlocker)));
        } else if (type.equals(CERTIFICATE_BAG)) {
            Der certificate = content(bag).sequence(0);
            if (certificate.oid(0).equals(X509_CERTIFICATE)) {
                blocks.add(new KeyBlock(Kind.CERTIFICATE, content(certificate).octets(0)));
            }
        }
    }

    private static Der content(Der typed) {
        return typed.explicit(0).orElseThrow(Der::malformed);
    }
}

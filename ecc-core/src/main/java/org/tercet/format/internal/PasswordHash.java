package org.tercet.format.internal;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The hashes that encrypted keys name. They are the JDK's. */
enum PasswordHash {
    MD5("MD5", 64, "1.2.840.113549.2.5", "1.2.840.113549.2.6"),
    SHA_1("SHA-1", 64, "1.3.14.3.2.26", "1.2.840.113549.2.7"),
    SHA_224("SHA-224", 64, "2.16.840.1.101.3.4.2.4", "1.2.840.113549.2.8"),
    SHA_256("SHA-256", 64, "2.16.840.1.101.3.4.2.1", "1.2.840.113549.2.9"),
    SHA_384("SHA-384", 128, "2.16.840.1.101.3.4.2.2", "1.2.840.113549.2.10"),
    SHA_512("SHA-512", 128, "2.16.840.1.101.3.4.2.3", "1.2.840.113549.2.11"),
    SHA_512_224("SHA-512/224", 128, "2.16.840.1.101.3.4.2.5", "1.2.840.113549.2.12"),
    SHA_512_256("SHA-512/256", 128, "2.16.840.1.101.3.4.2.6", "1.2.840.113549.2.13");

    private final String jdkName;
    private final int blockBytes;
    private final String oid;
    private final String hmacOid;

    PasswordHash(String jdkName, int blockBytes, String oid, String hmacOid) {
        this.jdkName = jdkName;
        this.blockBytes = blockBytes;
        this.oid = oid;
        this.hmacOid = hmacOid;
    }

    /** Finds a hash by its own OID or by that of its HMAC. */
    static PasswordHash of(String oid) {
        for (PasswordHash hash : values()) {
            if (hash.oid.equals(oid) || hash.hmacOid.equals(oid)) {
                return hash;
            }
        }
        throw PasswordCipher.unsupported("the hash " + oid);
    }

    String hmacOid() {
        return hmacOid;
    }

    int blockBytes() {
        return blockBytes;
    }

    Mac newHmac(byte[] key) {
        try {
            Mac mac = Mac.getInstance("Hmac" + jdkName.replace("-", ""));
            // HMAC pads its key with zeros, and SecretKeySpec refuses an empty one.
            mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, mac.getAlgorithm()));
            return mac;
        } catch (GeneralSecurityException e) {
            throw PasswordCipher.unsupported("HMAC with " + jdkName);
        }
    }

    MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance(jdkName);
        } catch (GeneralSecurityException e) {
            throw PasswordCipher.unsupported(jdkName);
        }
    }
}

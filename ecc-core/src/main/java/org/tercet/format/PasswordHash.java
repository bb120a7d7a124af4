package org.tercet.format;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.ExtendedDigest;

/** The hashes that encrypted keys name. They are the JDK's, which are the faster, in the shape that the KDFs want. */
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

    byte[] hmac(byte[] key, byte[] data) {
        try {
            Mac mac = Mac.getInstance("Hmac" + jdkName.replace("-", ""));
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
            return mac.doFinal(data);
        } catch (GeneralSecurityException e) {
            throw PasswordCipher.unsupported("HMAC with " + jdkName);
        }
    }

    ExtendedDigest newDigest() {
        try {
            return new JdkDigest(MessageDigest.getInstance(jdkName), blockBytes);
        } catch (GeneralSecurityException e) {
            throw PasswordCipher.unsupported(jdkName);
        }
    }

    private record JdkDigest(MessageDigest digest, int blockBytes) implements ExtendedDigest {
        @Override
        public String getAlgorithmName() {
            return digest.getAlgorithm();
        }

        @Override
        public int getDigestSize() {
            return digest.getDigestLength();
        }

        @Override
        public int getByteLength() {
            return blockBytes;
        }

        @Override
        public void update(byte input) {
            digest.update(input);
        }

        @Override
        public void update(byte[] input, int offset, int length) {
            digest.update(input, offset, length);
        }

        @Override
        public int doFinal(byte[] output, int offset) {
            byte[] hash = digest.digest();
            System.arraycopy(hash, 0, output, offset, hash.length);
            return hash.length;
        }

        @Override
        public void reset() {
            digest.reset();
        }
    }
}

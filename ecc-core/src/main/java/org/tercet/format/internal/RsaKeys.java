package org.tercet.format.internal;

import java.math.BigInteger;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPublicKeySpec;
import org.tercet.InvalidInputException;

/** RSA keys, which serve only age's ssh-rsa stanzas. The JDK holds them and does the arithmetic. */
public final class RsaKeys {
    /** As age asks. */
    public static final int MIN_BITS = 2048;

    /** The JDK's limit, and OpenSSH's. */
    static final int MAX_BITS = 16_384;

    private static final String OID = "1.2.840.113549.1.1.1";

    private RsaKeys() {}

    /** An exponent of 1 would leave the file key in the clear. */
    public static RSAPublicKey publicKey(BigInteger n, BigInteger e) {
        if (n.signum() <= 0 || !n.testBit(0) || e.compareTo(BigInteger.ONE) <= 0 || !e.testBit(0)) {
            throw damaged();
        }
        try {
            return (RSAPublicKey) factory().generatePublic(new RSAPublicKeySpec(n, e));
        } catch (InvalidKeySpecException outOfRange) {
            throw damaged();
        }
    }

    /** The numbers as OpenSSH stores them. */
    static RSAPrivateCrtKey privateKey(
            RSAPublicKey key, BigInteger d, BigInteger qInverse, BigInteger p, BigInteger q) {
        requireFactors(key.getModulus(), p, q);
        return privateKey(new RSAPrivateCrtKeySpec(
                key.getModulus(),
                key.getPublicExponent(),
                d,
                p,
                q,
                d.mod(p.subtract(BigInteger.ONE)),
                d.mod(q.subtract(BigInteger.ONE)),
                qInverse));
    }

    static boolean isInPkcs8(Der pkcs8) {
        return pkcs8.has(1, Der.SEQUENCE)
                && pkcs8.sequence(1).has(0, Der.OID)
                && pkcs8.sequence(1).oid(0).equals(OID);
    }

    public static RSAPrivateCrtKey fromPkcs8(byte[] der) {
        return privateKey(new PKCS8EncodedKeySpec(der));
    }

    static RSAPrivateCrtKey fromPkcs1(byte[] der) {
        byte[] algorithm = DerWriter.sequence(DerWriter.oid(OID), DerWriter.nullValue());
        return fromPkcs8(DerWriter.sequence(DerWriter.integer(0), algorithm, DerWriter.octets(der)));
    }

    /** A damaged number would otherwise show only as a message for another key. */
    private static RSAPrivateCrtKey privateKey(KeySpec numbers) {
        try {
            if (factory().generatePrivate(numbers) instanceof RSAPrivateCrtKey key) {
                BigInteger p = key.getPrimeP();
                BigInteger q = key.getPrimeQ();
                BigInteger e = key.getPublicExponent();
                requireFactors(key.getModulus(), p, q);
                if (areInverses(e, key.getPrimeExponentP(), p.subtract(BigInteger.ONE))
                        && areInverses(e, key.getPrimeExponentQ(), q.subtract(BigInteger.ONE))
                        && areInverses(q, key.getCrtCoefficient(), p)) {
                    return key;
                }
            }
        } catch (InvalidKeySpecException malformed) {
            // Its message may quote the key, so it is not passed on.
        }
        throw damaged();
    }

    private static void requireFactors(BigInteger n, BigInteger p, BigInteger q) {
        if (p.min(q).compareTo(BigInteger.ONE) <= 0
                || p.max(q).compareTo(n) >= 0
                || !p.multiply(q).equals(n)) {
            throw damaged();
        }
    }

    private static boolean areInverses(BigInteger a, BigInteger b, BigInteger modulus) {
        return b.signum() > 0
                && b.compareTo(modulus) < 0
                && a.multiply(b).mod(modulus).equals(BigInteger.ONE);
    }

    private static KeyFactory factory() {
        try {
            return KeyFactory.getInstance("RSA");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java platform lacks RSA.", e);
        }
    }

    static InvalidInputException damaged() {
        return new InvalidInputException(
                "The RSA key is damaged, or its size is not from 512 to " + MAX_BITS + " bits.");
    }
}

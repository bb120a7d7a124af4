package org.tercet.format.internal;

import static org.tercet.format.internal.KeyEncodings.EC_PUBLIC_KEY;
import static org.tercet.format.internal.KeyEncodings.PARAMETERS_TAG;
import static org.tercet.format.internal.KeyEncodings.PUBLIC_KEY_TAG;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Reads SubjectPublicKeyInfo (RFC 5480), PrivateKeyInfo (RFC 5958) and SEC 1's ECPrivateKey (RFC 5915). */
public final class KeyStructures {
    private KeyStructures() {}

    public static EcPublicKey readSpki(Der spki, @Nullable Curve supplied) {
        if (spki.size() != 2 || !spki.has(1, Der.BIT_STRING)) {
            throw otherForm(spki, "a public key (SubjectPublicKeyInfo)");
        }
        Curve curve = curveOf(spki.sequence(0), supplied);
        return EcPublicKey.decode(curve, Points.withoutHybridForm(spki.bits(1)));
    }

    public static EcPrivateKey readPkcs8(Der pkcs8, @Nullable Curve supplied) {
        if (!pkcs8.has(2, Der.OCTET_STRING)) {
            throw otherForm(pkcs8, "an unencrypted PKCS#8 private key");
        }
        requireKnownVersion(pkcs8);
        Curve curve = curveOf(pkcs8.sequence(1), supplied);
        EcPrivateKey key = readSec1(Der.parseStrictly(pkcs8.octets(2)), curve);
        if (!key.curve().equals(curve)) {
            throw new InvalidInputException("The key names two curves, " + curve + " and " + key.curve() + ".");
        }
        Optional<byte[]> bitString = pkcs8.implicitOctets(PUBLIC_KEY_TAG);
        if (bitString.isPresent()) {
            byte[] bits = bitString.get();
            Points.requireMatch(key, Arrays.copyOfRange(bits, Math.min(1, bits.length), bits.length));
        }
        return key;
    }

    static void requireKnownVersion(Der pkcs8) {
        if (pkcs8.integer(0).shiftRight(1).signum() != 0) {
            throw new InvalidInputException("The key is of an unknown PKCS#8 version.");
        }
    }

    /** The scalar may have any length: old software dropped its leading zeros, or added a sign byte. */
    static EcPrivateKey readSec1(Der sec1, @Nullable Curve supplied) {
        if (!sec1.integer(0).equals(BigInteger.ONE)) {
            throw new InvalidInputException("The key is of an unknown SEC 1 version.");
        }
        Optional<Der> parameters = sec1.explicit(PARAMETERS_TAG);
        Optional<Der> point = sec1.explicit(PUBLIC_KEY_TAG);
        if (sec1.size() != 2 + (parameters.isPresent() ? 1 : 0) + (point.isPresent() ? 1 : 0)) {
            throw Der.malformed();
        }
        Curve curve = parameters.isPresent()
                ? CurveEncoding.decode(parameters.get(), 0, supplied)
                : CurveEncoding.unstated(supplied);
        EcPrivateKey key = EcPrivateKey.fromBytes(curve, sec1.octets(1));
        if (point.isPresent()) {
            Points.requireMatch(key, point.get().bits(0));
        }
        return key;
    }

    public static InvalidInputException foreignKey(String type) {
        return new InvalidInputException("This key's type is " + type + ", and an EC key is needed, such as one on "
                + Curve.defaultCurve() + " or P-256.");
    }

    /** Names what a structure is instead of the one that was asked for. */
    private static InvalidInputException otherForm(Der der, String wanted) {
        String found;
        if (der.has(0, Der.INTEGER) && der.has(1, Der.OCTET_STRING)) {
            found = "a SEC 1 private key (openssl pkcs8 -topk8 -nocrypt converts it)";
        } else if (der.has(0, Der.INTEGER) && der.has(2, Der.OCTET_STRING)) {
            found = "a PKCS#8 private key";
        } else if (der.has(0, Der.INTEGER)
                && der.has(1, Der.SEQUENCE)
                && der.sequence(1).has(1, Der.tagged(0))) {
            found = "a PKCS#12 store";
        } else if (der.has(0, Der.SEQUENCE) && der.has(1, Der.OCTET_STRING)) {
            found = "an encrypted PKCS#8 key";
        } else if (der.has(0, Der.SEQUENCE) && der.has(1, Der.BIT_STRING) && der.size() == 2) {
            found = "a public key";
        } else if (der.has(0, Der.SEQUENCE) && der.has(1, Der.SEQUENCE) && der.has(2, Der.BIT_STRING)) {
            found = "a certificate or a request for one";
        } else {
            return Der.malformed();
        }
        return new InvalidInputException("This is " + found + ", and " + wanted + " is needed.");
    }

    private static Curve curveOf(Der algorithm, @Nullable Curve supplied) {
        String oid = algorithm.oid(0);
        if (!oid.equals(EC_PUBLIC_KEY)) {
            throw foreignKey(algorithmName(oid));
        }
        if (algorithm.size() > 2) {
            throw Der.malformed();
        }
        return CurveEncoding.decode(algorithm, 1, supplied);
    }

    private static String algorithmName(String oid) {
        return switch (oid) {
            case "1.2.840.113549.1.1.1", "1.2.840.113549.1.1.10" -> "RSA";
            case "1.2.840.10040.4.1" -> "DSA";
            case "1.2.840.113549.1.3.1", "1.2.840.10046.2.1" -> "Diffie-Hellman";
            case "1.3.101.110" -> "X25519";
            case "1.3.101.111" -> "X448";
            case "1.3.101.112" -> "Ed25519";
            case "1.3.101.113" -> "Ed448";
            default -> "OID " + oid;
        };
    }
}

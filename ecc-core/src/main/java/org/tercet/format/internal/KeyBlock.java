package org.tercet.format.internal;

import org.tercet.InvalidInputException;

/** One thing that a key file holds, not yet decrypted or decoded. */
final class KeyBlock {
    enum Kind {
        SPKI,
        CERTIFICATE,
        PKCS8,
        SEC1,
        ENCRYPTED_PKCS8,
        ENCRYPTED_PEM,
        PKCS12,
        /** PKCS#1, as older SSH keys are kept. It is encrypted if it has the header. */
        RSA,
        /** A point or a scalar, which only the curve tells apart. */
        RAW
    }

    private final Kind kind;
    private final byte[] bytes;
    private final String encryptionHeader;

    KeyBlock(Kind kind, byte[] bytes) {
        this(kind, bytes, "");
    }

    KeyBlock(Kind kind, byte[] bytes, String encryptionHeader) {
        this.kind = kind;
        this.bytes = bytes;
        this.encryptionHeader = encryptionHeader;
    }

    /** Goes by the structure, since people who add a BEGIN line by hand often pick the wrong label. */
    static KeyBlock ofDer(byte[] der) {
        return new KeyBlock(kindOf(Der.parse(der)), der);
    }

    static InvalidInputException parametersOnly() {
        return new InvalidInputException(
                "This holds curve parameters and no key. With openssl ecparam, add -genkey to make one.");
    }

    Kind kind() {
        return kind;
    }

    byte[] bytes() {
        return bytes;
    }

    Der der() {
        return Der.parse(bytes);
    }

    String encryptionHeader() {
        return encryptionHeader;
    }

    private static Kind kindOf(Der der) {
        if (der.has(0, Der.SEQUENCE)) {
            if (der.has(1, Der.BIT_STRING)) {
                return Kind.SPKI;
            }
            return der.has(1, Der.OCTET_STRING) ? Kind.ENCRYPTED_PKCS8 : Kind.CERTIFICATE;
        }
        if (der.has(0, Der.OID)) {
            throw new InvalidInputException("This is a PKCS#7 bundle or message, not a key. openssl pkcs7"
                    + " -print_certs takes the certificates out of a bundle.");
        }
        if (der.has(1, Der.OCTET_STRING)) {
            return Kind.SEC1;
        }
        if (der.has(1, Der.INTEGER)) {
            throw new InvalidInputException("This is a signature, or an RSA or DSA key, and an EC key is needed.");
        }
        if (der.has(2, Der.OCTET_STRING)) {
            return Kind.PKCS8;
        }
        if (der.has(3, Der.OCTET_STRING)) {
            throw parametersOnly();
        }
        return Kind.PKCS12;
    }
}

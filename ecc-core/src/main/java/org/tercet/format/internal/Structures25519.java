package org.tercet.format.internal;

import static org.tercet.format.internal.Algorithm25519.ED25519;
import static org.tercet.format.internal.Algorithm25519.KEY_BYTES;
import static org.tercet.format.internal.Algorithm25519.X25519;
import static org.tercet.format.internal.KeyEncodings.PUBLIC_KEY_TAG;

import java.util.Arrays;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.key.AnyPrivateKey;
import org.tercet.key.AnyPublicKey;

/** Reads Ed25519 and X25519 keys (RFC 8410). A structure that names another algorithm gives nothing. */
final class Structures25519 {

    private Structures25519() {}

    static Optional<AnyPublicKey> readSpki(Der spki) {
        Algorithm25519 algorithm = algorithmAt(spki, 0).orElse(null);
        if (algorithm == null) {
            return Optional.empty();
        }
        if (spki.size() != 2) {
            throw Der.malformed();
        }
        return Optional.of(algorithm.publicKey(spki.bits(1)));
    }

    static Optional<AnyPrivateKey> readPkcs8(Der pkcs8) {
        Algorithm25519 algorithm = algorithmAt(pkcs8, 1).orElse(null);
        if (algorithm == null) {
            return Optional.empty();
        }
        KeyStructures.requireKnownVersion(pkcs8);
        byte[] wrapped = pkcs8.octets(2);
        if (wrapped.length != 2 + KEY_BYTES || wrapped[0] != Der.OCTET_STRING || wrapped[1] != KEY_BYTES) {
            throw new InvalidInputException("The key is damaged: its secret is not a string of 32 bytes.");
        }
        byte[] secret = Arrays.copyOfRange(wrapped, 2, wrapped.length);
        AnyPrivateKey key = algorithm.privateKey(secret);
        Arrays.fill(wrapped, (byte) 0);
        Arrays.fill(secret, (byte) 0);
        Optional<byte[]> stated = statedPoint(pkcs8);
        if (stated.isPresent() && !Arrays.equals(stated.get(), key.publicKey().encode())) {
            throw new InvalidInputException("The key is damaged: its public half does not match its secret.");
        }
        return Optional.of(key);
    }

    /** The tag should be implicit, but Rust's ring long wrote it as explicit. */
    private static Optional<byte[]> statedPoint(Der pkcs8) {
        if (pkcs8.has(pkcs8.size() - 1, Der.tagged(PUBLIC_KEY_TAG))) {
            return pkcs8.explicit(PUBLIC_KEY_TAG).map(field -> field.bits(0));
        }
        return pkcs8.implicitOctets(PUBLIC_KEY_TAG)
                .map(bits -> Arrays.copyOfRange(bits, Math.min(1, bits.length), bits.length));
    }

    private static Optional<Algorithm25519> algorithmAt(Der structure, int index) {
        if (!structure.has(index, Der.SEQUENCE)) {
            return Optional.empty();
        }
        Der identifier = structure.sequence(index);
        String oid = identifier.has(0, Der.OID) ? identifier.oid(0) : "";
        if (!oid.equals(ED25519.oid()) && !oid.equals(X25519.oid())) {
            return Optional.empty();
        }
        // There are no parameters, but some JDKs wrote a NULL.
        if (identifier.size() != (identifier.has(1, Der.NULL) ? 2 : 1)) {
            throw Der.malformed();
        }
        return Optional.of(oid.equals(ED25519.oid()) ? ED25519 : X25519);
    }
}

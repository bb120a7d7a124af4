package org.tercet.format;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A point or a scalar with no structure around it, and so no word of its curve. */
final class RawKeys {
    private static final int FINGERPRINT_BYTES = 20;

    private RawKeys() {}

    /** Whether this has the first byte and the length of a SEC 1 point on some named curve. */
    static boolean looksLikePoint(byte[] bytes) {
        for (Curve curve : Curve.all()) {
            if (isUncompressed(bytes, curve) || isCompressed(bytes, curve)) {
                return true;
            }
        }
        return false;
    }

    /**
     * A lone number is refused. It could be an x coordinate, and reading that as a private key would encrypt to a key
     * that everyone has.
     */
    static EcPublicKey publicKey(byte[] bytes, @Nullable Curve supplied) {
        if (supplied == null) {
            return onAnyNamedCurve(bytes).orElseThrow(() -> needsCurve(bytes));
        }
        if (isScalar(bytes, supplied) && !isCompressed(bytes, supplied)) {
            throw new InvalidInputException("This is one bare number, perhaps a private key. A public key in hex is a"
                    + " point that starts with 02, 03 or 04.");
        }
        return EcPublicKey.decode(supplied, withPrefix(bytes, supplied));
    }

    /** A short scalar is refused, since nothing else would show that a paste was cut off. */
    static EcPrivateKey privateKey(byte[] bytes, @Nullable Curve supplied) {
        if (supplied == null) {
            throw onAnyNamedCurve(bytes).isPresent() ? KeyReader.publicOnly() : needsCurve(bytes);
        }
        if (isUncompressed(bytes, supplied) || isCompressed(bytes, supplied)) {
            throw KeyReader.publicOnly();
        }
        if (!isScalar(bytes, supplied)) {
            throw new InvalidInputException("A private key on " + supplied + " has " + 2 * supplied.scalarBytes()
                    + " hex digits, leading zeros included, and this has " + 2 * bytes.length + ".");
        }
        return EcPrivateKey.fromBytes(supplied, bytes);
    }

    /** Both coordinates identify the curve, since a point of one is not on another. An x alone fits half of them. */
    private static Optional<EcPublicKey> onAnyNamedCurve(byte[] bytes) {
        return Curve.all().stream()
                .filter(curve -> isUncompressed(withPrefix(bytes, curve), curve))
                .flatMap(curve -> tryDecode(curve, withPrefix(bytes, curve)).stream())
                .findFirst();
    }

    private static Optional<EcPublicKey> tryDecode(Curve curve, byte[] point) {
        try {
            return Optional.of(EcPublicKey.decode(curve, point));
        } catch (InvalidInputException notOnIt) {
            return Optional.empty();
        }
    }

    /** Ethereum and many devices write x and y without the leading 04. */
    private static byte[] withPrefix(byte[] bytes, Curve curve) {
        if (bytes.length != 2 * curve.fieldBytes()) {
            return bytes;
        }
        byte[] point = new byte[1 + bytes.length];
        point[0] = Points.UNCOMPRESSED;
        System.arraycopy(bytes, 0, point, 1, bytes.length);
        return point;
    }

    private static boolean isUncompressed(byte[] bytes, Curve curve) {
        return bytes.length == 1 + 2 * curve.fieldBytes() && bytes[0] == Points.UNCOMPRESSED;
    }

    private static boolean isCompressed(byte[] bytes, Curve curve) {
        return bytes.length == 1 + curve.fieldBytes() && (bytes[0] == 2 || bytes[0] == 3);
    }

    private static boolean isScalar(byte[] bytes, Curve curve) {
        return bytes.length == curve.scalarBytes()
                || bytes.length == curve.fieldBytes()
                || (bytes.length == curve.scalarBytes() + 1 && bytes[0] == 0);
    }

    private static InvalidInputException needsCurve(byte[] bytes) {
        if (bytes.length == FINGERPRINT_BYTES) {
            return new InvalidInputException("This looks like a key's fingerprint. The key itself is needed.");
        }
        return new InvalidInputException("A raw key does not say which curve it is on, and this is no uncompressed"
                + " point of a named curve. Give the curve too.");
    }
}

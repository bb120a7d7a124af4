package org.tercet.format.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** A point, a scalar, or a point and then its scalar, with no structure around them and so no word of the curve. */
final class RawKeys {
    private static final int FINGERPRINT_BYTES = 20;

    private RawKeys() {}

    /** Whether this has the first byte and the length of a SEC 1 point on a named curve, with or without a scalar. */
    static boolean looksLikePoint(byte[] bytes) {
        return Curve.all().stream()
                .anyMatch(curve -> isUncompressed(bytes, curve)
                        || isCompressed(bytes, curve)
                        || (bytes.length == 1 + 2 * curve.fieldBytes() + curve.scalarBytes()
                                && bytes[0] == Points.UNCOMPRESSED));
    }

    /** Whether this has the length of some raw key, on the supplied curve or a named one. */
    static boolean fits(byte[] bytes, @Nullable Curve supplied) {
        return Stream.concat(Stream.ofNullable(supplied), Curve.all().stream())
                .anyMatch(curve -> isScalar(bytes, curve)
                        || isCompressed(bytes, curve)
                        || isUncompressed(pointOf(bytes, curve), curve));
    }

    /**
     * A lone number is refused. It could be an x coordinate, and reading that as a private key would encrypt to a key
     * that everyone has.
     */
    static EcPublicKey publicKey(byte[] bytes, @Nullable Curve supplied) {
        Curve curve = supplied == null ? curveOfPoint(bytes).orElseThrow(() -> needsCurve(bytes)) : supplied;
        if (hasScalarBehind(bytes, curve)) {
            return privateKey(bytes, curve).publicKey();
        }
        if (isScalar(bytes, curve) && !isCompressed(bytes, curve)) {
            throw new InvalidInputException("This is one bare number, perhaps a private key. A raw public key is a"
                    + " point whose first byte is 02, 03 or 04.");
        }
        return EcPublicKey.decode(curve, pointOf(bytes, curve));
    }

    /** A short scalar is refused, since nothing else would show that a paste was cut off. */
    static EcPrivateKey privateKey(byte[] bytes, @Nullable Curve supplied) {
        Curve curve = supplied == null ? curveOfPoint(bytes).orElseThrow(() -> needsCurve(bytes)) : supplied;
        if (hasScalarBehind(bytes, curve)) {
            byte[] scalar = Arrays.copyOfRange(bytes, bytes.length - curve.scalarBytes(), bytes.length);
            EcPrivateKey key = EcPrivateKey.fromBytes(curve, scalar);
            Points.requireMatch(key, pointOf(bytes, curve));
            return key;
        }
        if (supplied == null || isUncompressed(bytes, curve) || isCompressed(bytes, curve)) {
            throw BlockKeys.publicOnly();
        }
        if (!isScalar(bytes, curve)) {
            throw new InvalidInputException("A private key on " + curve + " has " + curve.scalarBytes()
                    + " bytes, so it has "
                    + 2 * curve.scalarBytes() + " hex digits, and this has " + 2 * bytes.length + "."
                    + (bytes.length < curve.scalarBytes() ? " If it lost leading zeros, put them in front." : ""));
        }
        return EcPrivateKey.fromBytes(curve, bytes);
    }

    /** Both coordinates identify the curve, since a point of one is not on another. An x alone fits half of them. */
    private static Optional<Curve> curveOfPoint(byte[] bytes) {
        return Curve.all().stream()
                .filter(curve -> isUncompressed(pointOf(bytes, curve), curve))
                .filter(curve -> tryDecode(curve, pointOf(bytes, curve)).isPresent())
                .findFirst();
    }

    /** Apple's key chain and many devices keep a private key as its point and then its scalar. */
    private static boolean hasScalarBehind(byte[] bytes, Curve curve) {
        int prefix = bytes.length - 2 * curve.fieldBytes() - curve.scalarBytes();
        // On a toy curve, whose scalars have one byte, a plain point has this length too.
        return (prefix == 0 && !isUncompressed(bytes, curve)) || (prefix == 1 && bytes[0] == Points.UNCOMPRESSED);
    }

    private static byte[] pointOf(byte[] bytes, Curve curve) {
        int length = bytes.length - (hasScalarBehind(bytes, curve) ? curve.scalarBytes() : 0);
        return withPrefix(Arrays.copyOf(bytes, length), curve);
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
            return new InvalidInputException(
                    "This looks like a key's fingerprint, or a wallet's address. The key itself is needed.");
        }
        return new InvalidInputException("A raw key does not say which curve it is on, and this is no uncompressed"
                + " point of a named curve. Give the curve too.");
    }
}

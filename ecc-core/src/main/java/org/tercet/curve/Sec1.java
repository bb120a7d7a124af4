package org.tercet.curve;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.tercet.InvalidInputException;
import org.tercet.number.Octets;
import org.tercet.number.SquareRoots;

/** Point encodings of SEC 1, section 2.3. Every point from outside passes through {@link #decode}. */
final class Sec1 {
    static final byte INFINITY = 0;
    private static final byte COMPRESSED = 2;
    private static final byte UNCOMPRESSED = 4;

    private Sec1() {}

    static int byteLength(BigInteger modulus) {
        return (modulus.bitLength() + 7) / 8;
    }

    static boolean isReduced(BigInteger value, BigInteger modulus) {
        return value.signum() >= 0 && value.compareTo(modulus) < 0;
    }

    static byte[] encode(BigInteger u, BigInteger y, int width) {
        byte[] encoded = new byte[1 + 2 * width];
        encoded[0] = UNCOMPRESSED;
        System.arraycopy(Octets.fromVarTime(u, width), 0, encoded, 1, width);
        System.arraycopy(Octets.fromVarTime(y, width), 0, encoded, 1 + width, width);
        return encoded;
    }

    /** Takes ownership of {@code encoded}. */
    static Point decode(Curve curve, byte[] encoded) {
        int width = curve.fieldBytes();
        if (encoded.length == 1 && encoded[0] == INFINITY) {
            throw new InvalidInputException("The point at infinity cannot be used as a public point.");
        }
        if (isCompressed(curve, encoded)) {
            BigInteger u = new BigInteger(1, encoded, 1, width);
            return ofSubgroup(curve, decompress(curve, u, (encoded[0] & 1) == 1).orElseThrow(() -> notOn(curve)));
        }
        if (encoded.length != 1 + 2 * width || encoded[0] != UNCOMPRESSED) {
            throw new InvalidInputException("Not a point on the curve " + curve + ": it must be " + (1 + 2 * width)
                    + " bytes that start with 04, or " + (1 + width) + " that start with 02 or 03, and this is "
                    + encoded.length + " bytes.");
        }
        if (!curve.tuned().contains(encoded)) {
            throw notOn(curve);
        }
        return ofSubgroup(curve, encoded);
    }

    static List<Optional<Point>> decodeAll(Curve curve, List<byte[]> encodings) {
        List<byte[]> copies = encodings.stream().map(byte[]::clone).toList();
        boolean inBulk = curve.tuned().decompresses();
        List<byte[]> compressed = copies.stream()
                .filter(encoded -> inBulk && isCompressed(curve, encoded))
                .toList();
        Iterator<Optional<byte[]>> decompressed =
                curve.tuned().decompressAllVarTime(compressed).iterator();
        List<Optional<Point>> points = new ArrayList<>(copies.size());
        for (byte[] encoded : copies) {
            try {
                points.add(
                        inBulk && isCompressed(curve, encoded)
                                ? decompressed.next().map(whole -> ofSubgroup(curve, whole))
                                : Optional.of(decode(curve, encoded)));
            } catch (InvalidInputException refused) {
                points.add(Optional.empty());
            }
        }
        return points;
    }

    private static boolean isCompressed(Curve curve, byte[] encoded) {
        return encoded.length == 1 + curve.fieldBytes() && (encoded[0] & ~1) == COMPRESSED;
    }

    static Optional<Point> lift(Curve curve, BigInteger u, boolean oddY) {
        return decompress(curve, u, oddY)
                .filter(encoded -> isInSubgroup(curve, encoded))
                .map(encoded -> new Point(curve, encoded));
    }

    private static Optional<byte[]> decompress(Curve curve, BigInteger u, boolean oddY) {
        BigInteger p = curve.p();
        if (!isReduced(u, p)) {
            return Optional.empty();
        }
        if (curve.tuned().decompresses()) {
            byte[] compressed = compress(encode(u, oddY ? BigInteger.ONE : BigInteger.ZERO, curve.fieldBytes()));
            return curve.tuned().decompressAllVarTime(List.of(compressed)).get(0);
        }
        BigInteger ySquared = u.multiply(u)
                .add(curve.weierstrassA())
                .multiply(u)
                .add(curve.weierstrassB())
                .mod(p);
        return SquareRoots.findVarTime(ySquared, p)
                .filter(y -> !oddY || y.signum() != 0)
                .map(y -> encode(u, y.testBit(0) == oddY ? y : p.subtract(y), curve.fieldBytes()));
    }

    static byte[] compress(byte[] uncompressed) {
        byte[] compressed = Arrays.copyOf(uncompressed, 1 + uncompressed.length / 2);
        compressed[0] = (byte) (COMPRESSED | (uncompressed[uncompressed.length - 1] & 1));
        return compressed;
    }

    private static Point ofSubgroup(Curve curve, byte[] encoded) {
        if (!isInSubgroup(curve, encoded)) {
            throw new InvalidInputException(
                    "The point is on the curve " + curve + " but outside the subgroup of order n.");
        }
        return new Point(curve, encoded);
    }

    private static InvalidInputException notOn(Curve curve) {
        return new InvalidInputException("The point is not on the curve " + curve + ".");
    }

    private static boolean isInSubgroup(Curve curve, byte[] encoded) {
        return curve.isWholeGroup() || curve.tuned().isInSubgroup(encoded);
    }
}

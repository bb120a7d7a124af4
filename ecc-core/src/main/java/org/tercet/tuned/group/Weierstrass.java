package org.tercet.tuned.group;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.tercet.number.SquareRoots;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LimbField;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.field.Roots;

/**
 * A curve y² = x³ + ax + b, and the way between its points and their uncompressed SEC 1 bytes. Immutable.
 *
 * <p>Inside, points lie on the isomorphic curve (s²x, s³y), whose a is s⁴ times as large. For a named curve s makes
 * that a tiny, so brainpool and 3DIK curves double as cheaply as those with a = −3.
 */
public final class Weierstrass {
    private static final byte UNCOMPRESSED = 4;

    final LimbField field;
    final long[] a;
    final long[] threeB;
    private final long[] b;
    private final long[] xScale;
    private final long[] yScale;
    private final long[] xUnscale;
    private final long[] yUnscale;
    private final int width;

    private Weierstrass(LimbField field, BigInteger a, BigInteger b, BigInteger s) {
        BigInteger unscale = s.modInverse(field.modulus().value());
        this.field = field;
        this.a = field.elementVarTime(a.multiply(s.pow(4)));
        this.b = field.elementVarTime(b.multiply(s.pow(6)));
        this.threeB = field.elementVarTime(b.multiply(s.pow(6)).multiply(BigInteger.valueOf(3)));
        this.xScale = field.elementVarTime(s.pow(2));
        this.yScale = field.elementVarTime(s.pow(3));
        this.xUnscale = field.elementVarTime(unscale.pow(2));
        this.yUnscale = field.elementVarTime(unscale.pow(3));
        this.width = field.modulus().bytes();
    }

    /** Any curve, for {@link CompleteAdder} alone. */
    public static Weierstrass generic(BigInteger p, BigInteger a, BigInteger b) {
        return new Weierstrass(LimbField.generic(p), a, b, BigInteger.ONE);
    }

    /** A named curve, scaled so that a = 3d as its field's {@link FusedField#tangent} expects. */
    public static Weierstrass scaled(FusedField field, BigInteger a, BigInteger b) {
        BigInteger p = field.modulus().value();
        BigInteger wanted = BigInteger.valueOf(3L * field.d()).mod(p);
        if (wanted.equals(a)) {
            return new Weierstrass(field, a, b, BigInteger.ONE);
        }
        BigInteger root = SquareRoots.findVarTime(
                        wanted.multiply(a.modInverse(p)).mod(p), p)
                .orElseThrow();
        Optional<BigInteger> s = SquareRoots.findVarTime(root, p);
        return new Weierstrass(
                field, a, b, (s.isPresent() ? s : SquareRoots.findVarTime(p.subtract(root), p)).orElseThrow());
    }

    public Projective identity() {
        return new Projective(field.element(), field.one(), field.element());
    }

    /** Tells whether both coordinates are below p and satisfy the equation. */
    public boolean contains(byte[] encoded) {
        Modulus p = field.modulus();
        if ((p.reducedMask(p.read(encoded, 1)) & p.reducedMask(p.read(encoded, 1 + width))) == 0) {
            return false;
        }
        Projective point = decode(encoded);
        long[] difference = cubic(point.x);
        field.square(point.y, point.y);
        field.subtract(difference, difference, point.y);
        return field.zeroMask(difference) != 0;
    }

    private long[] cubic(long[] x) {
        long[] value = field.element();
        field.square(value, x);
        field.add(value, value, a);
        field.multiply(value, value, x);
        field.add(value, value, b);
        return value;
    }

    /** Returns the y² that belongs to the x of a compressed point, or zero if that x is not below p. */
    public long[] ySquared(byte[] compressed) {
        Modulus p = field.modulus();
        long[] words = p.read(compressed, 1);
        if (p.reducedMask(words) == 0) {
            return field.element();
        }
        long[] x = field.fromWords(words);
        field.multiply(x, x, xScale);
        return cubic(x);
    }

    public long[] rootOfValueOrNegative(long[] value) {
        return Roots.ofValueOrNegative(field, value);
    }

    /** Returns the uncompressed point if the root is one of y². Zero is refused: a group of odd order has no y = 0. */
    public Optional<byte[]> decompressVarTime(byte[] compressed, long[] ySquared, long[] root) {
        long[] y = field.element();
        field.square(y, root);
        field.subtract(y, y, ySquared);
        if (field.zeroMask(y) == 0 || field.zeroMask(root) != 0) {
            return Optional.empty();
        }
        byte[] encoded = Arrays.copyOf(compressed, 1 + 2 * width);
        encoded[0] = UNCOMPRESSED;
        field.multiply(y, root, yUnscale);
        field.encode(y, encoded, 1 + width);
        if (((encoded[2 * width] ^ compressed[0]) & 1) != 0) {
            field.subtract(y, field.element(), y);
            field.encode(y, encoded, 1 + width);
        }
        return Optional.of(encoded);
    }

    /** Reads a finite point whose coordinates are below p. Its z is one. */
    public Projective decode(byte[] encoded) {
        Projective point = new Projective(field.decode(encoded, 1), field.decode(encoded, 1 + width), field.one());
        field.multiply(point.x, point.x, xScale);
        field.multiply(point.y, point.y, yScale);
        return point;
    }

    public byte[] negate(byte[] encoded) {
        byte[] negated = encoded.clone();
        long[] y = field.decode(encoded, 1 + width);
        field.subtract(y, field.element(), y);
        field.encode(y, negated, 1 + width);
        return negated;
    }

    /** Tells whether z is zero: the point is the identity, or a formula met a case that it does not cover. */
    public boolean isNotFinite(Projective point) {
        return field.zeroMask(point.z) != 0;
    }

    /** Tells the identity from (0, 0, 0), which is no point. */
    public boolean isIdentity(Projective point) {
        return (field.zeroMask(point.z) & ~field.zeroMask(point.y)) != 0;
    }

    /** Tells whether a finite point's x is the given one, without an inversion. */
    public boolean hasXVarTime(Projective point, long[] x) {
        long[] difference = field.element();
        field.multiply(difference, x, xScale);
        field.multiply(difference, difference, point.z);
        field.subtract(difference, difference, point.x);
        return field.zeroMask(difference) != 0;
    }

    /** Encodes points with one inversion among them. The identity is a single zero byte. */
    public List<byte[]> encodeAll(List<Projective> points) {
        byte[][] encoded = new byte[points.size()][];
        List<long[]> finiteZ = new ArrayList<>(points.size());
        for (int i = 0; i < encoded.length; i++) {
            if (isNotFinite(points.get(i))) {
                encoded[i] = new byte[1];
            } else {
                finiteZ.add(points.get(i).z);
            }
        }
        Iterator<long[]> inverseZ = field.invertAll(finiteZ).iterator();
        for (int i = 0; i < encoded.length; i++) {
            if (encoded[i] == null) {
                encoded[i] = encode(points.get(i), inverseZ.next());
            }
        }
        return List.of(encoded);
    }

    private byte[] encode(Projective point, long[] inverseZ) {
        byte[] encoded = new byte[1 + 2 * width];
        encoded[0] = UNCOMPRESSED;
        long[] coordinate = field.element();
        field.multiply(coordinate, point.x, inverseZ);
        field.multiply(coordinate, coordinate, xUnscale);
        field.encode(coordinate, encoded, 1);
        field.multiply(coordinate, point.y, inverseZ);
        field.multiply(coordinate, coordinate, yUnscale);
        field.encode(coordinate, encoded, 1 + width);
        return encoded;
    }
}

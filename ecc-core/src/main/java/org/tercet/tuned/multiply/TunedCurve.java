package org.tercet.tuned.multiply;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.group.CompleteAdder;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Weierstrass;

/**
 * The tuned arithmetic of one curve. Thread-safe. Points come as uncompressed SEC 1 bytes, finite and valid, and
 * scalars as reduced words.
 */
public abstract sealed class TunedCurve permits NamedTunedCurve, GenericTunedCurve {
    final Weierstrass curve;
    final Modulus order;

    TunedCurve(Weierstrass curve, Modulus order) {
        this.curve = curve;
        this.order = order;
    }

    /** For a built-in curve, which has a generated field and a large prime number of points. */
    public static TunedCurve named(BigInteger p, BigInteger a, BigInteger b, BigInteger n, byte[] generator) {
        return NamedTunedCurve.of(p, a, b, new Modulus(n), generator);
    }

    /** For any curve, however small and whatever its cofactor. */
    public static TunedCurve generic(BigInteger p, BigInteger a, BigInteger b, BigInteger n) {
        return new GenericTunedCurve(Weierstrass.generic(p, a, b), new Modulus(n));
    }

    public final Modulus order() {
        return order;
    }

    /** Tells whether bytes of the right length are a point on the curve. */
    public final boolean contains(byte[] point) {
        return curve.contains(point);
    }

    /** Tells whether n times a point on the curve is the identity. */
    public abstract boolean isInSubgroup(byte[] point);

    public final byte[] negate(byte[] point) {
        return curve.negate(point);
    }

    public final byte[] add(byte[] p, byte[] q) {
        return encode(add(curve.decode(p), curve.decode(q)));
    }

    /** Builds the table that speeds up multiplying this point, on a curve that has such tables. */
    public abstract @Nullable FixedBase prepare(byte[] point);

    /** Returns k·point, with no branch or index that depends on either. */
    public abstract Projective multiply(Product product);

    /** Returns u·G + v·Q for public values. */
    public abstract Projective sumVarTime(Sum sum);

    /** Returns each product, as {@link #multiply} does. */
    public List<Projective> multiplyAll(List<Product> products) {
        return products.stream().map(this::multiply).toList();
    }

    public List<Projective> sumAllVarTime(List<Sum> sums) {
        return sums.stream().map(this::sumVarTime).toList();
    }

    /** Tells whether a square root is one power in a generated field: on a named curve whose p is 3 mod 4. */
    public boolean decompresses() {
        return false;
    }

    /** Returns the uncompressed form of each compressed point that is on the curve, if this {@link #decompresses}. */
    public final List<Optional<byte[]>> decompressAllVarTime(List<byte[]> compressed) {
        List<long[]> squares = compressed.stream().map(curve::ySquared).toList();
        List<long[]> roots = rootsOfValuesOrNegatives(squares);
        return IntStream.range(0, roots.size())
                .mapToObj(i -> curve.decompressVarTime(compressed.get(i), squares.get(i), roots.get(i)))
                .toList();
    }

    List<long[]> rootsOfValuesOrNegatives(List<long[]> values) {
        return values.stream().map(curve::rootOfValueOrNegative).toList();
    }

    /** Returns the kinds of work that lanes may serve. */
    public List<LaneJob<?, ?>> laneJobs() {
        return List.of();
    }

    /** Tells whether a point is finite and has an x that is r mod n. */
    public abstract boolean hasXVarTime(Projective point, long[] r);

    public final byte[] encode(Projective point) {
        return encodeAll(List.of(point)).get(0);
    }

    public final List<byte[]> encodeAll(List<Projective> points) {
        return curve.encodeAll(points);
    }

    public final Projective identity() {
        return curve.identity();
    }

    final Projective add(Projective sum, Projective addend) {
        new CompleteAdder(curve).add(sum, addend);
        return sum;
    }
}

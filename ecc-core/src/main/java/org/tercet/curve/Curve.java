package org.tercet.curve;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.Form;
import org.tercet.InvalidInputException;
import org.tercet.serial.SerialForm;
import org.tercet.tuned.multiply.TunedCurve;

/**
 * A validated elliptic curve over a prime field, with a generator of prime order. Immutable and thread-safe.
 *
 * <p>A 3DIK curve is also a short Weierstrass curve in u = x + a. Bytes always carry u, so that other software can
 * use them; {@link #point} and {@link Point#x} use the native x. On a Weierstrass curve the two are the same.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Curve implements Serializable {
    private final CurveParameters parameters;
    private final CurveParameters weierstrass;
    private final boolean named;
    private final @Nullable String oid;
    private final List<String> weaknesses;
    private final boolean wholeGroup;
    private final Point generator;
    private final Point infinity;
    private volatile @Nullable TunedCurve tuned;

    Curve(CurveParameters parameters, boolean named, @Nullable String oid, List<String> weaknesses) {
        this.parameters = parameters;
        this.weierstrass = parameters.toWeierstrass();
        this.named = named;
        this.oid = oid;
        this.weaknesses = weaknesses;
        // Hasse's bound proves h = 1 only if n > 4·√p, which a tiny curve can miss.
        this.wholeGroup = parameters.h().equals(BigInteger.ONE)
                && parameters.n().pow(2).compareTo(parameters.p().shiftLeft(4)) > 0;
        this.generator =
                new Point(this, Sec1.encode(weierstrass.gx(), weierstrass.gy(), Sec1.byteLength(parameters.p())), true);
        this.infinity = new Point(this, new byte[] {Sec1.INFINITY});
    }

    /** Returns 3dik-255, the curve for keys whose owner makes no choice. */
    public static Curve defaultCurve() {
        return named("3dik-255");
    }

    /** Returns the built-in curves. */
    public static List<Curve> all() {
        return NamedCurves.ALL;
    }

    /** Finds a built-in curve by name, alias or OID. Case and punctuation in names are ignored. */
    public static Optional<Curve> find(String name) {
        return NamedCurves.find(name);
    }

    /**
     * Returns the curve that {@link #find} finds.
     *
     * @throws InvalidInputException if there is none
     */
    public static Curve named(String name) {
        Optional<Curve> found = find(name);
        if (found.isEmpty()) {
            throw new InvalidInputException("Unknown curve \"" + name + "\". The named curves are " + all() + ".");
        }
        return found.get();
    }

    /**
     * Validates a user's own curve, of up to 1024 bits. Parameters equal to a built-in curve's give that curve.
     * A valid curve may still be weak: see {@link #warnings}.
     *
     * @throws InvalidInputException with the first check that failed
     */
    public static Curve of(CurveParameters parameters) {
        CurveValidation.check(parameters);
        for (Curve curve : all()) {
            if (curve.parameters.equals(parameters.canonical(curve.name()))) {
                return curve;
            }
        }
        if (find(parameters.name()).isPresent()) {
            throw new InvalidInputException(
                    "These are not the parameters of " + parameters.name() + ". Give the curve another name.");
        }
        return new Curve(parameters.canonical(parameters.name()), false, null, CurveValidation.weaknesses(parameters));
    }

    /** Returns the canonical name of a built-in curve, or the label of a user's own. */
    public String name() {
        return parameters.name();
    }

    /** Tells whether this is one of the built-in curves. */
    public boolean isNamed() {
        return named;
    }

    /** Returns the dotted object identifier. 3DIK curves and users' own have none. */
    public Optional<String> oid() {
        return Optional.ofNullable(oid);
    }

    /** Returns the shape of the native equation. */
    public Form form() {
        return parameters.form();
    }

    /** Returns the parameters in the native form, with the coefficients reduced mod p. */
    public CurveParameters parameters() {
        return parameters;
    }

    /** Returns the field's prime. */
    public BigInteger p() {
        return parameters.p();
    }

    /** Returns n, the prime order of the generator. It can have one bit more than p. */
    public BigInteger order() {
        return parameters.n();
    }

    /** Returns h, the number of points divided by n. */
    public BigInteger cofactor() {
        return parameters.h();
    }

    /** Returns A in y² = u³ + Au + B. */
    public BigInteger weierstrassA() {
        return weierstrass.a();
    }

    /** Returns B in y² = u³ + Au + B. */
    public BigInteger weierstrassB() {
        return weierstrass.b();
    }

    /** Returns the length of an encoded coordinate. */
    public int fieldBytes() {
        return Sec1.byteLength(p());
    }

    /** Returns the length of an encoded scalar. */
    public int scalarBytes() {
        return Sec1.byteLength(order());
    }

    /** Tells whether the curve is fit only for study, that is, whether it has {@link #warnings}. */
    public boolean isWeak() {
        return !warnings().isEmpty();
    }

    /** Returns a sentence for each weakness: an order under 224 bits, an anomalous curve, a low embedding degree. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(weaknesses);
        if (order().bitLength() < CurveValidation.STRONG_ORDER_BITS) {
            warnings.add(
                    0,
                    "The curve is small: n has " + order().bitLength() + " bits, and real keys need at least "
                            + CurveValidation.STRONG_ORDER_BITS + ".");
        }
        return List.copyOf(warnings);
    }

    /** Returns G, which is {@linkplain Point#prepare prepared}. */
    public Point generator() {
        return generator;
    }

    /** Returns the identity. */
    public Point infinity() {
        return infinity;
    }

    /**
     * Returns the point with these native coordinates.
     *
     * @throws InvalidInputException if a coordinate is not below p, or the point is off the curve or the subgroup
     */
    public Point point(BigInteger x, BigInteger y) {
        return weierstrassPoint(toWeierstrassX(x), y);
    }

    /**
     * Returns the point with these Weierstrass coordinates.
     *
     * @throws InvalidInputException if a coordinate is not below p, or the point is off the curve or the subgroup
     */
    public Point weierstrassPoint(BigInteger u, BigInteger y) {
        if (!Sec1.isReduced(u, p()) || !Sec1.isReduced(y, p())) {
            throw new InvalidInputException(
                    "The point is not on the curve " + this + ": a coordinate is outside the range 0 to p − 1.");
        }
        return Sec1.decode(this, Sec1.encode(u, y, fieldBytes()));
    }

    /**
     * Decodes and validates a SEC 1 point, compressed or not.
     *
     * @throws InvalidInputException if it is malformed, the identity, or off the curve or the subgroup
     */
    public Point decodePoint(byte[] encoded) {
        return Sec1.decode(this, encoded.clone());
    }

    /**
     * Decodes and validates public points as {@link #decodePoint} does, and gives nothing for one that it would refuse.
     * The square roots of compressed points share the {@link Lanes}.
     */
    public List<Optional<Point>> decodeAllPoints(List<byte[]> encodings) {
        Iterator<byte[]> encoding = encodings.iterator();
        return Blocks.map(encodings.size(), count -> Sec1.decodeAll(this, Blocks.take(encoding, count)));
    }

    /** Returns the point of the subgroup with this native x and this parity of y, if there is one. */
    public Optional<Point> liftXVarTime(BigInteger x, boolean oddY) {
        return Sec1.lift(this, toWeierstrassX(x), oddY);
    }

    /** Leaves an x that is out of range as it is, to be refused rather than reduced. */
    private BigInteger toWeierstrassX(BigInteger x) {
        return Sec1.isReduced(x, p()) ? x.add(parameters.shift()).mod(p()) : x;
    }

    /** Tells whether every point on the curve is known to be a multiple of G. */
    boolean isWholeGroup() {
        return wholeGroup;
    }

    TunedCurve tuned() {
        TunedCurve known = tuned;
        if (known == null) {
            // A race builds it twice, and either copy serves.
            known = named
                    ? TunedCurve.named(p(), weierstrassA(), weierstrassB(), order(), generator.bytes())
                    : TunedCurve.generic(p(), weierstrassA(), weierstrassB(), order());
            tuned = known;
        }
        return known;
    }

    void requireSame(Curve other) {
        if (!equals(other)) {
            throw new InvalidInputException("The values are on different curves: " + this + " and " + other + ".");
        }
    }

    /** Curves are equal when their form and numbers are; the label plays no part. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Curve curve
                        && !(named && curve.named)
                        && parameters.equals(curve.parameters.canonical(name())));
    }

    @Override
    public int hashCode() {
        return order().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }

    private Object writeReplace() {
        return named ? new CurveForm("NamedCurve", name()) : new CurveForm("Curve", parameters);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw SerialForm.bypassed();
    }
}

package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;
import static org.tercet.tuned.edwards.Field25519.product;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;

/**
 * A mutable point of −x² + y² = 1 + d·x²y², in the extended coordinates of Hisil, Wong, Carter and Dawson ("Twisted
 * Edwards curves revisited"): x = X/Z, y = Y/Z and xy = T/Z. As d is no square, their formulas hold for every pair of
 * points, those of small order included.
 *
 * <p>Both formulas end in X = EF, Y = GH, Z = FG and T = EH. The point is kept as E, F, G and H, and the next step
 * takes those products, so that a doubling need not pay for T.
 *
 * <p>On a {@link LaneField} it is one point in each lane, and must be {@link #folded} or taken apart before it is compared
 * or encoded.
 */
final class EdwardsPoint implements EdwardsSum {
    static final long[] D = Field25519.constant("52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3");

    private final FusedField field;

    // x = e/g and y = h/f.
    private final long[] e;
    private final long[] f;
    private final long[] g;
    private final long[] h;

    // Scratch space.
    private final long[] x;
    private final long[] y;
    private final long[] z;
    private final long[] t;

    /** Takes ownership of the affine coordinates. */
    EdwardsPoint(long[] affineX, long[] affineY) {
        this(FIELD, affineX, FIELD.one(), FIELD.one(), affineY);
    }

    EdwardsPoint(FusedField field, long[] e, long[] f, long[] g, long[] h) {
        this.field = field;
        this.e = e;
        this.f = f;
        this.g = g;
        this.h = h;
        this.x = field.element();
        this.y = field.element();
        this.z = field.element();
        this.t = field.element();
    }

    static EdwardsPoint identity(FusedField field) {
        return new EdwardsPoint(field, field.element(), field.one(), field.one(), field.one());
    }

    /** A scaled addend holds (y + x)/2 and (y − x)/2, so their difference is x and their sum is y. */
    static EdwardsPoint ofScaled(FusedField field, Addend addend) {
        EdwardsPoint point = new EdwardsPoint(field, field.element(), field.one(), field.one(), field.element());
        field.subtract(point.e, addend.yPlusX, addend.yMinusX);
        field.add(point.h, addend.yPlusX, addend.yMinusX);
        return point;
    }

    /** Copies a scalar point into one lane of this one. */
    void put(LaneField lanes, int lane, EdwardsPoint point) {
        lanes.put(e, lane, point.e);
        lanes.put(f, lane, point.f);
        lanes.put(g, lane, point.g);
        lanes.put(h, lane, point.h);
    }

    List<EdwardsPoint> eachLane(LaneField lanes) {
        List<EdwardsPoint> points = new ArrayList<>(lanes.lanes());
        for (int lane = 0; lane < lanes.lanes(); lane++) {
            points.add(lane(lanes, lane));
        }
        return points;
    }

    private EdwardsPoint lane(LaneField lanes, int i) {
        return new EdwardsPoint(FIELD, lanes.get(e, i), lanes.get(f, i), lanes.get(g, i), lanes.get(h, i));
    }

    EdwardsPoint copy() {
        return new EdwardsPoint(field, e.clone(), f.clone(), g.clone(), h.clone());
    }

    /** dbl-2008-hwcd, with F and H negated: 4M + 3S. */
    @Override
    public void twice() {
        FusedField field = Field25519.constantIfScalar(this.field);
        field.multiply(x, e, f);
        field.multiply(y, g, h);
        field.multiply(z, f, g);
        field.twiceProduct(e, x, y); // E = 2XY
        field.square(x, x);
        field.square(y, y);
        field.square(z, z);
        field.add(h, y, x); // H = Y² + X²
        field.subtract(g, y, x); // G = Y² − X²
        field.add(z, z, z);
        field.subtract(f, z, g); // F = 2Z² − G
    }

    @Override
    public void add(Addend other) {
        extend();
        addExtended(other.yPlusX, other.yMinusX, other.twoDT, other.twoZ, f, g);
    }

    /** Negating a point exchanges Y + X with Y − X, and negates T, which exchanges F with G. */
    @Override
    public void subtract(Addend other) {
        extend();
        addExtended(other.yMinusX, other.yPlusX, other.twoDT, other.twoZ, g, f);
    }

    /** add-2008-hwcd-3. With {@link #extend}, which must come first, it takes 8M, or 7M for a scaled addend. */
    private void addExtended(
            long[] yPlusX, long[] yMinusX, long[] twoDT, long @Nullable [] twoZ, long[] toF, long[] toG) {
        FusedField field = Field25519.constantIfScalar(this.field);
        field.subtract(e, y, x);
        field.add(h, y, x);
        field.multiply(t, t, twoDT); // C = T1·2d·T2
        field.multiply(x, e, yMinusX); // A = (Y1 − X1)(Y2 − X2)
        field.multiply(y, h, yPlusX); // B = (Y1 + X1)(Y2 + X2)
        if (twoZ != null) {
            field.multiply(z, z, twoZ); // D = Z1·2·Z2
        }
        field.subtract(toF, z, t); // F = D − C
        field.add(toG, z, t); // G = D + C
        field.subtract(e, y, x); // E = B − A
        field.add(h, y, x); // H = B + A
    }

    private void extend() {
        FusedField field = Field25519.constantIfScalar(this.field);
        field.multiply(x, e, f);
        field.multiply(y, g, h);
        field.multiply(z, f, g);
        field.multiply(t, e, h);
    }

    Addend toAddend() {
        extend();
        long[] twoZ = field.element();
        Addend addend = new Addend(field.element(), field.element(), field.element(), twoZ);
        field.multiply(addend.twoDT, t, field.inEveryLane(D));
        field.add(addend.yPlusX, y, x);
        field.subtract(addend.yMinusX, y, x);
        field.add(addend.twoDT, addend.twoDT, addend.twoDT);
        field.add(twoZ, z, z);
        return addend;
    }

    /** The identity, on this point's field. */
    Addend identityAddend() {
        long[] two = field.one();
        field.add(two, two, two);
        return new Addend(field.one(), field.one(), field.element(), two);
    }

    /** Returns the sum of this point's lanes, and overwrites them. */
    EdwardsPoint folded(LaneField lanes) {
        for (int distance = lanes.lanes() / 2; distance > 0; distance /= 2) {
            Addend own = toAddend();
            addExtended(
                    swapped(own.yPlusX, distance),
                    swapped(own.yMinusX, distance),
                    swapped(own.twoDT, distance),
                    swapped(Objects.requireNonNull(own.twoZ), distance),
                    f,
                    g);
        }
        return lane(lanes, 0);
    }

    /** Lets lanes that are this far apart, a power of two, change places. */
    private static long[] swapped(long[] wide, int distance) {
        long[] swapped = new long[wide.length];
        for (int i = 0; i < wide.length; i++) {
            swapped[i] = wide[i ^ distance];
        }
        return swapped;
    }

    /** Returns P, P + step, P + 2·step and so on, where P is this point, and becomes the last of them. */
    List<Addend> progression(Addend step, int count) {
        return progression(toAddend(), step, count);
    }

    /** The same for P, 2P, 3P and so on. */
    List<Addend> multiples(int count) {
        Addend first = toAddend();
        return progression(first, first, count);
    }

    private List<Addend> progression(Addend first, Addend step, int count) {
        Addend[] terms = new Addend[count];
        terms[0] = first;
        for (int i = 1; i < count; i++) {
            // toAddend has just called extend, so the products X, Y, Z and T are at hand.
            addExtended(step.yPlusX, step.yMinusX, step.twoDT, step.twoZ, f, g);
            terms[i] = toAddend();
        }
        return List.of(terms);
    }

    /** Scales addends so that 2Z is one, with one inversion among them (Montgomery's trick). */
    static List<Addend> scaled(List<Addend> addends) {
        long[][] before = new long[addends.size()][];
        long[] all = FIELD.one();
        for (int i = 0; i < before.length; i++) {
            before[i] = all;
            all = product(all, Objects.requireNonNull(addends.get(i).twoZ));
        }
        FIELD.invert(all, all);
        Addend[] scaled = new Addend[before.length];
        for (int i = before.length - 1; i >= 0; i--) {
            Addend addend = addends.get(i);
            long[] inverse = product(all, before[i]);
            FIELD.multiply(all, all, Objects.requireNonNull(addend.twoZ));
            scaled[i] = new Addend(
                    product(addend.yPlusX, inverse),
                    product(addend.yMinusX, inverse),
                    product(addend.twoDT, inverse),
                    null);
        }
        return List.of(scaled);
    }

    /** Only the identity has y = 1. */
    @Override
    public boolean isIdentity() {
        FIELD.subtract(y, h, f);
        return FIELD.zeroMask(y) != 0;
    }

    byte[] encode() {
        extend();
        FIELD.invert(z, z);
        return encode(product(x, z), product(y, z));
    }

    /** Encodes points with one inversion among them. No point has Z = 0. */
    static List<byte[]> encodeAll(List<EdwardsPoint> points) {
        List<long[]> denominators = new ArrayList<>(points.size());
        for (EdwardsPoint point : points) {
            point.extend();
            denominators.add(point.z);
        }
        List<long[]> inverses = points.isEmpty() ? List.of() : FIELD.invertAll(denominators);
        List<byte[]> encoded = new ArrayList<>(points.size());
        for (int i = 0; i < points.size(); i++) {
            encoded.add(encode(product(points.get(i).x, inverses.get(i)), product(points.get(i).y, inverses.get(i))));
        }
        return encoded;
    }

    static byte[] encode(long[] affineX, long[] affineY) {
        byte[] encoded = Field25519.encode(affineY);
        encoded[Field25519.BYTES - 1] |= (byte) (Field25519.sign(affineX) << 7);
        return encoded;
    }

    /** Encodes u = (1 + y)/(1 − y), the same point on the Montgomery curve of X25519. */
    byte[] encodeMontgomery() {
        FIELD.add(y, f, h);
        FIELD.subtract(z, f, h);
        FIELD.invert(z, z);
        return Field25519.encode(product(y, z));
    }
}

package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;
import static org.tercet.tuned.edwards.Field25519.product;

import java.util.Arrays;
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
 * <p>On a {@link LaneField} it is one point in each lane, and must be {@link #folded} before it is compared or encoded.
 */
final class EdwardsPoint implements EdwardsSum {
    private static final long[] D =
            Field25519.constant("52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3");
    private static final long[] ROOT_OF_MINUS_ONE =
            Field25519.constant("2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0");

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

    static EdwardsPoint identity() {
        return new EdwardsPoint(FIELD.element(), FIELD.one());
    }

    /** A scaled addend holds (y + x)/2 and (y − x)/2, so their difference is x and their sum is y. */
    static EdwardsPoint ofScaled(FusedField field, Addend addend) {
        EdwardsPoint point = new EdwardsPoint(field, field.element(), field.one(), field.one(), field.element());
        field.subtract(point.e, addend.yPlusX, addend.yMinusX);
        field.add(point.h, addend.yPlusX, addend.yMinusX);
        return point;
    }

    /** Follows RFC 8032, section 5.1.3. Returns null unless the 32 bytes are the one encoding of a point. */
    static @Nullable EdwardsPoint decodeVarTime(byte[] encoded) {
        long[] affineY = Field25519.decode(encoded);
        int sign = (encoded[Field25519.BYTES - 1] >> 7) & 1;
        long[] u = product(affineY, affineY);
        long[] v = product(u, D);
        FIELD.subtract(u, u, FIELD.one()); // u = y² − 1
        FIELD.add(v, v, FIELD.one()); // v = d·y² + 1

        // If u/v has a root, it is this one, or this one times the root of −1.
        long[] root = product(u, Field25519.rootPower(product(u, v)));
        if (!solvesVarTime(root, u, v)) {
            FIELD.multiply(root, root, ROOT_OF_MINUS_ONE);
            if (!solvesVarTime(root, u, v)) {
                return null;
            }
        }
        FIELD.negateIf(root, -(Field25519.sign(root) ^ sign));
        // A y that is not below p, or an odd x that is zero, does not encode back.
        return Arrays.equals(encode(root, affineY), encoded) ? new EdwardsPoint(root, affineY) : null;
    }

    /** Tells whether v·root² = u. */
    private static boolean solvesVarTime(long[] root, long[] u, long[] v) {
        long[] difference = product(product(root, root), v);
        FIELD.subtract(difference, difference, u);
        return FIELD.zeroMask(difference) != 0;
    }

    EdwardsPoint copy() {
        return new EdwardsPoint(field, e.clone(), f.clone(), g.clone(), h.clone());
    }

    /** dbl-2008-hwcd, with F and H negated: 4M + 3S. */
    @Override
    public void twice() {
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
        return new EdwardsPoint(FIELD, lanes.get(e, 0), lanes.get(f, 0), lanes.get(g, 0), lanes.get(h, 0));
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
        Addend[] terms = new Addend[count];
        terms[0] = toAddend();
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

    private static byte[] encode(long[] affineX, long[] affineY) {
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

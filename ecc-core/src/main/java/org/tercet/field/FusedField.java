package org.tercet.field;

import java.math.BigInteger;

/**
 * The field of a named curve, written by the build's generator. Beside the basic operations it has the steps of the
 * point formulas, each with its additions folded into a single reduction. None of them allocates.
 */
public abstract class FusedField extends LimbField {
    private final int d;
    private final long[] lowest;
    private final long[] highest;

    FusedField(String p, int d, boolean montgomery, int[] offsets, long[] lowest, long[] highest) {
        super(
                new Modulus(new BigInteger(p, 16)),
                offsets,
                highest.length,
                montgomery,
                BigInteger.valueOf(highest[highest.length - 1] + 2).shiftLeft(offsets[highest.length - 1]));
        this.d = d;
        this.lowest = lowest;
        this.highest = highest;
    }

    /** The small constant in {@link #tangent}, which suits a curve y² = x³ + 3d·x + b. */
    public final int d() {
        return d;
    }

    /** out = 2ab. */
    public abstract void twiceProduct(long[] out, long[] a, long[] b);

    /** out = (2a)². */
    public abstract void squareOfTwice(long[] out, long[] a);

    /** out = ab − c. */
    public abstract void productMinus(long[] out, long[] a, long[] b, long[] c);

    /** out = 3(a² + d·b²). */
    public abstract void tangent(long[] out, long[] a, long[] b);

    /** out = a² − 2b − c. */
    public abstract void nextX(long[] out, long[] a, long[] b, long[] c);

    /** out = 2a(b − c) − e². */
    public abstract void doubledY(long[] out, long[] a, long[] b, long[] c, long[] e);

    /** out = 2a(b − c) − 2ef. */
    public abstract void addedY(long[] out, long[] a, long[] b, long[] c, long[] e, long[] f);

    /** Negates a if the mask is all ones. */
    public abstract void negateIf(long[] a, long mask);

    /** Reads every pair of elements in the table, and keeps the one at the index. */
    public abstract void scan(long[] x, long[] y, long[][] table, int index);

    /** The least that the generator's proofs allow in this limb. */
    final long lowest(int limb) {
        return lowest[limb];
    }

    /** The most that the generator's proofs allow in this limb. */
    final long highest(int limb) {
        return highest[limb];
    }
}

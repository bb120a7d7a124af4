package org.tercet.tuned.field;

import java.math.BigInteger;

/**
 * The field of a named curve, written by the build's generator. Beside the basic operations it has the steps of the
 * point formulas. A narrow field overrides each step with one that folds its additions into a single reduction. None
 * of them allocates, and a scratch element must not be an operand.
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

    FusedField(FusedField narrow, int lanes) {
        super(narrow, lanes);
        this.d = narrow.d;
        this.lowest = narrow.lowest;
        this.highest = narrow.highest;
    }

    /** The small constant in {@link #tangent}, which suits a curve y² = x³ + 3d·x + b. */
    public final int d() {
        return d;
    }

    /** out = 2(a − b). */
    abstract void twiceDifference(long[] out, long[] a, long[] b);

    /** out = 3(a + b) if d = −1, and otherwise 3(a + d·b). */
    abstract void thriceSum(long[] out, long[] a, long[] b);

    /** out = a − 2b − c. */
    abstract void lessTwiceLess(long[] out, long[] a, long[] b, long[] c);

    /** out = 2ab. */
    public void twiceProduct(long[] out, long[] a, long[] b) {
        multiply(out, a, b);
        add(out, out, out);
    }

    /** out = (2a)². */
    public void squareOfTwice(long[] out, long[] a) {
        add(out, a, a);
        square(out, out);
    }

    /** out = ab − c. */
    public void productMinus(long[] out, long[] a, long[] b, long[] c, long[] scratch) {
        multiply(scratch, a, b);
        subtract(out, scratch, c);
    }

    /** out = 3(a² + d·b²). */
    public void tangent(long[] out, long[] a, long[] b, long[] scratch) {
        if (d == -1) {
            subtract(scratch, a, b);
            thriceSum(out, a, b);
            multiply(out, out, scratch);
        } else {
            if (d != 0) {
                square(scratch, b);
            }
            square(out, a);
            thriceSum(out, out, scratch);
        }
    }

    /** out = a² − 2b − c. */
    public void nextX(long[] out, long[] a, long[] b, long[] c, long[] scratch) {
        square(scratch, a);
        lessTwiceLess(out, scratch, b, c);
    }

    /** out = 2a(b − c) − e². */
    public void doubledY(long[] out, long[] a, long[] b, long[] c, long[] e, long[] scratch) {
        twiceDifference(scratch, b, c);
        multiply(scratch, scratch, a);
        square(out, e);
        subtract(out, scratch, out);
    }

    /** out = 2a(b − c) − 2ef. */
    public void addedY(long[] out, long[] a, long[] b, long[] c, long[] e, long[] f, long[] scratch) {
        subtract(scratch, b, c);
        multiply(scratch, scratch, a);
        multiply(out, e, f);
        twiceDifference(out, scratch, out);
    }

    /** out = a + factor·b, for a public factor from 0 to 511. */
    public abstract void addMultiple(long[] out, long[] a, long[] b, int factor);

    /** Exchanges a and b in each lane whose mask is all ones. A scalar field has one lane. */
    public void swapIf(long[] a, long[] b, long[] masks) {
        long mask = masks[0];
        for (int i = a.length - 1; i >= 0; i--) {
            long change = (a[i] ^ b[i]) & mask;
            a[i] ^= change;
            b[i] ^= change;
        }
    }

    /** Negates a if the mask is all ones. */
    public abstract void negateIf(long[] a, long mask);

    /** Reads x and then y from consecutive limbs, and negates y if the mask is all ones. */
    public abstract void load(long[] x, long[] y, long[] limbs, int at, long mask);

    /** Reads every pair of elements in the table, and keeps the one at the index. */
    public abstract void scan(long[] x, long[] y, long[][] table, int index);

    /** Sets (x, y) to digit·P from a table of P, 3P, 5P and so on, by reading all of it. Each lane has its digits. */
    public void select(long[] x, long[] y, long[][] table, int[][] digits, int window) {
        scan(x, y, table, indexOfOdd(digits[0][window]));
        negateIf(y, ConstantTime.signMask(digits[0][window]));
    }

    /** Where |digit|·P is. For an odd digit, flipping all bits changes only the last bit of the negation. */
    public static int indexOfOdd(int digit) {
        return (digit ^ (int) ConstantTime.signMask(digit)) >> 1;
    }

    /** Generated code calls this behind the tests that cut its methods into blocks for the JIT. */
    @SuppressWarnings("DoNotCallSuggester")
    static void refuseLength() {
        throw new IllegalArgumentException("This is no element of the field.");
    }

    /** The least that the generator's proofs allow in this limb. */
    final long lowest(int limb) {
        return lowest[limb];
    }

    /** The most that the generator's proofs allow in this limb. */
    final long highest(int limb) {
        return highest[limb];
    }
}

package org.tercet.group;

import org.tercet.field.ConstantTime;
import org.tercet.field.FusedField;

/** The affine points P, 3P, 5P and so on, an even number of them. Not changed once it is built. */
public final class OddMultiples {
    private final FusedField field;
    private final int limbs;
    private final int count;
    private final long[][] table;

    OddMultiples(FusedField field, int count) {
        this.field = field;
        this.limbs = field.limbs();
        this.count = count;
        this.table = new long[count][2 * limbs];
    }

    /** Sets out to digit·P, for an odd digit of either sign, by reading every entry. */
    public void select(Affine out, int digit) {
        long negative = ConstantTime.signMask(digit);
        // For an odd digit, flipping all bits changes only the last bit of the negation.
        field.scan(out.x, out.y, table, (digit ^ (int) negative) >> 1);
        field.negateIf(out.y, negative);
    }

    /** The same for a public digit, by reading only its entry. */
    public void selectVarTime(Affine out, int digit) {
        get(out, Math.abs(digit) >> 1);
        field.negateIf(out.y, ConstantTime.signMask(digit));
    }

    /** Returns the table of the points (factor·x, y). */
    public OddMultiples withXTimes(long[] factor) {
        OddMultiples mapped = new OddMultiples(field, count);
        Affine entry = new Affine(field);
        for (int k = 0; k < count; k++) {
            get(entry, k);
            field.multiply(entry.x, entry.x, factor);
            mapped.put(k, entry);
        }
        return mapped;
    }

    /** Makes Jacobian entries affine, given the last one's z, and for each k half of z(k)/z(k − 1). */
    void divideByZ(long[] lastZ, long[][] halfRatios) {
        Affine entry = new Affine(field);
        long[] inverse = field.element();
        long[] power = field.element();
        field.invert(inverse, lastZ);
        for (int k = count - 1; k >= 0; k--) {
            get(entry, k);
            field.square(power, inverse);
            field.multiply(entry.x, entry.x, power);
            field.multiply(power, power, inverse);
            field.twiceProduct(inverse, inverse, halfRatios[k]);
            field.multiply(entry.y, entry.y, power);
            put(k, entry);
        }
    }

    void put(int k, Affine point) {
        System.arraycopy(point.x, 0, table[k], 0, limbs);
        System.arraycopy(point.y, 0, table[k], limbs, limbs);
    }

    private void get(Affine out, int k) {
        System.arraycopy(table[k], 0, out.x, 0, limbs);
        System.arraycopy(table[k], limbs, out.y, 0, limbs);
    }
}

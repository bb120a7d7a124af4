package org.tercet.tuned.group;

import java.util.Arrays;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;

/** The affine points P, 3P, 5P and so on, an even number of them. Not changed once it is built. */
public final class OddMultiples {
    private final FusedField field;
    private final long[][] table;

    OddMultiples(FusedField field, int count) {
        this.field = field;
        this.table = new long[count][];
    }

    /** Sets out to digit·P, for an odd digit of either sign, by reading every entry. Each lane has its digits. */
    public void select(Affine out, int[][] digits, int window) {
        out.field.select(out.x, out.y, table, digits, window);
    }

    /** The same for a public digit, by reading only its entry. */
    public void selectVarTime(Affine out, int digit) {
        out.set(table[FusedField.indexOfOdd(digit)], 0, digit);
    }

    /** The same for public digits in each lane. The table is either the lanes' own, or a scalar one that they share. */
    public Rows.Selection selectVarTime(LaneField lanes, int[][] digits) {
        if (field instanceof LaneField) {
            return (out, window) -> lanes.selectVarTime(out.x, out.y, table, digits, window);
        }
        long[][][] shared = new long[lanes.lanes()][][];
        Arrays.fill(shared, table);
        return (out, window) -> lanes.selectNarrowVarTime(out.x, out.y, shared, 0, digits, window);
    }

    /** Returns the table of the points (factor·x, y). */
    public OddMultiples withXTimes(long[] factor) {
        OddMultiples mapped = new OddMultiples(field, count());
        Affine entry = new Affine(field);
        long[] operand = field.inEveryLane(factor);
        for (int k = 0; k < count(); k++) {
            entry.set(table[k], 0, 1);
            field.multiply(entry.x, entry.x, operand);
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
        for (int k = count() - 1; k >= 0; k--) {
            entry.set(table[k], 0, 1);
            field.square(power, inverse);
            field.multiply(entry.x, entry.x, power);
            field.multiply(power, power, inverse);
            if (k > 0) {
                field.twiceProduct(inverse, inverse, halfRatios[k]);
            }
            field.multiply(entry.y, entry.y, power);
            put(k, entry);
        }
    }

    int count() {
        return table.length;
    }

    /** The limbs of x and then those of y. */
    long[] entry(int k) {
        return table[k];
    }

    void put(int k, Affine point) {
        int length = point.x.length;
        table[k] = new long[2 * length];
        System.arraycopy(point.x, 0, table[k], 0, length);
        System.arraycopy(point.y, 0, table[k], length, length);
    }
}

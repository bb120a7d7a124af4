package org.tercet.tuned.field;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A field that works on several elements at once, one in each lane of the processor's vectors. The point formulas run
 * on it unchanged. An element holds limb i of every lane side by side, within the bounds of the {@linkplain #narrow
 * scalar field}, so a value moves between the two by copying.
 *
 * <p>Unlike other fields it owns scratch space, and so serves one thread.
 */
public abstract class LaneField extends FusedField {
    private final FusedField narrow;
    private final int lanes;
    private final long[] indices;
    private final long[] masks;

    LaneField(FusedField narrow, int lanes) {
        super(narrow, lanes);
        this.narrow = narrow;
        this.lanes = lanes;
        this.indices = new long[lanes];
        this.masks = new long[lanes];
    }

    /** Returns this field with scratch space of its own. */
    public abstract LaneField forAnotherCall();

    /** Negates the lanes whose mask is all ones. */
    public abstract void negateIf(long[] a, long[] masks);

    @Override
    public abstract void swapIf(long[] a, long[] b, long[] masks);

    abstract void addMultiple(long[] out, long[] a, long[] b, long[] factors);

    /** Reads every pair of elements in the table, and keeps for each lane the one at its index. */
    abstract void scan(long[] x, long[] y, long[][] table, long[] indices);

    /** The same for one table of scalar pairs, which begin at {@code at} in each entry. */
    abstract void scanNarrow(long[] x, long[] y, long[][] table, int at, long[] indices);

    /** The same for a table of three elements in each entry. */
    public abstract void scanNarrow(long[] x, long[] y, long[] z, long[][] table, int at, long[] indices);

    public final FusedField narrow() {
        return narrow;
    }

    public final int lanes() {
        return lanes;
    }

    /** Copies into one lane a pair of elements whose limbs begin at {@code at}, {@code step} apart. */
    abstract void putPair(long[] x, long[] y, int lane, long[] from, int at, int step);

    /** Copies a scalar element into one lane. */
    public final void put(long[] wide, int lane, long[] element) {
        for (int i = 0; i < element.length; i++) {
            wide[i * lanes + lane] = element[i];
        }
    }

    /** Returns one lane as a scalar element. */
    public final long[] get(long[] wide, int lane) {
        long[] element = narrow.element();
        for (int i = 0; i < element.length; i++) {
            element[i] = wide[i * lanes + lane];
        }
        return element;
    }

    @Override
    public final long[] inEveryLane(long[] constant) {
        long[] wide = element();
        for (int i = 0; i < constant.length; i++) {
            Arrays.fill(wide, i * lanes, (i + 1) * lanes, constant[i]);
        }
        return wide;
    }

    /** The lanes share one scalar inversion, so none of them may be zero. */
    @Override
    public final void invert(long[] out, long[] a) {
        List<long[]> elements = new ArrayList<>(lanes);
        for (int lane = 0; lane < lanes; lane++) {
            elements.add(get(a, lane));
        }
        List<long[]> inverses = narrow.invertAll(elements);
        for (int lane = 0; lane < lanes; lane++) {
            put(out, lane, inverses.get(lane));
        }
    }

    @Override
    public final void select(long[] x, long[] y, long[][] table, int[][] digits, int window) {
        readDigits(digits, window);
        scan(x, y, table, indices);
        negateIf(y, masks);
    }

    /** As {@link #select}, from one table of scalar pairs that all lanes share. */
    public final void selectNarrow(long[] x, long[] y, long[][] table, int at, int[][] digits, int window) {
        readDigits(digits, window);
        scanNarrow(x, y, table, at, indices);
        negateIf(y, masks);
    }

    /** As {@link #select} for public digits, by reading only their entries. */
    public final void selectVarTime(long[] x, long[] y, long[][] table, int[][] digits, int window) {
        readDigits(digits, window);
        for (int lane = 0; lane < lanes; lane++) {
            putPair(x, y, lane, table[(int) indices[lane]], lane, lanes);
        }
        negateIf(y, masks);
    }

    /** As {@link #selectNarrow} for public digits, where each lane has a table of its own. */
    public final void selectNarrowVarTime(long[] x, long[] y, long[][][] tables, int at, int[][] digits, int window) {
        readDigits(digits, window);
        for (int lane = 0; lane < lanes; lane++) {
            putPair(x, y, lane, tables[lane][(int) indices[lane]], at, 1);
        }
        negateIf(y, masks);
    }

    @Override
    public final void negateIf(long[] a, long mask) {
        Arrays.fill(masks, mask);
        negateIf(a, masks);
    }

    @Override
    public final void addMultiple(long[] out, long[] a, long[] b, int factor) {
        Arrays.fill(indices, factor);
        addMultiple(out, a, b, indices);
    }

    @Override
    public final void load(long[] x, long[] y, long[] limbs, int at, long mask) {
        System.arraycopy(limbs, at, x, 0, x.length);
        System.arraycopy(limbs, at + x.length, y, 0, y.length);
        negateIf(y, mask);
    }

    @Override
    public final void scan(long[] x, long[] y, long[][] table, int index) {
        Arrays.fill(indices, index);
        scan(x, y, table, indices);
    }

    private void readDigits(int[][] digits, int window) {
        for (int lane = 0; lane < lanes; lane++) {
            indices[lane] = indexOfOdd(digits[lane][window]);
            masks[lane] = ConstantTime.signMask(digits[lane][window]);
        }
    }
}

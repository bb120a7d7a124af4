package org.tercet.tuned.group;

import java.util.Arrays;
import java.util.List;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;

/**
 * Tables of {@link OddMultiples} laid side by side, so that one pass picks an entry from each. That pass is a long
 * plain loop, which the JIT turns into vector instructions. Immutable.
 */
public final class Rows {
    private final int rowLength;

    /** The k-th entry of every row. There are at most 64 of them, and an even number. */
    private final long[][] entries;

    public Rows(FusedField field, List<OddMultiples> rows) {
        this.rowLength = 2 * field.limbs();
        this.entries = new long[rows.get(0).count()][rows.size() * rowLength];
        for (int row = 0; row < rows.size(); row++) {
            for (int k = 0; k < entries.length; k++) {
                System.arraycopy(rows.get(row).entry(k), 0, entries[k], row * rowLength, rowLength);
            }
        }
    }

    /** Reads all of every row, and keeps each row's entry for its odd digit. */
    public Selection select(int[] digits) {
        long[] wanted = new long[entries[0].length];
        for (int row = 0; row < digits.length; row++) {
            long bit = 1L << FusedField.indexOfOdd(digits[row]);
            for (int i = 0; i < rowLength; i++) {
                wanted[row * rowLength + i] = bit;
            }
        }
        long[] picked = new long[wanted.length];
        for (int k = 0; k < entries.length; k += 2) {
            keepWanted(picked, entries[k], entries[k + 1], wanted, k, k + 1);
        }
        return (out, row) -> out.set(picked, row * rowLength, digits[row]);
    }

    /** The same for a list of digits in each lane. */
    public Selection select(LaneField field, int[][] digits) {
        return (out, row) -> field.selectNarrow(out.x, out.y, entries, row * rowLength, digits, row);
    }

    /** The same for public digits, by reading only their entries. */
    public Selection selectVarTime(int[] digits) {
        // Fetched in one short loop, the entries' cache misses overlap. Between additions, each would be waited for.
        long[] picked = new long[digits.length * rowLength];
        for (int row = 0; row < digits.length; row++) {
            int at = row * rowLength;
            System.arraycopy(entries[FusedField.indexOfOdd(digits[row])], at, picked, at, rowLength);
        }
        return (out, row) -> out.set(picked, row * rowLength, digits[row]);
    }

    /** The same where each lane has its own rows, all of one field, and its own public digits. */
    public static Selection selectVarTime(LaneField field, List<Rows> rows, int[][] digits) {
        long[][][] tables = new long[field.lanes()][][];
        Arrays.setAll(tables, lane -> rows.get(lane).entries);
        int rowLength = rows.get(0).rowLength;
        return (out, row) -> field.selectNarrowVarTime(out.x, out.y, tables, row * rowLength, digits, row);
    }

    private static void keepWanted(long[] picked, long[] even, long[] odd, long[] wanted, int evenBit, int oddBit) {
        for (int i = 0; i < picked.length; i++) {
            picked[i] |= (even[i] & -((wanted[i] >>> evenBit) & 1)) | (odd[i] & -((wanted[i] >>> oddBit) & 1));
        }
    }

    /** One multiple for each row. */
    public interface Selection {
        void get(Affine out, int row);

        /** Fills each lane from a scalar selection of its own. */
        static Selection inLanes(LaneField field, List<Selection> selections) {
            Affine one = new Affine(field.narrow());
            return (out, row) -> {
                for (int lane = 0; lane < field.lanes(); lane++) {
                    selections.get(lane).get(one, row);
                    field.put(out.x, lane, one.x);
                    field.put(out.y, lane, one.y);
                }
            };
        }
    }
}

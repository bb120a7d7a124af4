package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tercet.tuned.field.ConstantTime;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;

/**
 * A row of one point's multiples for every window of a scalar, so that multiplying takes no doubling. The digits spell
 * the scalar itself, not just its residue mod L, so the point may have any order. Immutable.
 */
final class WindowTable {
    private static final int WIDTH = 5;

    /** The top window has room for the carry out of the one below. */
    static final int ROWS = Scalars25519.BITS / WIDTH + 1;

    private static final int MULTIPLES = 1 << (WIDTH - 1);
    private static final int LIMBS = FIELD.limbs();
    private static final int ENTRY = 3 * LIMBS;

    /** A packed limb fits in 54 bits, which leaves a word room for the tag of {@link #scan}. */
    private static final int LIMB_BITS = 54;

    /** The identity, as a scaled addend, is (1/2, 1/2, 0). */
    private static final long[] HALF = FIELD.elementVarTime(BigInteger.TWO.modInverse(Field25519.P));

    /** Entry 0 of every table. */
    private static final long[] IDENTITIES = new long[ROWS * ENTRY];

    static {
        Addend identity = new Addend(HALF, HALF, FIELD.element(), null);
        for (int row = 0; row < ROWS; row++) {
            identity.packVarTime(IDENTITIES, row * ENTRY);
        }
    }

    /** Each row's multiple k, side by side, so that a scan is a long plain loop which the JIT vectorises. */
    private final long[][] entries = new long[1 + MULTIPLES][];

    WindowTable(EdwardsPoint point) {
        List<Addend> multiples = new ArrayList<>();
        EdwardsPoint base = point.copy();
        for (int row = 0; row < ROWS; row++) {
            multiples.addAll(base.multiples(MULTIPLES));
            base.twice();
        }
        List<Addend> scaled = EdwardsPoint.scaled(multiples);
        entries[0] = IDENTITIES;
        for (int k = 1; k <= MULTIPLES; k++) {
            entries[k] = new long[ROWS * ENTRY];
            for (int row = 0; row < ROWS; row++) {
                scaled.get(row * MULTIPLES + k - 1).packVarTime(entries[k], row * ENTRY);
            }
        }
    }

    /** Returns k times the point. It reads the whole table, and no branch or index depends on k. */
    EdwardsPoint multiply(long[] k) {
        Selection multiples = select(k);
        Addend addend = blankAddend(FIELD);
        multiples.get(addend, 0);
        EdwardsPoint sum = EdwardsPoint.ofScaled(FIELD, addend);
        for (int row = 1; row < ROWS; row++) {
            multiples.get(addend, row);
            sum.add(addend);
        }
        return sum;
    }

    /** The same with one k in each lane. All lanes share one scan of the table. */
    EdwardsPoint multiply(LaneField lanes, List<long[]> ks) {
        int[][] digits = digitsOfEach(ks);
        LaneAddends addends = new LaneAddends(lanes);
        EdwardsPoint sums = EdwardsPoint.ofScaled(lanes, addends.scan(entries, 0, digits, 0));
        for (int row = 1; row < ROWS; row++) {
            sums.add(addends.scan(entries, row * ENTRY, digits, row));
        }
        return sums;
    }

    /** One scaled addend for each row, which add up to a multiple of the point. */
    interface Selection {
        void get(Addend out, int row);
    }

    /** Adds up every row of some selections, on lanes. */
    interface RowAdder {
        EdwardsPoint sum(Selection... selections);
    }

    /** Selects k times the point, by reading the whole table. */
    Selection select(long[] k) {
        int[] digits = digits(k);
        long[] picked = scan(digits);
        return (out, row) -> load(out, picked, row * ENTRY, digits[row]);
    }

    /** Selects k times the point if the sign is 1, and its negative if the sign is −1. */
    Selection selectVarTime(long[] k, int sign) {
        int[] digits = digits(k);
        long[] picked = gatherVarTime(digits);
        return (out, row) -> load(out, picked, row * ENTRY, sign * digits[row]);
    }

    /** As {@link #scan}, without tags. Fetched in one short loop, the entries' cache misses overlap. */
    private long[] gatherVarTime(int[] digits) {
        long[] picked = new long[ROWS * ENTRY];
        for (int row = 0; row < ROWS; row++) {
            System.arraycopy(entries[Math.abs(digits[row])], row * ENTRY, picked, row * ENTRY, ENTRY);
        }
        return picked;
    }

    /** Deals the rows out to the lanes, with the identity in the places left over, and then folds the lanes. */
    static EdwardsPoint sum(LaneField lanes, Selection... selections) {
        Addend one = blankAddend(FIELD);
        Addend round = blankAddend(lanes);
        EdwardsPoint sums = null;
        for (int first = 0; first < selections.length * ROWS; first += lanes.lanes()) {
            for (int lane = 0; lane < lanes.lanes(); lane++) {
                int place = first + lane;
                if (place < selections.length * ROWS) {
                    selections[place / ROWS].get(one, place % ROWS);
                } else {
                    load(one, IDENTITIES, 0, 0);
                }
                lanes.put(round.yPlusX, lane, one.yPlusX);
                lanes.put(round.yMinusX, lane, one.yMinusX);
                lanes.put(round.twoDT, lane, one.twoDT);
            }
            if (sums == null) {
                sums = EdwardsPoint.ofScaled(lanes, round);
            } else {
                sums.add(round);
            }
        }
        return Objects.requireNonNull(sums).folded(lanes);
    }

    /** Adds k times the point to the sum if the sign is 1, and subtracts it if the sign is −1. */
    void addVarTime(EdwardsPoint sum, long[] k, int sign) {
        int[] digits = digits(k);
        long[] picked = gatherVarTime(digits);
        Addend addend = blankAddend(FIELD);
        for (int row = 0; row < ROWS; row++) {
            if (digits[row] != 0) {
                unpack(addend.yPlusX, picked, row * ENTRY);
                unpack(addend.yMinusX, picked, row * ENTRY + LIMBS);
                unpack(addend.twoDT, picked, row * ENTRY + 2 * LIMBS);
                if (sign * digits[row] > 0) {
                    sum.add(addend);
                } else {
                    sum.subtract(addend);
                }
            }
        }
    }

    private static void unpack(long[] out, long[] words, int at) {
        for (int i = 0; i < LIMBS; i++) {
            out[i] = limb(words[at + i]);
        }
    }

    /** Adds k times the point to one sum in each lane, where each lane has its own table and k. */
    static void addVarTime(LaneField lanes, EdwardsPoint sums, List<WindowTable> tables, List<long[]> ks, int sign) {
        long[][][] entries = new long[tables.size()][][];
        Arrays.setAll(entries, lane -> tables.get(lane).entries);
        int[][] digits = digitsOfEach(ks);
        LaneAddends addends = new LaneAddends(lanes);
        for (int row = 0; row < ROWS; row++) {
            sums.add(addends.packedVarTime(entries, row * ENTRY, digits, row, sign));
        }
    }

    private static int[] digits(long[] k) {
        return Scalars25519.digits(k, WIDTH, ROWS);
    }

    private static int[][] digitsOfEach(List<long[]> ks) {
        int[][] digits = new int[ks.size()][];
        Arrays.setAll(digits, lane -> digits(ks.get(lane)));
        return digits;
    }

    /**
     * Returns each row's entry for the size of its digit, or zeros if that is zero. Each word of the result starts as a
     * tag that says which entry it wants, so no separate array of masks need be read: one bit chooses within a pair of
     * entries, and the bits above it choose the pair.
     */
    private long[] scan(int[] digits) {
        long[] picked = new long[ROWS * ENTRY];
        for (int row = 0; row < ROWS; row++) {
            int sign = digits[row] >> (Integer.SIZE - 1);
            int size = (digits[row] ^ sign) - sign;
            long pair = (1L << ((size + 1) >> 1)) & ~1L;
            long tag = (pair | (size & 1)) << LIMB_BITS;
            for (int i = ENTRY - 1; i >= 0; i--) {
                picked[row * ENTRY + i] = tag;
            }
        }
        for (int pair = 0; pair < MULTIPLES / 2; pair++) {
            keepWanted(picked, entries[2 * pair + 1], entries[2 * pair + 2], LIMB_BITS + 1 + pair);
        }
        return picked;
    }

    private static void keepWanted(long[] picked, long[] odd, long[] even, int pairBit) {
        for (int i = 0; i < picked.length; i++) {
            long word = picked[i];
            long chosen = even[i] ^ ((even[i] ^ odd[i]) & -((word >>> LIMB_BITS) & 1));
            picked[i] = word | (chosen & -((word >>> pairBit) & 1));
        }
    }

    /** Drops the tag. */
    private static long limb(long word) {
        return word & ((1L << LIMB_BITS) - 1);
    }

    static Addend blankAddend(FusedField field) {
        return new Addend(field.element(), field.element(), field.element(), null);
    }

    /** Reads an entry, and negates it if the digit is negative. For a digit of zero the limbs may all be zero. */
    private static void load(Addend out, long[] words, int at, int digit) {
        long negative = ConstantTime.signMask(digit);
        long zero = ConstantTime.zeroMask((digit ^ negative) - negative);
        for (int i = 0; i < LIMBS; i++) {
            long plus = limb(words[at + i]);
            long minus = limb(words[at + LIMBS + i]);
            long exchange = (plus ^ minus) & negative;
            out.yPlusX[i] = (plus ^ exchange) | (HALF[i] & zero);
            out.yMinusX[i] = (minus ^ exchange) | (HALF[i] & zero);
            out.twoDT[i] = limb(words[at + 2 * LIMBS + i]);
        }
        FIELD.negateIf(out.twoDT, negative);
    }
}

package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tercet.tuned.field.ConstantTime;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.Words;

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

    /** A limb of this field and its sign fit in 54 bits, which leaves a word room for the tag of {@link #scan}. */
    private static final int LIMB_BITS = 54;

    private static final int TAG_BITS = Long.SIZE - LIMB_BITS;

    /** The identity, as a scaled addend, is (1/2, 1/2, 0). */
    private static final long[] HALF = FIELD.elementVarTime(BigInteger.TWO.modInverse(Field25519.P));

    private static final long[] ZEROS = new long[ROWS * ENTRY];

    /** Each row's multiple k + 1, side by side, so that a scan is a long plain loop which the JIT vectorises. */
    private final long[][] entries = new long[MULTIPLES][ROWS * ENTRY];

    WindowTable(EdwardsPoint point) {
        List<Addend> multiples = new ArrayList<>();
        EdwardsPoint base = point.copy();
        for (int row = 0; row < ROWS; row++) {
            multiples.addAll(base.progression(base.toAddend(), MULTIPLES));
            base.twice();
        }
        int i = 0;
        for (Addend addend : EdwardsPoint.scaled(multiples)) {
            long[] words = entries[i % MULTIPLES];
            int at = i++ / MULTIPLES * ENTRY;
            for (long[] element : List.of(addend.yPlusX, addend.yMinusX, addend.twoDT)) {
                for (long limb : element) {
                    words[at++] = limb << TAG_BITS >>> TAG_BITS;
                }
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
            if (digits[row] != 0) {
                System.arraycopy(entries[Math.abs(digits[row]) - 1], row * ENTRY, picked, row * ENTRY, ENTRY);
            }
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
                    load(one, ZEROS, 0, 0);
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

    /** Writes k in base 2^WIDTH, with digits from −MULTIPLES to MULTIPLES − 1. */
    private static int[] digits(long[] k) {
        int[] digits = new int[ROWS];
        int carry = 0;
        for (int row = 0; row < ROWS; row++) {
            int window = (int) Words.bits(k, WIDTH * row, WIDTH) + carry;
            carry = (window + MULTIPLES) >> WIDTH;
            digits[row] = window - (carry << WIDTH);
        }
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
            keepWanted(picked, entries[2 * pair], entries[2 * pair + 1], LIMB_BITS + 1 + pair);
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

    /** Drops the tag, and restores the sign. */
    private static long limb(long word) {
        return word << TAG_BITS >> TAG_BITS;
    }

    static Addend blankAddend(FusedField field) {
        return new Addend(field.element(), field.element(), field.element(), null);
    }

    /** Reads an entry, and negates it if the digit is negative. For a digit of zero the limbs are all zero. */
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

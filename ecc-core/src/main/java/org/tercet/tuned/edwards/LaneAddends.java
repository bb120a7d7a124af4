package org.tercet.tuned.edwards;

import java.util.List;
import java.util.Objects;
import org.tercet.tuned.field.ConstantTime;
import org.tercet.tuned.field.LaneField;

/**
 * Looks up one multiple of a point for each lane, by that lane's signed digit. Entry k of a table is k times the point,
 * from the identity up. The addend that a method returns holds until the next call.
 */
final class LaneAddends {
    private final LaneField lanes;
    private final Addend scaled;
    private final Addend unscaled;
    private final long[] sizes;
    private final long[] signs;

    LaneAddends(LaneField lanes) {
        this.lanes = lanes;
        this.scaled = new Addend(lanes.element(), lanes.element(), lanes.element(), null);
        this.unscaled = new Addend(scaled.yPlusX, scaled.yMinusX, scaled.twoDT, lanes.element());
        this.sizes = new long[lanes.lanes()];
        this.signs = new long[lanes.lanes()];
    }

    /** Reads all of one table of {@linkplain Addend#packVarTime packed} addends, which begin at {@code at}. */
    Addend scan(long[][] table, int at, int[][] digits, int window) {
        readDigits(digits, window, 1);
        lanes.scanNarrow(scaled.yPlusX, scaled.yMinusX, scaled.twoDT, table, at, sizes);
        return signed(scaled);
    }

    /** Reads one entry of each lane's own packed table, and multiplies it by a sign of 1 or −1. */
    Addend packedVarTime(long[][][] tables, int at, int[][] digits, int window, int sign) {
        readDigits(digits, window, sign);
        int width = sizes.length;
        int limbs = lanes.limbs();
        for (int lane = 0; lane < width; lane++) {
            long[] entry = tables[lane][(int) sizes[lane]];
            for (int i = 0; i < limbs; i++) {
                scaled.yPlusX[i * width + lane] = entry[at + i];
                scaled.yMinusX[i * width + lane] = entry[at + limbs + i];
                scaled.twoDT[i * width + lane] = entry[at + 2 * limbs + i];
            }
        }
        return signed(scaled);
    }

    /** The same from a table that is itself in lanes, and not scaled. */
    Addend inLanesVarTime(List<Addend> table, int[][] digits, int window, int sign) {
        readDigits(digits, window, sign);
        long[] twoZ = Objects.requireNonNull(unscaled.twoZ);
        for (int lane = 0; lane < sizes.length; lane++) {
            Addend entry = table.get((int) sizes[lane]);
            long[] entryTwoZ = Objects.requireNonNull(entry.twoZ);
            for (int i = lane; i < twoZ.length; i += sizes.length) {
                unscaled.yPlusX[i] = entry.yPlusX[i];
                unscaled.yMinusX[i] = entry.yMinusX[i];
                unscaled.twoDT[i] = entry.twoDT[i];
                twoZ[i] = entryTwoZ[i];
            }
        }
        return signed(unscaled);
    }

    private void readDigits(int[][] digits, int window, int sign) {
        for (int lane = 0; lane < sizes.length; lane++) {
            int digit = sign * digits[lane][window];
            signs[lane] = ConstantTime.signMask(digit);
            sizes[lane] = (digit ^ signs[lane]) - signs[lane];
        }
    }

    /** Negating a point exchanges Y + X with Y − X, and negates T. */
    private Addend signed(Addend addend) {
        lanes.swapIf(addend.yPlusX, addend.yMinusX, signs);
        lanes.negateIf(addend.twoDT, signs);
        return addend;
    }
}

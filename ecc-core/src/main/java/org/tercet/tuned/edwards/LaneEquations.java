package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneField;

/**
 * One equation in each lane, halved as in {@link PublicPoint}. The lanes must add in step, so fixed windows take the
 * place of its NAFs. The formulas are complete, so no lane can disturb another, whatever its points.
 */
final class LaneEquations {
    private static final int POINT_WIDTH = 4;

    /** Enough for a numerator as long as L, with its sign. The top ones are nearly always zero, and are skipped. */
    private static final int POINT_WINDOWS = 64;

    private static final int BASE_WIDTH = 8;

    /** The number of windows in each half of B's scalar. */
    private static final int BASE_WINDOWS = 16;

    private static final long[][] LOW = packedMultiples(0);
    private static final long[][] HIGH = packedMultiples(BASE_WIDTH * BASE_WINDOWS);

    private final LaneField lanes;
    private final int[][] ofBase;
    private final int[][] ofKey;
    private final int[][] ofCommitment;

    private LaneEquations(LaneField lanes, List<Equation> equations) {
        this.lanes = lanes;
        this.ofBase = new int[lanes.lanes()][];
        this.ofKey = new int[lanes.lanes()][];
        this.ofCommitment = new int[lanes.lanes()][];
        for (int lane = 0; lane < lanes.lanes(); lane++) {
            Equation equation = equations.get(lane);
            Fraction fraction = Fraction.ofVarTime(equation.k());
            ofBase[lane] = Scalars25519.digits(fraction.denominatorTimes(equation.s()), BASE_WIDTH, 2 * BASE_WINDOWS);
            ofKey[lane] = Scalars25519.digits(fraction.numerator, POINT_WIDTH, POINT_WINDOWS);
            ofCommitment[lane] = Scalars25519.digits(fraction.denominator, POINT_WIDTH, POINT_WINDOWS);
        }
    }

    static List<Boolean> holdVarTime(LaneField lanes, List<Equation> equations) {
        @Nullable
        EdwardsPoint[] decoded = Decoding.pointsVarTime(
                lanes, equations.stream().map(Equation::r).toList());
        EdwardsPoint keys = EdwardsPoint.identity(lanes);
        EdwardsPoint commitments = EdwardsPoint.identity(lanes);
        for (int lane = 0; lane < decoded.length; lane++) {
            keys.put(lanes, lane, equations.get(lane).key().point());
            if (decoded[lane] != null) {
                commitments.put(lanes, lane, Objects.requireNonNull(decoded[lane]));
            }
        }
        List<EdwardsPoint> sums = new LaneEquations(lanes, equations)
                .sumVarTime(multiples(keys, POINT_WIDTH), multiples(commitments, POINT_WIDTH))
                .eachLane(lanes);
        List<Boolean> verdicts = new ArrayList<>(decoded.length);
        for (int lane = 0; lane < decoded.length; lane++) {
            verdicts.add(decoded[lane] != null && sums.get(lane).isIdentity());
        }
        return verdicts;
    }

    /** Returns vs·B − u·A − v·R. */
    private EdwardsPoint sumVarTime(List<Addend> keys, List<Addend> commitments) {
        LaneAddends addends = new LaneAddends(lanes);
        long[][][] low = inEveryLane(LOW);
        long[][][] high = inEveryLane(HIGH);
        EdwardsPoint sum = EdwardsPoint.identity(lanes);
        int top = Math.max(topWindowVarTime(ofKey), topWindowVarTime(ofCommitment));
        for (int window = top; window >= 0; window--) {
            for (int i = 0; window < top && i < POINT_WIDTH; i++) {
                sum.twice();
            }
            sum.add(addends.inLanesVarTime(keys, ofKey, window, -1));
            sum.add(addends.inLanesVarTime(commitments, ofCommitment, window, -1));
            int baseWindow = window * POINT_WIDTH / BASE_WIDTH;
            if (window * POINT_WIDTH % BASE_WIDTH == 0 && baseWindow < BASE_WINDOWS) {
                sum.add(addends.packedVarTime(low, 0, ofBase, baseWindow, 1));
                sum.add(addends.packedVarTime(high, 0, ofBase, BASE_WINDOWS + baseWindow, 1));
            }
        }
        return sum;
    }

    /** The highest window that any lane needs, and at least that of B's last digits. */
    private static int topWindowVarTime(int[][] digits) {
        int top = (BASE_WINDOWS - 1) * BASE_WIDTH / POINT_WIDTH;
        for (int[] lane : digits) {
            for (int window = top + 1; window < POINT_WINDOWS; window++) {
                top = lane[window] == 0 ? top : window;
            }
        }
        return top;
    }

    private long[][][] inEveryLane(long[][] table) {
        long[][][] tables = new long[lanes.lanes()][][];
        Arrays.fill(tables, table);
        return tables;
    }

    /** From the identity up to the largest digit of this width. */
    private static List<Addend> multiples(EdwardsPoint point, int width) {
        List<Addend> multiples = new ArrayList<>();
        multiples.add(point.identityAddend());
        multiples.addAll(point.multiples(1 << (width - 1)));
        return multiples;
    }

    private static long[][] packedMultiples(int doublings) {
        List<Addend> multiples = EdwardsPoint.scaled(multiples(BasePoint.afterDoublings(doublings), BASE_WIDTH));
        long[][] table = new long[multiples.size()][3 * FIELD.limbs()];
        for (int k = 0; k < table.length; k++) {
            multiples.get(k).packVarTime(table[k], 0);
        }
        return table;
    }
}

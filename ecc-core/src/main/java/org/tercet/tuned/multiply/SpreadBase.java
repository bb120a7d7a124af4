package org.tercet.tuned.multiply;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.group.Affine;
import org.tercet.tuned.group.CompleteAdder;
import org.tercet.tuned.group.OddMultiples;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Weierstrass;
import org.tercet.tuned.group.Xyzz;

/** One product k·G on all lanes: each sums the rows for one stretch of k, and the sums are then folded. Immutable. */
final class SpreadBase {
    /** Each lane scans a table of its own, so a wider window costs more than it saves. About 70 KiB for 256 bits. */
    private static final int WIDTH = 5;

    private final Weierstrass curve;
    private final Modulus order;
    private final int bitsInALane;
    private final List<OddMultiples> rows;

    SpreadBase(LaneField field, Weierstrass curve, Modulus order, FixedBase generator) {
        this.curve = curve;
        this.order = order;
        int rowCount = Digits.count(order.value().bitLength(), WIDTH * field.lanes());
        this.bitsInALane = WIDTH * rowCount;
        List<Projective> bases = new ArrayList<>();
        for (int lane = 0; lane < field.lanes(); lane++) {
            bases.add(generator.multiply(order.ofVarTime(BigInteger.ONE.shiftLeft(lane * bitsInALane))));
        }
        List<Projective> affine =
                curve.encodeAll(bases).stream().map(curve::decode).toList();
        this.rows = FixedBase.tables(field, Projective.inLanes(field, affine), WIDTH, rowCount);
    }

    /**
     * Within a lane the sum is s·P and the addend t·P, with 0 &lt; |s| &lt; |t| and both far below n, so the fast
     * formula never fails. The fold uses the complete law.
     */
    Projective multiply(LaneField field, long[] k) {
        int[] all = Digits.regular(Digits.madeOdd(k, order), bitsInALane * field.lanes(), WIDTH);
        int[][] digits = new int[field.lanes()][];
        for (int lane = 0; lane < digits.length; lane++) {
            digits[lane] = Arrays.copyOfRange(all, lane * rows.size(), (lane + 1) * rows.size());
        }
        Affine addend = new Affine(field);
        rows.get(0).select(addend, digits, 0);
        Xyzz sum = new Xyzz(addend);
        for (int row = 1; row < rows.size(); row++) {
            rows.get(row).select(addend, digits, row);
            sum.add(addend);
        }
        return fold(curve, field, sum.toProjective());
    }

    /** Returns the sum of all lanes, and overwrites them. */
    static Projective fold(Weierstrass curve, LaneField field, Projective sums) {
        CompleteAdder adder = new CompleteAdder(curve, field);
        for (int distance = field.lanes() / 2; distance > 1; distance /= 2) {
            adder.add(sums, sums.withLanesSwapped(field, distance));
        }
        Projective product = sums.lane(field, 0);
        new CompleteAdder(curve).add(product, sums.lane(field, 1));
        return product;
    }
}

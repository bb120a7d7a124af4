package org.tercet.tuned.multiply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.Modulus;
import org.tercet.tuned.group.Affine;
import org.tercet.tuned.group.CompleteAdder;
import org.tercet.tuned.group.Jacobian;
import org.tercet.tuned.group.OddMultiples;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Rows;
import org.tercet.tuned.group.Weierstrass;
import org.tercet.tuned.group.Xyzz;

/** A table of one point's multiples for every window of a scalar, so that multiplying takes no doubling. Immutable. */
public final class FixedBase {
    /** A wider window saves fewer additions than its longer scans cost. This takes 108 KiB for 256 bits. */
    private static final int WIDTH = 6;

    private final FusedField field;
    private final Weierstrass curve;
    private final Modulus order;
    private final int rowCount;
    private final Rows rows;

    FixedBase(FusedField field, Weierstrass curve, Modulus order, Projective point) {
        this.field = field;
        this.curve = curve;
        this.order = order;
        this.rowCount = Digits.count(order.value().bitLength(), WIDTH);
        this.rows = new Rows(field, tables(field, point, WIDTH, rowCount));
    }

    /** Returns the odd multiples of P, of 2^width·P, and so on. */
    static List<OddMultiples> tables(FusedField field, Projective point, int width, int count) {
        List<OddMultiples> tables = new ArrayList<>();
        Jacobian base = new Jacobian(field, point);
        while (tables.size() < count) {
            tables.add(base.oddMultiples(1 << (width - 1)));
            for (int i = 0; i < width; i++) {
                base.twice();
            }
        }
        return tables;
    }

    Projective multiply(long[] k) {
        return sum(field, rows.select(digits(k)));
    }

    /** Multiplies by one scalar in each lane. */
    Projective multiply(LaneField lanes, long[][] scalars) {
        return sum(
                lanes,
                rows.select(lanes, Arrays.stream(scalars).map(this::digits).toArray(int[][]::new)));
    }

    /**
     * Before row i the sum is s·P with 0 &lt; |s| &lt; 2^(6i), and the addend is t·P with 2^(6i) ≤ |t|. So s ± t is not
     * zero, and it is below 2^(6i + 6), which is below n in all rows but the last. Only that one needs the complete law.
     */
    private Projective sum(FusedField f, Rows.Selection multiples) {
        int last = rowCount - 1;
        Affine addend = new Affine(f);
        multiples.get(addend, 0);
        Xyzz sum = new Xyzz(addend);
        addRows(sum, addend, multiples, 1, last);
        multiples.get(addend, last);
        Projective product = sum.toProjective();
        new CompleteAdder(curve, f).add(product, addend.toProjective());
        return product;
    }

    Rows.Selection selectVarTime(long[] k) {
        return rows.selectVarTime(digits(k));
    }

    /** Selects for one product in each lane. Each has a table. */
    static Rows.Selection selectVarTime(LaneField lanes, List<Product> products) {
        List<Rows> rows = new ArrayList<>(products.size());
        int[][] digits = new int[products.size()][];
        for (Product product : products) {
            FixedBase table = Objects.requireNonNull(product.table());
            digits[rows.size()] = table.digits(product.k());
            rows.add(table.rows);
        }
        return Rows.selectVarTime(lanes, rows, digits);
    }

    /** Returns the sum of two selections, or something with z = 0 if the fast formula met a case that it does not cover. */
    Projective sumVarTime(FusedField f, Rows.Selection first, Rows.Selection second) {
        Affine addend = new Affine(f);
        first.get(addend, 0);
        Xyzz sum = new Xyzz(addend);
        addRows(sum, addend, first, 1, rowCount);
        addRows(sum, addend, second, 0, rowCount);
        return sum.toProjective();
    }

    /**
     * Returns u·P + v·Q as {@link #sumVarTime} does, where P is this table's point. The rows of both tables are dealt
     * out to the lanes, which are then folded by the complete law.
     */
    Projective spreadSumVarTime(LaneField lanes, long[] u, FixedBase other, long[] v) {
        Rows.Selection first = selectVarTime(u);
        Rows.Selection second = other.selectVarTime(v);
        // An even number of places is left over, and P and −P fill them in turn.
        List<Rows.Selection> fillers = List.of(rows.selectVarTime(new int[] {1}), rows.selectVarTime(new int[] {-1}));
        List<Rows.Selection> shares = new ArrayList<>();
        for (int lane = 0; lane < lanes.lanes(); lane++) {
            int start = lane / 2;
            Rows.Selection multiples = lane % 2 == 0 ? first : second;
            Rows.Selection filler = fillers.get(lane % 2);
            shares.add((out, round) -> {
                int row = start + round * lanes.lanes() / 2;
                if (row < rowCount) {
                    multiples.get(out, row);
                } else {
                    filler.get(out, 0);
                }
            });
        }
        Rows.Selection rounds = Rows.Selection.inLanes(lanes, shares);
        Affine addend = new Affine(lanes);
        rounds.get(addend, 0);
        Xyzz sum = new Xyzz(addend);
        addRows(sum, addend, rounds, 1, Digits.count(2 * rowCount, lanes.lanes()));
        return SpreadBase.fold(curve, lanes, sum.toProjective());
    }

    private static void addRows(Xyzz sum, Affine addend, Rows.Selection multiples, int from, int to) {
        for (int row = from; row < to; row++) {
            multiples.get(addend, row);
            sum.add(addend);
        }
    }

    private int[] digits(long[] k) {
        return Digits.regular(Digits.madeOdd(k, order), order.value().bitLength(), WIDTH);
    }
}

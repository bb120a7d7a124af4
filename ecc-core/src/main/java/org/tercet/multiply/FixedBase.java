package org.tercet.multiply;

import org.tercet.field.FusedField;
import org.tercet.field.Modulus;
import org.tercet.group.Affine;
import org.tercet.group.CompleteAdder;
import org.tercet.group.Jacobian;
import org.tercet.group.OddMultiples;
import org.tercet.group.Projective;
import org.tercet.group.Weierstrass;
import org.tercet.group.Xyzz;

/** A table of one point's multiples for every window of a scalar, so that multiplying takes no doubling. Immutable. */
public final class FixedBase {
    /** A wider window saves fewer additions than its longer scans cost. This takes 108 KiB for 256 bits. */
    private static final int WIDTH = 6;

    private final FusedField field;
    private final Weierstrass curve;
    private final Modulus order;
    private final OddMultiples[] rows;

    FixedBase(FusedField field, Weierstrass curve, Modulus order, Projective point) {
        this.field = field;
        this.curve = curve;
        this.order = order;
        this.rows = new OddMultiples[Digits.count(order.value().bitLength(), WIDTH)];
        Jacobian base = new Jacobian(field, point);
        for (int row = 0; row < rows.length; row++) {
            rows[row] = base.oddMultiples(1 << (WIDTH - 1));
            for (int i = 0; i < WIDTH; i++) {
                base.twice();
            }
        }
    }

    /**
     * Before row i the sum is s·P with 0 &lt; |s| &lt; 2^(6i), and the addend is t·P with 2^(6i) ≤ |t|. So s ± t is not
     * zero, and it is below 2^(6i + 6), which is below n in all rows but the last. Only that one needs the complete law.
     */
    Projective multiply(long[] k) {
        int[] digits = digits(k);
        int last = rows.length - 1;
        Affine addend = new Affine(field);
        rows[0].select(addend, digits[0]);
        Xyzz sum = new Xyzz(addend);
        for (int row = 1; row < last; row++) {
            rows[row].select(addend, digits[row]);
            sum.add(addend);
        }
        rows[last].select(addend, digits[last]);
        Projective product = sum.toProjective();
        new CompleteAdder(curve).add(product, addend.toProjective());
        return product;
    }

    /** Returns u·this + v·other, or something with z = 0 if the fast formula met a case that it does not cover. */
    Projective sumVarTime(long[] u, FixedBase other, long[] v) {
        int[] ownDigits = digits(u);
        int[] otherDigits = digits(v);
        Affine addend = new Affine(field);
        rows[0].selectVarTime(addend, ownDigits[0]);
        Xyzz sum = new Xyzz(addend);
        for (int row = 1; row < rows.length; row++) {
            rows[row].selectVarTime(addend, ownDigits[row]);
            sum.add(addend);
        }
        for (int row = 0; row < rows.length; row++) {
            other.rows[row].selectVarTime(addend, otherDigits[row]);
            sum.add(addend);
        }
        return sum.toProjective();
    }

    private int[] digits(long[] k) {
        return Digits.regular(Digits.madeOdd(k, order), order.value().bitLength(), WIDTH);
    }
}

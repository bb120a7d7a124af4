package org.tercet.tuned.multiply;

import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.group.Affine;
import org.tercet.tuned.group.CompleteAdder;
import org.tercet.tuned.group.Jacobian;
import org.tercet.tuned.group.OddMultiples;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.RunningSum;
import org.tercet.tuned.group.Weierstrass;
import org.tercet.tuned.group.XyzzLevels;

/** Constant-time multiplication of any finite point of a named curve, in signed windows from the top. */
record VariableBase(Weierstrass curve, Splitting splitting) {
    static final int WIDTH = 5;

    /**
     * The fast addition fails only if the sum is ± the addend, that is, if a prefix of the scalar with its last digit
     * kept or negated gives the identity. Such a prefix is odd, so it is not zero. Until the last window it is also at
     * most about n/32, or on secp256k1 a pair below 2^125, while every other pair that gives the identity reaches 2^127.
     * So only the last window needs the complete law.
     *
     * @param scalars one for each lane of the field
     */
    Projective multiply(FusedField field, Projective point, long[]... scalars) {
        return multiply(field, null, point, scalars);
    }

    /** The same with the doublings and additions on levels, if there are any. The table is the field's work. */
    Projective multiply(FusedField field, @Nullable XyzzLevels levels, Projective point, long[]... scalars) {
        OddMultiples[] tables = splitting.tables(new Jacobian(field, point).oddMultiples(1 << (WIDTH - 1)));
        int[][][] digits = splitting.regularDigits(scalars, WIDTH);

        int top = Digits.count(splitting.bits(), WIDTH) - 1;
        Affine addend = new Affine(field);
        tables[0].select(addend, digits[0], top);
        RunningSum sum = RunningSum.of(addend, levels);
        for (int window = top; window > 0; window--) {
            for (int part = window == top ? 1 : 0; part < tables.length; part++) {
                tables[part].select(addend, digits[part], window);
                sum.add(addend);
            }
            for (int i = 0; i < WIDTH; i++) {
                sum.twice();
            }
        }

        Projective product = sum.toProjective();
        CompleteAdder adder = new CompleteAdder(curve, field);
        for (int part = 0; part < tables.length; part++) {
            tables[part].select(addend, digits[part], 0);
            adder.add(product, addend.toProjective());
        }
        return product;
    }
}

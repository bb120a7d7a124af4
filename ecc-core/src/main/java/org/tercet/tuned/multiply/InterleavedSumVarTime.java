package org.tercet.tuned.multiply;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.FusedField;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.group.Affine;
import org.tercet.tuned.group.Jacobian;
import org.tercet.tuned.group.OddMultiples;
import org.tercet.tuned.group.Projective;
import org.tercet.tuned.group.Rows.Selection;
import org.tercet.tuned.group.RunningSum;
import org.tercet.tuned.group.XyzzLevels;

/** u·G + v·Q for public scalars, by Straus's method: windowed NAFs that share one chain of doublings. Immutable. */
final class InterleavedSumVarTime {
    /** G's table is built once, so it can be wide: 20 KiB for 256 bits. */
    private static final int GENERATOR_WIDTH = 10;

    private static final int POINT_WIDTH = 5;

    private final FusedField field;
    private final Splitting splitting;
    private final OddMultiples[] generatorTables;

    InterleavedSumVarTime(FusedField field, Splitting splitting, Projective generator) {
        this.field = field;
        this.splitting = splitting;
        this.generatorTables = tables(generator, GENERATOR_WIDTH);
    }

    /** Returns the sum, or something with z = 0 if the fast formula met a case that it does not cover. */
    Projective sum(@Nullable XyzzLevels levels, long[] u, Projective q, long[] v) {
        int parts = generatorTables.length;
        OddMultiples[] tables = new OddMultiples[2 * parts];
        System.arraycopy(generatorTables, 0, tables, 0, parts);
        System.arraycopy(tables(q, POINT_WIDTH), 0, tables, parts, parts);
        long[][] partsOfU = splitting.scalars(u);
        long[][] partsOfV = splitting.scalars(v);
        short[][] digits = new short[2 * parts][];
        for (int part = 0; part < parts; part++) {
            digits[part] = Digits.nafVarTime(partsOfU[part], splitting.bits(), GENERATOR_WIDTH);
            digits[parts + part] = Digits.nafVarTime(partsOfV[part], splitting.bits(), POINT_WIDTH);
        }

        Affine addend = new Affine(field);
        RunningSum sum = null;
        for (int bit = splitting.bits(); bit >= 0; bit--) {
            if (sum != null) {
                sum.twice();
            }
            for (int term = 0; term < tables.length; term++) {
                if (digits[term][bit] != 0) {
                    tables[term].selectVarTime(addend, digits[term][bit]);
                    sum = plus(sum, addend, levels);
                }
            }
        }
        // The scalars are odd, so some digit has started the sum.
        return Objects.requireNonNull(sum).toProjective();
    }

    /** The same for one sum in each lane. Lanes must add at the same bits, so their digits are regular, not NAFs. */
    Projective sum(LaneField lanes, long[][] u, Projective q, long[][] v) {
        int generatorStride = GENERATOR_WIDTH - 1;
        int[][][] digitsOfU = splitting.regularDigits(u, generatorStride);
        int[][][] digitsOfV = splitting.regularDigits(v, VariableBase.WIDTH);
        OddMultiples[] tables = splitting.tables(new Jacobian(lanes, q).oddMultiples(1 << (VariableBase.WIDTH - 1)));
        Selection[] multiplesOfG = new Selection[tables.length];
        Selection[] multiplesOfQ = new Selection[tables.length];
        for (int part = 0; part < tables.length; part++) {
            multiplesOfG[part] = generatorTables[part].selectVarTime(lanes, digitsOfU[part]);
            multiplesOfQ[part] = tables[part].selectVarTime(lanes, digitsOfV[part]);
        }

        Affine addend = new Affine(lanes);
        RunningSum sum = null;
        for (int bit = splitting.bits() - 1; bit >= 0; bit--) {
            if (sum != null) {
                sum.twice();
            }
            for (int part = 0; part < tables.length; part++) {
                if (bit % VariableBase.WIDTH == 0) {
                    multiplesOfQ[part].get(addend, bit / VariableBase.WIDTH);
                    sum = plus(sum, addend, null);
                }
                if (bit % generatorStride == 0) {
                    multiplesOfG[part].get(addend, bit / generatorStride);
                    sum = plus(sum, addend, null);
                }
            }
        }
        return Objects.requireNonNull(sum).toProjective();
    }

    private static RunningSum plus(@Nullable RunningSum sum, Affine addend, @Nullable XyzzLevels levels) {
        if (sum == null) {
            return RunningSum.of(addend, levels);
        }
        sum.add(addend);
        return sum;
    }

    private OddMultiples[] tables(Projective point, int width) {
        return splitting.tables(new Jacobian(field, point).oddMultiples(1 << (width - 2)));
    }
}

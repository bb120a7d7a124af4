package org.tercet.tuned.field;

import java.util.Optional;

/**
 * One point formula, generated from a table of levels. A level runs four of the formula's products side by side, one in
 * each lane of a vector (Alkhatib and Aldalbahy run them on four threads). An operand holds limb i of four elements
 * side by side, within the bounds of the scalar field. No branch or index depends on a value.
 *
 * <p>It owns scratch space, and so serves one thread.
 */
public abstract class Levels {
    public static final int LANES = 4;

    private final FusedField field;

    Levels(FusedField field) {
        this.field = field;
    }

    /** Returns a field's formula by its name in the generator, unless this JVM can have no lanes. */
    public static Optional<Levels> load(FusedField field, String formula) {
        return LaneSupport.load(field.getClass().getSimpleName() + formula + "Lanes", Levels.class, field);
    }

    /** The same for a formula that can win only with AVX-512. Forced lanes get it on any processor. */
    public static Optional<Levels> loadForAvx512(FusedField field, String formula) {
        return LaneSupport.obstacle().isEmpty() && (LaneSupport.isForced() || LaneSupport.lanes() == 8)
                ? load(field, formula)
                : Optional.empty();
    }

    /** Replaces p by the formula's result. Only a formula that swaps reads the mask, which is zero or all ones. */
    public abstract void apply(long[] p, long[] q, long mask);

    /** Returns this formula with scratch space of its own. */
    public abstract Levels forAnotherCall();

    final FusedField field() {
        return field;
    }

    /** Returns an operand with these elements in its first lanes, and zeros in the rest. */
    public final long[] operand(long[]... elements) {
        long[] operand = new long[LANES * field.limbs()];
        for (int lane = 0; lane < elements.length; lane++) {
            put(operand, lane, elements[lane]);
        }
        return operand;
    }

    public static void put(long[] operand, int lane, long[] element) {
        for (int i = element.length - 1; i >= 0; i--) {
            operand[i * LANES + lane] = element[i];
        }
    }

    public static long[] get(long[] operand, int lane) {
        long[] element = new long[operand.length / LANES];
        for (int i = 0; i < element.length; i++) {
            element[i] = operand[i * LANES + lane];
        }
        return element;
    }
}

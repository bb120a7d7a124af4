package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import org.tercet.tuned.field.Levels;

/** A sum that starts at the identity, holds (X, Y, Z, T) in four lanes, and doubles or adds in two levels. */
final class EdwardsLevels implements EdwardsSum {
    private static final long[] ONE = FIELD.one();

    private final Levels doubling;
    private final Levels addition;
    private final long[] sum;
    private final long[] addend;
    private final long[] negated = FIELD.element();

    EdwardsLevels(Levels doubling, Levels addition) {
        this.doubling = doubling.forAnotherCall();
        this.addition = addition.forAnotherCall();
        this.sum = addition.operand(FIELD.element(), ONE, ONE);
        this.addend = addition.operand();
    }

    @Override
    public void twice() {
        doubling.apply(sum, addend, 0);
    }

    @Override
    public void add(Addend other) {
        add(other.yMinusX, other.yPlusX, other, other.twoDT);
    }

    @Override
    public void subtract(Addend other) {
        System.arraycopy(other.twoDT, 0, negated, 0, negated.length);
        FIELD.negateIf(negated, -1);
        add(other.yPlusX, other.yMinusX, other, negated);
    }

    private void add(long[] forA, long[] forB, Addend other, long[] twoDT) {
        Levels.put(addend, 0, forA);
        Levels.put(addend, 1, forB);
        Levels.put(addend, 2, other.twoZ == null ? ONE : other.twoZ);
        Levels.put(addend, 3, twoDT);
        addition.apply(sum, addend, 0);
    }

    /** Adds every row of the selections, and returns the sum. */
    EdwardsPoint addAll(WindowTable.Selection... selections) {
        Addend multiple = WindowTable.blankAddend(FIELD);
        for (WindowTable.Selection selection : selections) {
            for (int row = 0; row < WindowTable.ROWS; row++) {
                selection.get(multiple, row);
                add(multiple);
            }
        }
        return new EdwardsPoint(FIELD, Levels.get(sum, 0), Levels.get(sum, 2), Levels.get(sum, 2), Levels.get(sum, 1));
    }

    /** Only the identity has Y = Z. */
    @Override
    public boolean isIdentity() {
        long[] difference = FIELD.element();
        FIELD.subtract(difference, Levels.get(sum, 1), Levels.get(sum, 2));
        return FIELD.zeroMask(difference) != 0;
    }
}

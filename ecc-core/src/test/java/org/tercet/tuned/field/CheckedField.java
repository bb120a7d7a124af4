package org.tercet.tuned.field;

import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A generated field that holds its callers and itself to the bounds which the generator's proofs assume. */
public final class CheckedField extends FusedField {
    private final FusedField real;
    private final LimbModel model;
    private long checks;

    public CheckedField(FusedField real) {
        super(
                real.modulus().value().toString(16),
                real.d(),
                Arrays.stream(real.one()).sum() != 1,
                IntStream.rangeClosed(0, real.limbs()).map(real::offset).toArray(),
                new LimbModel(real).extreme(false),
                new LimbModel(real).extreme(true));
        this.real = real;
        this.model = new LimbModel(real);
    }

    public long checks() {
        return checks;
    }

    @Override
    public void add(long[] out, long[] a, long[] b) {
        check(() -> real.add(out, a, b), out, a, b);
    }

    @Override
    public void subtract(long[] out, long[] a, long[] b) {
        check(() -> real.subtract(out, a, b), out, a, b);
    }

    @Override
    public void multiply(long[] out, long[] a, long[] b) {
        check(() -> real.multiply(out, a, b), out, a, b);
    }

    @Override
    public void square(long[] out, long[] a) {
        check(() -> real.square(out, a), out, a);
    }

    @Override
    void twiceDifference(long[] out, long[] a, long[] b) {
        check(() -> real.twiceDifference(out, a, b), out, a, b);
    }

    @Override
    void thriceSum(long[] out, long[] a, long[] b) {
        check(() -> real.thriceSum(out, a, b), out, a, b);
    }

    @Override
    void lessTwiceLess(long[] out, long[] a, long[] b, long[] c) {
        check(() -> real.lessTwiceLess(out, a, b, c), out, a, b, c);
    }

    @Override
    public void twiceProduct(long[] out, long[] a, long[] b) {
        check(() -> real.twiceProduct(out, a, b), out, a, b);
    }

    @Override
    public void squareOfTwice(long[] out, long[] a) {
        check(() -> real.squareOfTwice(out, a), out, a);
    }

    @Override
    public void productMinus(long[] out, long[] a, long[] b, long[] c, long[] scratch) {
        checkWith(scratch, () -> real.productMinus(out, a, b, c, scratch), out, a, b, c);
    }

    @Override
    public void tangent(long[] out, long[] a, long[] b, long[] scratch) {
        checkWith(scratch, () -> real.tangent(out, a, b, scratch), out, a, b);
    }

    @Override
    public void nextX(long[] out, long[] a, long[] b, long[] c, long[] scratch) {
        checkWith(scratch, () -> real.nextX(out, a, b, c, scratch), out, a, b, c);
    }

    @Override
    public void doubledY(long[] out, long[] a, long[] b, long[] c, long[] e, long[] scratch) {
        checkWith(scratch, () -> real.doubledY(out, a, b, c, e, scratch), out, a, b, c, e);
    }

    @Override
    public void addedY(long[] out, long[] a, long[] b, long[] c, long[] e, long[] f, long[] scratch) {
        checkWith(scratch, () -> real.addedY(out, a, b, c, e, f, scratch), out, a, b, c, e, f);
    }

    @Override
    public void addMultiple(long[] out, long[] a, long[] b, int factor) {
        check(() -> real.addMultiple(out, a, b, factor), out, a, b);
    }

    @Override
    public void negateIf(long[] a, long mask) {
        check(() -> real.negateIf(a, mask), a, a);
    }

    @Override
    public void load(long[] x, long[] y, long[] limbs, int at, long mask) {
        real.load(x, y, limbs, at, mask);
        requireBounded(x, y);
    }

    @Override
    public void scan(long[] x, long[] y, long[][] table, int index) {
        real.scan(x, y, table, index);
        requireBounded(x, y);
    }

    private void checkWith(long[] scratch, Runnable step, long[] out, long[]... operands) {
        assertNotSame(scratch, out);
        Arrays.stream(operands).forEach(operand -> assertNotSame(scratch, operand));
        check(step, out, operands);
    }

    private void check(Runnable step, long[] out, long[]... operands) {
        requireBounded(operands);
        step.run();
        requireBounded(out);
    }

    private void requireBounded(long[]... elements) {
        for (long[] element : elements) {
            assertTrue(model.isBounded(element), () -> "out of bounds: " + Arrays.toString(element));
            checks++;
        }
    }
}

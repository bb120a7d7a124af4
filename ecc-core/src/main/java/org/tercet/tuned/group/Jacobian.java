package org.tercet.tuned.group;

import org.tercet.tuned.field.FusedField;

/** A sum (x/z², y/z³), on a curve whose a is 3d. */
public final class Jacobian extends Accumulator implements RunningSum {
    private final long[] z;
    private final long[] zero;
    private final boolean tangentNeedsZ;

    public Jacobian(Affine start) {
        this(start.field);
        copy(x, start.x);
        copy(y, start.y);
    }

    /** Starts from a point that has just been decoded, and so has z = 1. */
    public Jacobian(FusedField field, Projective decoded) {
        this(field);
        copy(x, decoded.x);
        f.add(y, decoded.y, decoded.y);
    }

    private Jacobian(FusedField field) {
        super(field);
        this.z = field.one();
        this.zero = field.element();
        this.tangentNeedsZ = field.d() != 0;
    }

    /** Doubles any finite point of odd order: 4M + 4S for d = −1, 3M + 4S for d = 0, else 3M + 6S. */
    @Override
    public void twice() {
        if (tangentNeedsZ) {
            f.square(zz, z);
        }
        f.square(i, y); // i = y²
        f.tangent(r, x, zz, scratch); // r = 3(x² + d·z⁴)
        f.multiply(v, x, i); // v = x·i
        f.nextX(x, r, v, zero, scratch); // x = r² − 2v
        f.multiply(z, y, z); // z = y·z
        f.doubledY(y, r, v, x, i, scratch); // y = 2r(v − x) − i²
    }

    /** 8M + 3S. */
    @Override
    public void add(Affine q) {
        f.square(zz, z);
        f.multiply(zzz, zz, z);
        chord(q);
        f.twiceProduct(z, z, h);
    }

    @Override
    public Projective toProjective() {
        Projective point = new Projective(f);
        f.twiceProduct(point.x, x, z);
        copy(point.y, y);
        f.square(zz, z);
        f.twiceProduct(point.z, zz, z);
        return point;
    }

    /**
     * Returns P, 3P, 5P and so on, where P is this point and has an order above twice the count.
     *
     * <p>2P and the latest multiple always share their z, so each step is one of Meloni's co-Z additions. The steps'
     * ratios of z then give every inverse from a single inversion.
     */
    public OddMultiples oddMultiples(int count) {
        Jacobian step = new Jacobian(f);
        copy(step.x, x);
        copy(step.y, y);
        copy(step.z, z);
        step.twice();
        // Doubling multiplied z by y. For that z, P is (x·y², y⁴), and the step's scratch holds v = x·y² and i = y².
        Affine multiple = new Affine(f);
        copy(multiple.x, step.v);
        f.square(multiple.y, step.i);

        OddMultiples table = new OddMultiples(f, count);
        long[][] halfRatios = new long[count][];
        long[] oldY = f.element();
        table.put(0, multiple);
        for (int k = 1; k < count; k++) {
            copy(oldY, step.y);
            f.subtract(step.h, multiple.x, step.x);
            f.subtract(step.r, multiple.y, step.y);
            step.finishChord();
            f.twiceProduct(step.z, step.z, step.h);
            halfRatios[k] = step.h.clone();
            copy(multiple.x, step.x);
            copy(multiple.y, step.y);
            table.put(k, multiple);
            copy(step.x, step.v);
            f.twiceProduct(step.y, oldY, step.j);
        }
        table.divideByZ(step.z, halfRatios);
        return table;
    }
}

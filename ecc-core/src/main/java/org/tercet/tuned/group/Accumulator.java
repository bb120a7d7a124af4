package org.tercet.tuned.group;

import org.tercet.tuned.field.FusedField;

/**
 * A running sum of points under the fast, incomplete chord formula. It owns scratch space, so it serves one thread.
 *
 * <p>The y of every operand is held doubled. That removes the factors 4 and 8 from the usual formulas, which keeps
 * the fused steps within their bounds.
 *
 * <p>Adding a point that equals the sum, or its negative, leaves z = 0 for good. A caller either proves that this
 * cannot happen, or looks for it at the end.
 */
public abstract sealed class Accumulator permits Jacobian, Xyzz {
    final FusedField f;
    final long[] x;
    final long[] y;
    final long[] zz;
    final long[] zzz;

    // The run and rise to the addend, and i = (2h)², j = h·i, v = x·i, as in Bernstein and Lange's madd-2007-bl.
    final long[] h;
    final long[] r;
    final long[] i;
    final long[] j;
    final long[] v;
    final long[] scratch;

    Accumulator(FusedField f) {
        this.f = f;
        this.x = f.element();
        this.y = f.element();
        this.zz = f.one();
        this.zzz = f.one();
        this.h = f.element();
        this.r = f.element();
        this.i = f.element();
        this.j = f.element();
        this.v = f.element();
        this.scratch = f.element();
    }

    /** Adds a point that is neither the sum nor its negative. */
    public abstract void add(Affine q);

    public abstract Projective toProjective();

    /** Moves x and y to the sum with q, given z² and z³. The caller multiplies z by 2h. 6M + 2S. */
    final void chord(Affine q) {
        f.productMinus(h, q.x, zz, x, scratch); // h = q.x·z² − x
        f.productMinus(r, q.y, zzz, y, scratch); // r = q.y·z³ − y
        finishChord();
    }

    final void finishChord() {
        f.squareOfTwice(i, h);
        f.multiply(v, x, i);
        f.multiply(j, h, i);
        f.nextX(x, r, v, j, scratch); // x = r² − 2v − j
        f.addedY(y, r, v, x, y, j, scratch); // y = 2r(v − x) − 2y·j
    }

    static void copy(long[] to, long[] from) {
        System.arraycopy(from, 0, to, 0, to.length);
    }
}

package org.tercet.tuned.group;

import org.tercet.tuned.field.FusedField;

/** A sum (x/z², y/z³) that keeps z² and z³ in place of z. It adds a square cheaper than {@link Jacobian}, and never doubles. */
public final class Xyzz extends Accumulator {
    public Xyzz(Affine start) {
        super(start.field);
        copy(x, start.x);
        copy(y, start.y);
    }

    /** 8M + 2S. */
    @Override
    public void add(Affine q) {
        chord(q);
        f.multiply(zz, zz, i);
        f.twiceProduct(zzz, zzz, j);
    }

    @Override
    public Projective toProjective() {
        return toProjective(f, x, y, zz, zzz);
    }

    static Projective toProjective(FusedField f, long[] x, long[] y, long[] zz, long[] zzz) {
        Projective point = new Projective(f);
        f.twiceProduct(point.x, x, zzz);
        f.multiply(point.y, y, zz);
        f.twiceProduct(point.z, zz, zzz);
        return point;
    }
}

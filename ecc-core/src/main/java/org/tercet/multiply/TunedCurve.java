package org.tercet.multiply;

import java.math.BigInteger;
import org.tercet.field.Octets;

/** Affine reference arithmetic on encoded points, in variable time. */
public final class TunedCurve {
    private final BigInteger p;
    private final BigInteger a;
    private final BigInteger b;
    private final BigInteger n;
    private final int w;

    public TunedCurve(BigInteger p, BigInteger a, BigInteger b, BigInteger n) {
        this.p = p;
        this.a = a;
        this.b = b;
        this.n = n;
        this.w = (p.bitLength() + 7) / 8;
    }

    private BigInteger x(byte[] e) {
        return new BigInteger(1, e, 1, w);
    }

    private BigInteger y(byte[] e) {
        return new BigInteger(1, e, 1 + w, w);
    }

    private byte[] encode(BigInteger x, BigInteger y) {
        byte[] e = new byte[1 + 2 * w];
        e[0] = 4;
        System.arraycopy(Octets.fromVarTime(x.mod(p), w), 0, e, 1, w);
        System.arraycopy(Octets.fromVarTime(y.mod(p), w), 0, e, 1 + w, w);
        return e;
    }

    public boolean contains(byte[] e) {
        return x(e).max(y(e)).compareTo(p) < 0
                && x(e).pow(3)
                                .add(a.multiply(x(e)))
                                .add(b)
                                .subtract(y(e).pow(2))
                                .mod(p)
                                .signum()
                        == 0;
    }

    public boolean isInSubgroupVarTime(byte[] e) {
        return multiplyVarTime(e, n).length == 1;
    }

    public byte[] negate(byte[] e) {
        return encode(x(e), y(e).negate());
    }

    public FixedBase prepare(byte[] e) {
        return new FixedBase();
    }

    public byte[] add(byte[] s, byte[] t) {
        if (s.length == 1 || t.length == 1) {
            return s.length == 1 ? t : s;
        }
        boolean same = x(s).equals(x(t));
        if (same && y(s).add(y(t)).mod(p).signum() == 0) {
            return new byte[1];
        }
        BigInteger m = same
                ? x(s).pow(2)
                        .multiply(BigInteger.valueOf(3))
                        .add(a)
                        .multiply(y(s).shiftLeft(1).modInverse(p))
                : y(t).subtract(y(s)).multiply(x(t).subtract(x(s)).modInverse(p));
        BigInteger x = m.mod(p).pow(2).subtract(x(s)).subtract(x(t)).mod(p);
        return encode(x, m.multiply(x(s).subtract(x)).subtract(y(s)));
    }

    public byte[] multiplyVarTime(byte[] e, BigInteger k) {
        byte[] sum = new byte[1];
        for (int i = k.bitLength() - 1; i >= 0; i--) {
            sum = add(sum, sum);
            if (k.testBit(i)) {
                sum = add(sum, e);
            }
        }
        return sum;
    }
}

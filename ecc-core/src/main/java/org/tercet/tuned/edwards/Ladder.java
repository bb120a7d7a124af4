package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.Levels;

/** Montgomery's ladder on v² = u³ + 486662u² + u and its twist (RFC 7748, section 5). */
public final class Ladder {
    private static final int TOP_BIT = 254;

    private static final int LIMBS = FIELD.limbs();

    // The latest doubling is (x2 : z2) and the latest sum (x3 : z3). They always differ by the point with u = x1.
    private final long[] x1;
    private final long[] x2 = FIELD.one();
    private final long[] z2 = FIELD.element();
    private final long[] x3;
    private final long[] z3 = FIELD.one();

    // Scratch space.
    private final long[] a = FIELD.element();
    private final long[] b = FIELD.element();
    private final long[] c = FIELD.element();
    private final long[] d = FIELD.element();

    private Ladder(long[] u) {
        this.x1 = u;
        this.x3 = u.clone();
    }

    /**
     * Returns the u of k·P, or zeros for the identity. k must be {@linkplain Scalars25519#clamped clamped}. No branch
     * or index depends on k or on P.
     */
    public static byte[] multiply(byte[] k, byte[] u) {
        return LaneSupport.isAllowed()
                ? SingleCalls.LADDER.run(new SingleCalls.Agreement(k, u))
                : multiplyWithoutLanes(k, u);
    }

    static byte[] multiplyWithoutLanes(byte[] k, byte[] u) {
        Ladder ladder = new Ladder(Field25519.decode(u));
        for (int i = TOP_BIT; i >= 0; i--) {
            ladder.step(swapMask(k, i));
        }
        return encode(ladder.x2, ladder.z2);
    }

    /** The same with (x2, z2, x3, z3) in four lanes, and each step in three levels. */
    static byte[] multiply(Levels step, byte[] k, byte[] u) {
        long[] x1 = Field25519.decode(u);
        long[] points = step.operand(FIELD.one(), FIELD.element(), x1, FIELD.one());
        long[] difference = step.operand(x1, x1, x1, x1);
        for (int i = TOP_BIT; i >= 0; i--) {
            step.apply(points, difference, swapMask(k, i));
        }
        return encode(Levels.get(points, 0), Levels.get(points, 1));
    }

    /** All ones if bit i differs from the one above it. Clamping cleared bit 255. */
    private static long swapMask(byte[] k, int i) {
        return -(((k[i >> 3] >> (i & 7)) ^ (k[(i + 1) >> 3] >> ((i + 1) & 7))) & 1);
    }

    /** The last bit of k is 0, so the last step doubled its way to k·P and no final swap is needed. */
    private static byte[] encode(long[] x, long[] z) {
        FIELD.invert(z, z);
        return Field25519.encode(Field25519.product(x, z));
    }

    /**
     * Adds the two points, and doubles the second if the mask is all ones and otherwise the first. Their sum does not
     * depend on their order, so this choice stands in for the RFC's swap.
     */
    private void step(long second) {
        FIELD.add(a, x2, z2); // A
        FIELD.subtract(b, x2, z2); // B
        FIELD.add(c, x3, z3); // C
        FIELD.subtract(d, x3, z3); // D
        FIELD.multiply(x2, d, a); // DA
        FIELD.multiply(z2, c, b); // CB
        for (int i = LIMBS - 1; i >= 0; i--) {
            a[i] ^= (a[i] ^ c[i]) & second;
            b[i] ^= (b[i] ^ d[i]) & second;
        }
        FIELD.add(x3, x2, z2);
        FIELD.subtract(z3, x2, z2);
        FIELD.square(a, a); // AA
        FIELD.square(b, b); // BB
        FIELD.square(z3, z3);
        FIELD.subtract(c, a, b); // E = AA − BB
        FIELD.square(x3, x3); // x3 = (DA + CB)²
        FIELD.addMultiple(d, c, c, 478); // 479·E: the factor 121666 is too large for one step, but is 479·254
        FIELD.multiply(z3, z3, x1); // z3 = x1·(DA − CB)²
        FIELD.addMultiple(d, b, d, 254); // BB + 121666·E, which is AA + a24·E
        FIELD.multiply(x2, a, b); // x2 = AA·BB
        FIELD.multiply(z2, c, d); // z2 = E·(AA + a24·E)
    }
}

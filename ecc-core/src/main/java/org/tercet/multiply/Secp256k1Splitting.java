package org.tercet.multiply;

import java.math.BigInteger;
import org.tercet.field.FusedField;
import org.tercet.field.Modulus;
import org.tercet.field.Words;
import org.tercet.group.OddMultiples;

/**
 * Halves the doublings on secp256k1, after Gallant, Lambert and Vanstone: (βx, y) is λ·(x, y), so k·P is
 * k₁·P + k₂·λP for any k₁ + k₂λ ≡ k. The pairs that give zero form a lattice with the basis (a₁, b₁), (a₂, b₂), and
 * taking a nearby lattice point from (k, 0) leaves a short pair.
 */
final class Secp256k1Splitting implements Splitting {
    private static final BigInteger BETA =
            new BigInteger("7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee", 16);
    private static final BigInteger A1 = new BigInteger("3086d221a7d46bcde86c90e49284eb15", 16);
    private static final BigInteger B1 = new BigInteger("-e4437ed6010e88286f547fa90abfe4c3", 16);
    private static final BigInteger A2 = new BigInteger("114ca50f7a8e2f3f657c1108d9d44cfd8", 16);
    private static final BigInteger B2 = A1;

    /** Words of fraction in the reciprocals, which leaves the quotients right to 2^−44. */
    private static final int FRACTION = 10;

    private final int length;
    private final long[] beta;
    private final long[] a1;
    private final long[] b1;
    private final long[] a2;
    private final long[] b2;
    private final long[] reciprocal1;
    private final long[] reciprocal2;

    Secp256k1Splitting(FusedField field, Modulus order) {
        this.length = order.length();
        this.beta = field.elementVarTime(BETA);
        this.a1 = Words.ofVarTime(A1, length);
        this.b1 = Words.ofVarTime(B1, length);
        this.a2 = Words.ofVarTime(A2, length);
        this.b2 = Words.ofVarTime(B2, length);
        this.reciprocal1 = order.ofVarTime(B2.shiftLeft(FRACTION * Words.BITS).divide(order.value()));
        this.reciprocal2 =
                order.ofVarTime(B1.negate().shiftLeft(FRACTION * Words.BITS).divide(order.value()));
    }

    /** Each quotient ends within 1 + 2^−44 of the exact one, and |a₁| + |a₂| and |b₁| + |b₂| are below 2^128.4. */
    @Override
    public int bits() {
        return 129;
    }

    @Override
    public long[][] scalars(long[] k) {
        long[] c1 = Words.product(k, reciprocal1, FRACTION, length);
        long[] c2 = Words.product(k, reciprocal2, FRACTION, length);
        long[] k1 = k.clone();
        long[] k2 = new long[length];
        Words.addMultiple(k1, Words.product(c1, a1, 0, length), -1);
        Words.addMultiple(k1, Words.product(c2, a2, 0, length), -1);
        Words.addMultiple(k2, Words.product(c1, b1, 0, length), -1);
        Words.addMultiple(k2, Words.product(c2, b2, 0, length), -1);

        // The basis is (odd, odd) and (even, odd), so at most one of each makes both halves odd.
        long first = (k1[0] & 1) - 1;
        Words.addMultiple(k1, a1, first);
        Words.addMultiple(k2, b1, first);
        long second = (k2[0] & 1) - 1;
        Words.addMultiple(k1, a2, second);
        Words.addMultiple(k2, b2, second);
        return new long[][] {k1, k2};
    }

    @Override
    public OddMultiples[] tables(OddMultiples multiples) {
        return new OddMultiples[] {multiples, multiples.withXTimes(beta)};
    }
}

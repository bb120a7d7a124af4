package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Scalars25519.ORDER;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneSupport;
import org.tercet.tuned.field.Words;
import org.tercet.tuned.multiply.Digits;

/** A, the point of an Ed25519 public key, and the equation that a signature by it must meet. Immutable. */
public final class PublicPoint {
    /** B's two tables are built once, so they can be wide. */
    private static final int BASE_WIDTH = 9;

    private static final int POINT_WIDTH = 5;

    /** Where the digits of B's scalar are cut in two. */
    private static final int HALF_BITS = 127;

    private final EdwardsPoint point;
    private final @Nullable WindowTable table;

    private PublicPoint(EdwardsPoint point, @Nullable WindowTable table) {
        this.point = point;
        this.table = table;
    }

    /** Returns the point, of whatever order, if the 32 bytes are its one encoding. */
    public static Optional<PublicPoint> decodeVarTime(byte[] encoded) {
        EdwardsPoint point = EdwardsPoint.decodeVarTime(encoded);
        return point == null ? Optional.empty() : Optional.of(new PublicPoint(point, null));
    }

    /** Returns the same point with a table of its multiples. */
    public PublicPoint prepare() {
        return table != null ? this : new PublicPoint(point, new WindowTable(point));
    }

    /** Tells whether r is the one encoding of s·B − k·A. The cofactor is not cleared. */
    public boolean satisfiesVarTime(byte[] r, long[] s, long[] k) {
        if (!LaneSupport.isAllowed()) {
            return satisfiesWithoutLanesVarTime(r, s, k);
        }
        return (table == null ? SingleCalls.VERIFY : SingleCalls.VERIFY_PREPARED)
                .run(new SingleCalls.Equation(this, r, s, k));
    }

    boolean satisfiesWithoutLanesVarTime(byte[] r, long[] s, long[] k) {
        if (table == null) {
            return satisfiesVarTime(EdwardsPoint.identity(), r, s, k);
        }
        EdwardsPoint sum = EdwardsPoint.identity();
        BasePoint.table().addVarTime(sum, s, 1);
        table.addVarTime(sum, k, -1);
        return Arrays.equals(sum.encode(), r);
    }

    /** The same for a prepared point, with the rows of both tables added on lanes. */
    boolean satisfiesVarTime(WindowTable.RowAdder adder, byte[] r, long[] s, long[] k) {
        WindowTable.Selection ofBase = BasePoint.table().selectVarTime(s, 1);
        WindowTable.Selection ofKey = Objects.requireNonNull(table).selectVarTime(k, -1);
        return Arrays.equals(adder.sum(ofBase, ofKey).encode(), r);
    }

    /** The same without a table, worked out in a sum that starts as the identity. */
    boolean satisfiesVarTime(EdwardsSum sum, byte[] r, long[] s, long[] k) {
        EdwardsPoint commitment = EdwardsPoint.decodeVarTime(r);
        return commitment != null && halvedSumVarTime(sum, commitment, s, k).isIdentity();
    }

    /**
     * Returns v·(s·B − k·A − R) as vs·B − u·A − v·R, where k = u/v. With u and v half as long as k, and B's scalar cut
     * in two, this takes half the doublings (Antipa et al., "Accelerated verification of ECDSA signatures").
     */
    private EdwardsSum halvedSumVarTime(EdwardsSum sum, EdwardsPoint commitment, long[] s, long[] k) {
        Fraction fraction = Fraction.ofVarTime(k);
        long[] v = fraction.denominator.clone();
        ORDER.addMultiple(v, -Words.signMask(v));
        short[] ofBase = Digits.nafVarTime(ORDER.multiply(v, s), Scalars25519.BITS, BASE_WIDTH);
        short[] ofKey = Digits.nafVarTime(fraction.numerator, Scalars25519.BITS, POINT_WIDTH);
        short[] ofCommitment = Digits.nafVarTime(fraction.denominator, Scalars25519.BITS, POINT_WIDTH);
        List<Addend> keyMultiples = oddMultiples(point, POINT_WIDTH);
        List<Addend> commitmentMultiples = oddMultiples(commitment, POINT_WIDTH);

        int top = Scalars25519.BITS;
        while (top >= HALF_BITS && ofKey[top] == 0 && ofCommitment[top] == 0) {
            top--;
        }
        for (int bit = top; bit >= 0; bit--) {
            sum.twice();
            addVarTime(sum, keyMultiples, -ofKey[bit]);
            addVarTime(sum, commitmentMultiples, -ofCommitment[bit]);
            if (bit < HALF_BITS) {
                addVarTime(sum, BaseMultiples.LOW, ofBase[bit]);
                addVarTime(sum, BaseMultiples.HIGH, ofBase[HALF_BITS + bit]);
            }
        }
        return sum;
    }

    private static void addVarTime(EdwardsSum sum, List<Addend> oddMultiples, int digit) {
        if (digit > 0) {
            sum.add(oddMultiples.get(digit / 2));
        } else if (digit < 0) {
            sum.subtract(oddMultiples.get(-digit / 2));
        }
    }

    private static List<Addend> oddMultiples(EdwardsPoint point, int width) {
        EdwardsPoint doubled = point.copy();
        doubled.twice();
        return point.copy().progression(doubled.toAddend(), 1 << (width - 2));
    }

    /** The odd multiples of B and of 2^127·B, built on first use. */
    private static final class BaseMultiples {
        static final List<Addend> LOW = afterDoublings(0);
        static final List<Addend> HIGH = afterDoublings(HALF_BITS);

        private static List<Addend> afterDoublings(int count) {
            EdwardsPoint base = BasePoint.point();
            for (int i = 0; i < count; i++) {
                base.twice();
            }
            return EdwardsPoint.scaled(oddMultiples(base, BASE_WIDTH));
        }
    }
}

package org.tercet.tuned.edwards;

import static org.tercet.tuned.edwards.Field25519.FIELD;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;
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
        EdwardsPoint point = Decoding.pointVarTime(encoded);
        return point == null ? Optional.empty() : Optional.of(new PublicPoint(point, null));
    }

    /** Returns the same point with a table of its multiples. */
    public PublicPoint prepare() {
        return table != null ? this : new PublicPoint(point, new WindowTable(point));
    }

    boolean isPrepared() {
        return table != null;
    }

    /** The caller must not change it. */
    EdwardsPoint point() {
        return point;
    }

    /** Tells whether r is the one encoding of s·B − k·A. The cofactor is not cleared. */
    boolean satisfiesVarTime(Equation equation) {
        if (table != null) {
            return Arrays.equals(preparedSumVarTime(equation).encode(), equation.r());
        }
        return LaneSupport.isAllowed() ? SingleCalls.VERIFY.run(equation) : holdsWithoutLanesVarTime(equation);
    }

    /** Returns s·B − k·A for a prepared key. */
    static EdwardsPoint preparedSumVarTime(Equation equation) {
        return LaneSupport.isAllowed()
                ? SingleCalls.VERIFY_PREPARED.run(equation)
                : preparedSumWithoutLanesVarTime(equation);
    }

    static EdwardsPoint preparedSumWithoutLanesVarTime(Equation equation) {
        EdwardsPoint sum = EdwardsPoint.identity(FIELD);
        BasePoint.table().addVarTime(sum, equation.s(), 1);
        tableOf(equation).addVarTime(sum, equation.k(), -1);
        return sum;
    }

    /** The same with the rows of both tables added on lanes. */
    static EdwardsPoint preparedSumVarTime(WindowTable.RowAdder adder, Equation equation) {
        WindowTable.Selection ofBase = BasePoint.table().selectVarTime(equation.s(), 1);
        return adder.sum(ofBase, tableOf(equation).selectVarTime(equation.k(), -1));
    }

    /** The same with one equation in each lane. */
    static List<EdwardsPoint> preparedSumsVarTime(LaneField lanes, List<Equation> equations) {
        List<WindowTable> ofBase = Collections.nCopies(lanes.lanes(), BasePoint.table());
        List<WindowTable> ofKeys = equations.stream().map(PublicPoint::tableOf).toList();
        EdwardsPoint sums = EdwardsPoint.identity(lanes);
        WindowTable.addVarTime(
                lanes, sums, ofBase, equations.stream().map(Equation::s).toList(), 1);
        WindowTable.addVarTime(
                lanes, sums, ofKeys, equations.stream().map(Equation::k).toList(), -1);
        return sums.eachLane(lanes);
    }

    private static WindowTable tableOf(Equation equation) {
        return Objects.requireNonNull(equation.key().table);
    }

    static boolean holdsWithoutLanesVarTime(Equation equation) {
        return holdsVarTime(EdwardsPoint.identity(FIELD), equation);
    }

    /** Uses no table of the key, and works in a sum that starts as the identity. */
    static boolean holdsVarTime(EdwardsSum sum, Equation equation) {
        EdwardsPoint commitment = Decoding.pointVarTime(equation.r());
        return commitment != null
                && equation.key()
                        .halvedSumVarTime(sum, commitment, equation.s(), equation.k())
                        .isIdentity();
    }

    /**
     * Returns v·(s·B − k·A − R) as vs·B − u·A − v·R, where k = u/v. With u and v half as long as k, and B's scalar cut
     * in two, this takes half the doublings (Antipa et al., "Accelerated verification of ECDSA signatures").
     */
    private EdwardsSum halvedSumVarTime(EdwardsSum sum, EdwardsPoint commitment, long[] s, long[] k) {
        Fraction fraction = Fraction.ofVarTime(k);
        short[] ofBase = Digits.nafVarTime(fraction.denominatorTimes(s), Scalars25519.BITS, BASE_WIDTH);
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
            return EdwardsPoint.scaled(oddMultiples(BasePoint.afterDoublings(count), BASE_WIDTH));
        }
    }
}

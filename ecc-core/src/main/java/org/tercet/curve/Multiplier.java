package org.tercet.curve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A way to compute k·P, on any curve. Schemes use {@link #tuned} unless they are handed another. Implementations
 * are thread-safe, and say whether their time depends on the scalar.
 */
@FunctionalInterface
public interface Multiplier {
    /** Returns the fastest engine. Only its methods named {@code VarTime} let a scalar choose a branch or an index. */
    static Multiplier tuned() {
        return TunedMultiplier.INSTANCE;
    }

    /** Returns k·point. Both must belong to one curve. */
    Point multiply(Point point, Scalar k);

    /**
     * Multiplies each point by the scalar at its index, all on one curve. The tuned engine shares one inversion, and
     * uses the {@link Lanes}.
     */
    default List<Point> multiplyAll(List<Point> points, List<Scalar> scalars) {
        TunedMultiplier.requireSameSize(points, scalars);
        List<Point> products = new ArrayList<>(points.size());
        for (int i = 0; i < points.size(); i++) {
            products.add(multiply(points.get(i), scalars.get(i)));
        }
        return List.copyOf(products);
    }

    /** Multiplies each point by one scalar, as {@link #multiplyAll} does. */
    default List<Point> multiplyEach(List<Point> points, Scalar k) {
        return multiplyAll(points, Collections.nCopies(points.size(), k));
    }

    /** Returns u·G + v·q, for public scalars. */
    default Point sumVarTime(Scalar u, Scalar v, Point q) {
        return multiply(q.curve().generator(), u).add(multiply(q, v));
    }

    /** Answers {@link #sumVarTime} for each index of three lists, all on one curve. */
    default List<Point> sumAllVarTime(List<Scalar> u, List<Scalar> v, List<Point> q) {
        TunedMultiplier.requireSameSize(q, u, v);
        List<Point> sums = new ArrayList<>(q.size());
        for (int i = 0; i < q.size(); i++) {
            sums.add(sumVarTime(u.get(i), v.get(i), q.get(i)));
        }
        return List.copyOf(sums);
    }

    /** Tells whether u·G + v·q is finite and its Weierstrass x is r mod n: the last step of verifying ECDSA. */
    default boolean sumHasXVarTime(Scalar u, Scalar v, Point q, Scalar r) {
        Point sum = sumVarTime(u, v, q);
        return !sum.isInfinity() && Scalar.reduce(q.curve(), sum.encodeX()).equals(r);
    }

    /** Answers {@link #sumHasXVarTime} for each index of four lists, all on one curve. */
    default List<Boolean> sumsHaveXVarTime(List<Scalar> u, List<Scalar> v, List<Point> q, List<Scalar> r) {
        TunedMultiplier.requireSameSize(q, u, v, r);
        List<Boolean> answers = new ArrayList<>(q.size());
        for (int i = 0; i < q.size(); i++) {
            answers.add(sumHasXVarTime(u.get(i), v.get(i), q.get(i), r.get(i)));
        }
        return List.copyOf(answers);
    }
}

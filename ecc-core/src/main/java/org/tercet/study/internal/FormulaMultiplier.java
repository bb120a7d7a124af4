package org.tercet.study.internal;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.tercet.InvalidInputException;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;
import org.tercet.study.algorithm.DoubleBaseChain;
import org.tercet.study.algorithm.Group;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.algorithm.VarTimeMultiplication;
import org.tercet.study.algorithm.WindowedChain;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.formula.FormulaSet;

/** The BigInteger engine, sequential or not: a method, over formulas that an evaluator runs. Variable-time. */
public final class FormulaMultiplier implements Multiplier {
    private final Coordinates coordinates;
    private final Reduction reduction;
    private final Evaluator evaluator;
    private final Method method;
    private volatile @Nullable NativeCurve lastUsed;

    /** Computes k·point for k in [0, n). */
    public interface Method {
        RawPoint<BigInteger> multiply(NativeCurve on, RawPoint<BigInteger> point, BigInteger k);
    }

    public FormulaMultiplier(Coordinates coordinates, Reduction reduction, Evaluator evaluator, Method method) {
        this.coordinates = coordinates;
        this.reduction = reduction;
        this.evaluator = evaluator;
        this.method = method;
    }

    public static Method methodOf(Algorithm algorithm) {
        return (on, point, k) -> follow(
                algorithm, on.group(), on.formulas(), point, k, on.curve().order());
    }

    /** Computes k·point in any group that runs on these formulas. {@code order} times the point is the identity. */
    public static <P> P follow(
            Algorithm algorithm, Group<P> group, FormulaSet formulas, P point, BigInteger k, BigInteger order) {
        return switch (algorithm) {
            case BINARY_LTR -> VarTimeMultiplication.binaryLeftToRight(group, point, k);
            case BINARY_RTL -> VarTimeMultiplication.binaryRightToLeft(group, point, k);
            case NAF -> VarTimeMultiplication.naf(group, point, k);
            case WNAF -> VarTimeMultiplication.windowedNaf(group, point, k);
            case LADDER -> VarTimeMultiplication.ladder(group, point, k);
            case REDUCED -> VarTimeMultiplication.reduced(group, point, k, order);
            case DOUBLE_BASE -> VarTimeMultiplication.doubleBase(group, point, k, DoubleBaseChain.Prices.of(formulas));
            case WINDOWED_DOUBLE_BASE ->
                VarTimeMultiplication.windowedDoubleBase(group, point, k, new WindowedChain(formulas));
        };
    }

    @Override
    public Point multiply(Point point, Scalar k) {
        NativeCurve on = nativeForm(point.curve());
        return on.toPoint(product(on, point, k));
    }

    /** Adds by this engine's formulas, where the default would turn to the tuned engine. */
    @Override
    public Point sumVarTime(Scalar u, Scalar v, Point q) {
        NativeCurve on = nativeForm(q.curve());
        return on.toPoint(on.group().add(product(on, q.curve().generator(), u), product(on, q, v)));
    }

    private RawPoint<BigInteger> product(NativeCurve on, Point point, Scalar k) {
        if (!k.curve().equals(point.curve())) {
            throw new InvalidInputException(
                    "The values are on different curves: " + point.curve() + " and " + k.curve() + ".");
        }
        return method.multiply(on, on.toRaw(point), k.toBigIntegerVarTime());
    }

    /** Binding the formulas costs as much as a few doublings, and callers mostly stay on one curve. */
    private NativeCurve nativeForm(Curve curve) {
        NativeCurve known = lastUsed;
        if (known == null || !known.curve().equals(curve)) {
            known = NativeCurve.of(curve, coordinates, reduction, evaluator);
            lastUsed = known;
        }
        return known;
    }
}

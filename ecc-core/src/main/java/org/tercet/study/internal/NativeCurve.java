package org.tercet.study.internal;

import java.math.BigInteger;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;
import org.tercet.study.algorithm.FormulaGroup;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.field.BigIntegerField;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.formula.FormulaSet;

/** A curve's group on BigIntegers, in its own form and one coordinate system, with the ways in and out. */
public record NativeCurve(Curve curve, FormulaSet formulas, FormulaGroup<BigInteger> group) {
    public static NativeCurve of(Curve curve, Coordinates coordinates, Reduction reduction, Evaluator evaluator) {
        FormulaSet formulas = Formulas.of(curve.form(), coordinates);
        BigIntegerField field = Formulas.field(curve.p(), reduction);
        return new NativeCurve(
                curve, formulas, new FormulaGroup<>(field, curve.parameters().a(), formulas, evaluator));
    }

    public RawPoint<BigInteger> toRaw(Point point) {
        return point.isInfinity() ? group.identity() : group.point(point.x(), point.y());
    }

    /** Validates the point on its way out, like any other that the curve is handed. */
    public Point toPoint(RawPoint<BigInteger> point) {
        RawPoint<BigInteger> affine = group.toAffine(point);
        return group.isIdentity(affine) ? curve.infinity() : curve.point(affine.x(), affine.y());
    }
}

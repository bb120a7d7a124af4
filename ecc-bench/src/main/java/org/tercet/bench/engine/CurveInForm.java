package org.tercet.bench.engine;

import java.math.BigInteger;
import org.tercet.Form;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.study.Coordinates;
import org.tercet.study.algorithm.FormulaGroup;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.field.BigIntegerField;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.internal.Formulas;

/** A curve's group on BigInteger, in its own form or as its Weierstrass image. */
public record CurveInForm(Form form, FormulaGroup<BigInteger> group) {
    public CurveInForm(Curve curve, Form form, Coordinates coordinates, Evaluator evaluator) {
        this(
                form,
                new FormulaGroup<>(
                        new BigIntegerField(curve.p()),
                        form == Form.WEIERSTRASS
                                ? curve.weierstrassA()
                                : curve.parameters().a(),
                        Formulas.of(form, coordinates),
                        evaluator));
    }

    public RawPoint<BigInteger> raw(Point point) {
        return group.point(form == Form.WEIERSTRASS ? point.weierstrassX() : point.x(), point.y());
    }
}

package org.tercet.bench.numbers;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Oracle;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.study.Coordinates;
import org.tercet.study.algorithm.FormulaGroup;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.algorithm.VarTimeMultiplication;
import org.tercet.study.field.Field;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.internal.Formulas;

/** Point operations on P-192, by the same formulas over each number type. */
public class PointBenchmark extends AverageTimeBenchmark {
    private static final Curve CURVE = Curve.named("P-192");

    @Param
    public NumberType type;

    @Param({"AFFINE", "JACOBIAN"})
    public Coordinates coordinates;

    private Workload<?> workload;

    @Setup
    public void setUp() {
        workload = Fixtures.once(
                List.of(PointBenchmark.class, type, coordinates),
                () -> new Workload<>(type.field(CURVE.p()), coordinates));
    }

    @Benchmark
    public Object add() {
        return workload.add();
    }

    @Benchmark
    public Object twice() {
        return workload.twice();
    }

    /** By double-and-add, with the conversion to affine coordinates. */
    @Benchmark
    public Object multiply() {
        return workload.multiply();
    }

    private static final class Workload<E> {
        private static final BigInteger K = new BigInteger(CURVE.order().bitLength(), new Random(1)).mod(CURVE.order());

        private final FormulaGroup<E> group;
        private final RawPoint<E> generator;
        private final Rotation<RawPoint<E>> points;

        Workload(Field<E> field, Coordinates coordinates) throws Exception {
            group = new FormulaGroup<>(
                    field, CURVE.weierstrassA(), Formulas.of(CURVE.form(), coordinates), Evaluator.IN_SEQUENCE);
            generator = group.point(CURVE.generator().x(), CURVE.generator().y());
            RawPoint<E> product = multiply();
            Point found = CURVE.point(field.toBigInteger(product.x()), field.toBigInteger(product.y()));
            Fixtures.check(found.equals(Oracle.multiple(CURVE, K)), "k·P, which adds and doubles");
            points = new Rotation<>(
                    Stream.iterate(group.twice(product), group::twice).iterator()::next);
        }

        RawPoint<E> add() {
            return group.add(points.next(), points.next());
        }

        RawPoint<E> twice() {
            return group.twice(points.next());
        }

        RawPoint<E> multiply() {
            return group.toAffine(VarTimeMultiplication.binaryLeftToRight(group, generator, K));
        }
    }
}

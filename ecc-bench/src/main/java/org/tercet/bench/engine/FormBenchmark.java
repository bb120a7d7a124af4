package org.tercet.bench.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.Form;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Oracle;
import org.tercet.bench.Rotation;
import org.tercet.bench.engine.ReductionBenchmark.Scalars;
import org.tercet.curve.Curve;
import org.tercet.study.Coordinates;
import org.tercet.study.algorithm.FormulaGroup;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.algorithm.VarTimeMultiplication;
import org.tercet.study.formula.Evaluator;

/** The group of 3dik-255 written in either form, so that only the formulas differ: Jacobian, on BigInteger. */
public class FormBenchmark extends AverageTimeBenchmark {
    private static final Curve CURVE = Curve.named("3dik-255");

    private static final List<BigInteger> SCALARS = Scalars.UNIFORM.first(Fixtures.SCALARS);

    @Param
    public Form form;

    private CurveInForm on;
    private FormulaGroup<BigInteger> group;
    private RawPoint<BigInteger> generator;
    private Rotation<RawPoint<BigInteger>> points;

    @Setup
    public void setUp() {
        on = new CurveInForm(CURVE, form, coordinates(), Evaluator.IN_SEQUENCE);
        group = on.group();
        generator = on.raw(CURVE.generator());
        points = Fixtures.once(List.of(FormBenchmark.class, form, coordinates()), () -> {
            BigInteger k = SCALARS.get(0);
            RawPoint<BigInteger> product = VarTimeMultiplication.naf(group, generator, k);
            check(product, k);
            check(group.twice(product), k.shiftLeft(1));
            check(group.thrice(product), k.multiply(BigInteger.valueOf(3)));
            // Points keep a full-size Z, as in the middle of a multiplication.
            return new Rotation<>(Stream.iterate(product, group::twice).iterator()::next);
        });
    }

    @Benchmark
    public RawPoint<BigInteger> twice() {
        return group.twice(points.next());
    }

    @Benchmark
    public RawPoint<BigInteger> thrice() {
        return group.thrice(points.next());
    }

    @Benchmark
    @OperationsPerInvocation(Fixtures.SCALARS)
    public void naf(Blackhole sink) {
        SCALARS.forEach(k -> sink.consume(VarTimeMultiplication.naf(group, generator, k)));
    }

    Coordinates coordinates() {
        return Coordinates.JACOBIAN;
    }

    private void check(RawPoint<BigInteger> result, BigInteger k) {
        Fixtures.check(group.toAffine(result).equals(on.raw(Oracle.multiple(CURVE, k))), form + " formulas");
    }
}

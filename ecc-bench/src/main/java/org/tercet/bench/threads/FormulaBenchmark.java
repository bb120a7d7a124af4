package org.tercet.bench.threads;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.curve.Point;
import org.tercet.parallel.internal.Crew;
import org.tercet.parallel.internal.LevelEvaluator;
import org.tercet.study.Coordinates;
import org.tercet.study.PointOperation;
import org.tercet.study.Reduction;
import org.tercet.study.algorithm.RawPoint;
import org.tercet.study.field.BigIntegerField;
import org.tercet.study.formula.Evaluator;
import org.tercet.study.formula.Program;
import org.tercet.study.formula.Step;
import org.tercet.study.internal.Formulas;
import org.tercet.study.internal.NativeCurve;

/** One doubling, addition or tripling on the BigInteger engine, and the part of it that Amdahl's law calls serial. */
public class FormulaBenchmark extends AverageTimeBenchmark {
    private static final int OPERANDS = Workload.POINTS - 1;

    @Param("3dik-255")
    public String curve;

    @Param({"HOMOGENEOUS", "LOPEZ_DAHAB", "JACOBIAN"})
    public Coordinates coordinates;

    @Param({"DOUBLE", "ADD"})
    public PointOperation operation;

    @Param({"SEQUENTIAL", "LEVELS", "THREAD_PER_OPERATION"})
    public Threading threading;

    @Param("4")
    public int threads;

    private final List<List<BigInteger>> operands = new ArrayList<>();
    private final List<List<BigInteger>> traces = new ArrayList<>();
    private Crew crew;
    private Evaluator evaluator;
    private Program<BigInteger> program;
    private int[] serialRegisters;
    private int next;

    @Setup
    public void setUp() {
        Curve named = Curve.named(curve);
        crew = Crew.start("levels", threading == Threading.LEVELS ? threads - 1 : 0);
        evaluator = switch (threading) {
            case SEQUENTIAL -> Evaluator.IN_SEQUENCE;
            case LEVELS -> new LevelEvaluator(crew, threads);
            case THREAD_PER_OPERATION -> new ThreadPerOperation(threads);
            case PIPELINE -> throw new IllegalArgumentException("the pipeline does not split a single formula");
        };
        program = new Program<>(
                Formulas.of(named.form(), coordinates, operation),
                new BigIntegerField(named.p()),
                named.parameters().a());
        serialRegisters = program.formula().steps().stream()
                .filter(step -> !(step instanceof Step.Product))
                .mapToInt(step -> program.registerOf(step.name()))
                .toArray();

        // Doubling first gives each operand a full-size Z, as in the middle of a multiplication.
        NativeCurve on = NativeCurve.of(named, coordinates, Reduction.DIVISION, Evaluator.IN_SEQUENCE);
        List<Point> points = Workload.on(curve).points();
        for (int i = 0; i < OPERANDS; i++) {
            List<BigInteger> inputs = new ArrayList<>();
            for (Point point : points.subList(i, i + (operation == PointOperation.ADD ? 2 : 1))) {
                RawPoint<BigInteger> doubled = on.group().twice(on.toRaw(point));
                inputs.addAll(List.of(doubled.x(), doubled.y(), doubled.z()));
            }
            operands.add(inputs);
            traces.add(program.trace(inputs));
        }
        Fixtures.checkOnce(List.of(operation, curve, coordinates, threading, threads), () -> isRight(on, points));
    }

    @TearDown
    public void tearDown() {
        crew.close();
    }

    @Benchmark
    public List<BigInteger> whole() {
        next = (next + 1) % OPERANDS;
        return evaluator.evaluate(program, operands.get(next));
    }

    /** Every step but the multiplications, on one thread whatever the threading. */
    @Benchmark
    public void serialSteps(Blackhole sink) {
        next = (next + 1) % OPERANDS;
        List<BigInteger> trace = traces.get(next);
        for (int register : serialRegisters) {
            sink.consume(program.compute(register, trace::get));
        }
    }

    private boolean isRight(NativeCurve on, List<Point> points) {
        Point p = points.get(0).add(points.get(0));
        Point expected = switch (operation) {
            case DOUBLE -> p.add(p);
            case ADD -> p.add(points.get(1)).add(points.get(1));
            case TRIPLE -> p.add(p).add(p);
        };
        List<BigInteger> result = evaluator.evaluate(program, operands.get(0));
        return expected.equals(on.toPoint(new RawPoint<>(result, false)));
    }
}

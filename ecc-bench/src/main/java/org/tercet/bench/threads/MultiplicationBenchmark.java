package org.tercet.bench.threads;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;

/** One k·P on the BigInteger engine, by any algorithm, in sequence or on threads. */
public class MultiplicationBenchmark extends AverageTimeBenchmark {
    @Param({"3dik-255", "3dik-521"})
    public String curve;

    @Param("HOMOGENEOUS")
    public Coordinates coordinates;

    @Param("NAF")
    public Algorithm algorithm;

    @Param({"SEQUENTIAL", "LEVELS", "PIPELINE"})
    public Threading threading;

    @Param("2")
    public int threads;

    private Workload workload;
    private Multiplier multiplier;
    private Runnable closer = () -> {};

    @Setup
    public void setUp() {
        workload = Workload.on(curve);
        BigIntegerMultiplier sequential = BigIntegerMultiplier.builder()
                .coordinates(coordinates)
                .algorithm(algorithm)
                .reduction(reduction())
                .build();
        multiplier = switch (threading) {
            case SEQUENTIAL -> sequential;
            case LEVELS -> {
                LevelExecutor executor = new LevelExecutor(threads);
                closer = executor::close;
                yield executor.multiplierVarTime(sequential);
            }
            case PIPELINE -> {
                Pipeline pipeline = new Pipeline();
                closer = pipeline::close;
                yield pipeline.multiplierVarTime(sequential);
            }
            case THREAD_PER_OPERATION -> throw new IllegalArgumentException("new threads are timed on one formula");
        };
        Point point = workload.points().get(0);
        Scalar k = workload.scalars().get(0);
        Point expected = Fixtures.once(List.of(MultiplicationBenchmark.class, curve), () -> point.multiply(k));
        Fixtures.checkOnce(
                List.of("k·P", curve, coordinates, algorithm, reduction(), threading, threads),
                () -> multiplier.multiply(point, k).equals(expected));
    }

    Reduction reduction() {
        return Reduction.DIVISION;
    }

    @TearDown
    public void tearDown() {
        closer.run();
    }

    @Benchmark
    @OperationsPerInvocation(Fixtures.SCALARS)
    public void multiply(Blackhole sink) {
        for (int i = 0; i < Fixtures.SCALARS; i++) {
            sink.consume(multiplier.multiply(
                    workload.points().get(i), workload.scalars().get(i)));
        }
    }
}

package org.tercet.bench.threads;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.parallel.LevelExecutor;
import org.tercet.parallel.Pipeline;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;
import org.tercet.study.Reduction;

/** One k·P on the BigInteger engine, by any algorithm, in sequence or on threads. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class MultiplicationBenchmark {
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
        Fixtures.checkOnce(
                List.of("k·P", curve, coordinates, algorithm, reduction(), threading, threads),
                () -> multiplier
                        .multiply(point, workload.scalars().get(0))
                        .equals(point.multiply(workload.scalars().get(0))));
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

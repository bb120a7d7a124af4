package org.tercet.bench.threads;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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
import org.tercet.curve.Point;
import org.tercet.parallel.Batch;

/** A batch of variable-base multiplications on the tuned engine. The score is the time for each product. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class BatchBenchmark {
    @Param("3dik-255")
    public String curve;

    @Param({"1", "2"})
    public int threads;

    private Workload workload;
    private ExecutorService executor;
    private Batch batch;

    @Setup
    public void setUp() {
        workload = Workload.on(curve);
        executor = Executors.newFixedThreadPool(threads);
        batch = Batch.on(executor, threads);
        Workload.checkOnce(List.of("batch", curve, threads), () -> multiplyAll().equals(oneByOne()));
    }

    @TearDown
    public void tearDown() {
        executor.shutdown();
    }

    @Benchmark
    @OperationsPerInvocation(Workload.SIZE)
    public List<Point> multiplyAll() {
        return batch.multiplyAll(workload.points(), workload.scalars());
    }

    private List<Point> oneByOne() {
        return IntStream.range(0, Workload.SIZE)
                .mapToObj(i ->
                        workload.points().get(i).multiply(workload.scalars().get(i)))
                .toList();
    }
}

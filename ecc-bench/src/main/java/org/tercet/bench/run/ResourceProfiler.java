package org.tercet.bench.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.tercet.bench.machine.PowerSensor;

/** A JMH profiler of the whole process's CPU time, its peak heap and the machine's power. */
public final class ResourceProfiler implements InternalProfiler {
    static final String BUSY_CORES = "cpu.cores";
    static final String PEAK_HEAP = "heap.peak";
    static final String POWER = "power";
    static final Optional<PowerSensor> SENSOR = PowerSensor.find(Path.of("/"));

    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private static final List<MemoryPoolMXBean> HEAP = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .toList();

    private long startNanos;
    private long startCpuNanos;
    private Optional<PowerSensor.Reading> power = Optional.empty();

    /** JMH finds this by reflection. */
    public ResourceProfiler() {}

    @Override
    public String getDescription() {
        return "Process CPU time, peak heap and power";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        HEAP.forEach(MemoryPoolMXBean::resetPeakUsage);
        power = SENSOR.map(PowerSensor::start);
        startCpuNanos = SYSTEM.getProcessCpuTime();
        startNanos = System.nanoTime();
    }

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double nanos = (double) (System.nanoTime() - startNanos);
        double busyCores = (SYSTEM.getProcessCpuTime() - startCpuNanos) / nanos;
        double watts = power.map(reading -> reading.finish(nanos / 1e9)).orElse(Double.NaN);
        double peak = HEAP.stream()
                .mapToDouble(pool -> (double) pool.getPeakUsage().getUsed())
                .sum();
        return List.of(
                new ScalarResult(BUSY_CORES, busyCores, "cores", AggregationPolicy.AVG),
                new ScalarResult(PEAK_HEAP, peak, "B", AggregationPolicy.MAX),
                new ScalarResult(POWER, watts, "W", AggregationPolicy.AVG));
    }
}

package org.tercet.bench.machine;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the cores were shared while one JVM measured.
 *
 * @param ownCores the JVM's CPU time over the elapsed time. Some thread of it is always ready to run, so well below 1
 *     means that it waited for a core, even if the cause cannot be seen from inside a container or a virtual machine.
 * @param othersShare the share of the machine's CPU time that went to other programs, where Linux tells it
 */
public record Load(double ownCores, @Nullable Double othersShare) {
    private static final double LEAST_OWN_CORES = 0.75;
    private static final double MOST_OTHERS_SHARE = 0.15;

    /** A reading of the clocks, from which a later one gives the load in between. */
    public record Clocks(long nanos, long ownCpuNanos, Optional<Ticks> ticks) {
        public static Clocks read() {
            return new Clocks(
                    System.nanoTime(),
                    ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                            .getProcessCpuTime(),
                    Ticks.read(Path.of("/")));
        }

        public Load until(Clocks end) {
            return new Load(
                    (double) (end.ownCpuNanos - ownCpuNanos) / (end.nanos - nanos),
                    ticks.flatMap(first -> end.ticks.map(first::othersShareUntil))
                            .orElse(null));
        }
    }

    /** Linux's counters, summed over the cores: all time, and that of other programs or other virtual machines. */
    public record Ticks(long all, long others) {
        static Optional<Ticks> read(Path root) {
            return SystemFiles.text(root.resolve("proc/stat"))
                    .flatMap(system ->
                            SystemFiles.text(root.resolve("proc/self/stat")).map(process -> parse(system, process)));
        }

        private static Ticks parse(String system, String process) {
            // After "cpu": user, nice, system, idle, iowait, irq, softirq and steal.
            String[] machine = system.split("\\s+", -1);
            long all = sum(machine, 1, 9);
            long idle = sum(machine, 4, 6);
            // The name in brackets may hold spaces. Fields 11 to 14 after it are its times and its children's.
            String[] own = process.substring(process.lastIndexOf(')') + 2).split(" ", -1);
            return new Ticks(all, all - idle - sum(own, 11, 15));
        }

        private static long sum(String[] fields, int from, int to) {
            return Arrays.stream(fields, from, to).mapToLong(Long::parseLong).sum();
        }

        double othersShareUntil(Ticks end) {
            return (double) Math.max(0, end.others - others) / Math.max(1, end.all - all);
        }
    }

    /** The same, for a JVM that waited for programs which it started, and so had no use for a core. */
    public Load whileWaiting() {
        return new Load(1, othersShare);
    }

    public boolean busy() {
        return ownCores < LEAST_OWN_CORES || (othersShare != null && othersShare > MOST_OTHERS_SHARE);
    }

    public static Load mean(List<Load> loads) {
        OptionalDouble others = loads.stream()
                .flatMap(load -> Stream.ofNullable(load.othersShare))
                .mapToDouble(Double::doubleValue)
                .average();
        return new Load(
                loads.stream().mapToDouble(Load::ownCores).average().orElseThrow(),
                others.isPresent() ? others.getAsDouble() : null);
    }

    public Load worst(Load other) {
        Double share = othersShare;
        if (other.othersShare != null) {
            share = othersShare == null ? other.othersShare : Math.max(othersShare, other.othersShare);
        }
        return new Load(Math.min(ownCores, other.ownCores), share);
    }

    public String describe() {
        String own = String.format(Locale.ROOT, "the least served JVM got %.2f of a core", ownCores);
        if (othersShare == null) {
            return own;
        }
        String others = "other programs took up to " + Math.round(othersShare * 100) + "% of the CPU time";
        return ownCores < LEAST_OWN_CORES ? others + ", and " + own : others;
    }
}

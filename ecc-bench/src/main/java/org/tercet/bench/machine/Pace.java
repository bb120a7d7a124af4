package org.tercet.bench.machine;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.math.BigInteger;

/** How slow this machine is, so that its samples can hold as many operations as a server's, and its code gets warm. */
public final class Pace {
    /** What one slice of the probe takes on a 2 GHz Xeon, for which the usual times were chosen. */
    private static final double SERVER_NANOS = 800_000;

    private static final int MOST_FACTOR = 10;
    private static final long PROBE_NANOS = 500_000_000;
    private static final int SLICE_PRODUCTS = 500;
    private static final BigInteger PRIME = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));

    private Pace() {}

    /** Times products modulo a prime for half a second. The fastest slice counts, so other programs change little. */
    public static int slowness() {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        BigInteger value = BigInteger.TEN;
        long fastest = Long.MAX_VALUE;
        for (long begun = clock.getCurrentThreadCpuTime(); clock.getCurrentThreadCpuTime() - begun < PROBE_NANOS; ) {
            long start = System.nanoTime();
            for (int i = 0; i < SLICE_PRODUCTS; i++) {
                value = value.multiply(value).mod(PRIME);
            }
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return slowness(fastest);
    }

    static int slowness(long sliceNanos) {
        return (int) Math.max(1, Math.min(MOST_FACTOR, sliceNanos / SERVER_NANOS));
    }
}

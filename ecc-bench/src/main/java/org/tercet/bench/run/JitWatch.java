package org.tercet.bench.run;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.ObjectName;

/** Watches the JIT compiler from its own creation on. */
final class JitWatch {
    /** The JIT is quiet while it works for at most this share of the time. */
    private static final double QUIET_SHARE = 0.2;

    private static final long POLL_NANOS = 10_000_000;
    private static final int MOST_POLLS = 1000;

    private final long startNanos = System.nanoTime();
    private final long startMillis = compiledMillis();

    long elapsedMillis() {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }

    /** If it was not, this waits for it to finish. Running on meanwhile would only make ever cooler code hot. */
    boolean wasQuiet() {
        boolean quiet = compiledMillis() - startMillis <= QUIET_SHARE * elapsedMillis();
        for (int poll = 0; poll < MOST_POLLS && isOptimising(); poll++) {
            quiet = false;
            LockSupport.parkNanos(POLL_NANOS);
        }
        return quiet;
    }

    private static long compiledMillis() {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        return jit != null && jit.isCompilationTimeMonitoringSupported() ? jit.getTotalCompilationTime() : 0;
    }

    /** A compilation counts towards the total only when it ends, and one of C2's can take seconds. */
    private static boolean isOptimising() {
        try {
            ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
            return ManagementFactory.getPlatformMBeanServer()
                    .invoke(commands, "compilerQueue", null, null)
                    .toString()
                    .contains("C2 CompilerThread");
        } catch (JMException notHotSpot) {
            return false;
        }
    }
}

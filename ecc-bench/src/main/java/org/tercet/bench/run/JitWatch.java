package org.tercet.bench.run;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Watches the JIT compiler from its own creation on. */
final class JitWatch {
    /** The JIT is quiet while it works for at most this share of the time. */
    private static final double QUIET_SHARE = 0.2;

    private final long startNanos = System.nanoTime();
    private final long startMillis = compiledMillis();

    long elapsedMillis() {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }

    boolean wasQuiet() {
        return compiledMillis() - startMillis <= QUIET_SHARE * elapsedMillis() && !isOptimising();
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

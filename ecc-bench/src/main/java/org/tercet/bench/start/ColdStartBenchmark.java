package org.tercet.bench.start;

import java.io.IOException;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.run.ChildJvm;

/** A fresh JVM with default options makes a key pair, signs, verifies and encodes both keys. Its start counts too. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class ColdStartBenchmark {
    @Param({"Tercet", "SunEC"})
    public String provider;

    @Param({"secp256r1", "secp384r1"})
    public String curve;

    /** The CPU time of all the fresh JVM's threads, which no profiler of this process sees. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Child {
        public long cpuMillis;
    }

    @Benchmark
    public void firstUse(Child child) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        ChildJvm.THIS_JAVA,
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstUse.class.getName(),
                        provider,
                        curve)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            if (process.getInputStream().read() != 1) {
                throw new IllegalStateException(provider + " did not do the work.");
            }
            child.cpuMillis = process.info().totalCpuDuration().orElseThrow().toMillis();
        } finally {
            process.getOutputStream().close();
            process.waitFor();
        }
    }
}

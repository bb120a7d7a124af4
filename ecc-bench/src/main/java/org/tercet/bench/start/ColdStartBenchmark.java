package org.tercet.bench.start;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.Fixtures;
import org.tercet.bench.run.ChildJvm;

/** A fresh JVM with default options makes a key pair, signs, verifies and encodes both keys. Its start counts too. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class ColdStartBenchmark {
    @Param({"Tercet", "SunEC"})
    public String provider;

    @Param({"secp256r1", "secp384r1"})
    public String curve;

    @Benchmark
    public void firstUse() throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(
                        ChildJvm.THIS_JAVA, "-cp", classPath, FirstUse.class.getName(), provider, curve)
                .inheritIO()
                .start();
        Fixtures.check(process.waitFor() == 0, provider + " in a fresh JVM");
    }
}

package org.tercet.bench.lanes;

import java.security.GeneralSecurityException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.peers.JcaBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.bench.run.ChildJvm;

/** The calls of {@link JcaBenchmark}, with Tercet's lanes turned off or on. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@org.openjdk.jmh.annotations.Fork(jvmArgsPrepend = ChildJvm.VECTOR_OPTION)
public class SingleCallBenchmark {
    @Param("P-256")
    public String curve;

    @Param({"false", "true"})
    public boolean lanes;

    private final JcaBenchmark calls = new JcaBenchmark();

    @Setup
    public void setUp() throws GeneralSecurityException {
        LaneStatus.prepare(curve, lanes);
        calls.curve = curve;
        calls.provider = Peer.TERCET;
        calls.setUp();
    }

    @Benchmark
    public byte[] sign() throws GeneralSecurityException {
        return calls.sign();
    }

    @Benchmark
    public boolean verify() throws GeneralSecurityException {
        return calls.verify();
    }

    @Benchmark
    public byte[] agree() throws GeneralSecurityException {
        return calls.agree();
    }
}

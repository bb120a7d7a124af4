package org.tercet.bench.lanes;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tercet.bench.Fixtures;
import org.tercet.bench.peers.JcaBenchmark;
import org.tercet.bench.peers.Peer;
import org.tercet.curve.Lanes;

/** The calls of {@link JcaBenchmark}, with Tercet's lanes turned off or on. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@org.openjdk.jmh.annotations.Fork(jvmArgsPrepend = LaneBenchmark.VECTOR_OPTION)
public class SingleCallBenchmark {
    @Param("P-256")
    public String curve;

    @Param("TERCET")
    public Peer provider;

    @Param({"false", "true"})
    public boolean lanes;

    private final JcaBenchmark calls = new JcaBenchmark();

    /** The name of the fact that holds a curve's {@link Lanes#status}. */
    public static String statusFact(String curve) {
        return "status of the lanes on " + curve;
    }

    /** Finds "on: …" or "off: …" for one kind of work in a status, or else the reason that holds for all. */
    public static String verdict(String status, String work) {
        return status.lines()
                .filter(line -> line.startsWith(work))
                .map(line -> line.substring(line.indexOf(": ") + 2))
                .findFirst()
                .orElse(status);
    }

    @Setup
    public void setUp() throws GeneralSecurityException {
        Lanes.setEnabled(lanes);
        if (lanes) {
            Fixtures.once(List.of(Lanes.class, curve), () -> Lanes.warmUp(curve));
            Fixtures.note(statusFact(curve), Lanes.status(curve));
        }
        calls.curve = curve;
        calls.provider = provider;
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

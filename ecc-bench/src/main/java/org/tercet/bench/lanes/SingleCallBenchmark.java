package org.tercet.bench.lanes;

import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.peers.JcaBenchmark;
import org.tercet.bench.peers.Peer;

/** The calls of {@link JcaBenchmark}, with Tercet's lanes turned off or on. */
public class SingleCallBenchmark extends LaneChoiceBenchmark {
    @Param("P-256")
    public String curve;

    private final JcaBenchmark calls = new JcaBenchmark();

    @Override
    String curveName() {
        return curve;
    }

    @Setup
    public void setUp() throws GeneralSecurityException {
        chooseCode();
        calls.curve = curve;
        calls.provider = Peer.TERCET;
        calls.setUp();
        calls.checkAgainstAnotherProvider();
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

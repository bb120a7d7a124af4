package org.tercet.bench.schemes;

import java.security.GeneralSecurityException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;

/** Boeve's cycle, repeated: make a key pair, encrypt a short text, decrypt it. */
public class CycleBenchmark extends AverageTimeBenchmark {
    public static final Strength STRENGTH = Strength.BITS_128;
    public static final int TEXT_BYTES = 100;

    private static final byte[] TEXT = Texts.ofLength(TEXT_BYTES);

    @Param({"TERCET", "BASIC", "RSA"})
    public Cryptosystem system;

    @Param({"1", "10"})
    public int cycles;

    @Setup
    public void setUp() {
        Fixtures.once(
                List.of(CycleBenchmark.class, system),
                () -> system.sampleKeys(STRENGTH).checkedCiphertext(TEXT));
    }

    @Benchmark
    public void repeat(Blackhole sink) throws GeneralSecurityException {
        for (int i = 0; i < cycles; i++) {
            Keys keys = system.generate(STRENGTH);
            sink.consume(keys.decrypt(keys.encrypt(TEXT)));
        }
    }
}

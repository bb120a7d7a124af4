package org.tercet.bench.schemes;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;

/** Saho and Ezin's operations, on a text of 4 kB. */
public class StrengthBenchmark extends AverageTimeBenchmark {
    public static final int TEXT_BYTES = 4096;

    private static final byte[] TEXT = Texts.ofLength(TEXT_BYTES);

    @Param({"TERCET", "BINARY_CURVE", "RSA"})
    public Cryptosystem system;

    @Param({"BITS_80", "BITS_112", "BITS_128"})
    public Strength strength;

    private Keys keys;
    private Keys.Signer signer;
    private byte[] ciphertext;
    private byte[] signature;

    @Setup
    public void setUp(BenchmarkParams benchmark) throws GeneralSecurityException {
        Fixtures.once(Symmetric.class, StrengthBenchmark::warmAes);
        boolean ecnr = benchmark.getBenchmark().endsWith("Ecnr");
        keys = Fixtures.once(List.of(system, strength), () -> system.sampleKeys(strength));
        signer = ecnr ? keys.ecnrSigner() : keys.signer();
        ciphertext = Fixtures.once(List.of(system, strength, "ciphertext"), () -> keys.checkedCiphertext(TEXT));
        signature = Fixtures.once(List.of(system, strength, ecnr), () -> signer.checkedSignature(TEXT));
    }

    /** The JDK uses the AES instructions only from compiled callers, which these rows would take seconds to make hot. */
    private static boolean warmAes() throws GeneralSecurityException {
        Key key = Symmetric.AES.newKey();
        for (int i = 0; i < 10_000; i++) {
            Symmetric.AES.decrypt(key, Symmetric.AES.encrypt(key, TEXT));
        }
        return true;
    }

    @Benchmark
    public Keys keygen() {
        return system.generate(strength);
    }

    @Benchmark
    public byte[] encrypt() throws GeneralSecurityException {
        return keys.encrypt(TEXT);
    }

    @Benchmark
    public byte[] decrypt() throws GeneralSecurityException {
        return keys.decrypt(ciphertext);
    }

    @Benchmark
    public byte[] sign() throws GeneralSecurityException {
        return signer.sign(TEXT);
    }

    @Benchmark
    public boolean verify() throws GeneralSecurityException {
        return signer.verify(TEXT, signature);
    }

    /** Set-up chose the signer by this method's name. */
    @Benchmark
    public byte[] signEcnr() throws GeneralSecurityException {
        return sign();
    }

    @Benchmark
    public boolean verifyEcnr() throws GeneralSecurityException {
        return verify();
    }
}

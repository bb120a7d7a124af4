package org.tercet.bench.engine;

import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.curve.Curve;
import org.tercet.tuned.field.LimbField;

/** The tuned engine's field of a curve. Each result feeds the next operation, as most do in a formula. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class PrimeBenchmark extends AverageTimeBenchmark {
    private static final int CHAIN = 64;

    @Param({"3dik-255", "P-256"})
    public String curve;

    private LimbField field;
    private long[] value;
    private long[] factor;

    @Setup
    public void setUp() {
        Curve named = Curve.named(curve);
        BigInteger p = named.p();
        BigInteger y = named.generator().y();
        field = LimbField.generated(p).orElseThrow();
        value = field.elementVarTime(y);
        factor = field.elementVarTime(y);

        multiply();
        byte[] result = new byte[named.fieldBytes()];
        field.encode(square(), result, 0);
        BigInteger expected = y.modPow(BigInteger.valueOf(CHAIN + 1).shiftLeft(CHAIN), p);
        Fixtures.check(new BigInteger(1, result).equals(expected), "the field of " + curve);
    }

    @Benchmark
    @OperationsPerInvocation(CHAIN)
    public long[] multiply() {
        for (int i = 0; i < CHAIN; i++) {
            field.multiply(value, value, factor);
        }
        return value;
    }

    @Benchmark
    @OperationsPerInvocation(CHAIN)
    public long[] square() {
        for (int i = 0; i < CHAIN; i++) {
            field.square(value, value);
        }
        return value;
    }
}

package org.tercet.bench.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Oracle;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** Double-and-add on P-256, with and without Faye's reduction of the scalar. */
public class ReductionBenchmark extends AverageTimeBenchmark {
    public static final Curve CURVE = Curve.named("P-256");

    /** Where the scalars come from. */
    public enum Scalars {
        BITS_32,
        BITS_64,
        BITS_128,
        UNIFORM,
        /** n less a number of 32 bits. */
        NEAR_N;

        /** Seeded, so every caller gets the same. */
        public List<BigInteger> first(int count) {
            Random random = new Random(1);
            return Stream.generate(() -> draw(random)).limit(count).toList();
        }

        private BigInteger draw(Random random) {
            return switch (this) {
                case BITS_32 -> ofLength(32, random);
                case BITS_64 -> ofLength(64, random);
                case BITS_128 -> ofLength(128, random);
                case UNIFORM -> new BigInteger(2 * CURVE.order().bitLength(), random).mod(CURVE.order());
                case NEAR_N -> CURVE.order().subtract(ofLength(32, random));
            };
        }

        private static BigInteger ofLength(int bits, Random random) {
            return new BigInteger(bits, random).setBit(bits - 1);
        }
    }

    @Param({"BINARY_LTR", "REDUCED"})
    public Algorithm algorithm;

    @Param
    public Scalars scalars;

    private Multiplier multiplier;
    private List<Scalar> inputs;

    @Setup
    public void setUp() {
        multiplier = BigIntegerMultiplier.builder()
                .coordinates(Coordinates.JACOBIAN)
                .algorithm(algorithm)
                .build();
        inputs = scalars.first(Fixtures.SCALARS).stream()
                .map(k -> Scalar.ofVarTime(CURVE, k))
                .toList();
        Fixtures.checkOnce(
                List.of(algorithm, scalars),
                () -> inputs.stream()
                        .allMatch(k -> multiplier
                                .multiply(CURVE.generator(), k)
                                .equals(Oracle.multiple(CURVE, k.toBigIntegerVarTime()))));
    }

    @Benchmark
    @OperationsPerInvocation(Fixtures.SCALARS)
    public void multiply(Blackhole sink) {
        inputs.forEach(k -> sink.consume(multiplier.multiply(CURVE.generator(), k)));
    }
}

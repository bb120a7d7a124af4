package org.tercet.bench.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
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
import org.tercet.bench.Oracle;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.BigIntegerMultiplier;
import org.tercet.study.Coordinates;

/** Double-and-add on P-256, with and without Faye's reduction of the scalar. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ReductionBenchmark {
    private static final Curve CURVE = Curve.named("P-256");

    /** Where the scalars come from. */
    public enum Scalars {
        BITS_32,
        BITS_64,
        BITS_128,
        UNIFORM,
        /** n less a number of 32 bits. */
        NEAR_N;

        BigInteger draw(Random random) {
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
    private Rotation<Scalar> inputs;

    @Setup
    public void setUp() {
        multiplier = BigIntegerMultiplier.builder()
                .coordinates(Coordinates.JACOBIAN)
                .algorithm(algorithm)
                .build();
        inputs = Fixtures.once(List.of(algorithm, scalars), () -> {
            Random random = new Random(1);
            BigInteger k = scalars.draw(random);
            Point product = multiplier.multiply(CURVE.generator(), Scalar.ofVarTime(CURVE, k));
            Fixtures.check(product.equals(Oracle.multiple(CURVE, k)), algorithm.title());
            return new Rotation<>(() -> Scalar.ofVarTime(CURVE, scalars.draw(random)));
        });
    }

    @Benchmark
    public Point multiply() {
        return multiplier.multiply(CURVE.generator(), inputs.next());
    }
}

package org.tercet.bench.numbers;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.tercet.bench.AverageTimeBenchmark;
import org.tercet.bench.Fixtures;
import org.tercet.bench.Rotation;
import org.tercet.curve.Curve;
import org.tercet.study.field.Field;

/** One addition modulo a curve's prime. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class AdditionBenchmark extends AverageTimeBenchmark {
    @Param({"secp160r1", "P-192", "P-256", "P-384", "brainpoolP512r1"})
    public String curve;

    @Param
    public NumberType type;

    private Supplier<?> addition;

    @Setup
    public void setUp() {
        BigInteger p = Curve.named(curve).p();
        addition =
                Fixtures.once(List.of(AdditionBenchmark.class, curve, type), () -> checkedAddition(type.field(p), p));
    }

    @Benchmark
    public Object add() {
        return addition.get();
    }

    private static <E> Supplier<E> checkedAddition(Field<E> field, BigInteger p) throws Exception {
        Random random = new Random(1);
        Rotation<List<E>> operands = new Rotation<>(() -> {
            BigInteger a = new BigInteger(p.bitLength(), random);
            BigInteger b = new BigInteger(p.bitLength(), random);
            List<E> pair = List.of(field.fromBigInteger(a), field.fromBigInteger(b));
            Fixtures.check(
                    field.toBigInteger(field.add(pair.get(0), pair.get(1)))
                            .equals(a.add(b).mod(p)),
                    "addition");
            return pair;
        });
        return () -> {
            List<E> pair = operands.next();
            return field.add(pair.get(0), pair.get(1));
        };
    }
}

package org.tercet.bench.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tercet.curve.Curve;
import org.tercet.curve.Scalar;
import org.tercet.key.EcPrivateKey;
import org.tercet.key.EcPublicKey;

/** Times single calls on every class of input, in random order, so that the machine's noise falls on all alike. */
final class Sampler {
    private static final int BATCH_PER_CLASS = 50;
    private static final int RANDOM_POOL = 4096;

    private final Curve curve;
    private final Random random;
    private final Map<Input, List<Encoded>> pools = new EnumMap<>(Input.class);

    @SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"}) // keeps the JIT from dropping the call
    private volatile Object result = "";

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Encoded(byte[] key, byte[] peer) {}

    private record Call(Input input, Supplier<Object> action) {}

    Sampler(Curve curve, Random random) {
        this.curve = curve;
        this.random = random;
        for (Input input : Input.values()) {
            pools.put(
                    input,
                    Stream.generate(() -> new Encoded(
                                    Scalar.ofVarTime(curve, input.key(curve, random))
                                            .toBytes(),
                                    input.point(curve, random).encode()))
                            .limit(input == Input.RANDOM ? RANDOM_POOL : 1)
                            .toList());
        }
    }

    /** Returns each fixed class's test against the random class, on at least {@code samples} times from the two. */
    List<Welch> test(Subject subject, int samples) {
        int batches = (samples - 1) / (2 * BATCH_PER_CLASS) + 1;
        measure(subject, batches / 10 + 1);
        Map<Input, double[]> times = measure(subject, batches);
        double[] randomTimes = Objects.requireNonNull(times.remove(Input.RANDOM));
        return times.values().stream()
                .map(fixedTimes -> Welch.of(fixedTimes, randomTimes))
                .toList();
    }

    private Map<Input, double[]> measure(Subject subject, int batches) {
        Map<Input, DoubleStream.Builder> times = new EnumMap<>(Input.class);
        for (int batch = 0; batch < batches; batch++) {
            List<Call> calls = newBatch(subject);
            long[] nanos = time(calls);
            for (int i = 0; i < nanos.length; i++) {
                times.computeIfAbsent(calls.get(i).input(), input -> DoubleStream.builder())
                        .add((double) nanos[i]);
            }
        }
        Map<Input, double[]> arrays = new EnumMap<>(Input.class);
        times.forEach((input, values) -> arrays.put(input, values.build().toArray()));
        return arrays;
    }

    /** Every call gets keys of its own, decoded alike: reused objects would make the fixed classes faster by cache. */
    private List<Call> newBatch(Subject subject) {
        List<Input> order = new ArrayList<>();
        pools.keySet().forEach(input -> order.addAll(Collections.nCopies(BATCH_PER_CLASS, input)));
        Collections.shuffle(order, random);
        List<Call> calls = new ArrayList<>();
        for (Input input : order) {
            List<Encoded> pool = Objects.requireNonNull(pools.get(input));
            List<Subject.Secret> secrets = Stream.generate(() -> pool.get(random.nextInt(pool.size())))
                    .limit(subject.operations())
                    .map(encoded -> new Subject.Secret(
                            EcPrivateKey.fromBytes(curve, encoded.key()), EcPublicKey.decode(curve, encoded.peer())))
                    .toList();
            calls.add(new Call(input, subject.prepare().apply(secrets)));
        }
        return calls;
    }

    /** Nothing in this loop looks at the class of a call. */
    private long[] time(List<Call> calls) {
        long[] nanos = new long[calls.size()];
        for (int i = 0; i < nanos.length; i++) {
            Call call = calls.get(i);
            long start = System.nanoTime();
            result = call.action().get();
            nanos[i] = System.nanoTime() - start;
        }
        return nanos;
    }
}

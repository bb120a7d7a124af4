package org.tercet.tuned.edwards;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tercet.key.Edwards.BASE;
import static org.tercet.key.Edwards.P;
import static org.tercet.key.Edwards.SMALL;
import static org.tercet.tuned.edwards.EdwardsEngineTest.edgeScalars;
import static org.tercet.tuned.edwards.EdwardsEngineTest.words;
import static org.tercet.tuned.edwards.Field25519.FIELD;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.tercet.key.Ed25519PublicKey;
import org.tercet.key.Edwards;
import org.tercet.key.internal.Ed25519Parts;
import org.tercet.tuned.field.LaneField;
import org.tercet.tuned.field.LaneSupport;

/** Gives {@link Batches25519} the scalars that no hash would, and the points that the keys refuse. */
public final class BatchEngineChecks {
    private BatchEngineChecks() {}

    /** A stride of n takes every n-th case. */
    public static void all(int stride) {
        ladders(stride);
        multiplesOfTheBase(stride);
        equations(stride);
    }

    public static boolean usesATable(Ed25519PublicKey key, byte[] signature) {
        return Ed25519Parts.verifier(key)
                .equationOfMessage(new byte[0], signature)
                .key()
                .isPrepared();
    }

    private static void ladders(int stride) {
        List<Ladder.Input> all = new ArrayList<>();
        BigInteger ones = ONE.shiftLeft(256).subtract(ONE);
        for (BigInteger u : SingleCallChecks.EDGE_POINTS) {
            for (BigInteger k : List.of(
                    new BigInteger(256, new Random(u.intValue())),
                    BigInteger.ZERO,
                    ones,
                    ones.divide(BigInteger.valueOf(3)))) {
                all.add(new Ladder.Input(Scalars25519.clamped(Edwards.bytes(k)), Edwards.bytes(u)));
            }
        }
        List<Ladder.Input> inputs = every(stride, all);
        List<byte[]> products = Batches25519.ladders(inputs);
        for (int i = 0; i < inputs.size(); i++) {
            byte[] expected = new byte[32];
            X25519.scalarMult(inputs.get(i).k(), 0, inputs.get(i).u(), 0, expected, 0);
            assertArrayEquals(expected, products.get(i), "case " + i);
        }
    }

    private static void multiplesOfTheBase(int stride) {
        List<long[]> scalars = every(stride, edgeScalars()).stream()
                .map(EdwardsEngineTest::words)
                .toList();
        List<byte[]> multiples = Batches25519.edwardsMultiples(scalars);
        for (int i = 0; i < scalars.size(); i++) {
            assertArrayEquals(BasePoint.table().multiply(scalars.get(i)).encode(), multiples.get(i), "case " + i);
        }
    }

    /** With A = B + T and s = k, the equation leaves R = −k·T. With A = T, it leaves that for s = 0. */
    private static void equations(int stride) {
        record Case(Equation equation, boolean holds) {}
        List<Case> cases = new ArrayList<>();
        for (boolean small : new boolean[] {false, true}) {
            Edwards point = small ? SMALL.get(1) : BASE.plus(SMALL.get(1));
            PublicPoint plain = PublicPoint.decodeVarTime(point.encode()).orElseThrow();
            for (PublicPoint key : List.of(plain, plain.prepare())) {
                List<Case> some = new ArrayList<>();
                for (BigInteger k : edgeScalars()) {
                    long[] s = words(small ? BigInteger.ZERO : k);
                    for (int miss : new int[] {0, 1 + k.bitCount() % 7}) {
                        byte[] r = SMALL.get((miss - k.intValue()) & 7).encode();
                        some.add(new Case(new Equation(key, r, s, words(k)), miss == 0));
                    }
                }
                cases.addAll(every(stride, some));
                // Here R must be the identity, and only its one encoding will do.
                long[] eight = words(BigInteger.valueOf(8));
                for (BigInteger r : List.of(ONE.setBit(255), P.add(ONE), BigInteger.TWO, ONE)) {
                    long[] s = small ? words(BigInteger.ZERO) : eight;
                    cases.add(new Case(new Equation(key, Edwards.bytes(r), s, eight), r.equals(ONE)));
                }
            }
        }
        assertEquals(
                cases.stream().map(Case::holds).toList(),
                Batches25519.holdVarTime(cases.stream().map(Case::equation).toList()));
    }

    /**
     * Whole kernels may allocate their operands and results, some KiB for each lane. A vector method that the JIT could not
     * inline whole would add several KiB to each of its calls, of which every kernel makes 50 or more.
     */
    public static void theKernelsAllocateOnlyTheirOperands() {
        LaneField lanes = LaneSupport.load(FIELD).orElseThrow();
        int count = lanes.lanes();
        List<Ladder.Input> inputs = Collections.nCopies(count, Samples.agreement(0));
        List<long[]> scalars = Collections.nCopies(count, Samples.scalar(0));
        List<Equation> plain = Collections.nCopies(count, Samples.equation(0, false));
        List<Equation> prepared = Collections.nCopies(count, Samples.equation(0, true));
        requireAtMost("the ladder", 2000 * count, 255 * 9, () -> Ladder.products(lanes, inputs));
        requireAtMost("k·B", 2000 * count, 51 * 7, () -> BasePoint.table().multiply(lanes, scalars));
        requireAtMost("verifying", 14000 * count, 2200, () -> LaneEquations.holdVarTime(lanes, plain));
        requireAtMost("prepared", 3000 * count, 102 * 7, () -> PublicPoint.preparedSumsVarTime(lanes, prepared));
    }

    /** JDK 17 now and then fails to compile a conversion, which then allocates 352 bytes in each product. */
    private static void requireAtMost(String what, long bytes, int products, Runnable kernel) {
        long allowed = bytes + (Runtime.version().feature() >= 25 ? 0 : 352L * products);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = Long.MAX_VALUE;
        // The first passes may still meet code that the JIT is about to compile.
        for (int pass = 0; pass < 500 && allocated > allowed; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            kernel.run();
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertTrue(allocated <= allowed, what + " allocates " + allocated + " bytes");
    }

    private static <T> List<T> every(int stride, List<T> items) {
        return IntStream.iterate(0, i -> i < items.size(), i -> i + stride)
                .mapToObj(items::get)
                .toList();
    }
}

package org.tercet.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tercet.curve.Curve;
import org.tercet.curve.Multiplier;
import org.tercet.curve.Point;
import org.tercet.curve.Scalar;
import org.tercet.study.Algorithm;
import org.tercet.study.Coordinates;
import org.tercet.testing.KnownMultiples;

@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ThreadLifecycleTest {
    private static final Curve CURVE = Curve.named("3dik-255");
    private static final Point G = CURVE.generator();
    private static final int ROUNDS = Integer.getInteger("tercet.stress.rounds", 6);
    private static final int CALLERS = 2 * Runtime.getRuntime().availableProcessors() + 4;
    private static final List<BigInteger> SCALARS = IntStream.range(0, 16)
            .mapToObj(i -> new BigInteger(48, new Random(i)).setBit(48))
            .toList();
    private static final List<String> PRODUCTS =
            SCALARS.stream().map(k -> KnownMultiples.byBouncyCastle(G, k)).toList();

    @ParameterizedTest
    @ValueSource(strings = {"levels-2", "levels-4", "pipeline"})
    void crowdedInterruptedAndClosedItGivesNoWrongResultAndEnds(String kind) throws Exception {
        Random random = new Random(7);
        int cancelled = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Semaphore finished = new Semaphore(0);
            List<Thread> callers = new ArrayList<>();
            List<FutureTask<Integer>> outcomes = new ArrayList<>();
            try (Threaded threaded = Threaded.open(kind)) {
                Multiplier multiplier = threaded.multiplier(Coordinates.values()[1 + round % 3], Algorithm.NAF);
                for (int i = 0; i < CALLERS; i++) {
                    int first = i;
                    outcomes.add(new FutureTask<>(() -> multiplyUntilClosed(multiplier, first, finished)));
                    callers.add(new Thread(outcomes.get(i)));
                    callers.get(i).start();
                }
                for (int i = 0; i < 20; i++) {
                    finished.acquire(4);
                    callers.get(random.nextInt(CALLERS)).interrupt();
                }
            }
            for (int i = 0; i < CALLERS; i++) {
                callers.get(i).join();
                cancelled += outcomes.get(i).get();
            }
            assertThat(helpers()).isEmpty();
        }
        assertThat(cancelled).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels-1", "levels-4", "pipeline"})
    void anInterruptCancelsOneCallAndStaysSet(String kind) {
        try (Threaded threaded = Threaded.open(kind)) {
            Multiplier multiplier = threaded.multiplier(Coordinates.HOMOGENEOUS, Algorithm.NAF);
            Thread.currentThread().interrupt();
            assertThrows(CancellationException.class, () -> product(multiplier, 0));
            assertTrue(Thread.interrupted());
            assertEquals(PRODUCTS.get(0), product(multiplier, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels-4", "pipeline"})
    void closingEndsTheThreadsEvenWhenInterruptedAndCanBeRepeated(String kind) {
        Threaded threaded = Threaded.open(kind);
        Multiplier multiplier = threaded.multiplier(Coordinates.JACOBIAN, Algorithm.NAF);
        Thread.currentThread().interrupt();
        threaded.close();
        assertTrue(Thread.interrupted());
        assertThat(helpers()).isEmpty();
        threaded.close();
        assertThrows(IllegalStateException.class, () -> product(multiplier, 0));
    }

    @Test
    void byDefaultThreeDaemonsHelpTheCallerAndParkWhenIdle() {
        try (LevelExecutor executor = new LevelExecutor()) {
            assertEquals(4, executor.threads());
            assertThat(helpers()).hasSize(3).allMatch(Thread::isDaemon);
            for (Thread helper : helpers()) {
                helper.interrupt();
                while (helper.isInterrupted() || helper.getState() != Thread.State.WAITING) {
                    assertTrue(helper.isAlive());
                    Thread.yield();
                }
            }
        }
    }

    /** Returns how many of its calls were cancelled. */
    private static int multiplyUntilClosed(Multiplier multiplier, int first, Semaphore finished) {
        int cancelled = 0;
        try {
            for (int i = first; ; i++) {
                try {
                    assertEquals(PRODUCTS.get(i % PRODUCTS.size()), product(multiplier, i % PRODUCTS.size()));
                    finished.release();
                } catch (CancellationException e) {
                    assertTrue(Thread.interrupted());
                    cancelled++;
                }
            }
        } catch (IllegalStateException e) {
            assertThat(e).hasMessageContaining("closed");
            return cancelled;
        } finally {
            // So that a failure ends the round at once.
            finished.release(1000);
        }
    }

    private static String product(Multiplier multiplier, int index) {
        return multiplier
                .multiply(G, Scalar.ofVarTime(CURVE, SCALARS.get(index)))
                .toString();
    }

    private static List<Thread> helpers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tercet-"))
                .toList();
    }
}

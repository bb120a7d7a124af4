package org.tercet.tuned.multiply;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tercet.tuned.field.LaneWarmUp;

/** A made-up job that negates numbers, on a clock that only its work moves. Its threads run when the test says so. */
@Tag("slow")
class LaneGateTest {
    private static final long SCALAR = 100_000;
    private static final long WARM = 2 * SCALAR;
    private static final long COLD = 100 * WARM;
    private static final long SECOND = 1_000_000_000;
    private static final List<Integer> FOUR = List.of(1, 2, 3, 4);

    private final Queue<Runnable> threads = new ArrayDeque<>();
    private final List<List<Integer>> callersGroups = new ArrayList<>();
    private long now = Long.MAX_VALUE - SECOND;
    private int started;
    private Executor executor = threads::add;
    private LongSupplier pause = () -> 0;
    private LongSupplier groupNanos = () -> WARM;
    private long scalarNanos = SCALAR;
    private long stepNanos = 200;
    private int error;
    private int callerPauses;
    private int lastLane = 3;

    private final LaneGate gate = new LaneGate(() -> now, work -> executor.execute(work), this::sleep, false);
    private final LaneJob<Integer, Integer> job = job();

    @Test
    void twoSecondsOfUseStartOneThreadAndOnlyItSeesTheColdKernel() {
        work(1.9);
        assertThat(threads).isEmpty();
        assertThat(job.status()).contains("still warming");

        IntStream.range(0, 10_000).forEach(i -> job.runAll(FOUR));
        assertThat(threads).hasSize(1);
        assertThat(callersGroups).isEmpty();

        threads.remove().run();
        assertThat(job.status()).isEqualTo("negation: on: 4 lanes, 2.00 times as fast as the scalar code");
        int calls = work(200);
        assertThat(callersGroups).hasSize(calls);
        assertThat(started).as("races after 8, 32 and 128 more seconds").isEqualTo(3);
    }

    @Test
    void slowWorkAlsoNeedsOverTenThousandItems() {
        scalarNanos = SECOND / 1000;
        IntStream.range(0, 10_000).forEach(job::run);
        assertThat(threads).isEmpty();
        job.run(1);
        assertThat(threads).hasSize(1);
    }

    @Test
    void idleTimeIsNotUse() {
        for (int i = 0; i < 100; i++) {
            now += 3600 * SECOND;
            job.run(1);
        }
        assertThat(threads).isEmpty();
    }

    @Test
    void aJobWaitsItsTurnWithoutBlocking() {
        LaneJob<Integer, Integer> other = job();
        for (int i = 0; i < 30_000; i++) {
            job.run(1);
            other.run(1);
        }
        assertThat(threads).hasSize(1);
        threads.remove().run();
        job.run(1);
        other.run(1);
        threads.remove().run();
        assertThat(List.of(job.lanesInUse(), other.lanesInUse())).containsExactly(4, 4);
    }

    @ParameterizedTest
    @CsvSource({"1.19, 0, no gain", "1.21, 4, on:", "0.1, 0, no gain"})
    void aKernelMustGainAFifthHoweverLoadedTheMachine(double gain, int lanes, String status) {
        groupNanos = () -> (long) (4 * SCALAR / gain);
        loadTheMachine();
        gate.warmUp(List.of(job));
        assertThat(job.lanesInUse()).isEqualTo(lanes);
        assertThat(job.status()).contains(status);
    }

    @Test
    void aGroupIsPaddedOnlyWhereThatStillGains() {
        gate.warmUp(List.of(job));
        assertThat(job.run(1)).isEqualTo(-1);
        assertThat(job.runAll(List.of(1, 2, 3, 4, 5, 6))).containsExactly(-1, -2, -3, -4, -5, -6);
        assertThat(job.runAll(List.of(7, 8, 9))).containsExactly(-7, -8, -9);
        assertThat(callersGroups).containsExactly(FOUR, List.of(7, 8, 9, 7));
    }

    @Test
    void loadAndPausesNeverTurnWarmLanesOff() {
        gate.warmUp(List.of(job));
        pause = () -> SECOND;
        IntStream.range(0, 100).forEach(i -> job.runAll(FOUR));
        threads.remove().run();
        loadTheMachine();
        int calls = 100 + work(2000);
        assertThat(started).as("slow calls ask for checks").isGreaterThan(50);
        assertThat(callersGroups).hasSize(calls);
    }

    @Test
    void lanesThatLoseTheirCompiledCodeStepBackAndReturn() {
        gate.warmUp(List.of(job));
        groupNanos = () -> COLD;
        stepNanos = 20_000;
        work(60);
        assertThat(callersGroups).hasSize(16);
        assertThat(job.status()).contains("still warming");

        groupNanos = () -> WARM;
        stepNanos = 200;
        work(60);
        assertThat(job.lanesInUse()).isEqualTo(4);
    }

    @Test
    void oneColdStepHoldsBackAKernelThatWouldWinAndTheGateAsksEverLessOften() {
        stepNanos = 20_000;
        work(300);
        assertThat(callersGroups).isEmpty();
        assertThat(started).isBetween(5, 8);

        stepNanos = 200;
        work(300);
        assertThat(job.lanesInUse()).isEqualTo(4);
    }

    @Test
    void aLossIsNotFinal() {
        groupNanos = () -> 4 * SCALAR;
        work(3);
        assertThat(job.status()).contains("no gain");
        groupNanos = () -> WARM;
        work(5);
        assertThat(job.lanesInUse()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"0.9, 0", "1.1, 4"})
    void aWinOverScalarCodeThatWasNotYetCompiledIsTakenBackIfItCostsTime(double gain, int lanes) {
        gate.warmUp(List.of(job));
        scalarNanos = (long) (gain * WARM / 4);
        work(12);
        assertThat(job.lanesInUse()).isEqualTo(lanes);
    }

    @Test
    void aWrongKernelNeverServes() {
        error = 1;
        work(3);
        error = 0;
        work(60);
        assertThat(callersGroups).isEmpty();
        assertThat(job.status()).contains("differs");
    }

    @Test
    void norDoesOneThatMixesItsLanesUp() {
        lastLane = 2;
        gate.warmUp(List.of(job));
        assertThat(job.status()).contains("differs");
    }

    /** The JVM links a call when it first runs, which is long after the lanes were loaded. */
    @Test
    void aChangedVectorApiNeverReachesTheCaller() {
        groupNanos = () -> {
            throw new NoSuchMethodError("lanewise");
        };
        gate.warmUp(List.of(job));
        work(10);
        assertThat(job.status()).contains("off:", "lanewise");
    }

    @Test
    void aJvmThatHasNoThreadToSpareCostsTheCallerNothing() {
        executor = work -> {
            throw new OutOfMemoryError("unable to create native thread");
        };
        work(3);
        executor = threads::add;
        work(2);
        assertThat(started).isZero();
        work(2);
        assertThat(job.lanesInUse()).isEqualTo(4);
    }

    @Test
    void switchedOffLanesNeitherWarmNorServeButStayWarm() {
        gate.setEnabled(false);
        work(10);
        gate.warmUp(List.of(job));
        gate.setEnabled(true);
        assertThat(started + job.lanesInUse()).isZero();

        gate.warmUp(List.of(job));
        gate.setEnabled(false);
        work(1);
        assertThat(callersGroups).isEmpty();
        gate.setEnabled(true);
        assertThat(job.lanesInUse()).isEqualTo(4);
    }

    @Test
    void anInterruptEndsTheWaitForAnotherThreadsWarmUp() {
        gate.testInBackground(job);
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            Thread.currentThread().interrupt();
            gate.warmUp(List.of(job));
            assertThat(Thread.interrupted()).as("the status stays set").isTrue();
        });
    }

    @Test
    void aCallerPausesOnlyWhileAJobIsWarmingAndOtherCallersHaveEveryCore() {
        assertThat(pausesOf(LaneGate.CORES + 2)).isZero();
        Set<List<Integer>> seen = new HashSet<>();
        groupNanos = () -> {
            seen.add(List.of(pausesOf(LaneGate.CORES), pausesOf(LaneGate.CORES + 2)));
            return WARM;
        };
        gate.warmUp(List.of(job));
        assertThat(seen).containsExactly(List.of(0, 2));

        seen.clear();
        gate.testInBackground(job);
        threads.remove().run();
        assertThat(seen).as("while a warm kernel is checked").containsExactly(List.of(0, 0));
    }

    private void sleep(long nanos) {
        if (nanos == LaneGate.CALLER_PAUSE_NANOS) {
            callerPauses++;
        } else {
            now += nanos;
        }
    }

    private int pausesOf(int callers) {
        callerPauses = 0;
        callAtOnce(callers);
        return callerPauses;
    }

    private int callAtOnce(int callers) {
        return callers == 0 ? 0 : gate.runScalar(this::callAtOnce, callers - 1);
    }

    /** Three groups in four lose the processor for 50 ms, and shorter work less often. */
    private void loadTheMachine() {
        Random random = new Random(1);
        pause = () -> random.nextInt(4) == 0 ? 0 : SECOND / 20;
    }

    /** Calls the job, and runs the threads that it starts. Returns the number of calls. */
    private int work(double seconds) {
        int calls = 0;
        for (long start = now; now - start < seconds * SECOND; calls++) {
            assertThat(job.runAll(FOUR).get(3)).isEqualTo(-4);
            for (; !threads.isEmpty(); started++) {
                threads.remove().run();
            }
        }
        return calls;
    }

    private LaneJob<Integer, Integer> job() {
        LaneWarmUp.Step step = new LaneWarmUp.Step(() -> now += stepNanos, () -> now += 100);
        return new LaneJob<>(
                gate,
                "negation",
                item -> {
                    now += scalarNanos + (now / SCALAR % 4 == 0 ? pause.getAsLong() : 0);
                    return -item;
                },
                () -> Optional.of(LaneJob.Kernel.batch(4, this::inLanes, List.of(step))),
                i -> -1 - i,
                result -> new byte[] {result.byteValue()});
    }

    private List<Integer> inLanes(List<Integer> group) {
        if (group.get(0) > 0) {
            callersGroups.add(List.copyOf(group));
        }
        now += groupNanos.getAsLong() + pause.getAsLong();
        return List.of(-group.get(0), -group.get(1), -group.get(2), error - group.get(lastLane));
    }
}

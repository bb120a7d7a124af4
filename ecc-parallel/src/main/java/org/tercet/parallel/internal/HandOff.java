package org.tercet.parallel.internal;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Measures what it costs to pass a number to a crew's helper and get another back. */
public final class HandOff extends Job {
    private static final int MAX_ROUNDS = 40_000;

    /** Reached only while the two threads share a core, as they do until the JIT compiler gives up the other. */
    private static final long MEASURING_NANOS = 600_000_000;

    private static final long SPIN_NANOS = 20_000;

    private final BigInteger question;
    private volatile @Nullable BigInteger answer;

    private HandOff(BigInteger question) {
        this.question = question;
    }

    /** Returns the median round trip for numbers of the size of {@code sample}. */
    public static double measureNanos(BigInteger sample) {
        long[] times = new long[MAX_ROUNDS];
        int rounds = 0;
        try (Crew crew = Crew.start("tercet-hand-off", 1)) {
            BigInteger number = sample;
            long start = System.nanoTime();
            do {
                long sent = System.nanoTime();
                number = new HandOff(number.flipBit(0)).ask(crew, sent);
                times[rounds++] = System.nanoTime() - sent;
            } while (rounds < MAX_ROUNDS && System.nanoTime() - start < MEASURING_NANOS);
        }
        Arrays.sort(times, 0, rounds);
        return (double) times[rounds / 2];
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding affects only speed.
    private BigInteger ask(Crew crew, long sent) {
        crew.offer(this);
        BigInteger received = answer;
        while (received == null) {
            if (System.nanoTime() - sent < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                // The helper is parked, or needs this very core.
                passOnTrouble();
                crew.wake();
                Thread.yield();
            }
            received = answer;
        }
        return received;
    }

    @Override
    boolean work() {
        if (answer != null) {
            return false;
        }
        answer = question.flipBit(0);
        return true;
    }
}

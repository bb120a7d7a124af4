package org.tercet.bench.run;

/**
 * How long a run measures. In a round, each row of a group gets one JMH iteration.
 *
 * @param forks how many fresh JVMs run each group
 * @param threadForks how many run {@link Group#THREADS}
 * @param warmupRounds in each of these, every row runs until the JIT has been quiet for {@code warmupMillis}
 */
public record Effort(
        String name, int forks, int threadForks, int warmupRounds, long warmupMillis, int rounds, long millis) {

    public Effort {
        if (forks < 1 || warmupRounds < 0 || warmupMillis < 1 || rounds < 1 || millis < 1) {
            throw new IllegalArgumentException("forks, rounds and times must be positive");
        }
    }

    /** The same on a machine that takes {@code factor} times as long for everything. */
    public Effort slowedBy(int factor) {
        return new Effort(name, forks, threadForks, warmupRounds, warmupMillis * factor, rounds, millis * factor);
    }
}

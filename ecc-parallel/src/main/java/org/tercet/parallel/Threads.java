package org.tercet.parallel;

/** The one rule for a number of threads. */
final class Threads {
    private Threads() {}

    static int requirePositive(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("There must be at least 1 thread, not " + threads + ".");
        }
        return threads;
    }
}

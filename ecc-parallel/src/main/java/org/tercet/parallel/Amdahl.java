package org.tercet.parallel;

/**
 * Amdahl's law: on n threads, work that takes time 1 on one takes s + (1 − s)/n, and with a hand-off h more.
 *
 * @param serialShare s, the part of the time that threads cannot share, from 0 to 1
 * @param handOffShare h, the time spent passing work between threads, relative to the time on one thread
 */
public record Amdahl(double serialShare, double handOffShare) {
    /**
     * Checks the shares.
     *
     * @throws IllegalArgumentException if one is out of range
     */
    public Amdahl {
        if (!(serialShare >= 0 && serialShare <= 1)) {
            throw new IllegalArgumentException("The serial share must be from 0 to 1, not " + serialShare + ".");
        }
        if (!(handOffShare >= 0 && Double.isFinite(handOffShare))) {
            throw new IllegalArgumentException("The hand-off share must be 0 or more, not " + handOffShare + ".");
        }
    }

    /** Returns the classic model, in which handing work over is free. */
    public static Amdahl of(double serialShare) {
        return new Amdahl(serialShare, 0);
    }

    /** Returns this model with another hand-off share. */
    public Amdahl withHandOff(double share) {
        return new Amdahl(serialShare, share);
    }

    /** Returns the predicted time on that many threads, each with a core, relative to the time on one. */
    public double time(int threads) {
        return Threads.requirePositive(threads) == 1 ? 1 : serialShare + (1 - serialShare) / threads + handOffShare;
    }

    /** Returns the predicted speed-up on that many threads. Below 1, threads lose. */
    public double speedup(int threads) {
        return 1 / time(threads);
    }
}

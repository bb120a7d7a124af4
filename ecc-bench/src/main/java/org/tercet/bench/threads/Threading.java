package org.tercet.bench.threads;

/** How one operation uses threads. */
public enum Threading {
    SEQUENTIAL,
    LEVELS,
    /** Always two threads, and only for whole multiplications. */
    PIPELINE,
    THREAD_PER_OPERATION
}

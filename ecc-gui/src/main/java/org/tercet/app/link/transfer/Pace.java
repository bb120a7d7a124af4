package org.tercet.app.link.transfer;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The speed of a transfer over its last few seconds. It sinks while nothing moves. For one thread at a time. */
final class Pace {
    private static final long SPAN_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final LongSupplier clock;
    private Mark older = new Mark(0, 0);
    private Mark newer = older;
    private long bytes;

    private record Mark(long nanos, long bytes) {}

    Pace(LongSupplier clock) {
        this.clock = clock;
    }

    void begin(long start) {
        bytes = start;
        older = new Mark(clock.getAsLong(), start);
        newer = older;
    }

    void reach(long total) {
        bytes = total;
        long now = clock.getAsLong();
        if (now - newer.nanos() >= SPAN_NANOS) {
            older = newer;
            newer = new Mark(now, total);
        }
    }

    long bytesPerSecond() {
        long nanos = clock.getAsLong() - older.nanos();
        return nanos < SHORTEST_NANOS ? 0 : (long) ((bytes - older.bytes()) * 1e9 / nanos);
    }
}

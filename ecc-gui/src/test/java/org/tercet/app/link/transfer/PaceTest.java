package org.tercet.app.link.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void theSpeedIsThatOfTheLastSecondsAndLeavesOutWhatWasResumed() {
        var seconds = new AtomicLong(100);
        var pace = new Pace(() -> TimeUnit.SECONDS.toNanos(seconds.get()));
        pace.begin(1_000_000);
        assertThat(pace.bytesPerSecond()).isZero();
        seconds.set(102);
        pace.reach(1_000_200);
        assertThat(pace.bytesPerSecond()).isEqualTo(100);

        for (int i = 1; i <= 10; i++) {
            seconds.incrementAndGet();
            pace.reach(1_000_200 + 7 * i);
        }
        assertThat(pace.bytesPerSecond()).isEqualTo(7);
    }
}

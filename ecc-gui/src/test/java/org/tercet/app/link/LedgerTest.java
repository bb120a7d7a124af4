package org.tercet.app.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LedgerTest {
    @Test
    void onlyTheOldestEntryIsForgotten() throws IOException {
        var ledger = new Ledger();
        for (int i = 0; i <= Ledger.CAPACITY; i++) {
            ledger.once(new Ledger.Entry(0, i), () -> {});
        }

        assertThat(ledger.contains(new Ledger.Entry(0, 0))).isFalse();
        assertThat(ledger.contains(new Ledger.Entry(0, 1))).isTrue();
        assertThat(ledger.contains(new Ledger.Entry(0, Ledger.CAPACITY))).isTrue();
    }
}

package org.tercet.bench.schemes;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What the benchmarks encrypt and sign. */
public final class Texts {
    private static final String SENTENCE = "Sphinx of black quartz, judge my vow. ";

    private Texts() {}

    public static byte[] ofLength(int bytes) {
        return Arrays.copyOf(SENTENCE.repeat(bytes / SENTENCE.length() + 1).getBytes(StandardCharsets.US_ASCII), bytes);
    }
}

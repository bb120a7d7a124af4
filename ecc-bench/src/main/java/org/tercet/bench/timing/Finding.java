package org.tercet.bench.timing;

import java.util.List;

/**
 * What the timing of one subject showed.
 *
 * @param tests one for each fixed class of input
 */
record Finding(String subject, Engine engine, List<Welch> tests) {
    static final double THRESHOLD = 4.5;

    /** What ran it. */
    enum Engine {
        TUNED("tuned"),
        WARM_LANES("lanes, warm"),
        WARM_LEVELS("lanes in levels, warm"),
        COLD_LANES("lanes, cold"),
        CONTROL("BigInteger (control)");

        final String title;

        Engine(String title) {
            this.title = title;
        }
    }

    int samples() {
        return tests.get(0).samples();
    }

    double largestT() {
        return tests.stream().mapToDouble(test -> Math.abs(test.t())).max().orElseThrow();
    }

    boolean leaks() {
        return largestT() >= THRESHOLD;
    }

    /** The control must leak, and nothing else may. */
    boolean asItShouldBe() {
        return leaks() == (engine == Engine.CONTROL);
    }
}

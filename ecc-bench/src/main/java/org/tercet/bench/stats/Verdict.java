package org.tercet.bench.stats;

import java.util.Collection;
import java.util.stream.Stream;

/** What a run says about a claim. A claim is decided only when the whole interval lies on one side of it. */
public enum Verdict {
    HOLDS("holds"),
    PARTLY("holds in part"),
    FAILS("does not hold"),
    NEEDS_CORES("needs 4 cores"),
    TOO_NOISY("too noisy"),
    NOT_MEASURED("not measured");

    private final String words;

    Verdict(String words) {
        this.words = words;
    }

    public static Verdict atLeast(double bound, Estimate figure) {
        return between(bound, Double.POSITIVE_INFINITY, figure);
    }

    public static Verdict between(double lowest, double highest, Estimate figure) {
        if (figure.isMissing()) {
            return NOT_MEASURED;
        }
        if (figure.low() >= lowest && figure.high() <= highest) {
            return HOLDS;
        }
        return figure.high() < lowest || figure.low() > highest ? FAILS : TOO_NOISY;
    }

    /** The verdict on a claim that was tried in several cases. Those that were not measured do not count. */
    public static Verdict ofAll(Collection<Verdict> cases) {
        if (cases.contains(HOLDS) && cases.contains(FAILS)) {
            return PARTLY;
        }
        return Stream.of(TOO_NOISY, FAILS, HOLDS)
                .filter(cases::contains)
                .findFirst()
                .orElse(NOT_MEASURED);
    }

    public String words() {
        return words;
    }
}

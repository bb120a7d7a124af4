package org.tercet.bench.run;

/** Which rows a run has, and how long it measures them. Each of the first three has the rows of those before it. */
public enum Suite {
    SHORT,
    /** What the manual quotes. */
    MANUAL,
    FULL,
    /** Runs each row of the full suite once, so that it checks its result. Those that take minutes are left out. */
    CHECK;

    /** Whether this suite has a row that is first in {@code smallest}. */
    public boolean has(Row row, Suite smallest) {
        return this == CHECK ? row.shots() != 1 : compareTo(smallest) >= 0;
    }

    public Effort effort() {
        return switch (this) {
            case SHORT -> new Effort("short", 1, 7, 2, 45, 8, 16);
            case MANUAL -> new Effort("manual", 1, 9, 3, 60, 10, 20);
            case FULL -> new Effort("full", 5, 15, 5, 100, 6, 40);
            case CHECK -> new Effort("check", 1, 1, 0, 1, 1, 1);
        };
    }
}
